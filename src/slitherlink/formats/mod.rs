//! Reading and writing puzzles, a file for each format.
//!
//! A reader gives the puzzle that was meant or an error that names the cause and place. Whatever
//! it had to assume, and whatever a writer had to leave out, comes back as a warning.

mod drawing;
mod plain;
pub(crate) mod puzzlink;
pub(crate) mod record;
mod table;
mod text;

use std::str::FromStr;

use super::Puzzle;
use crate::{Error, Mark, message::Message};
pub(crate) use text::{MAX_TEXT_BYTES, too_long};

/// A puzzle as it was read.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub(crate) puzzle: Puzzle,
    /// A phrase that names the format: "a puzz.link address".
    pub(crate) format: Message,
    /// Whatever the source called the puzzle. It is untrusted, and must be shown only as text.
    pub(crate) title: Option<String>,
    pub(crate) warnings: Vec<Message>,
}

impl Import {
    fn new(puzzle: Puzzle, format: &'static str) -> Self {
        Self { puzzle, format: message!(format), title: None, warnings: Vec::new() }
    }
}

/// `None` when the text is in some other format. Once a reader claims a text, its errors are final.
type Reading = Option<Result<Import, Error>>;

/// From the most distinctive format to the least. A plain grid is whatever none of them claims.
const READERS: &[fn(&str) -> Reading] = &[puzzlink::read, record::read];

/// Reads a puzzle in whichever format the text has.
pub(crate) fn read(source: &str) -> Result<Import, Error> {
    let text = text::normalise(source)?;
    READERS.iter().find_map(|read| read(&text)).unwrap_or_else(|| plain::read(&text))
}

impl Puzzle {
    /// Reads a puzzle, with any marks, from a link, a game ID, a saved file, a grid or a drawing.
    ///
    /// ```
    /// use gridtrace::slitherlink::Puzzle;
    ///
    /// let linked = Puzzle::parse("https://puzz.link/p?slither/5/4/327dh212583d")?;
    /// assert_eq!(linked, Puzzle::parse("322.3/....2/120.3/.33..")?);
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is damaged, ambiguous, past a limit or another kind of puzzle.
    pub fn parse(text: &str) -> Result<Self, Error> {
        read(text).map(|import| import.puzzle)
    }
}

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Format {
    /// A puzz.link address, which Penpa+ opens too
    Puzzlink,
    /// One character for each cell
    Text,
    /// A drawing, with lines and crosses
    Ascii,
    /// A puzzle record, with marks and shading
    Json,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Ok(match name {
            "puzzlink" => Format::Puzzlink,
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
    let text = match format {
        Format::Puzzlink => puzzlink::write(puzzle),
        Format::Text => puzzle.clue_rows().join("\n"),
        Format::Ascii => drawing::write(puzzle),
        Format::Json => record::write(puzzle),
    };
    Export { text, warnings: losses(puzzle, format) }
}

fn losses(puzzle: &Puzzle, format: Format) -> Vec<Message> {
    let any = |marks: &[Mark]| marks.iter().any(|&mark| mark != Mark::Unknown);
    let clues_only = matches!(format, Format::Puzzlink | Format::Text);
    let checks = [
        (clues_only && any(&puzzle.edges), "formats.drops-marks"),
        ((clues_only || format == Format::Ascii) && any(&puzzle.shades), "formats.drops-shading"),
    ];
    checks.into_iter().filter(|&(lost, _)| lost).map(|(_, key)| message!(key)).collect()
}
