//! Exercises for the tutorial and for practice, and the verdict on a learner's marks.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::UnwrapThrowExt;

use super::{export, moment::ShownStep};
use crate::{
    Change, Error, Place, Verdict,
    base::job::{AnyJob, Job, finished},
    genre::{Genre, Graded},
    genres::with_graded_genre,
    reasoning::{Deducible, Exercise, objection},
};

/// A genre that Learn teaches.
pub(crate) trait Coached: Graded {
    /// The sort of board that its exercises are on.
    type Plain: Deducible + Into<Self> + 'static;

    fn plain(self) -> Option<Self::Plain>;

    /// `None` if no technique has that name.
    fn practise(technique: &str, seed: u64) -> Option<AnyJob<Exercise<Self::Plain>>>;
}

const OTHER_BOARD: &str = "there are no exercises on such a board";

fn position_of<G: Coached>(puzzle: &G::Plain) -> String {
    Into::<G>::into(puzzle.clone()).position()
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Posed {
    position: String,
    /// The move to find. Without one, the puzzle is to be finished.
    step: Option<ShownStep>,
    /// All the marks of any one of these make that move.
    answers: Vec<Vec<Change>>,
}

task_class!(PoseTask -> Posed);

fn posed<G: Coached>(exercise: Exercise<G::Plain>) -> Posed {
    let step = Some(ShownStep::from(&exercise.step));
    Posed { position: position_of::<G>(&exercise.puzzle), step, answers: exercise.answers() }
}

/// A fresh position in which the technique of that name gives the next move.
#[export]
pub fn practise(genre: &str, technique: &str, seed: u32) -> PoseTask {
    with_graded_genre!(genre, G => {
        let job = G::practise(technique, seed.into()).expect_throw("there is no such technique");
        PoseTask(job.map_output(posed::<G>))
    })
}

fn posing<G: Coached>(puzzle: G, technique: Option<String>) -> Posed {
    let Some(name) = technique else {
        return Posed { position: puzzle.position(), step: None, answers: Vec::new() };
    };
    let exercise = Exercise::of_technique(puzzle.plain().expect_throw(OTHER_BOARD), &name);
    posed::<G>(exercise.expect_throw("it has no use"))
}

/// The position that a text shows, with a technique to use in it or else to be finished.
#[export]
pub fn pose(genre: &str, text: &str, technique: Option<String>) -> Result<PoseTask, Error> {
    let posed = with_graded_genre!(genre, G => posing(G::read(text)?.puzzle, technique));
    Ok(PoseTask(finished(posed)))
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

fn judging<G: Coached>(whole: G) -> Judged {
    let (position, puzzle) = (whole.position(), whole.plain().expect_throw(OTHER_BOARD));
    let found = match puzzle.clues_only().solve_job().finish() {
        Verdict::Unique(solution) => objection(&puzzle, &solution),
        _ => None,
    };
    match found {
        Some(found) => {
            let step = found.step.as_ref().map(ShownStep::from);
            Judged { wrong: found.wrong, mended: position_of::<G>(&found.mended), step }
        }
        None => Judged { wrong: Vec::new(), mended: position, step: None },
    }
}

/// Only for an exercise, which is small enough to be judged in one piece.
#[export]
pub fn judge(genre: &str, position: &str) -> Result<JudgeTask, Error> {
    let judged = with_graded_genre!(genre, G => judging(G::from_position(position)?));
    Ok(JudgeTask(finished(judged)))
}
