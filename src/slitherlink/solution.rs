//! A loop, held as the cells inside it, and the verdict on a puzzle.

use super::{
    Puzzle,
    geometry::grid::{Cell, Edge, Grid, count_marked},
    puzzle::Clue,
};
use crate::Mark;

/// One loop that solves a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) grid: Grid,
    pub(crate) inside: Vec<bool>,
}

impl Solution {
    /// A cell is inside if an odd number of lines lie to its left.
    pub(crate) fn from_lines(grid: Grid, is_line: impl Fn(Edge) -> bool) -> Self {
        let mut inside = Vec::with_capacity(grid.cell_count());
        for row in 0..grid.rows {
            let mut within = false;
            inside.extend((0..grid.cols).map(|col| {
                within ^= is_line(grid.vertical(row, col));
                within
            }));
        }
        Self { grid, inside }
    }

    pub(crate) fn has_line(&self, edge: Edge) -> bool {
        let within = |cell: Option<Cell>| cell.is_some_and(|cell| self.inside[cell]);
        let [first, second] = self.grid.flanks(edge);
        within(first) != within(second)
    }

    /// `Line` or `Cross` for each edge.
    pub(crate) fn edges(&self) -> Vec<Mark> {
        let Grid { rows, cols } = self.grid;
        let mut edges = vec![Mark::Cross; self.grid.edge_count()];
        for row in 0..rows {
            for col in 0..cols {
                // A side that two inside cells share is turned twice, and ends as a cross.
                let turn = |edge: &mut Mark| {
                    let is_line = (*edge == Mark::Line) != self.inside[row * cols + col];
                    *edge = if is_line { Mark::Line } else { Mark::Cross };
                };
                turn(&mut edges[self.grid.horizontal(row, col)]);
                turn(&mut edges[self.grid.horizontal(row + 1, col)]);
                turn(&mut edges[self.grid.vertical(row, col)]);
                turn(&mut edges[self.grid.vertical(row, col + 1)]);
            }
        }
        edges
    }

    /// The puzzle that has this loop's clue in every cell. It may have other solutions too.
    pub(crate) fn full_clues(&self) -> Puzzle {
        let edges = self.edges();
        let clue = |cell| Clue::Count(count_marked(&edges, self.grid.sides(cell), Mark::Line));
        Puzzle::with_clues(self.grid, self.grid.cells().map(clue).collect())
    }

    /// A string for each row, with `1` for a cell inside the loop and `0` for one outside.
    pub fn inside_rows(&self) -> Vec<String> {
        let digit = |&inside: &bool| if inside { '1' } else { '0' };
        self.inside.chunks(self.grid.cols).map(|row| row.iter().map(digit).collect()).collect()
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No loop fits.
    None,
    /// Exactly this loop fits.
    Unique(Solution),
    /// More than one loop fits, these two among them.
    Multiple(Solution, Solution),
}

impl Verdict {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Verdict::None => "none",
            Verdict::Unique(_) => "unique",
            Verdict::Multiple(..) => "multiple",
        }
    }

    /// The first solution and the second, as far as there are any.
    pub(crate) fn solutions(&self) -> [Option<&Solution>; 2] {
        match self {
            Verdict::None => [None, None],
            Verdict::Unique(only) => [Some(only), None],
            Verdict::Multiple(first, second) => [Some(first), Some(second)],
        }
    }
}

/// The bits of the ring that share a side with the cell.
const SIDES: u8 = 0b0101_0101;

/// Moving a loop across one cell: the cheapest way from one solution to another.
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
