//! Reading and writing puzzles, a file for each format.
//!
//! A reader gives the puzzle that was meant or an error that names the cause and place. Whatever
//! it had to assume, and whatever a writer had to leave out, comes back as a warning.

mod apps;
mod collection;
mod detect;
mod import;
pub(crate) mod marks;
pub(crate) mod position;
pub(crate) mod record;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod tiled;
mod typed;

use std::str::FromStr;

pub(crate) use apps::puzzlink;
pub(crate) use import::Import;
pub(crate) use text::{MAX_TEXT_BYTES, number, too_long};

use self::{
    apps::{loopy, pzprv3},
    collection::MAX_PUZZLES,
    typed::drawing,
};
pub(crate) use super::puzzle::AnyPuzzle;
use super::{Puzzle, puzzle::Clue};
use crate::{Error, Mark, base::message::Message};

/// Has the last word on a text, given what the readers of square boards made of it.
type Widen<P> = fn(&str, Result<Import, Error>) -> Result<Import<P>, Error>;

fn or_tiled(text: &str, square: Result<Import, Error>) -> Result<Import<AnyPuzzle>, Error> {
    match square {
        Ok(import) => Ok(import.map(AnyPuzzle::Square)),
        Err(refusal) => Ok(tiled::read(text).ok_or(refusal)??.map(AnyPuzzle::Tiled)),
    }
}

/// Reads a square puzzle in whichever format the text has. Of several, it reads the first, with a
/// warning.
pub(crate) fn read(source: &str) -> Result<Import, Error> {
    read_first(source, |_, square| square)
}

/// The same, on any tiling.
pub(crate) fn read_any(source: &str) -> Result<Import<AnyPuzzle>, Error> {
    read_first(source, or_tiled)
}

fn read_first<P>(source: &str, widen: Widen<P>) -> Result<Import<P>, Error> {
    let whole = detect::read(source);
    let Some(pieces) = collection::split(source, &whole) else { return widen(source, whole) };
    let (first, count) = (pieces[0].read_as(widen), pieces.len());
    if count == 1 {
        return first;
    }
    let key = if count > MAX_PUZZLES { "formats.very-many" } else { "formats.several" };
    let mut import = first.map_err(|error| message!("formats.first-refused", cause = error.0))?;
    import.warnings.push(message!(key, count = count.min(MAX_PUZZLES)));
    Ok(import)
}

/// Each puzzle of a text, or why it is refused, read as it is asked for. There is at least one.
#[cfg(test)]
pub(crate) fn read_all(source: &str) -> impl Iterator<Item = Result<Import, Error>> + use<> {
    read_each(source, |_, square| square)
}

/// The same, on any tiling.
pub(crate) fn read_all_any(
    source: &str,
) -> impl Iterator<Item = Result<Import<AnyPuzzle>, Error>> + use<> {
    read_each(source, or_tiled)
}

fn read_each<P>(
    source: &str,
    widen: Widen<P>,
) -> impl Iterator<Item = Result<Import<P>, Error>> + use<P> {
    let whole = detect::read(source);
    let pieces = collection::split(source, &whole);
    let alone = pieces.is_none().then(|| widen(source, whole));
    let several = pieces.into_iter().flatten().enumerate().map(move |(index, piece)| match index {
        MAX_PUZZLES => Err(message!("formats.too-many", limit = MAX_PUZZLES).into()),
        _ => piece.read_as(widen),
    });
    alone.into_iter().chain(several)
}

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "cli",
    derive(clap::ValueEnum, serde::Serialize),
    serde(rename_all = "lowercase")
)]
pub(crate) enum Format {
    /// A puzz.link address, which Penpa+ opens too
    Puzzlink,
    /// A puzz.link file, with marks and shading
    Pzprv3,
    /// A game ID for Simon Tatham's Loopy
    Loopy,
    /// One character for each cell
    Text,
    /// A drawing, with lines and crosses
    Ascii,
    /// A puzzle record, with marks and shading
    Json,
    /// A picture to print
    Svg,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Ok(match name {
            "puzzlink" => Format::Puzzlink,
            "pzprv3" => Format::Pzprv3,
            "loopy" => Format::Loopy,
            "svg" => Format::Svg,
            "text" => Format::Text,
            "ascii" => Format::Ascii,
            "json" => Format::Json,
            _ => return Err(message!("formats.unknown-format", name = text::excerpt(name)).into()),
        })
    }
}

/// A puzzle as it was written. The text has no final line break.
#[derive(Clone, Debug)]
pub(crate) struct Export {
    pub(crate) text: String,
    /// What the format could not hold.
    pub(crate) warnings: Vec<Message>,
}

pub(crate) fn write(puzzle: &Puzzle, format: Format) -> Export {
    write_titled(puzzle, format, None)
}

/// Only a picture shows the title.
pub(crate) fn write_titled(puzzle: &Puzzle, format: Format, title: Option<&str>) -> Export {
    let text = match format {
        Format::Puzzlink => puzzlink::write(puzzle),
        Format::Pzprv3 => pzprv3::write(puzzle),
        Format::Loopy => loopy::write(puzzle),
        Format::Text => puzzle.clue_rows().join("\n"),
        Format::Ascii => drawing::write(puzzle),
        Format::Json => record::Written::new(puzzle).to_json(),
        Format::Svg => svg::write(puzzle, title),
    };
    Export { text, warnings: losses(puzzle, format) }
}

/// Refuses a format that cannot hold the puzzle's tiling.
pub(crate) fn write_any(
    puzzle: &AnyPuzzle,
    format: Format,
    title: Option<&str>,
) -> Result<Export, Error> {
    match puzzle {
        AnyPuzzle::Square(puzzle) => Ok(write_titled(puzzle, format, title)),
        AnyPuzzle::Tiled(puzzle) => tiled::write_titled(puzzle, format, title),
    }
}

fn losses(puzzle: &Puzzle, format: Format) -> Vec<Message> {
    let any = |marks: &[Mark]| marks.iter().any(|&mark| mark != Mark::Unknown);
    let is_loopy = format == Format::Loopy;
    let clues_only = is_loopy || matches!(format, Format::Puzzlink | Format::Text);
    let checks = [
        (clues_only && any(&puzzle.edges), "formats.drops-marks"),
        ((clues_only || format == Format::Ascii) && any(&puzzle.shades), "formats.drops-shading"),
        (is_loopy && puzzle.clues.contains(&Clue::Hidden), "formats.drops-hidden"),
        (is_loopy && puzzle.grid.rows.min(puzzle.grid.cols) < 3, "formats.loopy-small"),
    ];
    checks.into_iter().filter(|&(lost, _)| lost).map(|(_, key)| message!(key)).collect()
}
