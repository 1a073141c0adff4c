//! Exercises for the tutorial and for practice, and the verdict on a learner's marks. A genre's own
//! bindings come here with the way in which they write a position.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::UnwrapThrowExt;

use super::{export, moment::ShownStep};
use crate::{
    Change, Place, Verdict,
    base::job::{Job, finished},
    reasoning::{Deducible, Exercise, objection},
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

task_class!(PoseTask -> Posed);

fn posed<P: Deducible>(exercise: &Exercise<P>, write: fn(&P) -> String) -> Posed {
    let step = Some(ShownStep::from(&exercise.step));
    Posed { position: write(&exercise.puzzle), step, answers: exercise.answers() }
}

pub(crate) fn practising<P: Deducible + 'static>(
    job: impl Job<Output = Exercise<P>> + 'static,
    write: fn(&P) -> String,
) -> PoseTask {
    PoseTask(job.map_output(move |exercise| posed(&exercise, write)))
}

/// A position with a technique to use in it, or else to be finished.
pub(crate) fn posing<P: Deducible>(puzzle: P, technique: Option<String>, write: fn(&P) -> String) -> PoseTask {
    PoseTask(finished(match technique {
        Some(name) => posed(&Exercise::of_technique(puzzle, &name).expect_throw("it has no use"), write),
        None => Posed { position: write(&puzzle), step: None, answers: Vec::new() },
    }))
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

/// Only for an exercise, which is small enough to be judged in one piece.
pub(crate) fn judging<P: Deducible>(puzzle: &P, write: fn(&P) -> String) -> JudgeTask {
    let found = match puzzle.clues_only().solve_job().finish() {
        Verdict::Unique(solution) => objection(puzzle, &solution),
        _ => None,
    };
    JudgeTask(finished(match found {
        Some(found) => {
            let step = found.step.as_ref().map(ShownStep::from);
            Judged { wrong: found.wrong, mended: write(&found.mended), step }
        }
        None => Judged { wrong: Vec::new(), mended: write(puzzle), step: None },
    }))
}
