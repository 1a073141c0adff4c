//! A plain grid on one line: its rows with something between them, or its cells with nothing.

use super::{layout, size};
use crate::{
    Error,
    slitherlink::formats::{
        import::Import,
        readings::{is_proper, settle},
        table::{self, ENOUGH},
        text,
        typed::one_line::{self, SizedLine},
    },
};

pub(in super::super) fn read(line: &str) -> Result<Import, Error> {
    let rows = split_rows(line);
    let (as_written, sized) = (size::read(&rows), SizedLine::parse(line));
    let mut readings: Vec<Import> =
        sized.into_iter().chain(SizedLine::parse_square(line)).flat_map(readings).collect();
    if !readings.is_empty() {
        readings.extend(as_written.ok().filter(is_proper));
        return settle(readings);
    }
    let fault = || sized.and_then(SizedLine::fault);
    if !line.contains('/') && rows.iter().skip(1).all(|row| row.trim().is_empty()) {
        let sure_fault = sized.filter(|sized| sized.is_sure()).and_then(SizedLine::fault);
        if let Some(read) = sure_fault.map(Err).or_else(|| one_line::read(&one_line::cells(line))) {
            return read;
        }
    }
    as_written.map_err(|error| fault().unwrap_or(error))
}

/// Reads a line that stands under its size.
pub(super) fn read_under(header: &str, line: &str) -> Result<Import, Error> {
    let lone = text::number(header).map(|side| [side; 2]);
    let sides = text::size_header(header).map(|(one, other, _)| [one, other]).or(lone);
    let sized = sides.map(|sides| SizedLine { sides, rest: line });
    match sized.map(readings).filter(|readings| !readings.is_empty()) {
        Some(readings) => settle(readings),
        None => size::read(&[header, line]).map_err(|error| {
            sized.filter(|sized| sized.is_sure()).and_then(SizedLine::fault).unwrap_or(error)
        }),
    }
}

/// Reads a size and cells whose line breaks mean nothing, if that gives a proper puzzle.
pub(super) fn read_wrapped(lines: &[&str]) -> Option<Import> {
    let line = lines.join(" ");
    let sizes = SizedLine::parse(&line).into_iter().chain(SizedLine::parse_square(&line));
    settle(sizes.flat_map(SizedLine::readings).filter(is_proper).collect()).ok()
}

fn readings(sized: SizedLine) -> Vec<Import> {
    let fits = |import: &Import| {
        import.puzzle.grid.rows > 1 && size::counts_cells(import.puzzle.grid, sized.sides)
    };
    let in_rows = layout::read(&split_rows(sized.rest)).ok().filter(fits);
    in_rows.map_or_else(|| sized.readings(), |import| vec![import])
}

fn split_rows(line: &str) -> Vec<&str> {
    let is_row = |part: &str| !table::bare(part).is_empty() && table::clue(part).is_none();
    let divides = |separator: char| {
        let parts = line.trim().trim_end_matches(separator).split(separator);
        line.contains(separator) && (separator == '/' || parts.take(ENOUGH).all(is_row))
    };
    match ['/', ';', '|', ',', ' '].into_iter().find(|&separator| divides(separator)) {
        Some(separator) => table::row(&mut line.split(separator)),
        None => vec![line],
    }
}
