//! Reading, writing, watching and solving a Slitherlink.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{run::Run, task::Task, to_js};
use crate::{
    Error, Mark,
    message::Message,
    slitherlink::{
        Puzzle, Solution, Strategy, Verdict,
        exact::Solving,
        formats,
        play::{Checking, Game, Standing},
    },
};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Imported {
    position: String,
    format: Message,
    title: Option<String>,
    warnings: Vec<Message>,
}

#[wasm_bindgen(js_name = readPuzzle, unchecked_return_type = "Imported")]
pub fn read_puzzle(text: &str) -> Result<JsValue, Error> {
    let formats::Import { puzzle, format, title, warnings } = formats::read(text)?;
    Ok(to_js(&Imported { position: puzzle.position(), format, title, warnings }))
}

/// Gives the text, and what the format could not hold.
#[wasm_bindgen(js_name = writePuzzle, unchecked_return_type = "[string, Message[]]")]
pub fn write_puzzle(position: &str, format: &str, title: Option<String>) -> Result<JsValue, Error> {
    let puzzle = Puzzle::from_position(position)?;
    let export = formats::write_titled(&puzzle, format.parse()?, title.as_deref());
    Ok(to_js(&(export.text, export.warnings)))
}

#[wasm_bindgen(js_name = watchSlitherlink)]
pub fn watch_slitherlink(position: &str, strategy: &str) -> Result<Run, Error> {
    let strategy = if strategy == "textbook" { Strategy::Textbook } else { Strategy::Human };
    Ok(Run::new(Puzzle::from_position(position)?.steps(strategy)))
}

#[derive(Serialize, Tsify)]
struct Solved {
    #[tsify(type = r#""none" | "unique" | "multiple""#)]
    verdict: &'static str,
    /// For each solution, the mark of every slot.
    solutions: Vec<Vec<u8>>,
}

fn slots_of(solution: &Solution) -> Vec<u8> {
    let cells =
        solution.inside.iter().map(|&inside| if inside { Mark::Inside } else { Mark::Unknown });
    cells.chain(solution.edges()).map(|mark| mark as u8).collect()
}

/// Decides the puzzle, with its lines and crosses as given. The result is a `Solved`.
#[wasm_bindgen]
pub fn solve(position: &str) -> Result<Task, Error> {
    let present = |verdict: Verdict| Solved {
        verdict: verdict.name(),
        solutions: verdict.solutions().into_iter().flatten().map(slots_of).collect(),
    };
    Ok(Task::new(Solving::new(&Puzzle::from_position(position)?), present))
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
    Ok(Task::new(Checking::new(game), |standing| match standing {
        Standing::Right => Checked { standing: "right", rewind: None },
        Standing::Wrong(rewind) => Checked { standing: "wrong", rewind },
        Standing::Impossible => Checked { standing: "impossible", rewind: None },
    }))
}
