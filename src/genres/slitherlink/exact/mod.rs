//! The exact solver: no solution, one, or more than one.
//!
//! Reasoning about corners (`facts`) solves most puzzles. What it leaves goes to the clause learner,
//! with the rules of the puzzle as its `theory`. On the few boards where that struggles, `search`
//! gives turns to `sums` and `sweep` as well. Only the rules at a clue or a vertex depend on the
//! shape: they are in `square` and `tiled`.

/// `for side in 0..4`, written out, because the page's wasm is built for size and unrolls no loop.
macro_rules! for_each_side {
    (|$side:ident| $body:expr) => {
        for_each_side!($side, $body, 0 1 2 3)
    };
    ($side:ident, $body:expr, $($number:literal)*) => {$({
        let $side: usize = $number;
        $body;
    })*};
}

mod colours;
mod cuts;
mod frontier;
mod loop_learner;
mod node_rules;
mod nodes;
mod outcome;
mod paths;
mod rules;
mod search;
mod square;
mod sums;
mod sweep;
#[cfg(test)]
pub(crate) mod tests;
mod theory;
mod tiled;
pub(crate) mod watched;

pub(crate) use node_rules::NodeRules;
pub(crate) use outcome::Outcome;
pub(crate) use search::LoopSearch;
pub(crate) use square::SquareRules;
pub(crate) use tiled::TiledRules;

use super::{
    Puzzle, Solution,
    geometry::{
        grid::{Cell, Grid},
        shape::Shape,
    },
    puzzle::Clue,
};
use crate::{Verdict, base::job::Job};

/// The work of one slice of a job, in values propagated.
pub(crate) const FUEL_PER_SLICE: u64 = 30_000;

/// [`Puzzle::solve`], in slices.
pub(crate) struct SolveJob<G: Shape = Grid> {
    search: LoopSearch<G>,
    first: Option<Solution<G>>,
}

impl<G: Shape> SolveJob<G> {
    pub(crate) fn new(puzzle: &Puzzle<G>) -> Self {
        Self { search: LoopSearch::new(puzzle), first: None }
    }
}

impl<G: Shape> Job for SolveJob<G> {
    type Output = Verdict<Solution<G>>;

    fn advance(&mut self) -> Option<Verdict<Solution<G>>> {
        let mut fuel = FUEL_PER_SLICE;
        loop {
            match self.search.run(&mut fuel) {
                Outcome::Paused => return None,
                Outcome::Exhausted => {
                    return Some(self.first.take().map_or(Verdict::None, Verdict::Unique));
                }
                Outcome::Found(solution) => {
                    if let Some(first) = self.first.take() {
                        return Some(Verdict::Multiple(first, solution));
                    }
                    if !self.search.is_forced
                        && let Some(other) = flipped(&solution, &self.search.puzzle)
                    {
                        return Some(Verdict::Multiple(solution, other));
                    }
                    self.search.exclude(&solution);
                    self.first = Some(solution);
                }
            }
        }
    }

    fn progress(&self) -> f64 {
        self.search.progress()
    }
}

/// Solves in one piece, so it is for small boards.
pub(crate) fn only_solution(puzzle: &Puzzle) -> Option<Solution> {
    let Verdict::Unique(only) = SolveJob::new(puzzle).finish() else { return None };
    Some(only)
}

/// A second solution that is one cell away from the first. An open board nearly always has one.
/// Only the likeliest cells are tried, since the search will find any other.
fn flipped<G: Shape>(solution: &Solution<G>, puzzle: &Puzzle<G>) -> Option<Solution<G>> {
    let mut other = solution.clone();
    let is_open = |cell: usize| {
        puzzle.clues[cell - 1..=cell + 1].iter().all(|&clue| clue == Clue::Blank)
            && solution.inside[cell - 1] != solution.inside[cell + 1]
    };
    let mut open = (1..puzzle.clues.len() - 1).filter(|&cell| is_open(cell));
    open.any(|cell| other.try_flip(Cell(cell as u32), puzzle)).then_some(other)
}
