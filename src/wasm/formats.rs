//! Reading and writing puzzles, for the page's links, Import and Export.

use serde::Serialize;
use tsify::{Ts, Tsify};

use super::{export, values::typed};
use crate::{
    Error,
    base::message::Message,
    formats::{Export, Format, Import},
    genre::Genre,
    genres::{self, with_genre},
};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Imported {
    position: String,
    format: Message,
    title: Option<String>,
    /// Whatever had to be assumed.
    warnings: Vec<Message>,
}

impl<G: Genre> From<Import<G>> for Imported {
    fn from(Import { puzzle, format, title, warnings }: Import<G>) -> Self {
        Self { position: puzzle.position(), format, title, warnings }
    }
}

/// Reads the path of one of the page's own links.
#[export(js_name = readRoute)]
pub fn read_route(genre: &str, route: &str) -> Result<Ts<Imported>, Error> {
    with_genre!(genre, G => Ok(typed(&G::from_route(route)?.into())))
}

/// The genre to which a text plainly belongs, if there is one.
#[export(js_name = genreOf)]
pub fn genre_of(text: &str) -> Option<String> {
    let recognises = |&&name: &&&str| with_genre!(name, G => G::recognises(text));
    genres::NAMES.iter().find(recognises).map(|&name| name.into())
}

/// One of a text's puzzles.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Listed {
    Read(Imported),
    Refused { refusal: Message },
}

/// Every puzzle of a text. There is at least one, if only a refusal.
#[export(js_name = readPuzzles)]
pub fn read_puzzles(genre: &str, text: &str) -> Vec<Ts<Listed>> {
    with_genre!(genre, G => {
        let listed = G::read_all(text).into_iter().map(|entry| match entry {
            Ok(import) => Listed::Read(import.into()),
            Err(Error(refusal)) => Listed::Refused { refusal },
        });
        listed.map(|entry| typed(&entry)).collect()
    })
}

#[export(js_name = writePuzzle)]
pub fn write_puzzle(
    genre: &str,
    position: &str,
    format: &str,
    title: Option<String>,
) -> Result<Ts<Export>, Error> {
    with_genre!(genre, G => {
        let format = Format::among(G::FORMATS, format)?;
        Ok(typed(&G::from_position(position)?.write(format, title.as_deref())?))
    })
}
