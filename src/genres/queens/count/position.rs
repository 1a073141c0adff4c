//! One job: a board with some queens on it, as bit masks.

use crate::{
    Mark,
    queens::{
        shading::Shading,
        square::{Square, bits},
    },
};

/// The largest board that can be counted.
pub(super) const COUNT_LIMIT: usize = 28;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    /// For each row, the columns on which a queen could stand.
    pub(super) open: [u32; COUNT_LIMIT],
    /// The rows and the columns that have no queen.
    pub(super) rows: u32,
    pub(super) columns: u32,
    /// How many of the board's solutions each solution of this position stands for.
    pub(super) weight: u8,
}

impl Position {
    pub(super) fn new(shading: &Shading) -> Self {
        let all = (1 << shading.size()) - 1;
        let mut position = Self { open: [0; COUNT_LIMIT], rows: all, columns: all, weight: 1 };
        let queens = shading.row_masks(|mark| mark == Mark::Queen);
        for (row, open) in shading.row_masks(|mark| mark == Mark::Empty).into_iter().enumerate() {
            position.open[row] = open as u32;
            position.rows ^= u32::from(queens[row] != 0) << row;
            position.columns ^= queens[row] as u32;
        }
        position
    }

    /// Puts a queen down. If the square is not open, the position comes to weigh nothing.
    pub(super) fn place(&mut self, queen: Square) {
        let bit = 1 << queen.col();
        if self.open[queen.row()] & bit == 0 {
            self.weight = 0;
        }
        for (row, open) in self.open.iter_mut().enumerate() {
            let distance = row.abs_diff(queen.row());
            *open &= !(bit | bit << distance | bit >> distance);
        }
        self.rows &= !(1 << queen.row());
        self.columns &= !bit;
    }

    /// From the first free column to the last.
    pub(super) fn width(&self) -> u32 {
        u32::BITS.saturating_sub(self.columns.leading_zeros() + self.columns.trailing_zeros())
    }

    /// Each way to put a queen on the first free column, which leaves the rest narrower.
    pub(super) fn narrowed(self) -> impl Iterator<Item = Self> {
        let col = self.columns.trailing_zeros() as usize;
        bits(self.rows).filter(move |&row| self.open[row] >> col & 1 == 1).map(move |row| {
            let mut child = self;
            child.place(Square::new(row, col));
            child
        })
    }

    /// For positions with too few open rows for the kernel.
    pub(super) fn count_by_recursion(&self) -> u64 {
        let Some(row) = self.first_row() else { return 1 };
        let count = |col| {
            let mut child = *self;
            child.place(Square::new(row, col));
            child.count_by_recursion()
        };
        bits(self.open[row]).map(count).sum()
    }

    /// The topmost row that has no queen.
    pub(super) fn first_row(&self) -> Option<usize> {
        (self.rows != 0).then(|| self.rows.trailing_zeros() as usize)
    }
}
