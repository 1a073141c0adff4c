//! Opening, watching, solving and checking a Slitherlink.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Error, Mark,
    base::message::Message,
    slitherlink::{
        Solution, Verdict,
        board::{backtrack::Backtracker, state::Board, textbook::Textbook},
        exact::SolveJob,
        formats::{position, puzzlink},
        human::Human,
        play::{CheckJob, Game, Standing},
    },
    wasm::{run::Run, task::Task, values::typed},
};

#[derive(Serialize, Tsify)]
pub struct OpenedRoute {
    position: String,
    /// Whatever had to be assumed.
    warnings: Vec<Message>,
}

/// Reads `W/H/BODY`.
#[wasm_bindgen(js_name = readRoute)]
pub fn read_route(route: &str) -> Result<Ts<OpenedRoute>, Error> {
    let import = puzzlink::read_route(route)?;
    Ok(typed(&OpenedRoute { position: position::write(&import.puzzle), warnings: import.warnings }))
}

#[wasm_bindgen]
pub enum SlitherlinkStrategy {
    Human = "human",
    Textbook = "textbook",
}

#[wasm_bindgen(js_name = watchSlitherlink)]
pub fn watch_slitherlink(position: &str, strategy: SlitherlinkStrategy) -> Result<Run, Error> {
    // Going through `Steps` would bring every other strategy into the first visit.
    let puzzle = position::read(position)?;
    match strategy {
        SlitherlinkStrategy::Human => {
            Ok(Run::new(Backtracker::new(Human::new(Board::new(&puzzle)))))
        }
        SlitherlinkStrategy::Textbook => Ok(Run::new(Textbook::solver(&puzzle, &[]))),
        _ => Err(message!("slitherlink.unknown-strategy").into()),
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum VerdictName {
    None,
    Unique,
    Multiple,
}

#[derive(Serialize, Tsify)]
pub struct Solved {
    verdict: VerdictName,
    /// For each solution, the mark of every slot.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array[]")]
    solutions: js_sys::Array,
}

fn slots_of(solution: &Solution) -> js_sys::Uint8Array {
    let colour = |&inside: &bool| if inside { Mark::Inside } else { Mark::Unknown } as u8;
    let mut slots: Vec<u8> = solution.inside.iter().map(colour).collect();
    slots.extend(solution.edges().iter().map(|&mark| mark as u8));
    slots.as_slice().into()
}

task_class!(SolveTask -> Solved);

/// Decides the puzzle, with its lines and crosses as given.
#[wasm_bindgen]
pub fn solve(position: &str) -> Result<SolveTask, Error> {
    let present = |verdict: Verdict| Solved {
        verdict: match verdict {
            Verdict::None => VerdictName::None,
            Verdict::Unique(_) => VerdictName::Unique,
            Verdict::Multiple(..) => VerdictName::Multiple,
        },
        solutions: verdict.solutions().into_iter().flatten().map(slots_of).collect(),
    };
    Ok(SolveTask(Task::new(SolveJob::new(&position::read(position)?), present)))
}

task_class!(CheckTask -> Standing);

/// Whether a saved game is right so far.
#[wasm_bindgen]
pub fn check(saved: &str) -> Result<CheckTask, Error> {
    let game = Game::restore(saved).ok_or(message!("play.marks-damaged"))?;
    Ok(CheckTask(Task::new(CheckJob::new(game), |standing| standing)))
}
