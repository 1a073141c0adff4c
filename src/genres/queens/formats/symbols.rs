//! The symbols that programs print for a square, and what parts them.

use crate::Mark;

/// Some programs print these for an empty square, and others for a queen.
pub(super) const EITHER: [char; 5] = ['*', '#', 'O', 'o', '@'];

pub(super) fn mark_of(symbol: char) -> Option<Mark> {
    match symbol {
        '.' | '_' | '-' | '0' | '·' | '•' | '□' => Some(Mark::Empty),
        'Q' | 'q' | '1' | '♛' | '♕' => Some(Mark::Queen),
        'x' | 'X' => Some(Mark::Blocked),
        _ => EITHER.contains(&symbol).then_some(Mark::Empty),
    }
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || "\",;|".contains(symbol)
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty())
}
