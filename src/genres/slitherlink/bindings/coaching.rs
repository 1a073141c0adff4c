//! Exercises for the tutorial and for practice, and the verdict on a learner's marks.

use wasm_bindgen::UnwrapThrowExt;

use crate::{
    Error,
    reasoning::Technique,
    slitherlink::{formats, formats::position, generate::PractiseJob},
    wasm::{
        coaching::{JudgeTask, PoseTask, judging, posing, practising},
        export,
    },
};

/// A fresh position in which the technique of that name gives the next move.
#[export]
pub fn practise(technique: &str, seed: u32) -> PoseTask {
    let technique = Technique::named(technique).expect_throw("there is no such technique");
    practising(PractiseJob::new(technique, seed.into()), position::write)
}

/// The position that a text shows, with a technique to use in it or else to be finished.
#[export]
pub fn pose(text: &str, technique: Option<String>) -> Result<PoseTask, Error> {
    Ok(posing(formats::read(text)?.puzzle, technique, position::write))
}

#[export]
pub fn judge(position: &str) -> Result<JudgeTask, Error> {
    Ok(judging(&position::read(position)?, position::write))
}
