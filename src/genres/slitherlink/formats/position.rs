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
        geometry::shape::Shape,
        puzzle::{Clue, on_either_shape},
    },
};

/// The clues as the path of a link. On squares, BODY is empty for a blank board.
pub(crate) fn route(puzzle: &Puzzle<impl Shape>) -> String {
    match AnyPuzzle::from(puzzle.clues_only()) {
        AnyPuzzle::Square(puzzle) => {
            let blank = puzzle.clues.iter().all(|&clue| clue == Clue::Blank);
            let body = if blank { String::new() } else { puzzlink::body(&puzzle) };
            format!("{}/{}/{body}", puzzle.grid.cols, puzzle.grid.rows)
        }
        AnyPuzzle::Tiled(puzzle) => tiled::route(&puzzle),
    }
}

/// Reads `W/H/BODY` or `TILING/W/H/BODY`.
pub(crate) fn read_route(route: &str) -> Result<Import<AnyPuzzle>, Error> {
    if route.starts_with(|symbol: char| symbol.is_ascii_alphabetic()) {
        Ok(Import::new(AnyPuzzle::Tiled(tiled::read_route(route)?), "format.link"))
    } else {
        Ok(puzzlink::read_route(route)?.map(AnyPuzzle::Square))
    }
}

pub(crate) fn write<G: Shape>(puzzle: &Puzzle<G>) -> String {
    let digits: Vec<u8> = puzzle.edges.iter().chain(&puzzle.shades).map(|&m| digit(m)).collect();
    let pack = |three: &[u8]| three.iter().rev().fold(0, |sum, &d| sum * 3 + u32::from(d));
    let marks: String = digits.chunks(3).filter_map(|d| char::from_digit(pack(d), 27)).collect();
    format!("{}/{VERSION}{}", route(puzzle), marks.trim_end_matches('0'))
}

pub(crate) fn read(position: &str) -> Result<Puzzle, Error> {
    read_on(position)
}

pub(crate) fn read_any(position: &str) -> Result<AnyPuzzle, Error> {
    let (route, marks) = position.rsplit_once('/').ok_or(message!("play.marks-damaged"))?;
    let mut any = read_route(route)?.puzzle;
    on_either_shape!(&mut any, puzzle => unpack_marks(puzzle, marks))?;
    Ok(any)
}

pub(crate) fn read_on<G: Shape>(position: &str) -> Result<Puzzle<G>, Error> {
    read_any(position)?.on_shape().ok_or_else(|| message!("tiling.other-patch").into())
}
