//! Puzzles on the other tilings: our record, our links and Loopy's game IDs, and a picture.

mod loopy;
mod record;
mod route;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    record::Written,
    route::{patch_name, read_patch, read_route, route},
};
use super::Export;
use super::Format;
use super::import::Reading;
use super::import::not_square;
use super::svg;
use super::text;
use crate::formats::Named;
use crate::{
    Error, Mark,
    slitherlink::{
        Puzzle,
        geometry::{grid::Cell, mesh::Mesh, tiled::Tiled},
        puzzle::Clue,
    },
};

/// `None` unless the text is one puzzle on a tiling other than squares.
pub(crate) fn read(source: &str) -> Reading<Puzzle<Tiled>> {
    let text = text::normalise(source).ok()?;
    // A record's strings may hold curly quotes that must not be straightened.
    let exact = record::read(source.trim_start_matches('\u{feff}'));
    exact.or_else(|| {
        [record::read, route::read_link, loopy::read].iter().find_map(|read| read(&text))
    })
}

/// Whether a text holds such a puzzle, whole or damaged. It builds no mesh.
pub(super) fn is_claimed(text: &str) -> bool {
    route::find_link(&text::percent_decoded(text)).is_some()
        || loopy::find(text).is_some()
        || super::record::other_tiling(text).is_some()
}

/// For the readers of square boards, which would take such a link for something else.
pub(super) fn refuse_link(text: &str) -> Reading {
    let text = text::percent_decoded(text);
    Some(Err(not_square(route::find_link(&text)?.split(['/', '.']).next()?)))
}

/// A record and a picture hold the title. A format that has only squares is refused by name.
pub(crate) fn write_titled(
    puzzle: &Puzzle<Tiled>,
    format: Format,
    title: Option<&str>,
) -> Result<Export, Error> {
    let square_only = |name: &'static str| {
        let tiling = puzzle.grid.patch.tiling.name();
        Err(message!("tiling.square-format", format = message!(name), tiling = tiling).into())
    };
    let whole = |text| Ok(Export { text, warnings: Vec::new() });
    match format {
        Format::Json => whole(Named::new(title, Written::new(puzzle)).to_json()),
        Format::Svg => whole(svg::write(puzzle, title)),
        Format::Loopy => loopy::write(puzzle),
        Format::Puzzlink => square_only("format.puzzlink"),
        Format::Pzprv3 => square_only("format.pzprv3"),
        Format::Text => square_only("format.text"),
        Format::Ascii => square_only("format.drawing"),
    }
}

fn has_any(marks: &[Mark]) -> bool {
    marks.iter().any(|&mark| mark != Mark::Unknown)
}

/// Refuses a number that is more than the face has sides.
fn count_on(mesh: &Mesh, face: usize, lines: u64) -> Result<Clue, Error> {
    let cell = Cell(face as u32);
    let sides = mesh.sides(cell).len();
    if lines > sides as u64 {
        let face = mesh.cell_phrase(cell);
        return Err(message!("tiling.clue-range", found = lines, face = face, sides = sides).into());
    }
    Ok(Clue::Count(lines as u8))
}

fn wrong_length(mesh: &Mesh, field: &'static str, found: usize) -> Error {
    let (patch, expected) = (mesh.patch.phrase(), mesh.cell_count());
    message!(field, found = found, patch = patch, expected = expected).into()
}
