//! Reading and writing puzzles, a file for each format.
//!
//! A reader gives the puzzle that was meant or an error that names the cause and place. Whatever
//! it had to assume, and whatever a writer had to leave out, comes back as a warning.

mod array;
mod drawing;
mod import;
mod janko;
mod loopy;
mod loopy_save;
pub(crate) mod marks;
mod penpa;
mod plain;
pub(crate) mod position;
pub(crate) mod puzzlink;
mod pzprv3;
pub(crate) mod record;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use import::Import;

use std::str::FromStr;

use self::import::Reading;
use super::{Puzzle, puzzle::Clue};
use crate::{Error, Mark, base::message::Message};
pub(crate) use text::{MAX_TEXT_BYTES, number, too_long};

/// From the most distinctive format to the least. A plain grid is whatever none of them claims.
const READERS: &[fn(&str) -> Reading] = &[
    loopy_save::read,
    pzprv3::read,
    record::read,
    penpa::read,
    puzzlink::read,
    loopy::read,
    janko::read,
    array::read,
    drawing::read,
];

/// Reads a puzzle in whichever format the text has.
pub(crate) fn read(source: &str) -> Result<Import, Error> {
    let text = text::normalise(source)?;
    // A record's strings may hold links, and curly quotes that must not be straightened.
    if let Some(Ok(import)) = record::read(source.trim_start_matches('\u{feff}')) {
        return Ok(import);
    }
    let mut import =
        READERS.iter().find_map(|read| read(&text)).unwrap_or_else(|| plain::read(&text))?;
    if text.trim().contains('\n') {
        let other = other_link(&text, &import.puzzle).map(text::excerpt);
        import.warnings.extend(other.map(|found| message!("formats.other-link", found = found)));
    }
    Ok(import)
}

/// A line that links to a puzzle other than the one that was read.
fn other_link<'a>(text: &'a str, puzzle: &Puzzle) -> Option<&'a str> {
    text.lines().filter(|line| line.contains([':', '/'])).take(16).find(|line| {
        let reading = puzzlink::read(line).or_else(|| loopy::read(line)).and_then(Result::ok);
        reading.is_some_and(|other| other.warnings.is_empty() && other.puzzle.clues != puzzle.clues)
    })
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
