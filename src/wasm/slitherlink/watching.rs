//! Opening and watching a Slitherlink.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Error,
    base::message::Message,
    slitherlink::{
        board::{backtrack::Backtracker, state::Board},
        formats::position,
        human::Human,
        puzzle::on_either_shape,
        textbook::Textbook,
    },
    wasm::{run::Run, shape, values::typed},
};

#[derive(Serialize, Tsify)]
pub struct OpenedRoute {
    position: String,
    /// Whatever had to be assumed.
    warnings: Vec<Message>,
}

/// Reads `W/H/BODY`, or `TILING/W/H/BODY`.
#[wasm_bindgen(js_name = readRoute)]
pub fn read_route(route: &str) -> Result<Ts<OpenedRoute>, Error> {
    let import = position::read_route(route)?;
    Ok(typed(&OpenedRoute {
        position: on_either_shape!(&import.puzzle, puzzle => position::write(puzzle)),
        warnings: import.warnings,
    }))
}

#[wasm_bindgen]
pub enum SlitherlinkStrategy {
    Human = "human",
    Textbook = "textbook",
}

#[wasm_bindgen(js_name = watchSlitherlink)]
pub fn watch_slitherlink(position: &str, strategy: SlitherlinkStrategy) -> Result<Run, Error> {
    // Going through `Steps` would bring every other strategy into the first visit.
    let puzzle = shape::read(position)?;
    match strategy {
        SlitherlinkStrategy::Human => {
            Ok(Run::new(Backtracker::new(Human::new(Board::new(&puzzle)))))
        }
        SlitherlinkStrategy::Textbook => Ok(Run::new(Textbook::solver(&puzzle, &[]))),
        _ => Err(message!("slitherlink.unknown-strategy").into()),
    }
}
