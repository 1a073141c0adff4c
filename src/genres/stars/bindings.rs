//! What the page and the npm module call of Star Battle alone.

#![allow(private_interfaces, reason = "what is `pub` here is so for JavaScript, not for Rust")]

use tsify::Ts;
use wasm_bindgen::JsError;

use super::{
    Puzzle,
    exact::theory::Rules,
    formats,
    generate::PractiseJob,
    human::TECHNIQUES,
    puzzle::check_stars,
    workbench::{DoubtJob, Doubts},
};
use crate::{
    Error,
    base::job::AnyJob,
    genre::{Genre, Graded},
    reasoning::{
        Exercise, Grade, Technique,
        learning::{Learning, view::LearningView},
    },
    wasm::{
        answers::{GenerateTask, generating},
        coaching::Coached,
        export,
        module::{generate_as_json, json},
        run::Run,
        task::time_slice,
        values::typed,
    },
};

/// The position of a draft whose regions are its rows.
#[export(js_name = blankStars)]
pub fn blank_stars(side: usize, stars: usize) -> Result<String, Error> {
    Ok(Puzzle::striped(side, stars)?.position())
}

#[export(js_name = generateStars)]
pub fn generate_stars(
    side: usize,
    stars: usize,
    grade: Ts<Grade>,
    seed: u32,
) -> Result<GenerateTask, Error> {
    Ok(generating(&Puzzle::to_generate(side, stars)?, &(), grade, seed))
}

task_class!(DoubtTask -> Doubts);

#[export(js_name = analyseStars)]
pub fn analyse_stars(position: &str) -> Result<DoubtTask, Error> {
    Ok(DoubtTask(Box::new(DoubtJob::new(&Puzzle::from_position(position)?))))
}

/// Only the clause learner has one.
#[export(js_name = starsLearningOf)]
pub fn stars_learning_of(run: &Run) -> Option<Ts<LearningView>> {
    let solver = run.frame::<Puzzle>().solver.solver.downcast::<Learning<Rules>>()?;
    Some(typed(&solver.view()))
}

impl Coached for Puzzle {
    type Plain = Self;

    fn plain(self) -> Option<Self> {
        Some(self)
    }

    fn practise(technique: &str, seed: u64) -> Option<AnyJob<Exercise<Self>>> {
        Some(Box::new(PractiseJob::new(Technique::among(TECHNIQUES, technique)?, seed)))
    }
}

/// For the npm module: the record of a text, with so many stars if the text does not say.
#[export(js_name = starsRecord)]
pub fn stars_record(text: &str, stars: usize) -> Result<String, JsError> {
    Ok(json(&formats::read(text, Some(check_stars(stars)?))?.puzzle.record()))
}

/// For the npm module.
#[export(js_name = generateStarsAsJson)]
pub fn generate_stars_as_json(
    side: usize,
    stars: usize,
    grade: Option<String>,
    seed: u64,
    milliseconds: f64,
    technique: Option<String>,
) -> Result<Option<String>, JsError> {
    let board = Puzzle::to_generate(side, stars)?;
    generate_as_json((board, ()), grade, technique, seed, time_slice(milliseconds))
}
