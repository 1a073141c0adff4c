//! Hints, grades and the list of techniques.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{task::Task, to_js};
use crate::{
    Change, Error, Place,
    base::{message::Message, step::Figure},
    slitherlink::{
        formats::position,
        human::{Grade, GradeJob, Hint, HintJob, Report, Status, TECHNIQUES, Usage},
    },
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Grade = "easy" | "medium" | "hard" | "expert";
export interface Usage { name: string; tier: Grade; count: number; firstStep: number }
"#;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct ShownHint {
    #[tsify(type = r#""move" | "mistake" | "solved" | "ambiguous" | "impossible""#)]
    status: Status,
    reason: Option<&'static str>,
    premises: Vec<Place>,
    changes: Vec<Change>,
    mistakes: Vec<Place>,
    figures: Vec<Figure>,
    look: Message,
    sentence: Message,
    action: Message,
    /// Whether the human strategy, from the same board, begins with a what-if that leads to the move.
    has_chain: bool,
}

/// The result is a `ShownHint`.
#[wasm_bindgen]
pub fn hint(position: &str) -> Result<Task, Error> {
    Ok(Task::new(HintJob::new(&position::read(position)?), |hint: Hint| ShownHint {
        has_chain: !hint.chain.is_empty(),
        status: hint.status,
        reason: hint.reason,
        premises: hint.premises,
        changes: hint.changes,
        mistakes: hint.mistakes,
        figures: hint.figures,
        look: hint.look,
        sentence: hint.sentence,
        action: hint.action,
    }))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Graded {
    grade: Option<Grade>,
    techniques: Vec<Usage>,
    searched: bool,
}

/// Only for a puzzle that is known to be unique. The result is a `Graded`.
#[wasm_bindgen]
pub fn grade(position: &str) -> Result<Task, Error> {
    let present =
        |Report { grade, techniques, searched, .. }| Graded { grade, techniques, searched };
    Ok(Task::new(GradeJob::of_unique(&position::read(position)?), present))
}

#[derive(Serialize, Tsify)]
struct Lesson {
    name: &'static str,
    tier: Grade,
    /// The position of a small board on which the technique soon applies.
    example: String,
}

#[wasm_bindgen(unchecked_return_type = "Lesson[]")]
pub fn lessons() -> JsValue {
    let lessons = TECHNIQUES.iter().map(|technique| Lesson {
        name: technique.name,
        tier: technique.tier,
        example: position::write(&technique.example()),
    });
    to_js(&lessons.collect::<Vec<_>>())
}
