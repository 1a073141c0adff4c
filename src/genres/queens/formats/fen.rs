//! Chess's FEN, one position a line: `1Q2/3Q/Q3/2Q1 w - - 0 1`. A number is a run of empty squares.

use super::{
    grids,
    setup::{Entry, Purpose, SQUARE_LIMIT, Setup},
};
use crate::{Mark, queens::square::Square};

pub(super) fn read(text: &str, purpose: Purpose) -> Option<Vec<Entry>> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || "\",=[]".contains(symbol));
    // In a program's output, `2/2` counts something.
    let is_wanted = |word: &str| purpose == Purpose::Puzzle || word.contains(['Q', 'q']);
    let boards: Vec<Entry> =
        words.filter(|word| is_wanted(word) && is_fen(word)).map(read_position).collect();
    (!boards.is_empty()).then_some(boards)
}

/// Rows of 0 and 1 are a matrix, and numbers alone could be a date, unless the board is empty.
fn is_fen(word: &str) -> bool {
    let ranks = || word.trim_end_matches('/').split('/');
    let is_rank = |rank: &str| {
        !rank.starts_with('0') && rank.chars().all(|c| "0123456789QqKkRrBbNnPp".contains(c))
    };
    let count = ranks().count();
    let has_run = word.contains(|symbol| ('1'..='9').contains(&symbol));
    let has_piece = word.contains(char::is_alphabetic);
    count > 1
        && ranks().all(is_rank)
        && (has_run && has_piece || ranks().all(|rank| rank.parse() == Ok(count)))
}

fn read_position(word: &str) -> Entry {
    let ranks = || word.trim_end_matches('/').split('/');
    let mut setup = Setup::empty(ranks().count());
    if setup.size > SQUARE_LIMIT {
        return Err(message!("queens.marked-limit", size = setup.size, limit = SQUARE_LIMIT));
    }
    for (row, rank) in ranks().enumerate() {
        let mut col = 0_usize;
        for part in rank.split_inclusive(char::is_alphabetic) {
            let run = part.trim_end_matches(char::is_alphabetic);
            let length = if run.is_empty() { 0 } else { run.parse().unwrap_or(u32::MAX) };
            col = col.saturating_add(length as usize);
            match &part[run.len()..] {
                "" => continue,
                _ if col >= setup.size => {}
                "Q" | "q" => setup.marks.push((Square::new(row, col), Mark::Queen)),
                piece => {
                    let square = Square::new(row, col).name();
                    return Err(message!("queens.other-piece", piece = piece, square = square));
                }
            }
            col = col.saturating_add(1);
        }
        if col != setup.size {
            return Err(grids::not_square(row, col, setup.size));
        }
    }
    Ok(setup)
}
