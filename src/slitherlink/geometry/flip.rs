//! Moving a loop across one cell: the cheapest way from one solution to another.

use super::grid::{Cell, Grid};
use crate::{
    Mark,
    slitherlink::{Puzzle, Solution},
};

const RING: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// The bits of the ring that share a side with the cell.
const SIDES: u8 = 0b0101_0101;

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

impl Solution {
    /// A bit for each cell of the ring that is on the other side of the loop.
    fn contrast(&self, cell: Cell) -> u8 {
        let differs =
            |near: Option<Cell>| near.is_some_and(|near| self.inside[near]) != self.inside[cell];
        self.grid.ring(cell).into_iter().rfold(0, |bits, near| bits << 1 | u8::from(differs(near)))
    }

    pub(crate) fn lines_round(&self, cell: Cell) -> u8 {
        (self.contrast(cell) & SIDES).count_ones() as u8
    }

    /// The lines round `cell`, if moving it to the other side would leave one loop.
    pub(crate) fn lines_if_flippable(&self, cell: Cell) -> Option<u8> {
        let contrast = self.contrast(cell);
        // One run of the ring is inside and one outside, and each touches a side of the cell.
        let runs = (contrast ^ contrast.rotate_left(1)).count_ones();
        let lines = (contrast & SIDES).count_ones() as u8;
        (runs == 2 && (1..4).contains(&lines)).then_some(lines)
    }

    /// Moves `cell` to the other side of the loop, if that gives another solution of `puzzle`.
    pub(crate) fn try_flip(&mut self, cell: Cell, puzzle: &Puzzle) -> bool {
        let is_blank = |near: Cell| puzzle.required_lines(near).is_none();
        let flips = self.lines_if_flippable(cell).is_some_and(|lines| lines == 2 || is_blank(cell))
            && self.grid.ring(cell).into_iter().step_by(2).flatten().all(is_blank)
            && self.grid.sides(cell).into_iter().all(|edge| puzzle.edges[edge] == Mark::Unknown);
        self.inside[cell] ^= flips;
        flips
    }
}
