//! The cells that a technique has still to look at, so that it never scans the board twice.

use std::task::Poll;

use crate::slitherlink::{
    board::state::Board,
    geometry::{
        shape::Shape,
        spots::{SideSet, Spot, Spots},
    },
};

/// With more cells waiting than this, finding the nearest each time would cost too much.
const MOST_COMPARED: usize = 600;

/// A stack without repeats. The cell nearest to the board's focus comes first, or else the newest.
#[derive(Clone, Debug)]
pub(super) struct Worklist {
    cells: Vec<Spot>,
    waiting: Vec<bool>,
    /// How much of the trail has been taken into account.
    pub(super) seen: usize,
}

impl Worklist {
    /// Starts with every clue, in reading order.
    pub(super) fn new(board: &Board<impl Shape>) -> Self {
        let is_clue = |&cell: &Spot| board.sites[cell].clue().is_some();
        let mut cells: Vec<_> = board.spots.cells().filter(is_clue).collect();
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
    pub(super) fn pop(&mut self, board: &Board<impl Shape>) -> Option<Spot> {
        if let Some(focus) = board.focus {
            self.raise_nearest(board, focus);
        }
        self.cells.pop().inspect(|&cell| self.waiting[cell] = false)
    }

    fn raise_nearest(&mut self, board: &Board<impl Shape>, focus: Spot) {
        let count = self.cells.len();
        if (2..=MOST_COMPARED).contains(&count) {
            let distance = |&index: &usize| board.spots.distance(focus, self.cells[index]);
            let nearest = (0..count).rev().min_by_key(distance).unwrap_or(0);
            self.cells.swap(nearest, count - 1);
        }
    }

    /// Adds the unfinished clues that touch an end of an edge marked since the last call.
    pub(super) fn catch_up(&mut self, board: &Board<impl Shape>) {
        for &edge in &board.trail[self.seen..] {
            board.spots.visit_cells_at(edge, |cell| {
                if board.sites[cell].clue().is_some() & (board.sides[cell].unknown() != 0) {
                    self.add(cell);
                }
            });
        }
        self.seen = board.trail.len();
    }

    /// Looks at the waiting cells, at that cost each, until one has something. That one stays.
    #[inline]
    pub(super) fn search<T>(
        &mut self,
        board: &Board<impl Shape>,
        fuel: &mut i64,
        cost: i64,
        mut look_at: impl FnMut(Spot, &mut i64) -> Option<T>,
    ) -> Poll<Option<T>> {
        while let Some(cell) = self.pop(board) {
            if let Some(found) = look_at(cell, fuel) {
                self.add(cell);
                return Poll::Ready(Some(found));
            }
            *fuel -= cost;
            if *fuel < 0 {
                return Poll::Pending;
            }
        }
        Poll::Ready(None)
    }

    /// Goes back to a trail of that length, on which there was nothing left to find.
    pub(super) fn rewind(&mut self, length: usize) {
        self.cells.drain(..).for_each(|cell| self.waiting[cell] = false);
        self.seen = self.seen.min(length);
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(&self.cells[..]) + self.waiting.len()
    }
}
