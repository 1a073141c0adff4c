//! The MARKS of a position: a board's edges and shades in base 3.

use crate::{Error, Mark, slitherlink::Puzzle};

pub(super) const VERSION: char = '1';

pub(crate) const EDGE_MARKS: [Mark; 3] = [Mark::Unknown, Mark::Line, Mark::Cross];

pub(crate) const SHADES: [Mark; 3] = [Mark::Unknown, Mark::Inside, Mark::Outside];

pub(crate) fn digit(mark: Mark) -> u8 {
    match mark {
        Mark::Line | Mark::Inside => 1,
        Mark::Cross | Mark::Outside => 2,
        _ => 0,
    }
}

/// Puts the MARKS of a position on the board.
pub(super) fn unpack_marks<G>(puzzle: &mut Puzzle<G>, marks: &str) -> Result<(), Error> {
    let packed = marks.strip_prefix(VERSION).ok_or(message!("play.marks-newer"))?;
    let edges = puzzle.edges.iter_mut().map(|mark| (mark, EDGE_MARKS));
    let mut slots = edges.chain(puzzle.shades.iter_mut().map(|mark| (mark, SHADES)));
    for character in packed.chars() {
        let three = character.to_digit(27).ok_or(message!("play.marks-damaged"))? as usize;
        for digit in [three % 3, three / 3 % 3, three / 9] {
            match slots.next() {
                Some((mark, choices)) => *mark = choices[digit],
                None if digit == 0 => {}
                None => return Err(message!("play.marks-damaged").into()),
            }
        }
    }
    Ok(())
}
