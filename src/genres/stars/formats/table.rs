//! Rows of labels, as every format has them, and the checks that make them a board.

use crate::{
    Error, Mark,
    formats::text::{UNDECODED, excerpt, not_utf8},
    stars::{Puzzle, puzzle::check_side},
};

/// A label for each cell.
pub(super) type Row<'a> = Vec<&'a str>;

/// A row with one character for each cell.
pub(super) fn symbols(text: &str) -> Row<'_> {
    // The selector that may follow an emoji is no cell.
    text.split_inclusive(|_| true).filter(|&symbol| symbol != "\u{fe0f}").collect()
}

pub(super) fn is_outside(label: &str) -> bool {
    matches!(label, "." | "@" | "#" | "_" | "-" | "-1")
}

/// A word, a number, a letter, a digit or a coloured square.
pub(super) fn is_region(label: &str) -> bool {
    let is_sign = |it: char| it.is_alphanumeric() || matches!(it, '🟠'..='🟫' | '⬛' | '⬜');
    !is_outside(label) && label.contains(is_sign) && !label.contains(UNDECODED)
}

/// Each row must have `width` cells, and there must be as many rows.
pub(super) fn check_square(rows: &[Row], width: usize) -> Result<(), Error> {
    if rows.iter().flatten().any(|label| label.contains(UNDECODED)) {
        return Err(not_utf8());
    }
    if let Some(row) = rows.iter().position(|row| row.len() != width) {
        let found = rows[row].len();
        return Err(
            message!("formats.ragged", row = row + 1, found = found, expected = width).into()
        );
    }
    check_sides(rows.len(), width)
}

pub(super) fn check_sides(rows: usize, columns: usize) -> Result<(), Error> {
    check_side(rows.max(columns))?;
    if rows != columns {
        return Err(message!("stars.not-square", rows = rows, columns = columns).into());
    }
    Ok(())
}

/// The length that most rows have; of equals, the number of rows.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().take(64).map(Vec::len);
    let votes = |width: &usize| (widths().filter(|it| it == width).count(), *width == rows.len());
    widths().max_by_key(votes).unwrap_or(0)
}

fn bad_symbol(key: &'static str, found: &str, cell: usize, side: usize) -> Error {
    let (row, column) = (cell / side + 1, cell % side + 1);
    message!(key, found = excerpt(found), row = row, column = column).into()
}

pub(super) fn puzzle(rows: &[Row], stars: usize) -> Result<Puzzle, Error> {
    check_square(rows, usual_width(rows))?;
    let labels = || rows.iter().flatten().copied();
    if let Some((cell, found)) =
        labels().enumerate().find(|it| !is_region(it.1) && !is_outside(it.1))
    {
        return Err(bad_symbol("stars.bad-label", found, cell, rows.len()));
    }
    Puzzle::from_labels(rows.len(), stars, labels().map(|it| (!is_outside(it)).then_some(it)))
}

/// Puts a grid of marks on a puzzle.
pub(super) fn read_marks(
    puzzle: &mut Puzzle,
    rows: &[Row],
    mark_of: fn(&str) -> Option<Mark>,
) -> Result<(), Error> {
    check_square(rows, puzzle.side).map_err(|it| message!("stars.bad-marks", cause = it.0))?;
    for (cell, &symbol) in rows.iter().flatten().enumerate() {
        let refusal = || bad_symbol("stars.bad-mark", symbol, cell, puzzle.side);
        puzzle.marks[cell] = mark_of(symbol).ok_or_else(refusal)?;
    }
    Ok(())
}
