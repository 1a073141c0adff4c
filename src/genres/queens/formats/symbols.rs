//! The symbols that programs print for a square, and what parts them.

use std::collections::BTreeMap;

use crate::Mark;

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
pub(super) const CLOSERS: [char; 3] = [']', '}', ')'];

/// Some programs print these for an empty square, and others for a queen.
pub(super) const EITHER: [char; 5] = ['*', '#', 'O', 'o', '@'];

/// What is left of bytes that were not UTF-8.
pub(super) const SPOILT: [char; 2] = ['\u{fffd}', '\0'];

/// Whether a symbol is a queen whatever stands beside it.
pub(super) fn is_queen(symbol: char) -> bool {
    matches!(symbol, 'Q' | 'q' | '♛' | '♕' | '👑' | '👸')
}

pub(super) fn mark_of(symbol: char) -> Option<Mark> {
    match symbol {
        '.' | '_' | '-' | '0' | '·' | '•' | '□' => Some(Mark::Empty),
        'x' | 'X' => Some(Mark::Blocked),
        _ if symbol == '1' || is_queen(symbol) => Some(Mark::Queen),
        _ => EITHER.contains(&symbol).then_some(Mark::Empty),
    }
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || "\",;|".contains(symbol)
}

pub(super) fn words(line: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// The commonest item; of equals, the greatest.
pub(super) fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<T> {
    tally(items).into_iter().max_by_key(|&(_, count)| count).map(|(item, _)| item)
}

pub(super) fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts
}
