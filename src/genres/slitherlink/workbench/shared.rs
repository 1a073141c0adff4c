//! What the workbench's jobs share.

use crate::slitherlink::{
    Puzzle,
    geometry::{grid::Cell, shape::Shape},
};

pub(super) fn numbered_cells(puzzle: &Puzzle<impl Shape>) -> Vec<Cell> {
    puzzle.grid.cells().filter(|&cell| puzzle.required_lines(cell).is_some()).collect()
}

/// The share of `total` things that is done when `left` of them remain.
pub(super) fn share_done(left: usize, total: usize) -> f64 {
    1.0 - left as f64 / total.max(1) as f64
}
