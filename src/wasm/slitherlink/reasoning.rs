//! Hints, grades and the list of techniques.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Beat, Change, Error, Place,
    base::message::Message,
    slitherlink::{
        formats::position,
        human::{Goal, Grade, GradeJob, Hint, HintJob, Report, Status, TECHNIQUES, Usage},
    },
    wasm::{task::Task, values::typed},
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ShownHint {
    status: Status,
    reason: Option<&'static str>,
    premises: Vec<Place>,
    changes: Vec<Change>,
    mistakes: Vec<Place>,
    look: Message,
    sentence: Message,
    action: Message,
    beats: Vec<Beat>,
}

task_class!(HintTask -> ShownHint);

#[wasm_bindgen]
pub fn hint(
    position: &str,
    goal: Ts<Goal>,
    last_move: Option<Ts<Place>>,
) -> Result<HintTask, Error> {
    let goal = goal.to_rust().expect_throw("there is no such goal");
    let last_move = last_move.and_then(|place| place.to_rust().ok());
    Ok(HintTask(Task::new(
        HintJob::new(&position::read(position)?, goal, last_move),
        |hint: Hint| ShownHint {
            status: hint.status,
            reason: hint.reason,
            premises: hint.premises,
            changes: hint.changes,
            mistakes: hint.mistakes,
            look: hint.look,
            sentence: hint.sentence,
            action: hint.action,
            beats: hint.beats,
        },
    )))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Graded {
    grade: Option<Grade>,
    techniques: Vec<Usage>,
    searched: bool,
    difficulty: Option<f64>,
}

task_class!(GradeTask -> Graded);

/// Only for a puzzle that is known to be unique.
#[wasm_bindgen]
pub fn grade(position: &str) -> Result<GradeTask, Error> {
    let present = |Report { grade, techniques, searched, difficulty, .. }| Graded {
        grade,
        techniques,
        searched,
        difficulty,
    };
    Ok(GradeTask(Task::new(GradeJob::of_unique(&position::read(position)?), present)))
}

#[derive(Serialize, Tsify)]
pub struct Lesson {
    name: &'static str,
    tier: Grade,
    /// The position of a small board on which the technique soon applies.
    example: String,
}

#[wasm_bindgen]
pub fn lessons() -> Vec<Ts<Lesson>> {
    let lessons = TECHNIQUES.iter().map(|technique| Lesson {
        name: technique.name,
        tier: technique.tier,
        example: position::write(&technique.example()),
    });
    lessons.map(|lesson| typed(&lesson)).collect()
}
