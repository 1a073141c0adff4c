//! The solutions that a search has found, each with the number of its step.

use crate::queens::Steps;

/// Enough for all of N = 13, and at most 7 MB.
const CAPACITY: usize = 100_000;

pub(crate) struct Gallery {
    size: usize,
    steps: Vec<u64>,
    /// `size` columns for each solution.
    columns: Vec<u8>,
    /// A solution has been found for which there was no room.
    pub(crate) is_overfull: bool,
}

impl Gallery {
    pub(super) fn new(size: usize) -> Self {
        Self { size, steps: Vec::new(), columns: Vec::new(), is_overfull: false }
    }

    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }

    /// A solution's step, and the column of each row.
    pub(crate) fn get(&self, index: usize) -> (u64, Vec<usize>) {
        let columns = &self.columns[index * self.size..][..self.size];
        (self.steps[index], columns.iter().map(|&col| col.into()).collect())
    }

    /// Keeps the solution on the board of `search`, unless this step is a replay.
    pub(super) fn add(&mut self, step: u64, search: &Steps) {
        if self.steps.last().is_some_and(|&last| last >= step) {
            return;
        }
        if self.len() == CAPACITY {
            self.is_overfull = true;
            return;
        }
        self.steps.push(step);
        let start = self.columns.len();
        self.columns.resize(start + self.size, 0);
        for queen in search.queens() {
            self.columns[start + queen.row()] = queen.col() as u8;
        }
    }
}
