//! The eight cells round a cell.

use super::grid::{Cell, Grid};

const RING: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

impl Grid {
    /// The eight cells round a cell, clockwise from the one above; `None` beyond the rim.
    pub(crate) fn ring(self, cell: Cell) -> [Option<Cell>; 8] {
        let (row, col) = self.cell_position(cell);
        RING.map(|(down, right)| {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            (row < self.rows && col < self.cols).then(|| self.cell(row, col))
        })
    }

    /// A cell and those that touch it, at a side or a corner.
    pub(crate) fn neighbourhood(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.ring(cell).into_iter().flatten().chain([cell])
    }
}
