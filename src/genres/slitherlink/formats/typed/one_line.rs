//! A whole board on one line with nothing between its rows, with or without its size before it.

use super::numeric;
use crate::{
    Error,
    slitherlink::formats::{
        import::{Import, Reading},
        readings::{is_proper, prefer, settle, solutions},
        table::{self, Row},
        text::leading_number,
    },
    slitherlink::geometry::grid::MAX_SIDE,
};

/// A shorter line is one row, unless it has a size.
pub(crate) const FEWEST_CELLS: usize = 9;

/// The cells of a line, however many they are.
pub(super) fn cells(line: &str) -> Row<'_> {
    let line = if line.contains(table::is_blank_symbol) { table::bare(line) } else { line };
    let is_cell = |word: &str| table::clue(word).is_some() || word.len() == 1;
    let cells: Box<dyn Iterator<Item = &str>> = if line.contains([',', ';', '\t']) {
        Box::new(line.split([',', ';', '\t']))
    } else if line.split_ascii_whitespace().all(is_cell) {
        Box::new(line.split_ascii_whitespace())
    } else {
        Box::new(line.split_inclusive(|_| true))
    };
    cells.take(MAX_SIDE * MAX_SIDE + 1).collect()
}

/// The sides of a board, in either order, and the text of its cells.
#[derive(Clone, Copy)]
pub(crate) struct SizedLine<'a> {
    pub(super) sides: [usize; 2],
    pub(crate) rest: &'a str,
}

/// A number, and what follows the spaces or the one separator after it.
fn split_side<'a>(text: &'a str, separators: &str) -> Option<(usize, &'a str)> {
    let (side, rest) = leading_number(text)?;
    let after = rest.trim_start_matches(' ');
    let after = after.strip_prefix(|symbol| separators.contains(symbol)).unwrap_or(after);
    let is_side = after.len() < rest.len() && (2..=MAX_SIDE).contains(&side);
    is_side.then(|| (side, after.trim_start_matches(' ')))
}

const AFTER_SIZE: &str = "\t,;:=/|";

impl<'a> SizedLine<'a> {
    /// Reads `4 5 CELLS`, `5x4:CELLS` and the like.
    pub(crate) fn parse(line: &'a str) -> Option<Self> {
        let (one, rest) = split_side(table::bare(line), "\t,;:/xX×*")?;
        let (other, rest) = split_side(rest, AFTER_SIZE)?;
        Some(Self { sides: [one, other], rest })
    }

    /// Reads `5 CELLS`.
    pub(super) fn parse_square(line: &'a str) -> Option<Self> {
        let (side, rest) = split_side(table::bare(line), AFTER_SIZE)?;
        Some(Self { sides: [side; 2], rest })
    }

    /// No row of a real puzzle starts with two numbers of 4 or more.
    pub(crate) fn is_sure(self) -> bool {
        self.sides.iter().all(|&side| side > 3)
    }

    fn area(self) -> usize {
        self.sides[0].saturating_mul(self.sides[1])
    }

    /// A list may end in a spare separator.
    fn cells(self) -> Row<'a> {
        let mut cells = cells(self.rest);
        let is_over = cells.len() > self.area();
        cells.pop_if(|last| is_over && last.trim().is_empty());
        cells
    }

    /// The cells cut into rows, with the width first or the height. Empty if they do not fit.
    pub(crate) fn readings(self) -> Vec<Import> {
        let ([one, other], cells) = (self.sides, self.cells());
        if cells.len() != self.area() || cells.len() <= 4 || one.min(other) < 2 {
            return Vec::new();
        }
        let widths = std::iter::once(other).chain((one != other).then_some(one));
        let readings = widths.filter_map(|width| cut(&cells, width).ok()).collect();
        prefer(readings, has_solution)
    }

    /// Why the cells do not fit, if they are at all like a board of this size.
    pub(super) fn fault(self) -> Option<Error> {
        let ([one, other], cells) = (self.sides, self.cells());
        let (found, expected) = (cells.len(), self.area());
        if found == expected {
            return cut(&cells, other).err();
        }
        let is_board =
            found > 4.max(expected / 4) && cells.iter().all(|cell| table::clue(cell).is_some());
        let size = format!("{one}×{other}");
        is_board.then(|| {
            message!("formats.cell-count", size = size, expected = expected, found = found).into()
        })
    }
}

fn has_solution(import: &Import) -> bool {
    solutions(&import.puzzle) != Some(0)
}

fn cut(cells: &[&str], width: usize) -> Result<Import, Error> {
    let rows: Vec<Row> = cells.chunks(width).map(<[_]>::to_vec).collect();
    let mut import = numeric::import(&rows, "format.text")?;
    let (count, rows) = (cells.len(), rows.len());
    import.warnings.push(match rows {
        1 => message!("formats.one-row"),
        _ => message!("formats.one-line", count = count, rows = rows, columns = width),
    });
    Ok(import)
}

/// The ways to cut the cells into a proper puzzle that is no strip.
pub(super) fn proper_cuts(cells: &[&str]) -> impl Iterator<Item = Import> {
    let is_board = |&width: &usize| {
        let height = cells.len() / width;
        width * height == cells.len() && height > 2 && width.max(height) <= 2 * width.min(height)
    };
    (3..=MAX_SIDE).filter(is_board).filter_map(|width| cut(cells, width).ok()).filter(is_proper)
}

/// Reads cells that have no size. `None` if nothing speaks against their being one row.
pub(super) fn read(cells: &[&str]) -> Reading {
    if cells.len() < FEWEST_CELLS {
        return None;
    }
    let mut boards: Vec<Import> = proper_cuts(cells).collect();
    let side = cells.len().isqrt();
    if boards.is_empty() && side * side == cells.len() {
        boards.extend(cut(cells, side).ok());
    }
    let row = cut(cells, cells.len()).ok();
    if boards.is_empty() {
        return row.filter(|row| !has_solution(row)).map(Ok);
    }
    Some(settle(row.filter(has_solution).into_iter().chain(boards).collect()))
}
