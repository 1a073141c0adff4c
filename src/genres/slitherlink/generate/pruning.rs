//! Removing a loop's clues, in a random order, as long as a grade's techniques still solve it.
//!
//! A clue can go if the others decide its sides, and those of the clues round it. Trying each afresh
//! would solve the board once for each cell. Instead the order is halved again and again: while one
//! half is tried, what follows from all the other clues is deduced once.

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

/// A board with more cells is pruned by tiles.
const MOST_CELLS_AT_ONCE: usize = 256;
/// On such a board only the last so many clues are tried with the techniques that read all of it.
/// For all clues those would take most of the time, and spare about one in a hundred.
const TRIALS_WITH_REGIONS: usize = 64;
const TILE: usize = 8;
/// The tiles along the side of a block. On a large board only the clues in and round its block may
/// stand in for a clue, which keeps the time in step with the area.
const BLOCK: usize = 5;
/// The share of the clues that is tried before the tiles. Nearly all of those can go.
const SCATTERED_PERCENT: usize = 45;

/// Clues that are tried in one go.
struct Batch {
    trial: Range<usize>,
    /// The rows and columns whose clues may help, if not all.
    window: Option<[Range<usize>; 2]>,
}

pub(super) struct PruneJob<G: Shape> {
    /// Has the clues that were kept before `trial`, and all those after it.
    solvable: SolvableAtGrade<G>,
    /// The clues that were kept, and those that are yet to be tried.
    puzzle: Puzzle<G>,
    symmetry: Symmetry,
    /// One cell for each set of clues that stay or go together.
    order: Vec<Cell>,
    /// So many of them are tried without regions.
    local_trials: usize,
    /// Those that are still to come, the next one last.
    batches: Vec<Batch>,
    trial: Range<usize>,
    /// The ranges whose first half is being tried, each with an open level of the quick test.
    halved: Vec<Range<usize>>,
}

impl<G: Shape> PruneJob<G> {
    /// The quick test has no clues yet. If `by_blocks`, only nearby clues may stand in for one.
    pub(super) fn new(
        puzzle: Puzzle<G>,
        mut solvable: SolvableAtGrade<G>,
        symmetry: Symmetry,
        by_blocks: bool,
        rng: &mut Rng,
    ) -> Self {
        let grid = &puzzle.grid;
        let leads = |&cell: &Cell| symmetry.partners(grid, cell).all(|other| cell < other);
        let numbered = grid.cells().filter(|&cell| puzzle.clues[cell] != Clue::Blank);
        let mut order: Vec<Cell> = numbered.filter(leads).collect();
        rng.shuffle(&mut order);
        let mut batches = vec![Batch { trial: 0..order.len(), window: None }];
        let mut local_trials = 0;
        if grid.cell_count() > MOST_CELLS_AT_ONCE {
            local_trials = order.len().saturating_sub(TRIALS_WITH_REGIONS);
            let blocks = group_by_tile(grid, &mut order, rng);
            if by_blocks {
                batches[0].trial.end = blocks[0].trial.start;
                batches.extend(blocks);
                batches.reverse();
            }
        }
        solvable.open_level();
        let mut job = Self {
            solvable,
            puzzle,
            symmetry,
            order,
            local_trials,
            batches,
            trial: 0..0,
            halved: Vec::new(),
        };
        job.start_batch();
        job
    }

    fn cells(&self, index: usize) -> impl Iterator<Item = Cell> + use<G> {
        let cell = self.order[index];
        self.symmetry.partners(&self.puzzle.grid, cell).chain([cell])
    }

    fn give(&mut self, indices: impl IntoIterator<Item = usize>) {
        for index in indices {
            for cell in self.cells(index).filter(|&cell| self.puzzle.clues[cell] != Clue::Blank) {
                self.solvable.add_clue(cell);
            }
        }
    }

    /// False if none is left.
    fn start_batch(&mut self) -> bool {
        let Some(Batch { trial, window }) = self.batches.pop() else { return false };
        let is_near = |cell| {
            let (row, col) = self.puzzle.grid.cell_position(cell);
            window.as_ref().is_none_or(|[rows, cols]| rows.contains(&row) && cols.contains(&col))
        };
        let others = (0..trial.start).chain(trial.end..self.order.len());
        let helping: Vec<_> = others.filter(|&index| self.cells(index).any(is_near)).collect();
        self.solvable.retract();
        self.solvable.open_level();
        self.give(helping);
        self.trial = trial;
        true
    }

    /// Whether the clues on trial have nothing to add. `None` if the fuel runs out.
    fn are_spare(&mut self, fuel: &mut u64) -> Option<bool> {
        self.solvable.with_regions = self.trial.end > self.local_trials;
        let is_solved = self.solvable.settle(fuel)?;
        let Puzzle { grid, clues, .. } = &self.puzzle;
        let cells = self.trial.clone().flat_map(|index| self.cells(index));
        // A finished clue may still be part of a pattern with one that touches it.
        let mut near = cells.flat_map(|cell| grid.neighbourhood(cell));
        Some(
            is_solved
                || near.all(|cell| clues[cell] == Clue::Blank || !self.solvable.is_open(cell)),
        )
    }
}

/// Near the end, each missing clue holds up a wide area. The later clues are therefore tried a tile
/// at a time, so that what is in doubt lies close together. Gives a batch for each block of tiles.
fn group_by_tile(grid: &impl Shape, order: &mut Vec<Cell>, rng: &mut Rng) -> Vec<Batch> {
    let Grid { rows, cols } = grid.bounds();
    let [down, across] = [rows, cols].map(|cells| (cells.div_ceil(TILE) + 1).div_ceil(BLOCK));
    let mut blocks = vec![vec![Vec::new(); BLOCK * BLOCK]; down * across];
    for cell in order.drain(order.len() * SCATTERED_PERCENT / 100..) {
        // Clues that are tried first are likelier to go, so sharp borders would show as stripes.
        let mut blur = |position: usize| (position + rng.below(TILE)) / TILE;
        let (row, col) = grid.cell_position(cell);
        let (row, col) = (blur(row), blur(col));
        blocks[row / BLOCK * across + col / BLOCK][row % BLOCK * BLOCK + col % BLOCK].push(cell);
    }
    // A tile more on each side, and the blur.
    let span = |at: usize| (at * BLOCK).saturating_sub(2) * TILE..((at + 1) * BLOCK + 1) * TILE;
    let batch = |(number, tiles): (usize, Vec<Vec<Cell>>)| {
        let start = order.len();
        order.extend(tiles.concat());
        Batch {
            trial: start..order.len(),
            window: Some([span(number / across), span(number % across)]),
        }
    };
    blocks.into_iter().enumerate().map(batch).collect()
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
            if self.are_spare(&mut fuel)? {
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
            let Some(range) = self.halved.pop() else {
                return (!self.start_batch()).then(|| self.puzzle.clone());
            };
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
