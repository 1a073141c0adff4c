//! Where the stars go.

use super::puzzle::Cell;
use crate::Mark;

/// The stars of one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) side: usize,
    /// In reading order.
    pub(crate) stars: Vec<Cell>,
}

impl Solution {
    /// The row and column of each star, from zero and in reading order.
    pub fn stars(&self) -> Vec<(usize, usize)> {
        self.stars.iter().map(|cell| (cell / self.side, cell % self.side)).collect()
    }

    /// `Star` or `Cross` for each cell.
    pub(crate) fn marks(&self) -> Vec<Mark> {
        let mut marks = vec![Mark::Cross; self.side * self.side];
        self.stars.iter().for_each(|&cell| marks[cell] = Mark::Star);
        marks
    }
}
