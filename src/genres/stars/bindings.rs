//! What the page and the npm module call of Star Battle alone.

#![allow(private_interfaces, reason = "what is `pub` here is so for JavaScript, not for Rust")]

use tsify::Ts;
use wasm_bindgen::{JsError, UnwrapThrowExt};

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
    genre::{Genre, Graded},
    reasoning::{
        Grade, Technique,
        learning::{Learning, view::LearningView},
    },
    wasm::{
        answers::{GenerateTask, generating},
        coaching::{JudgeTask, PoseTask, judging, posing, practising},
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

/// A fresh position in which the technique of that name gives the next move.
#[export(js_name = practiseStars)]
pub fn practise_stars(technique: &str, seed: u32) -> PoseTask {
    let technique =
        Technique::among(TECHNIQUES, technique).expect_throw("there is no such technique");
    practising(PractiseJob::new(technique, seed.into()), Genre::position)
}

/// The position that a text shows, with a technique to use in it or else to be finished.
#[export(js_name = poseStars)]
pub fn pose_stars(text: &str, technique: Option<String>) -> Result<PoseTask, Error> {
    Ok(posing(Puzzle::parse(text)?, technique, Genre::position))
}

#[export(js_name = judgeStars)]
pub fn judge_stars(position: &str) -> Result<JudgeTask, Error> {
    Ok(judging(&Puzzle::from_position(position)?, Genre::position))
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
