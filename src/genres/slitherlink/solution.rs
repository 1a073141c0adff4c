//! A loop, held as the cells inside it.

use super::{
    Puzzle,
    geometry::{
        grid::{Cell, Edge, Grid, count_marked},
        shape::{Contrast, Shape},
    },
    puzzle::Clue,
};
use crate::Mark;

/// One loop that solves a puzzle. Write it without a type argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<G = Grid> {
    pub(crate) grid: G,
    pub(crate) inside: Vec<bool>,
}

#[expect(private_bounds, reason = "only this crate has shapes")]
impl<G: Shape> Solution<G> {
    pub(crate) fn from_lines(grid: G, is_line: impl Fn(Edge) -> bool) -> Self {
        Self { inside: grid.enclosed(is_line), grid }
    }

    pub(crate) fn has_line(&self, edge: Edge) -> bool {
        let within = |cell: Option<Cell>| cell.is_some_and(|cell| self.inside[cell]);
        let [first, second] = self.grid.flanks(edge);
        within(first) != within(second)
    }

    /// `Line` or `Cross` for each edge.
    pub(crate) fn edges(&self) -> Vec<Mark> {
        let mut edges = vec![Mark::Cross; self.grid.edge_count()];
        for cell in self.grid.cells().filter(|&cell| self.inside[cell]) {
            // A side that two inside cells share is turned twice, and ends as a cross.
            for side in self.grid.sides(cell) {
                edges[side] = if edges[side] == Mark::Line { Mark::Cross } else { Mark::Line };
            }
        }
        edges
    }

    /// The puzzle that has this loop's clue in every cell. It may have other solutions too.
    pub(crate) fn full_clues(&self) -> Puzzle<G> {
        let edges = self.edges();
        let clue = |cell| Clue::Count(count_marked(&edges, self.grid.sides(cell), Mark::Line));
        Puzzle::with_clues(self.grid.clone(), self.grid.cells().map(clue).collect())
    }
}

impl Solution {
    /// A string for each row, with `1` for a cell inside the loop and `0` for one outside.
    pub fn inside_rows(&self) -> Vec<String> {
        let digit = |&inside: &bool| if inside { '1' } else { '0' };
        self.inside.chunks(self.grid.cols).map(|row| row.iter().map(digit).collect()).collect()
    }
}

/// Moving a loop across one cell: the cheapest way from one solution to another.
#[expect(private_bounds, reason = "only this crate has shapes")]
impl<G: Shape> Solution<G> {
    pub(crate) fn lines_round(&self, cell: Cell) -> u8 {
        self.grid.contrast(&self.inside, cell).lines
    }

    /// How many lines the loop would gain if `cell` changed sides, if that would leave one loop.
    pub(crate) fn gain_if_flippable(&self, cell: Cell) -> Option<i8> {
        let Contrast { changes, lines, sides } = self.grid.contrast(&self.inside, cell);
        // One run of the cells round it is inside and one outside, and each touches a side of it.
        (changes == 2 && (1..sides).contains(&lines)).then(|| sides as i8 - 2 * lines as i8)
    }

    /// Moves `cell` to the other side of the loop, if that gives another solution of `puzzle`.
    pub(crate) fn try_flip(&mut self, cell: Cell, puzzle: &Puzzle<G>) -> bool {
        let is_blank = |near: Cell| puzzle.required_lines(near).is_none();
        let flips = self.gain_if_flippable(cell).is_some_and(|gain| gain == 0 || is_blank(cell))
            && self.grid.neighbours(cell).all(is_blank)
            && self.grid.sides(cell).all(|edge| puzzle.edges[edge] == Mark::Unknown);
        self.inside[cell] ^= flips;
        flips
    }
}
