//! A board and its marks as one short string, `W/H/BODY/MARKS`.
//!
//! BODY is that of a puzz.link address; another tiling has [its own route](super::tiled::route).
//! [MARKS](crate::formats::marks) has the edges first, and then the shades.

use super::{AnyPuzzle, Import, puzzlink, tiled};
use crate::{
    Error, Mark,
    formats::marks,
    slitherlink::{
        Puzzle,
        geometry::shape::Shape,
        puzzle::{Clue, on_either_shape},
    },
};

pub(crate) const EDGE_MARKS: [Mark; 3] = [Mark::Unknown, Mark::Line, Mark::Cross];
pub(crate) const SHADES: [Mark; 3] = [Mark::Unknown, Mark::Inside, Mark::Outside];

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
    read_clues(route, true)
}

fn read_clues(route: &str, may_be_cut: bool) -> Result<Import<AnyPuzzle>, Error> {
    if route.starts_with(|symbol: char| symbol.is_ascii_alphabetic()) {
        Ok(Import::new(AnyPuzzle::Tiled(tiled::read_route(route)?), "format.link"))
    } else {
        Ok(puzzlink::read_route(route, may_be_cut)?.map(AnyPuzzle::Square))
    }
}

pub(crate) fn write<G: Shape>(puzzle: &Puzzle<G>) -> String {
    let edges = puzzle.edges.iter().map(|&mark| marks::digit(EDGE_MARKS, mark));
    let shades = puzzle.shades.iter().map(|&mark| marks::digit(SHADES, mark));
    format!("{}/{}", route(puzzle), marks::pack(&Vec::from_iter(edges.chain(shades))))
}

/// Puts the MARKS of a position on the board.
pub(super) fn unpack_marks<G>(puzzle: &mut Puzzle<G>, packed: &str) -> Result<(), Error> {
    let digits = marks::unpack(packed, puzzle.edges.len() + puzzle.shades.len())?;
    let edges = puzzle.edges.iter_mut().map(|mark| (mark, EDGE_MARKS));
    let slots = edges.chain(puzzle.shades.iter_mut().map(|mark| (mark, SHADES)));
    slots.zip(digits).for_each(|((mark, choices), digit)| *mark = choices[usize::from(digit)]);
    Ok(())
}

pub(crate) fn read_any(position: &str) -> Result<AnyPuzzle, Error> {
    let (route, marks) = marks::split(position)?;
    // The marks follow the clues, so those are all there.
    let mut any = read_clues(route, false)?.puzzle;
    on_either_shape!(&mut any, puzzle => unpack_marks(puzzle, marks))?;
    Ok(any)
}
