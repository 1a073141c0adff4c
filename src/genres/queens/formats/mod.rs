//! Reading boards as people type them and as their programs print them: one, or a whole list.
//!
//! A program's output is searched for each way of writing a board, by shape and never by its
//! words, so that prompts, totals and timings are passed over in any language.

mod fen;
mod grids;
pub(crate) mod link;
mod lists;
mod numbers;
mod pairs;
mod rows;
mod setup;
mod symbols;
#[cfg(test)]
mod tests;
mod text;

use crate::base::message::Message;
use setup::{Entry, Purpose};
pub(crate) use setup::{Listing, Setup};

const TEXT_LIMIT_MIB: usize = 4;

/// Every board in the text, as boards to start from. One that is faulty does not spoil the others.
pub(crate) fn read_all(source: &str) -> Result<Listing, Message> {
    let text = text::normalise(within_limit(source)?);
    let size = text.trim();
    if !size.is_empty() && size.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(Listing::of(vec![Ok(Setup::empty(size.parse().unwrap_or(usize::MAX)))]));
    }
    find(&text, Purpose::Puzzle).ok_or_else(|| no_board(source, "queens.no-board"))
}

/// The first board in the text, and what was assumed or left out.
pub(crate) fn read(source: &str) -> Result<(Setup, Vec<Message>), Message> {
    let Listing { mut boards, mut warnings } = read_all(source)?;
    if boards.len() > 1 {
        warnings.push(message!("queens.several", count = boards.len()));
    }
    Ok((boards.swap_remove(0)?, warnings))
}

/// Every board in the text, as solutions. They were asked for this `size`, if it is known.
pub(crate) fn read_answers(source: &str, size: Option<usize>) -> Result<Listing, Message> {
    find_answers(within_limit(source)?, size).ok_or_else(|| no_board(source, "review.no-board"))
}

/// As [`read_answers`], of a text of any length.
pub(crate) fn find_answers(source: &str, size: Option<usize>) -> Option<Listing> {
    find(&text::normalise(source), Purpose::Answers(size))
}

/// The whole numbers that a program printed, in order, but for its timings.
pub(crate) fn whole_numbers(source: &str) -> Vec<u64> {
    numbers::counts(&text::normalise(source))
}

fn no_board(source: &str, key: &'static str) -> Message {
    message!(if source.contains(symbols::SPOILT) { "formats.encoding" } else { key })
}

fn within_limit(source: &str) -> Result<&str, Message> {
    match source.len() > TEXT_LIMIT_MIB << 20 {
        true => Err(message!("queens.text-limit", limit = TEXT_LIMIT_MIB)),
        false => Ok(source),
    }
}

fn find(text: &str, purpose: Purpose) -> Option<Listing> {
    if let Some(boards) = link::read(text).or_else(|| fen::read(text, purpose)) {
        return Some(Listing::of(boards));
    }
    // Text in UTF-16 has a NUL beside each letter, which would pass for a square.
    if text.contains('\0') && text.matches('\0').count() > text.len() / 3 {
        return None;
    }
    let numbers = numbers::in_text(text);
    let drawn = grids::read(rows::blocks(text), purpose);
    let mut across = lists::read_across(&numbers, purpose);
    let is_drawn = drawn.boards.iter().any(|board| !board.as_ref().is_ok_and(|it| it.size < 3));
    if is_drawn && across.boards.iter().all(|board| board.as_ref().is_ok_and(is_ruler)) {
        across.boards.clear();
    }
    // Beside each, how many symbols it takes to write a board of some size that way.
    type Length = fn(usize) -> usize;
    let mut readings: Vec<(Listing, Length)> = vec![
        (drawn, |size| size * size),
        (pairs::read(&numbers, purpose), |size| 2 * size),
        (pairs::read_chess_squares(text), |size| 2 * size),
        (across, |size| size),
        (lists::read_down(&numbers, purpose), |size| size),
        (lists::read_run_together(&numbers, purpose), |size| size),
    ];
    readings.retain(|(reading, _)| !reading.boards.is_empty());
    // What was meant gives the most solutions, or else accounts for the most of the text.
    let best = (0..readings.len()).rev().max_by_key(|&at| {
        let (reading, length) = &readings[at];
        (
            reading.solutions(),
            reading.boards.iter().flatten().map(|it| length(it.size)).sum::<usize>(),
        )
    })?;
    let (mut listing, _) = readings.remove(best);
    readings.into_iter().for_each(|(other, _)| take_faults(&mut listing.boards, other.boards));
    Some(listing)
}

/// A line that numbers the columns reads as a diagonal of queens.
fn is_ruler(setup: &Setup) -> bool {
    setup.queens().all(|queen| queen.row() == queen.col())
}

/// Some programs print each solution in two ways. It is then one board, and wrong if either is.
fn take_faults(boards: &mut [Entry], others: Vec<Entry>) {
    let size = |entry: &Entry| entry.as_ref().ok().map(|setup| setup.size);
    if boards.iter().map(size).eq(others.iter().map(size)) {
        for (board, other) in boards.iter_mut().zip(others) {
            let is_faulty = other.as_ref().is_ok_and(|it| !it.is_solution());
            if is_faulty && board.as_ref().is_ok_and(Setup::is_solution) {
                *board = other;
            }
        }
    }
}
