//! A board and its marks as one short string, `W/H/BODY/MARKS`.
//!
//! BODY is that of a puzz.link address. MARKS is the format's version, `1`, then the edges and the
//! shades in base 3, three to a character, without the zeros at the end. Share links and saved games
//! hold these strings, so the format is frozen.

use super::puzzlink;
use crate::{
    Error, Mark,
    slitherlink::{Puzzle, puzzle::Clue},
};

const VERSION: char = '1';
pub(crate) const EDGE_MARKS: [Mark; 3] = [Mark::Unknown, Mark::Line, Mark::Cross];
pub(crate) const SHADES: [Mark; 3] = [Mark::Unknown, Mark::Inside, Mark::Outside];

pub(crate) fn digit(mark: Mark) -> u8 {
    match mark {
        Mark::Line | Mark::Inside => 1,
        Mark::Cross | Mark::Outside => 2,
        _ => 0,
    }
}

impl Puzzle {
    /// `W/H/BODY`, with an empty BODY for a blank board.
    pub(crate) fn route(&self) -> String {
        let blank = self.clues.iter().all(|&clue| clue == Clue::Blank);
        let body = if blank { String::new() } else { puzzlink::body(self) };
        format!("{}/{}/{body}", self.grid.cols, self.grid.rows)
    }

    pub(crate) fn position(&self) -> String {
        let digits: Vec<u8> = self.edges.iter().chain(&self.shades).map(|&m| digit(m)).collect();
        let pack = |three: &[u8]| three.iter().rev().fold(0, |sum, &d| sum * 3 + u32::from(d));
        let marks: String =
            digits.chunks(3).filter_map(|d| char::from_digit(pack(d), 27)).collect();
        format!("{}/{VERSION}{}", self.route(), marks.trim_end_matches('0'))
    }

    pub(crate) fn from_position(position: &str) -> Result<Self, Error> {
        let (route, marks) = position.rsplit_once('/').ok_or(message!("play.marks-damaged"))?;
        let mut puzzle = puzzlink::read_route(route)?.puzzle;
        puzzle.unpack_marks(marks)?;
        Ok(puzzle)
    }

    /// Puts the MARKS of a position on the board.
    pub(super) fn unpack_marks(&mut self, marks: &str) -> Result<(), Error> {
        let packed = marks.strip_prefix(VERSION).ok_or(message!("play.marks-newer"))?;
        let edges = self.edges.iter_mut().map(|mark| (mark, EDGE_MARKS));
        let mut slots = edges.chain(self.shades.iter_mut().map(|mark| (mark, SHADES)));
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
}
