//! The numbers above a plain grid: its size, and the count of puzzles that a contest's input has.

use super::layout::{self, Lines, is_empty};
use crate::{
    Error,
    base::message::Message,
    slitherlink::{
        formats::{
            import::Import,
            readings::settle,
            text::{self, excerpt},
            typed::one_line::SizedLine,
        },
        geometry::grid::Grid,
    },
};

/// The lines from the size on, if a count stands above it or a closing `0 0` below the grid.
pub(super) fn without_count<'a>(lines: Lines<'a>) -> Option<Lines<'a>> {
    let count = text::number(lines.first()?).filter(|_| lines[0].trim().len() <= 2);
    let start = (usize::from(count.is_some())..lines.len()).find(|&at| !is_empty(lines[at]))?;
    let (first, is_one) = (lines[start], count == Some(1));
    let header = text::size_header(first).map(|(one, other, _)| [one, other]);
    let lone = text::number(first).filter(|_| is_one && first.trim().len() <= 2);
    let sides = header.or(SizedLine::parse(first).map(|it| it.sides)).or(lone.map(|it| [it; 2]))?;
    let end = lines.len() - usize::from(lines[lines.len() - 1].trim() == "0 0");
    let is_size = sides.iter().all(|&side| side > 3 - usize::from(is_one));
    (is_size && end - start < lines.len()).then(|| &lines[start..end])
}

/// Reads a grid whose first line may give its size.
pub(super) fn read(lines: Lines) -> Result<Import, Error> {
    let whole = layout::read(lines);
    let Some((first, rest)) = lines.split_first() else { return whole };
    let Some((one, other, separator)) = text::size_header(first) else {
        return whole.or_else(|error| read_under_sides(lines).unwrap_or(Err(error)));
    };
    let is_grid = whole.as_ref().err().is_none_or(|error| error.0.key == "formats.two-readings");
    let readings = match layout::readings(rest) {
        Ok(readings) => readings,
        Err(_) if is_grid || rest.is_empty() => return whole,
        Err(error) => return Err(error),
    };
    let grid = readings[0].puzzle.grid;
    let mut readings = fitting(readings, [one, other], !is_grid);
    if readings.is_empty() {
        return if is_grid { whole } else { Err(mismatch(first, grid)) };
    }
    // No row of a real puzzle is `4 4`, but `3 2` could be one, or one that lacks a cell.
    if one.max(other) < 4 && matches!(separator, "" | "," | ";" | "\t") {
        readings.iter_mut().for_each(|import| import.warnings.push(assumed(first)));
        readings.extend(whole.ok());
    }
    settle(readings)
}

/// Reads a square grid under its side, or any grid under its two sides, each alone on a line.
fn read_under_sides(lines: Lines) -> Option<Result<Import, Error>> {
    let sides: Vec<usize> = lines.iter().take(2).map_while(|line| text::number(line)).collect();
    // Over a narrower grid, a lone digit is as likely a row that lacks a cell.
    let found = (1..=sides.len()).filter(|&count| count > 1 || sides[0] > 2).find_map(|count| {
        let readings = layout::readings(&lines[count..]).ok()?;
        let mut import = settle(fitting(readings, [sides[0], sides[count - 1]], true)).ok()?;
        import.warnings.extend((count == 1 && sides[0] < 4).then(|| assumed(lines[0])));
        Some(Ok(import))
    });
    // Where a line can only be a size, the fault lies in what follows it, or between the two.
    found.or_else(|| {
        let is_size = |line: &&&str| line.trim().len() <= 2 && text::number(line) > Some(4);
        let is_announced = sides.len() == 2 && sides.contains(&(lines.len() - 2));
        let count = if is_announced { 2 } else { lines.iter().take(2).take_while(is_size).count() };
        let rest = &lines[count..];
        let is_longer = |line: &&str| line.trim().len() > 4;
        (count > 0 && rest.iter().any(is_longer)).then(|| {
            let grid = layout::read(rest)?.puzzle.grid;
            Err(mismatch(&lines[..count].join(" "), grid))
        })
    })
}

/// The readings that have so many cells or, failing that, so many dots.
fn fitting(mut readings: Vec<Import>, sides: [usize; 2], may_count_dots: bool) -> Vec<Import> {
    let in_cells = readings.iter().any(|import| counts_cells(import.puzzle.grid, sides));
    let in_dots = !in_cells && may_count_dots && sides.iter().all(|&side| side > 3);
    let sides = sides.map(|side| side - usize::from(in_dots));
    readings.retain(|import| counts_cells(import.puzzle.grid, sides));
    readings
}

pub(super) fn counts_cells(grid: Grid, [one, other]: [usize; 2]) -> bool {
    [(one, other), (other, one)].contains(&(grid.rows, grid.cols))
}

fn assumed(header: &str) -> Message {
    message!("formats.header-assumed", header = excerpt(header.trim()))
}

fn mismatch(header: &str, Grid { rows, cols }: Grid) -> Error {
    message!("formats.header", header = excerpt(header.trim()), rows = rows, columns = cols).into()
}
