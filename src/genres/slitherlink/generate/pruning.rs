//! Removing a loop's clues, in a random order, as long as a grade's techniques still solve it.
//!
//! Trying each clue afresh would solve the board once for each cell. Instead the order is halved
//! again and again: while one half is tried, what follows from all the other clues is deduced once.

use std::ops::Range;

use super::request::Symmetry;
use crate::{
    base::{job::Job, rng::Rng},
    slitherlink::{
        Puzzle,
        exact::FUEL_PER_SLICE,
        geometry::{
            grid::{Cell, Grid},
            shape::Shape,
        },
        human::SolvableAtGrade,
        puzzle::Clue,
    },
};

const TILE: usize = 8;
/// The share of the clues that is tried before the tiles. Nearly all of those can go.
const SCATTERED_PERCENT: usize = 45;

pub(super) struct PruneJob<G: Shape> {
    /// Has the clues that were kept before `trial`, and all those after it.
    solvable: SolvableAtGrade<G>,
    /// The clues that were kept, and those that are yet to be tried.
    puzzle: Puzzle<G>,
    symmetry: Symmetry,
    /// One cell for each set of clues that stay or go together.
    order: Vec<Cell>,
    trial: Range<usize>,
    /// The ranges whose first half is being tried, each with an open level of the quick test.
    halved: Vec<Range<usize>>,
}

impl<G: Shape> PruneJob<G> {
    /// The quick test has no clues yet. If it cannot solve the puzzle, every clue stays.
    pub(super) fn new(
        puzzle: Puzzle<G>,
        solvable: SolvableAtGrade<G>,
        symmetry: Symmetry,
        rng: &mut Rng,
    ) -> Self {
        let grid = &puzzle.grid;
        let leads = |&cell: &Cell| symmetry.partners(grid, cell).all(|other| cell < other);
        let numbered = grid.cells().filter(|&cell| puzzle.clues[cell] != Clue::Blank);
        let mut order: Vec<Cell> = numbered.filter(leads).collect();
        rng.shuffle(&mut order);
        if grid.cell_count() > 8 * TILE * TILE {
            group_by_tile(grid, &mut order, rng);
        }
        Self { solvable, puzzle, symmetry, trial: 0..order.len(), order, halved: Vec::new() }
    }

    fn cells(&self, index: usize) -> impl Iterator<Item = Cell> + use<G> {
        let cell = self.order[index];
        self.symmetry.partners(&self.puzzle.grid, cell).chain([cell])
    }

    fn give(&mut self, range: Range<usize>) {
        for index in range {
            for cell in self.cells(index).filter(|&cell| self.puzzle.clues[cell] != Clue::Blank) {
                self.solvable.add_clue(cell);
            }
        }
    }
}

/// Near the end, each missing clue holds up a wide area. The later clues are therefore tried a tile
/// at a time, so that what is in doubt lies close together and the rest stays solved.
fn group_by_tile(grid: &impl Shape, order: &mut Vec<Cell>, rng: &mut Rng) {
    let Grid { rows, cols } = grid.bounds();
    let across = cols.div_ceil(TILE) + 1;
    let mut tiles = vec![Vec::new(); (rows.div_ceil(TILE) + 1) * across];
    for cell in order.drain(order.len() * SCATTERED_PERCENT / 100..) {
        // Clues that are tried first are likelier to go, so sharp borders would show as stripes.
        let mut blur = |position: usize| (position + rng.below(TILE)) / TILE;
        let (row, col) = grid.cell_position(cell);
        tiles[blur(row) * across + blur(col)].push(cell);
    }
    order.extend(tiles.concat());
}

fn halves(range: &Range<usize>) -> (Range<usize>, Range<usize>) {
    let middle = range.start.midpoint(range.end);
    (range.start..middle, middle..range.end)
}

impl<G: Shape> Job for PruneJob<G> {
    type Output = Puzzle<G>;

    fn advance(&mut self) -> Option<Puzzle<G>> {
        let mut fuel = FUEL_PER_SLICE;
        while fuel > 0 {
            if self.solvable.settle(&mut fuel)? {
                for index in self.trial.clone() {
                    self.cells(index).for_each(|cell| self.puzzle.clues[cell] = Clue::Blank);
                }
            } else if self.trial.len() > 1 {
                let (first, second) = halves(&self.trial);
                self.solvable.open_level();
                self.give(second);
                self.halved.push(std::mem::replace(&mut self.trial, first));
                continue;
            }
            let Some(range) = self.halved.pop() else { return Some(self.puzzle.clone()) };
            let (first, second) = halves(&range);
            self.solvable.retract();
            self.give(first);
            self.trial = second;
        }
        None
    }

    fn progress(&self) -> f64 {
        self.trial.start as f64 / self.order.len().max(1) as f64
    }
}
