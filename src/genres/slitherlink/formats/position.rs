//! A board and its marks as one short string, `W/H/BODY/MARKS`.
//!
//! BODY is that of a puzz.link address; another tiling has [its own route](super::tiled::route).
//! MARKS is the format's version, `1`, then the edges and the shades in base 3, three to a character,
//! without the zeros at the end. Share links and saved games hold these strings, so the format is
//! frozen.

use super::{
    AnyPuzzle, Import,
    marks::{VERSION, digit, unpack_marks},
    puzzlink, tiled,
};
use crate::{
    Error,
    slitherlink::{
        Puzzle,
        geometry::{grid::Grid, tiled::Tiled, topology::Topology},
        puzzle::Clue,
    },
};

/// A shape whose puzzles have a route: their clues as the path of a link.
pub(crate) trait Routed: Topology {
    fn route(puzzle: &Puzzle<Self>) -> String;

    fn read_route(route: &str) -> Result<Import<Puzzle<Self>>, Error>;
}

impl Routed for Grid {
    /// `W/H/BODY`, with an empty BODY for a blank board.
    fn route(puzzle: &Puzzle) -> String {
        let blank = puzzle.clues.iter().all(|&clue| clue == Clue::Blank);
        let body = if blank { String::new() } else { puzzlink::body(puzzle) };
        format!("{}/{}/{body}", puzzle.grid.cols, puzzle.grid.rows)
    }

    fn read_route(route: &str) -> Result<Import, Error> {
        puzzlink::read_route(route)
    }
}

impl Routed for Tiled {
    fn route(puzzle: &Puzzle<Self>) -> String {
        tiled::route(puzzle)
    }

    fn read_route(route: &str) -> Result<Import<Puzzle<Self>>, Error> {
        Ok(Import::new(tiled::read_route(route)?, "format.link"))
    }
}

pub(crate) fn route<G: Routed>(puzzle: &Puzzle<G>) -> String {
    G::route(puzzle)
}

pub(crate) fn write<G: Routed>(puzzle: &Puzzle<G>) -> String {
    let digits: Vec<u8> = puzzle.edges.iter().chain(&puzzle.shades).map(|&m| digit(m)).collect();
    let pack = |three: &[u8]| three.iter().rev().fold(0, |sum, &d| sum * 3 + u32::from(d));
    let marks: String = digits.chunks(3).filter_map(|d| char::from_digit(pack(d), 27)).collect();
    format!("{}/{VERSION}{}", G::route(puzzle), marks.trim_end_matches('0'))
}

pub(crate) fn read(position: &str) -> Result<Puzzle, Error> {
    read_on(position)
}

pub(crate) fn read_any(position: &str) -> Result<AnyPuzzle, Error> {
    if position.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        read_on(position).map(AnyPuzzle::Square)
    } else {
        read_on(position).map(AnyPuzzle::Tiled)
    }
}

pub(crate) fn read_on<G: Routed>(position: &str) -> Result<Puzzle<G>, Error> {
    let (route, marks) = position.rsplit_once('/').ok_or(message!("play.marks-damaged"))?;
    let mut puzzle = G::read_route(route)?.puzzle;
    unpack_marks(&mut puzzle, marks)?;
    Ok(puzzle)
}
