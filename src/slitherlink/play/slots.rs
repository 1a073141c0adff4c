//! A board as numbered slots, each holding one character: what a move changes.

use crate::{
    Mark,
    slitherlink::{
        Puzzle,
        formats::position::{EDGE_MARKS, SHADES, digit},
        puzzle::Clue,
    },
};

impl Puzzle {
    /// The slots that hold marks come first, in the order of [`crate::Place::slot`]; then the clues.
    pub(super) fn mark_slots(&self) -> usize {
        self.shades.len() + self.edges.len()
    }

    /// Each slot as one character: a mark's base 3 digit, or a clue's symbol.
    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        let marks = self.shades.iter().chain(&self.edges).map(|&mark| (b'0' + digit(mark)).into());
        marks.chain(self.clues.iter().map(|clue| clue.symbol()))
    }

    /// Writes a slot and gives what it held, or `None` if there is no such slot or symbol.
    pub(crate) fn swap_symbol(&mut self, slot: usize, symbol: char) -> Option<char> {
        if let Some(cell) = slot.checked_sub(self.mark_slots()) {
            let new = Clue::from_symbol(symbol)?;
            return Some(std::mem::replace(self.clues.get_mut(cell)?, new).symbol());
        }
        let (mark, choices) = match slot.checked_sub(self.shades.len()) {
            None => (&mut self.shades[slot], SHADES),
            Some(edge) => (&mut self.edges[edge], EDGE_MARKS),
        };
        let old = std::mem::replace(mark, choices[symbol.to_digit(3)? as usize]);
        Some((b'0' + digit(old)).into())
    }

    pub(crate) fn set_mark(&mut self, slot: usize, mark: Mark) {
        if slot < self.mark_slots() {
            self.swap_symbol(slot, (b'0' + digit(mark)).into());
        }
    }
}
