//! The exact solver: no solution, one, or more than one.
//!
//! `backtrack` settles the boards that people play within a few hundred guesses. Any other goes on
//! to the clause learner, whose `theory` packs lines and bands and looks for `cuts` between units.
//! `crowded` and `sums` are two counting arguments that no search would find.

mod backtrack;
mod crowded;
mod cuts;
mod sums;
#[cfg(test)]
mod tests;
pub(super) mod theory;
mod window;

use self::{backtrack::Backtracking, theory::Rules};
use super::{
    Solution,
    puzzle::{Cell, Puzzle},
};
use crate::{
    Verdict,
    base::job::Job,
    clause_learning::{Halt, Learner, YES},
};

/// The first slice is plain backtracking, through this many positions.
const FIRST_NODES: u64 = 1000;
const WORK_PER_SLICE: u64 = 30_000;
/// The sums take a few slices' time themselves, so they wait for this one.
const SUMS_SLICE: u32 = 4;

/// Where a slice of a search ended.
enum Outcome {
    /// The cells that hold stars, in reading order.
    Found(Vec<Cell>),
    Exhausted,
    Paused,
}

/// Decides a puzzle, with its marks as given.
pub(crate) struct SolveJob {
    puzzle: Puzzle,
    learner: Option<Box<Learner<Rules>>>,
    slices: u32,
    found: Vec<Solution>,
}

impl SolveJob {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), learner: None, slices: 0, found: Vec::new() }
    }

    /// Says whether the verdict is known.
    fn work(&mut self) -> bool {
        let Self { puzzle, learner, slices, found } = self;
        if *slices == 0 {
            if let Some(all) = crowded::solutions(puzzle) {
                *found = all;
                return true;
            }
            let mut search = Backtracking::new(puzzle);
            return collect(found, puzzle.side, || search.run(FIRST_NODES));
        }
        if *slices == SUMS_SLICE && found.is_empty() {
            return sums::can_be_met(puzzle) == Some(false);
        }
        let learner = learner.get_or_insert_with(|| Box::new(theory::learner(puzzle, false)));
        let until = learner.trail.work + WORK_PER_SLICE;
        collect(found, puzzle.side, || match learner.search(until, |_, _| false) {
            Halt::Exhausted => Outcome::Exhausted,
            Halt::Paused | Halt::Candidate(_) => Outcome::Paused,
            Halt::Full => {
                let is_star = |&cell: &Cell| learner.trail.values()[cell] == YES;
                let stars: Vec<Cell> = puzzle.cells().filter(is_star).collect();
                learner.reject(stars.iter().copied());
                Outcome::Found(stars)
            }
        })
    }
}

/// A solution if there is one, or `None` if so many positions are too few to tell.
pub(super) fn quick_solution(puzzle: &Puzzle, nodes: u64) -> Option<Option<Solution>> {
    match Backtracking::new(puzzle).run(nodes) {
        Outcome::Found(stars) => Some(Some(Solution { side: puzzle.side, stars })),
        Outcome::Exhausted => Some(None),
        Outcome::Paused => None,
    }
}

/// How many solutions there are among so many positions, and whether those are all.
pub(super) fn count_solutions(puzzle: &Puzzle, nodes: u64) -> (u32, bool) {
    let (mut search, mut count) = (Backtracking::new(puzzle), 0);
    loop {
        match search.run(nodes) {
            Outcome::Found(_) => count += 1,
            outcome => return (count, matches!(outcome, Outcome::Exhausted)),
        }
    }
}

/// Gathers different solutions until there are two or no more (true), or the search pauses.
fn collect(found: &mut Vec<Solution>, side: usize, mut search: impl FnMut() -> Outcome) -> bool {
    while found.len() < 2 {
        match search() {
            Outcome::Paused => return false,
            Outcome::Exhausted => break,
            Outcome::Found(stars) if found.iter().any(|known| known.stars == stars) => {}
            Outcome::Found(stars) => found.push(Solution { side, stars }),
        }
    }
    true
}

impl Job for SolveJob {
    type Output = Verdict<Solution>;

    fn advance(&mut self) -> Option<Verdict<Solution>> {
        let is_known = self.work();
        self.slices = self.slices.saturating_add(1);
        is_known.then(|| match (self.found.pop(), self.found.pop()) {
            (Some(second), Some(first)) => Verdict::Multiple(first, second),
            (Some(only), None) => Verdict::Unique(only),
            (None, _) => Verdict::None,
        })
    }

    /// A search cannot know, so this only creeps towards the end.
    fn progress(&self) -> f64 {
        f64::from(self.slices) / (f64::from(self.slices) + 1000.0)
    }
}
