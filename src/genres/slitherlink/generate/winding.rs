//! A random loop that winds through the whole board.
//!
//! Its inside starts as a maze, whose outline passes nearly every vertex. Cells then change sides
//! at random, which keeps one loop and wears away the maze's regular grid.

use crate::{
    base::rng::Rng,
    slitherlink::{
        Solution,
        geometry::{
            grid::{Cell, Grid},
            shape::Shape,
        },
    },
};

/// How often each cell is offered a flip.
const SWEEPS: usize = 24;
/// The percentage of flips that shorten the loop that go ahead. It sets how dense the loop is.
const SHORTENING: usize = 45;

pub(super) struct Winding<G> {
    outline: Solution<G>,
    /// The cells that may flip.
    cells: Vec<Cell>,
    flips_left: usize,
}

impl<G: Shape> Winding<G> {
    pub(super) fn new(grid: &G, rng: &mut Rng) -> Self {
        let inside = match grid.as_square() {
            Some(square) => maze(square, rng),
            None => thicket(grid, rng),
        };
        Self::reworking(Solution { grid: grid.clone(), inside }, grid.cells().collect())
    }

    /// Winds these cells of a loop anew.
    pub(super) fn reworking(outline: Solution<G>, cells: Vec<Cell>) -> Self {
        Self { outline, flips_left: SWEEPS * cells.len(), cells }
    }

    /// Does a slice of the work. Gives the loop once it is all done.
    pub(super) fn advance(&mut self, rng: &mut Rng) -> Option<Solution<G>> {
        let flips = self.flips_left.min(10_000);
        self.flips_left -= flips;
        for _ in 0..flips {
            let cell = self.cells[rng.below(self.cells.len())];
            let Some(gain) = self.outline.gain_if_flippable(cell) else { continue };
            // A flip that takes away many lines must be lucky once for every two of them.
            if (gain..0).step_by(2).all(|_| rng.below(100) < SHORTENING) {
                self.outline.inside[cell] ^= true;
                if self.is_dead_near(cell) {
                    self.outline.inside[cell] ^= true;
                }
            }
        }
        (self.flips_left == 0).then(|| self.outline.clone())
    }

    /// Whether a neighbour of `cell` is one of two 0s side by side, the start of an empty area.
    fn is_dead_near(&self, cell: Cell) -> bool {
        let grid = &self.outline.grid;
        let zeros_beside =
            |cell| grid.neighbours(cell).filter(|&near| self.outline.lines_round(near) == 0);
        zeros_beside(cell).any(|zero| zeros_beside(zero).next().is_some())
    }
}

/// A random tree on every other cell of every other row, with the cells that link them.
fn maze(grid: Grid, rng: &mut Rng) -> Vec<bool> {
    let mut inside = vec![false; grid.cell_count()];
    let mut start =
        |side: usize| if side.is_multiple_of(2) { rng.below(side) } else { rng.below(side) & !1 };
    let mut growing = vec![(start(grid.rows), start(grid.cols))];
    inside[grid.cell(growing[0].0, growing[0].1)] = true;
    while !growing.is_empty() {
        let index = next_to_grow(growing.len(), rng);
        let (row, col) = growing[index];
        let mut onward = [
            (row.wrapping_sub(2), col),
            (row, col + 2),
            (row + 2, col),
            (row, col.wrapping_sub(2)),
        ];
        rng.shuffle(&mut onward);
        let is_free = |&(row, col): &(usize, usize)| {
            row < grid.rows && col < grid.cols && !inside[grid.cell(row, col)]
        };
        if let Some(next) = onward.into_iter().find(is_free) {
            inside[grid.cell((row + next.0) / 2, (col + next.1) / 2)] = true;
            inside[grid.cell(next.0, next.1)] = true;
            growing.push(next);
        } else {
            growing.swap_remove(index);
        }
    }
    inside
}

/// A maze on any tiling: cells are taken in for as long as one can be without shortening the loop.
fn thicket<G: Shape>(grid: &G, rng: &mut Rng) -> Vec<bool> {
    let mut grown = Solution { grid: grid.clone(), inside: vec![false; grid.cell_count()] };
    let mut growing = vec![Cell(rng.below(grid.cell_count()) as u32)];
    grown.inside[growing[0]] = true;
    while !growing.is_empty() {
        let index = next_to_grow(growing.len(), rng);
        let is_free =
            |&cell: &Cell| !grown.inside[cell] && grown.gain_if_flippable(cell) >= Some(0);
        let free: Vec<_> = grid.neighbours(growing[index]).filter(is_free).collect();
        if free.is_empty() {
            growing.swap_remove(index);
        } else {
            let next = free[rng.below(free.len())];
            grown.inside[next] = true;
            growing.push(next);
        }
    }
    grown.inside
}

/// Growing from the newest cell makes long corridors; from any cell, short branches.
fn next_to_grow(count: usize, rng: &mut Rng) -> usize {
    if rng.below(8) > 0 { count - 1 } else { rng.below(count) }
}
