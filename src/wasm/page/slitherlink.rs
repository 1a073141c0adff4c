//! Opening, watching, solving and checking a Slitherlink.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{run::Run, task::Task, to_js};
use crate::{
    Error, Mark,
    slitherlink::{
        Solution, Strategy, Verdict,
        exact::SolveJob,
        formats::{position, puzzlink},
        play::{CheckJob, Game, Standing},
    },
};

/// Reads `W/H/BODY`. Gives the position, and whatever had to be assumed.
#[wasm_bindgen(js_name = readRoute, unchecked_return_type = "[string, Message[]]")]
pub fn read_route(route: &str) -> Result<JsValue, Error> {
    let import = puzzlink::read_route(route)?;
    Ok(to_js(&(position::write(&import.puzzle), import.warnings)))
}

#[wasm_bindgen(js_name = watchSlitherlink)]
pub fn watch_slitherlink(position: &str, strategy: &str) -> Result<Run, Error> {
    let strategy = if strategy == "textbook" { Strategy::Textbook } else { Strategy::Human };
    Ok(Run::new(position::read(position)?.steps(strategy)))
}

#[derive(Serialize, Tsify)]
struct Solved {
    #[tsify(type = r#""none" | "unique" | "multiple""#)]
    verdict: &'static str,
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

/// Decides the puzzle, with its lines and crosses as given. The result is a `Solved`.
#[wasm_bindgen]
pub fn solve(position: &str) -> Result<Task, Error> {
    let present = |verdict: Verdict| Solved {
        verdict: verdict.name(),
        solutions: verdict.solutions().into_iter().flatten().map(slots_of).collect(),
    };
    Ok(Task::new(SolveJob::new(&position::read(position)?), present))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Checked {
    #[tsify(type = r#""right" | "wrong" | "impossible""#)]
    standing: &'static str,
    /// How many moves to undo to be right again, if the history goes back that far.
    rewind: Option<usize>,
}

/// "Am I right so far?" for a saved game. The result is a `Checked`.
#[wasm_bindgen]
pub fn check(saved: &str) -> Result<Task, Error> {
    let game = Game::restore(saved).ok_or(message!("play.marks-damaged"))?;
    Ok(Task::new(CheckJob::new(game), |standing| match standing {
        Standing::Right => Checked { standing: "right", rewind: None },
        Standing::Wrong(rewind) => Checked { standing: "wrong", rewind },
        Standing::Impossible => Checked { standing: "impossible", rewind: None },
    }))
}
