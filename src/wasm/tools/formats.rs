//! Reading and writing every Slitherlink format, for the page's Import and Export.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Error,
    base::message::Message,
    slitherlink::formats::{self, position},
    wasm::values::typed,
};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Imported {
    position: String,
    format: Message,
    title: Option<String>,
    warnings: Vec<Message>,
}

#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle(text: &str) -> Result<Ts<Imported>, Error> {
    let formats::Import { puzzle, format, title, warnings } = formats::read(text)?;
    Ok(typed(&Imported { position: position::write(&puzzle), format, title, warnings }))
}

#[derive(Serialize, Tsify)]
pub struct Written {
    text: String,
    /// What the format could not hold.
    warnings: Vec<Message>,
}

#[wasm_bindgen(js_name = writePuzzle)]
pub fn write_puzzle(
    position: &str,
    format: &str,
    title: Option<String>,
) -> Result<Ts<Written>, Error> {
    let puzzle = position::read(position)?;
    let export = formats::write_titled(&puzzle, format.parse()?, title.as_deref());
    Ok(typed(&Written { text: export.text, warnings: export.warnings }))
}
