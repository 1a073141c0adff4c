//! A whole board on one line with nothing between its rows, as Sudokus are often kept.

use super::numeric;
use crate::slitherlink::{
    formats::{
        import::Import,
        table::{self, Row},
    },
    geometry::grid::MAX_SIDE,
    puzzle::Clue,
};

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

/// Cuts the cells into rows of a width that the text gives.
pub(super) fn read_sized(cells: &[&str], rows: usize, cols: usize) -> Option<Import> {
    if rows.min(cols) < 2 || rows.checked_mul(cols) != Some(cells.len()) {
        return None;
    }
    let table: Vec<Row> = cells.chunks(cols).map(<[_]>::to_vec).collect();
    let mut import = numeric::import(&table, "format.text").ok()?;
    import.warnings.push(message!(
        "formats.one-line",
        count = cells.len(),
        rows = rows,
        columns = cols
    ));
    Some(import)
}

/// Cuts the cells into a square, unless they make sense as a board of one row.
pub(super) fn read_square(cells: &[&str]) -> Option<Import> {
    let side = Some(cells.len().isqrt()).filter(|&side| side > 2)?;
    let square = read_sized(cells, side, side)?;
    let clues = &square.puzzle.clues;
    if clues.len() > MAX_SIDE || !has_loop_as_row(clues) {
        return Some(square);
    }
    let mut row = numeric::import(&[cells.to_vec()], "format.text").ok()?;
    if clues.iter().any(|&clue| clue != Clue::Blank) {
        row.warnings.push(message!("formats.one-row", side = side));
    }
    Some(row)
}

/// On one row, a loop goes round a run of cells.
fn has_loop_as_row(clues: &[Clue]) -> bool {
    let fits = |first: usize, last: usize| {
        clues.iter().enumerate().all(|(at, &clue)| {
            let lines = match (first..=last).contains(&at) {
                true => 2 + u8::from(at == first) + u8::from(at == last),
                false => u8::from(at + 1 == first || at == last + 1),
            };
            !matches!(clue, Clue::Count(count) if count != lines)
        })
    };
    (0..clues.len()).any(|first| (first..clues.len()).any(|last| fits(first, last)))
}
