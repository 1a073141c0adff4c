//! Reading and writing puzzles, a file for each format.
//!
//! Where a text can be read in two ways, `readings` asks the solver.

mod apps;
mod collection;
mod detect;
mod import;
pub(crate) mod position;
mod readings;
pub(crate) mod record;
mod svg;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod tiled;
pub(super) mod typed;
mod undecoded;

pub(crate) use apps::puzzlink;
pub(crate) use import::Import;

use self::{
    apps::{loopy, pzprv3},
    collection::{MAX_PUZZLES, Piece},
    typed::{drawing, one_line},
};
pub(crate) use super::puzzle::AnyPuzzle;
use super::{Puzzle, puzzle::Clue};
use crate::{
    Error, Mark,
    base::message::Message,
    formats::{Export, Format, Named, text},
};

/// Reads a puzzle in whichever format the text has. Of several, it reads the first that is a
/// Slitherlink, with a warning.
pub(crate) fn read_any(source: &str) -> Result<Import<AnyPuzzle>, Error> {
    let whole = detect::read(source);
    let Some(pieces) = collection::split(source, &whole) else {
        return detect::or_tiled(source, whole);
    };
    let is_ours = |(_, read): &(usize, Result<_, Error>)| {
        read.as_ref().err().is_none_or(|error| error.0.key != "formats.other-type")
    };
    let found = pieces.iter().map(Piece::read_any).enumerate().find(is_ours);
    let (index, first) = found.unwrap_or_else(|| (0, pieces[0].read_any()));
    let count = pieces.len();
    if count == 1 {
        return first;
    }
    let mut import = first.map_err(|error| message!("formats.first-refused", cause = error.0))?;
    import.warnings.push(match index {
        0 if count > MAX_PUZZLES => message!("formats.very-many", count = MAX_PUZZLES),
        0 => message!("formats.several", count = count),
        _ => message!("formats.first-of-ours", number = index + 1),
    });
    Ok(import)
}

/// The same, but another tiling is refused by name.
pub(crate) fn read(source: &str) -> Result<Import, Error> {
    let Import { puzzle, format, title, warnings } = read_any(source)?;
    match puzzle {
        AnyPuzzle::Square(puzzle) => Ok(Import { puzzle, format, title, warnings }),
        AnyPuzzle::Tiled(puzzle) => Err(import::not_square(puzzle.grid.patch.tiling.name())),
    }
}

/// Each puzzle of a text, or why it is refused, read as it is asked for. There is at least one.
pub(crate) fn read_all_any(
    source: &str,
) -> impl Iterator<Item = Result<Import<AnyPuzzle>, Error>> + use<> {
    let whole = detect::read(source);
    let pieces = collection::split(source, &whole);
    let alone = pieces.is_none().then(|| detect::or_tiled(source, whole));
    let several = pieces.into_iter().flatten().enumerate().map(|(index, piece)| match index {
        MAX_PUZZLES => Err(message!("formats.too-many", limit = MAX_PUZZLES).into()),
        _ => piece.read_any(),
    });
    alone.into_iter().chain(several)
}

#[cfg(test)]
pub(crate) fn write(puzzle: &Puzzle, format: Format) -> Export {
    write_titled(puzzle, format, None)
}

/// A record and a picture hold the title.
pub(crate) fn write_titled(puzzle: &Puzzle, format: Format, title: Option<&str>) -> Export {
    let text = match format {
        Format::Puzzlink => puzzlink::write(puzzle),
        Format::Pzprv3 => pzprv3::write(puzzle),
        Format::Loopy => loopy::write(puzzle),
        // A long row needs its end marked, or it could be a whole board on one line.
        Format::Text if puzzle.grid.rows == 1 && puzzle.grid.cols >= one_line::FEWEST_CELLS => {
            puzzle.clue_rows().concat() + "/"
        }
        Format::Text => puzzle.clue_rows().join("\n"),
        Format::Ascii => drawing::write(puzzle),
        Format::Json => Named::new(title, record::Written::new(puzzle)).to_json(),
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
