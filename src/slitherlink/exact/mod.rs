//! The exact solver: no solution, one, or more than one.
//!
//! Reasoning about corners (`facts`) solves most puzzles. What it leaves goes to a clause-learning
//! search whose variables are the edges and the colours of the cells, with the rules of the puzzle
//! built in rather than written as clauses.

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

mod cuts;
mod drawings;
mod facts;
mod nodes;
mod paths;
mod rules;
mod search;
#[cfg(test)]
pub(crate) mod tests;
mod theory;
pub(crate) mod watched;

pub(crate) use search::{LoopSearch, Outcome};

use super::{Puzzle, Solution, Verdict};
use crate::base::job::Job;

/// The work of one slice of a job, in values propagated.
pub(crate) const FUEL_PER_SLICE: u64 = 30_000;

/// [`Puzzle::solve`], in slices.
pub(crate) struct SolveJob {
    search: LoopSearch,
    first: Option<Solution>,
}

impl SolveJob {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self { search: LoopSearch::new(puzzle), first: None }
    }
}

impl Job for SolveJob {
    type Output = Verdict;

    fn advance(&mut self) -> Option<Verdict> {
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
