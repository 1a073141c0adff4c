//! The MARKS of a position, `ROUTE/MARKS`.
//!
//! It is the format's version, `1`, then the marks in base 3, three to a character, without the
//! zeros at the end. Share links and saved games hold it, so the format is frozen.

use crate::{Error, Mark, genre::Genre};

const VERSION: char = '1';

/// A mark's place among the [choices](Genre::choices) of its slot.
pub(crate) fn digit(choices: [Mark; 3], mark: Mark) -> u8 {
    choices.iter().position(|&choice| choice == mark).unwrap_or(0) as u8
}

pub(crate) fn pack(digits: &[u8]) -> String {
    let value = |three: &[u8]| three.iter().rev().fold(0, |sum, &d| sum * 3 + u32::from(d));
    let marks: String = digits.chunks(3).filter_map(|d| char::from_digit(value(d), 27)).collect();
    format!("{VERSION}{}", marks.trim_end_matches('0'))
}

/// Exactly `count` digits.
pub(crate) fn unpack(marks: &str, count: usize) -> Result<Vec<u8>, Error> {
    let packed = marks.strip_prefix(VERSION).ok_or(message!("play.marks-newer"))?;
    let mut digits = Vec::with_capacity(count + 2);
    for character in packed.chars() {
        let three = character.to_digit(27).ok_or(message!("play.marks-damaged"))? as u8;
        digits.extend([three % 3, three / 3 % 3, three / 9]);
    }
    if digits.iter().skip(count).any(|&digit| digit != 0) {
        return Err(message!("play.marks-damaged").into());
    }
    digits.resize(count, 0);
    Ok(digits)
}

/// The player's progress in the query of one of the page's links, if this text goes on to one.
pub(crate) fn in_query(rest: &str) -> Option<&str> {
    let (_, query) = rest.split(char::is_whitespace).next()?.split_once('?')?;
    let marks = query.split('&').find_map(|pair| pair.strip_prefix("marks="))?;
    let belongs = |symbol: char| symbol.is_ascii_alphanumeric() || matches!(symbol, '_' | '-');
    Some(super::text::split_run(marks, belongs).0).filter(|marks| !marks.is_empty())
}

/// ROUTE and MARKS.
pub(crate) fn split(position: &str) -> Result<(&str, &str), Error> {
    Ok(position.rsplit_once('/').ok_or(message!("play.marks-damaged"))?)
}

/// With the marks in the order of their slots.
pub(crate) fn position_of(puzzle: &impl Genre) -> String {
    let slots = 0..puzzle.slot_count();
    let digits = Vec::from_iter(slots.map(|slot| digit(puzzle.choices(slot), puzzle.mark(slot))));
    format!("{}/{}", puzzle.route(), pack(&digits))
}

pub(crate) fn read_position<G: Genre>(position: &str) -> Result<G, Error> {
    let (route, marks) = split(position)?;
    let mut puzzle = G::from_route(route)?.puzzle;
    for (slot, digit) in unpack(marks, puzzle.slot_count())?.into_iter().enumerate() {
        puzzle.set_mark(slot, puzzle.choices(slot)[usize::from(digit)]);
    }
    Ok(puzzle)
}
