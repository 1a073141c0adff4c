//! Reading and writing every Slitherlink format, for the page's Import and Export.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Error,
    base::message::Message,
    slitherlink::formats::{self, AnyPuzzle, Import, position},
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

impl From<Import<AnyPuzzle>> for Imported {
    fn from(Import { puzzle, format, title, warnings }: Import<AnyPuzzle>) -> Self {
        let position = match puzzle {
            AnyPuzzle::Square(puzzle) => position::write(&puzzle),
            AnyPuzzle::Tiled(puzzle) => position::write(&puzzle),
        };
        Self { position, format, title, warnings }
    }
}

#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle(text: &str) -> Result<Ts<Imported>, Error> {
    Ok(typed(&formats::read_any(text)?.into()))
}

/// One of a text's puzzles.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Listed {
    Read(Imported),
    Refused { refusal: Message },
}

/// Every puzzle of a text. There is at least one, if only a refusal.
#[wasm_bindgen(js_name = readPuzzles)]
pub fn read_puzzles(text: &str) -> Vec<Ts<Listed>> {
    let listed = formats::read_all_any(text).map(|entry| match entry {
        Ok(import) => Listed::Read(import.into()),
        Err(Error(refusal)) => Listed::Refused { refusal },
    });
    listed.map(|entry| typed(&entry)).collect()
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
    let (format, title) = (format.parse()?, title.as_deref());
    let export = formats::write_any(&position::read_any(position)?, format, title)?;
    Ok(typed(&Written { text: export.text, warnings: export.warnings }))
}
