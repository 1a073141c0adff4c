//! A board as numbered slots, each holding one character: what a move changes.

use crate::{
    Mark,
    slitherlink::{
        Puzzle,
        formats::marks::{EDGE_MARKS, SHADES, digit},
        geometry::{grid::Cell, shape::Shape},
        puzzle::Clue,
    },
};

/// The slots that hold marks come first, in the order of [`crate::Place::slot`]; then the clues.
pub(super) fn mark_slots(puzzle: &Puzzle<impl Shape>) -> usize {
    puzzle.shades.len() + puzzle.edges.len()
}

/// Each slot as one character: a mark's base 3 digit, or a clue's symbol.
pub(super) fn symbols(puzzle: &Puzzle<impl Shape>) -> impl Iterator<Item = char> {
    let marks = puzzle.shades.iter().chain(&puzzle.edges).map(|&mark| (b'0' + digit(mark)).into());
    marks.chain(puzzle.clues.iter().map(|clue| clue.symbol()))
}

/// Writes a slot and gives what it held, or `None` if there is no such slot or symbol.
pub(crate) fn swap_symbol(
    puzzle: &mut Puzzle<impl Shape>,
    slot: usize,
    symbol: char,
) -> Option<char> {
    if let Some(cell) = slot.checked_sub(mark_slots(puzzle)) {
        let old = puzzle.clues.get_mut(cell)?;
        let new = Clue::for_cell(symbol, puzzle.grid.sides(Cell(cell as u32)).len())?;
        return Some(std::mem::replace(old, new).symbol());
    }
    let (mark, choices) = match slot.checked_sub(puzzle.shades.len()) {
        None => (&mut puzzle.shades[slot], SHADES),
        Some(edge) => (&mut puzzle.edges[edge], EDGE_MARKS),
    };
    let old = std::mem::replace(mark, choices[symbol.to_digit(3)? as usize]);
    Some((b'0' + digit(old)).into())
}

pub(crate) fn set_mark(puzzle: &mut Puzzle<impl Shape>, slot: usize, mark: Mark) {
    if slot < mark_slots(puzzle) {
        swap_symbol(puzzle, slot, (b'0' + digit(mark)).into());
    }
}

/// Does nothing if there is no such cell, or it cannot have that clue.
pub(crate) fn set_clue(puzzle: &mut Puzzle<impl Shape>, cell: usize, symbol: char) {
    swap_symbol(puzzle, mark_slots(puzzle).saturating_add(cell), symbol);
}
