//! What is still possible at one node of the search, as bit masks.

use crate::queens::square::{Square, bits};

/// A row's squares are the bits of one word.
pub(in crate::genres::queens) const LARGEST: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Domain {
    /// For each row, the columns on which its queen may stand.
    pub(super) open: Vec<u64>,
    /// The rows whose queen has not been placed.
    pub(super) waiting: u64,
    /// By [`Square::tracks`]: whether it must yet get a queen. A diagonal must only by a guess.
    pub(super) is_required: Vec<bool>,
}

impl Domain {
    pub(super) fn new(open: Vec<u64>) -> Self {
        let size = open.len();
        let is_required = (0..5 * size).map(|track| track < size).collect();
        Self { open, waiting: u64::MAX >> (LARGEST - size), is_required }
    }

    pub(super) fn size(&self) -> usize {
        self.open.len()
    }

    /// The open squares of the waiting rows, in reading order.
    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        bits(self.waiting).flat_map(|row| bits(self.open[row]).map(move |c| Square::new(row, c)))
    }

    pub(super) fn place(&mut self, queen: Square) {
        let bit = 1 << queen.col();
        self.waiting &= !(1 << queen.row());
        self.open[queen.row()] = bit;
        for row in bits(self.waiting) {
            let distance = row.abs_diff(queen.row());
            self.open[row] &= !(bit | bit << distance | bit >> distance);
        }
        queen.tracks(self.size()).into_iter().for_each(|track| self.is_required[track] = false);
    }

    pub(super) fn rule_out(&mut self, square: Square) {
        self.open[square.row()] &= !(1 << square.col());
    }

    /// Places the queen of each row or column that has one square left. False at a dead end.
    pub(super) fn propagate(&mut self) -> bool {
        loop {
            let (mut once, mut twice) = (0_u64, 0);
            for open in bits(self.waiting).map(|row| self.open[row]) {
                if open == 0 {
                    return false;
                }
                (once, twice) = (once | open, twice | once & open);
            }
            if once.count_ones() < self.waiting.count_ones() {
                return false;
            }
            let forced = |row: usize| {
                let open = self.open[row];
                let only = if open.is_power_of_two() { open } else { open & !twice };
                bits(only).next().map(|col| Square::new(row, col))
            };
            let Some(queen) = bits(self.waiting).find_map(forced) else { return true };
            self.place(queen);
        }
    }
}
