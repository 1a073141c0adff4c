//! What takes the exact solver: a verdict, a check of a game, and a hint.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Beat, Change, Error, Place,
    base::message::Message,
    slitherlink::{
        exact::SolveJob,
        human::{Goal, Hint, HintJob, Status},
        play::{CheckJob, Game, Standing},
    },
    wasm::{
        shape::{self, BuiltShape},
        solved::Solved,
        task::Task,
    },
};

task_class!(SolveTask -> Solved);

/// Decides the puzzle, with its lines and crosses as given.
#[wasm_bindgen]
pub fn solve(position: &str) -> Result<SolveTask, Error> {
    Ok(SolveTask(Task::new(SolveJob::new(&shape::read(position)?), Solved::from)))
}

task_class!(CheckTask -> Standing);

/// Whether a saved game is right so far.
#[wasm_bindgen]
pub fn check(saved: &str) -> Result<CheckTask, Error> {
    let game: Game<BuiltShape> = Game::restore(saved).ok_or(message!("play.marks-damaged"))?;
    Ok(CheckTask(Task::new(CheckJob::new(game), |standing| standing)))
}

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
    Ok(HintTask(Task::new(HintJob::new(&shape::read(position)?, goal, last_move), |hint: Hint| {
        ShownHint {
            status: hint.status,
            reason: hint.reason,
            premises: hint.premises,
            changes: hint.changes,
            mistakes: hint.mistakes,
            look: hint.look,
            sentence: hint.sentence,
            action: hint.action,
            beats: hint.beats,
        }
    })))
}
