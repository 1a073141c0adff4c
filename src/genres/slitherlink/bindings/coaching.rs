//! Exercises for the tutorial and for practice, and the verdict on a learner's marks.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::UnwrapThrowExt;

use crate::{
    Change, Error, Place,
    base::job::{Job, finished},
    reasoning::{Exercise, Technique, objection},
    slitherlink::{
        Puzzle, exact::only_solution, formats, formats::position, generate::PractiseJob,
    },
    wasm::{export, moment::ShownStep},
};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Posed {
    position: String,
    /// The move to find. Without one, the puzzle is to be finished.
    step: Option<ShownStep>,
    /// All the marks of any one of these make that move.
    answers: Vec<Vec<Change>>,
}

impl From<Exercise<Puzzle>> for Posed {
    fn from(exercise: Exercise<Puzzle>) -> Self {
        let step = Some(ShownStep::from(&exercise.step));
        Self { position: position::write(&exercise.puzzle), step, answers: exercise.answers() }
    }
}

task_class!(PoseTask -> Posed);

/// A fresh position in which the technique of that name gives the next move.
#[export]
pub fn practise(technique: &str, seed: u32) -> PoseTask {
    let technique = Technique::named(technique).expect_throw("there is no such technique");
    PoseTask(PractiseJob::new(technique, seed.into()).map_output(Posed::from))
}

/// The position that a text shows, with a technique to use in it or else to be finished.
#[export]
pub fn pose(text: &str, technique: Option<String>) -> Result<PoseTask, Error> {
    let puzzle = formats::read(text)?.puzzle;
    Ok(PoseTask(finished(match technique {
        Some(name) => Exercise::of_technique(puzzle, &name).expect_throw("it has no use").into(),
        None => Posed { position: position::write(&puzzle), step: None, answers: Vec::new() },
    })))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Judged {
    wrong: Vec<Place>,
    /// The position without the wrong marks, and a step from it that rules one of them out.
    mended: String,
    step: Option<ShownStep>,
}

task_class!(JudgeTask -> Judged);

fn judged(puzzle: &Puzzle) -> Option<Judged> {
    let found = objection(puzzle, &only_solution(&puzzle.clues_only())?)?;
    let step = found.step.as_ref().map(ShownStep::from);
    Some(Judged { wrong: found.wrong, mended: position::write(&found.mended), step })
}

/// Only for an exercise, which is small enough to be judged in one piece.
#[export]
pub fn judge(position: &str) -> Result<JudgeTask, Error> {
    let right = || Judged { wrong: Vec::new(), mended: position.to_owned(), step: None };
    Ok(JudgeTask(finished(judged(&position::read(position)?).unwrap_or_else(right))))
}
