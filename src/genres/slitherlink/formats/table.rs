//! Rows of cells as people write them, turned into clues: the last stage of most readers.

use super::text::{UNDECODED, excerpt};
use crate::{
    Error, Mark,
    slitherlink::{
        Puzzle,
        geometry::grid::{Grid, MAX_SIDE},
        puzzle::Clue,
    },
};

/// The text of each cell.
pub(super) type Row<'a> = Vec<&'a str>;

/// How many rows or cells a reader collects at most: past the limit even without a frame.
pub(super) const ENOUGH: usize = MAX_SIDE + 8;

const BLANK_SYMBOLS: &str = "._-xX*·・･•∙⋅‧。｡—―‐‑ー×□";
const BLANK_WORDS: [&str; 12] =
    ["", "-1", "-1.0", "--", "——", "null", "none", "nil", "nan", "na", "n/a", "#n/a"];

pub(super) fn is_blank_symbol(symbol: char) -> bool {
    BLANK_SYMBOLS.contains(symbol)
}

pub(super) fn symbol_clue(symbol: char) -> Option<Clue> {
    Clue::from_symbol(symbol).or_else(|| is_blank_symbol(symbol).then_some(Clue::Blank))
}

/// Takes the spaces and quotes off a cell.
pub(super) fn bare(cell: &str) -> &str {
    cell.trim_matches([' ', '\t', '\n', '"', '\''])
}

pub(super) fn clue(cell: &str) -> Option<Clue> {
    let cell = bare(cell);
    if BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(cell)) {
        return Some(Clue::Blank);
    }
    let mut symbols = cell.chars();
    let first = symbols.next()?;
    // Data frames write 3 as 3.0 in a column that has gaps.
    let whole = symbols.as_str().is_empty() || (first.is_ascii_digit() && symbols.as_str() == ".0");
    symbol_clue(first).filter(|_| whole)
}

pub(super) fn is_letter(symbol: char) -> bool {
    symbol.is_alphabetic() && !is_blank_symbol(symbol) || symbol == UNDECODED
}

/// The words that stand for a blank do not count.
pub(super) fn has_letters(line: &str) -> bool {
    let mut words = line.split([' ', '\t', ',', ';', '|']);
    words.any(|word| word.contains(is_letter) && clue(word).is_none())
}

pub(super) fn row<'a>(cells: &mut dyn Iterator<Item = &'a str>) -> Row<'a> {
    cells.take(ENOUGH).collect()
}

/// One cell for each character.
pub(super) fn characters(line: &str) -> Row<'_> {
    row(&mut line.split_inclusive(|_| true))
}

/// One cell for each word.
pub(super) fn words(line: &str) -> Row<'_> {
    row(&mut line.split_ascii_whitespace())
}

/// The length that most rows have, so that an error blames the odd row even if it is the first.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let votes = |width: &usize| rows.iter().filter(|row| row.len() == *width).count();
    rows.iter().map(Vec::len).rev().max_by_key(votes).unwrap_or(0)
}

pub(super) fn past_limit() -> Error {
    message!("formats.too-large", limit = MAX_SIDE).into()
}

pub(super) fn ragged(row: usize, found: usize, expected: usize) -> Error {
    message!("formats.ragged", row = row + 1, found = found, expected = expected).into()
}

pub(super) fn bad_symbol(symbol: char, row: usize, col: usize) -> Error {
    bad_clue(symbol.encode_utf8(&mut [0; 4]), row, col)
}

pub(super) fn bad_clue(cell: &str, row: usize, col: usize) -> Error {
    let cell = bare(cell);
    let is_number = !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit());
    let key = if is_number { "formats.clue-range" } else { "formats.bad-clue" };
    message!(key, found = excerpt(cell), row = row + 1, column = col + 1).into()
}

/// The puzzle whose size is that of the rows.
pub(super) fn puzzle(rows: &[Row]) -> Result<Puzzle, Error> {
    if rows.len() >= ENOUGH || rows.iter().any(|row| row.len() >= ENOUGH) {
        return Err(past_limit());
    }
    sized_puzzle(Grid::new(rows.len(), usual_width(rows))?, rows, clue)
}

/// The puzzle of a size that the format has announced.
pub(super) fn sized_puzzle(
    grid: Grid,
    rows: &[Row],
    clue: fn(&str) -> Option<Clue>,
) -> Result<Puzzle, Error> {
    if rows.len() != grid.rows {
        return Err(message!("formats.row-count", found = rows.len(), expected = grid.rows).into());
    }
    let mut clues = Vec::with_capacity(grid.cell_count());
    for (row, cells) in rows.iter().enumerate() {
        for (col, cell) in cells.iter().enumerate() {
            clues.push(clue(cell).ok_or_else(|| bad_clue(cell, row, col))?);
        }
        if cells.len() != grid.cols {
            return Err(ragged(row, cells.len(), grid.cols));
        }
    }
    Ok(Puzzle::with_clues(grid, clues))
}

/// Fills `marks` from as many rows of `width` as they take. `block` is the key of their name.
pub(super) fn read_marks<'a>(
    rows: &mut dyn Iterator<Item = Row<'a>>,
    marks: &mut [Mark],
    width: usize,
    spellings: &[(Mark, &str)],
    block: &'static str,
) -> Result<(), Error> {
    for (row, marks) in marks.chunks_mut(width).enumerate() {
        let cells = rows.next().unwrap_or_default();
        let damaged = |col: usize| {
            message!(
                "formats.block-marks",
                block = message!(block),
                row = row + 1,
                column = col + 1
            )
        };
        for (col, mark) in marks.iter_mut().enumerate() {
            let known = spellings.iter().find(|known| cells.get(col) == Some(&known.1));
            *mark = known.ok_or_else(|| damaged(col))?.0;
        }
        if cells.len() > width {
            return Err(damaged(width).into());
        }
    }
    Ok(())
}
