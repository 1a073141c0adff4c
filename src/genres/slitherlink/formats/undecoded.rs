//! Bytes that were not UTF-8, which arrive as U+FFFD: harmless in a title, and fatal in a row.

use super::{
    import::Import,
    readings::is_proper,
    table,
    text::{UNDECODED, not_utf8},
};
use crate::{Error, base::message::Argument};

/// Puts an error down to the encoding, unless only the lines above the puzzle are undecoded.
pub(super) fn blame(text: &str, error: Error) -> Error {
    let is_sound = |line: &str| !line.contains(UNDECODED) && line.contains(char::is_numeric);
    let mut puzzle = text.split(['\n', '\r']).skip_while(|line| !is_sound(line)).peekable();
    let is_quoted = |(_, argument): &(_, Argument)| match argument {
        Argument::Text(found) => found.contains(UNDECODED),
        _ => false,
    };
    let is_to_blame = text.contains(UNDECODED)
        && (puzzle.peek().is_none()
            || puzzle.any(|line| line.contains(UNDECODED))
            || error.0.args.iter().any(is_quoted));
    if is_to_blame { not_utf8() } else { error }
}

/// How many cells and how many undecoded bytes a line has, if it has those bytes and no word.
fn tally(line: &str) -> Option<(usize, usize)> {
    let (mut cells, mut bytes, mut last) = (0, 0, ' ');
    for symbol in line.chars() {
        match symbol {
            UNDECODED => bytes += 1,
            // The second byte of a character in Shift JIS or Big5 may be a letter.
            _ if last == UNDECODED && symbol.is_alphabetic() => bytes += 1,
            ' ' | '\t' | ',' | ';' | '|' | '"' => {}
            _ => cells += table::symbol_clue(symbol).map(|_| 1)?,
        }
        last = symbol;
    }
    (bytes > 0).then_some((cells, bytes))
}

pub(super) fn is_mostly_cells(line: &str) -> bool {
    tally(line).is_some_and(|(cells, bytes)| cells >= bytes)
}

/// Whether a line beside a grid is a row of it that could not be decoded.
pub(super) fn is_lost_row(line: &str, grid: &Import) -> bool {
    let Some((cells, bytes)) = tally(line) else { return false };
    let missing = grid.puzzle.grid.cols.saturating_sub(cells);
    // A cell takes one byte or two, and an editor turns three full stops into one character.
    let fits = [bytes, 2 * bytes, 3 * bytes, 6 * bytes].contains(&(2 * missing));
    let has_blanks = || grid.puzzle.clue_rows().iter().any(|row| row.contains('.'));
    match cells {
        0 => fits && !has_blanks() && !is_proper(grid),
        _ => fits && (cells >= bytes && line.contains(table::is_blank_symbol) || !is_proper(grid)),
    }
}
