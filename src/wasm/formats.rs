//! Reading and writing every Slitherlink format, for the page's Import and Export.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::values::to_js;
use crate::{
    Error,
    base::message::Message,
    slitherlink::formats::{self, position},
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
    Ok(to_js(&Imported { position: position::write(&puzzle), format, title, warnings }))
}

/// Gives the text, and what the format could not hold.
#[wasm_bindgen(js_name = writePuzzle, unchecked_return_type = "[string, Message[]]")]
pub fn write_puzzle(position: &str, format: &str, title: Option<String>) -> Result<JsValue, Error> {
    let puzzle = position::read(position)?;
    let export = formats::write_titled(&puzzle, format.parse()?, title.as_deref());
    Ok(to_js(&(export.text, export.warnings)))
}
