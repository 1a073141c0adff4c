//! Boards drawn square by square: `.Q..`, `_ Q _ _`, `0, 1, 0, 0` or `|   | Q |   |   |`.

use super::{
    outline::Block,
    setup::{Entry, Setup},
    symbols::{EITHER, is_separator, mark_of, words},
};
use crate::{Mark, base::message::Message, queens::square::Square};

/// The symbol of each square of a row.
fn symbols(row: &str) -> Vec<char> {
    let written = |text: &str| text.chars().filter(|&c| !is_separator(c)).collect::<Vec<_>>();
    // NumPy prints 1 as `1.`.
    if words(row).all(|word| matches!(word, "0." | "1." | "0.0" | "1.0")) {
        return words(row).filter_map(|word| word.chars().next()).collect();
    }
    // Where squares are fenced off from each other, an empty one needs no symbol.
    let fenced = row.trim().strip_prefix('|').and_then(|row| row.strip_suffix('|'));
    let fields = match fenced {
        Some(inner) => inner.split('|'),
        None if row.contains(',') => row.split(','),
        None if row.contains(';') => row.split(';'),
        None => row.split('\t'),
    };
    let fields: Vec<Vec<char>> = fields.map(written).collect();
    let has_symbol = |field: &Vec<char>| field.iter().any(|&c| mark_of(c) == Some(Mark::Empty));
    if fields.len() < 3 && fenced.is_none()
        || fields.iter().any(|field| field.len() > 1 || has_symbol(field))
    {
        return fields.concat();
    }
    fields.iter().map(|field| field.first().copied().unwrap_or('.')).collect()
}

/// In `. * . .` the star is a queen: the rarer of two symbols, neither of which must be one.
fn own_queen(symbols: &[char]) -> Option<char> {
    let count = |wanted: char| symbols.iter().filter(|&&symbol| symbol == wanted).count();
    let is_rare = |&symbol: &char| (1..symbols.len().div_ceil(2)).contains(&count(symbol));
    let queen = EITHER.into_iter().find(is_rare)?;
    let &empty = symbols.iter().find(|&&symbol| symbol != queen)?;
    let is_pair = count(queen) + count(empty) == symbols.len();
    (is_pair && mark_of(empty) == Some(Mark::Empty)).then_some(queen)
}

pub(super) fn read(blocks: &[Block]) -> Vec<Entry> {
    let mut blocks: Vec<Vec<Vec<char>>> =
        blocks.iter().map(|block| block.iter().map(|row| symbols(row)).collect()).collect();
    if let Some(queen) = own_queen(&blocks.concat().concat()) {
        blocks.iter_mut().flatten().flatten().filter(|it| **it == queen).for_each(|it| *it = 'Q');
    }
    let joined = blocks.concat();
    let is_square = |rows: &[Vec<char>]| rows.iter().all(|row| row.len() == rows.len());
    // Empty lines may part the rows of one board as well as the boards of a list.
    if blocks.iter().any(|rows| rows.len() > 1 && is_square(rows)) {
        blocks.iter().flat_map(|rows| read_run(rows)).collect()
    } else {
        read_run(&joined)
    }
}

/// Reads one board, or several that follow each other with no gap.
fn read_run(rows: &[Vec<char>]) -> Vec<Entry> {
    let Some(width) = rows.first().map(Vec::len) else { return Vec::new() };
    let has_queen =
        |rows: &[Vec<char>]| rows.iter().flatten().any(|&c| mark_of(c) == Some(Mark::Queen));
    let is_list =
        width > 1 && rows.len().is_multiple_of(width) && rows.chunks(width).all(has_queen);
    rows.chunks(if is_list { width } else { rows.len() }).map(read_board).collect()
}

pub(super) fn not_square(row: usize, length: usize, size: usize) -> Message {
    message!("queens.not-square", row = row + 1, length = length, size = size)
}

fn read_board(rows: &[Vec<char>]) -> Entry {
    let mut setup = Setup::empty(rows.len());
    for (row, symbols) in rows.iter().enumerate() {
        for (col, &symbol) in symbols.iter().enumerate() {
            let mark = mark_of(symbol).ok_or_else(|| {
                let symbol = symbol.escape_debug().collect::<String>();
                message!("queens.symbol", symbol = symbol, row = row + 1, column = col + 1)
            })?;
            if mark != Mark::Empty {
                setup.marks.push((Square::new(row, col), mark));
            }
        }
        if symbols.len() != rows.len() {
            return Err(not_square(row, symbols.len(), rows.len()));
        }
    }
    Ok(setup)
}
