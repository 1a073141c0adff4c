//! The cells that a technique has still to look at, so that it never scans the board twice.

use crate::slitherlink::trace::{board::Board, lattice::Spot};

/// A stack without repeats. The newest cell comes first, which keeps each move near the last.
#[derive(Clone, Debug)]
pub(super) struct Watch {
    cells: Vec<Spot>,
    waiting: Vec<bool>,
    /// How much of the trail has been taken into account.
    pub(super) seen: usize,
}

impl Watch {
    /// Starts with every clue, in reading order.
    pub(super) fn new(board: &Board) -> Self {
        let is_clue = |&cell: &Spot| board.sites[cell].clue().is_some();
        let mut cells: Vec<_> = board.lattice.cells().filter(is_clue).collect();
        cells.reverse();
        let mut waiting = vec![false; board.sites.len()];
        cells.iter().for_each(|&cell| waiting[cell] = true);
        Self { cells, waiting, seen: 0 }
    }

    #[inline]
    pub(super) fn add(&mut self, cell: Spot) {
        if !std::mem::replace(&mut self.waiting[cell], true) {
            self.cells.push(cell);
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Spot> {
        self.cells.pop().inspect(|&cell| self.waiting[cell] = false)
    }

    /// Adds the unfinished clues that touch an end of an edge marked since the last call.
    pub(super) fn catch_up(&mut self, board: &Board) {
        for &edge in &board.trail[self.seen..] {
            let next = 2 * board.along(edge);
            let [first, second] = board.flanks(edge);
            for cell in [first + -next, second + -next, first + next, second + next, first, second]
            {
                if board.sites[cell].clue().is_some() & (board.sides[cell].unknown() != 0) {
                    self.add(cell);
                }
            }
        }
        self.seen = board.trail.len();
    }

    /// Goes back to a trail of that length, on which there was nothing left to find.
    pub(super) fn rewind(&mut self, length: usize) {
        while self.pop().is_some() {}
        self.seen = self.seen.min(length);
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(&self.cells[..]) + self.waiting.len()
    }
}
