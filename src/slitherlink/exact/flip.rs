//! Moving a loop across one cell: the cheapest way from one solution to another.

use crate::{
    Mark,
    slitherlink::{
        Puzzle, Solution,
        grid::{Cell, Grid},
    },
};

/// The eight cells round a cell, clockwise from the one above.
const RING: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

impl Grid {
    fn ring(self, cell: Cell) -> [Option<Cell>; 8] {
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

impl Solution {
    pub(crate) fn lines_round(&self, cell: Cell) -> u8 {
        self.grid.sides(cell).into_iter().filter(|&edge| self.has_line(edge)).count() as u8
    }

    /// Moves `cell` to the other side of the loop, if that gives another solution of `puzzle`.
    pub(crate) fn try_flip(&mut self, cell: Cell, puzzle: &Puzzle) -> bool {
        let ring = self.grid.ring(cell);
        let differs =
            ring.map(|near| near.is_some_and(|near| self.inside[near]) != self.inside[cell]);
        let lines = differs.iter().step_by(2).filter(|&&line| line).count();
        // One run of the ring is inside and one outside, and each touches a side of the cell.
        let runs = (0..8).filter(|&at| differs[at] != differs[(at + 1) % 8]).count();
        let is_blank = |near: &Cell| puzzle.required_lines(*near).is_none();
        let flips = runs == 2
            && (1..4).contains(&lines)
            && (lines == 2 || is_blank(&cell))
            && ring.iter().step_by(2).flatten().all(is_blank)
            && self.grid.sides(cell).into_iter().all(|edge| puzzle.edges[edge] == Mark::Unknown);
        self.inside[cell] ^= flips;
        flips
    }
}
