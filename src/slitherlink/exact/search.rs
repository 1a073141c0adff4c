//! The search for one loop: the clause learner on Slitherlink's theory.
//!
//! Every fact and clause holds for every solution but the excluded one.

use super::{nodes::Cause, theory::LoopTheory};
use crate::{
    Place,
    learning::{Antecedent, Halt, Learner, Literal},
    slitherlink::{Puzzle, Solution, geometry::lattice::Spot},
};

/// Where a slice of the search ended.
pub(crate) enum Outcome {
    Found(Solution),
    /// No loop fits, given the assumption and the exclusion.
    Exhausted,
    Paused,
}

pub(crate) struct LoopSearch {
    pub(super) learner: Learner<LoopTheory>,
    excluded: Option<Solution>,
    /// How much of the trail's work has been paid for in fuel.
    charged: u64,
}

impl LoopSearch {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let (theory, trail) = LoopTheory::new(puzzle);
        Self { learner: Learner::new(theory, trail), excluded: None, charged: 0 }
    }

    /// From now on the loop just found does not count as a solution. Only one can be excluded.
    pub(crate) fn exclude(&mut self, solution: &Solution) {
        debug_assert!(self.excluded.is_none());
        self.excluded = Some(solution.clone());
        // A loop that was found without a guess is the only one.
        if self.learner.trail.level() == 0 {
            self.learner.reject([]);
        }
    }

    /// Until the next assumption, looks only for loops with this edge a line (or not), or with
    /// this cell inside (or not).
    pub(crate) fn assume(&mut self, place: Place, yes: bool) {
        let spot = self.learner.theory.rules.nodes.lattice.spot_at(place);
        self.learner.assume(Literal::new(spot.index(), yes));
    }

    /// The row and column of a cell near where the search failed.
    pub(crate) fn trouble_spot(&self) -> (usize, usize) {
        let nodes = &self.learner.theory.rules.nodes;
        let broken = nodes.drawings.iter().position(|&drawings| drawings == 0);
        let latest = self.learner.trail.literals().last().map(|literal| literal.variable());
        let spot = broken.or(latest).map(Spot::from_index);
        let (y, x) = spot.map_or((0, 0), |spot| nodes.lattice.coordinates(spot));
        let grid = nodes.lattice.grid();
        (usize::from(y / 2).min(grid.rows - 1), usize::from(x / 2).min(grid.cols - 1))
    }

    /// Makes the guesses follow this loop, so that a solution near it is found first.
    pub(crate) fn prefer(&mut self, solution: &Solution) {
        let lattice = self.learner.theory.rules.nodes.lattice;
        let mut yes = vec![false; lattice.spot_count()];
        lattice.cells().zip(&solution.inside).for_each(|(cell, &inside)| yes[cell] = inside);
        lattice.edges().for_each(|edge| {
            let [first, second] = lattice.flanks(edge);
            yes[edge] = yes[first] != yes[second];
        });
        self.learner.prefer(yes.iter().enumerate().map(|(spot, &yes)| Literal::new(spot, yes)));
    }

    /// The share of the board that is settled for good.
    pub(crate) fn progress(&self) -> f64 {
        let grid = self.learner.theory.rules.nodes.lattice.grid();
        self.learner.trail.end_of(0) as f64 / (grid.edge_count() + grid.cell_count()) as f64
    }

    /// Searches until the fuel is spent. How the fuel is sliced does not change what is found.
    pub(crate) fn run(&mut self, fuel: &mut u64) -> Outcome {
        let outcome = self.run_until(self.charged.saturating_add(*fuel));
        let work = self.learner.trail.work;
        *fuel = fuel.saturating_sub(1 + work - std::mem::replace(&mut self.charged, work));
        outcome
    }

    fn run_until(&mut self, work: u64) -> Outcome {
        let is_solved = |theory: &LoopTheory, cause| matches!(cause, Cause::Loop(line) if theory.rules.is_solved_by(line));
        loop {
            match self.learner.search(work, is_solved) {
                Halt::Paused => return Outcome::Paused,
                Halt::Exhausted => return Outcome::Exhausted,
                Halt::Candidate(Cause::Loop(line)) => {
                    if let Some(solution) = self.judge_loop(line) {
                        return Outcome::Found(solution);
                    }
                }
                // Every edge is crossed, so the guesses cannot all be right.
                Halt::Full | Halt::Candidate(_) => {
                    let guesses: Vec<_> = self.learner.trail.guesses().collect();
                    self.learner.reject(guesses.into_iter().map(Literal::variable));
                }
            }
        }
    }

    /// The solution that a line closes, whatever other lines were guessed. If it is not wanted,
    /// the learner hears why.
    fn judge_loop(&mut self, line: Spot) -> Option<Solution> {
        let mut drawn = self.learner.theory.rules.draw_loop(line);
        let solution = self.enclosed_by(&mut drawn);
        let learner = &mut self.learner;
        match learner.assumption().filter(|wish| drawn[wish.variable()] != wish.is_yes()) {
            Some(wish) if learner.trail.level() > 0 => learner.blame([wish.variable()]),
            None if self.excluded.as_ref() != Some(&solution) => return Some(solution),
            _ => {}
        }
        let causes = learner.causes(Antecedent::Theory(Cause::Loop(line)));
        learner.reject(causes);
        None
    }

    /// Colours the cells of a drawing, as well as giving its loop.
    fn enclosed_by(&mut self, drawn: &mut Vec<bool>) -> Solution {
        let lattice = self.learner.theory.rules.nodes.lattice;
        let grid = lattice.grid();
        self.learner.trail.work += grid.cell_count() as u64 / 4;
        let mut inside = Vec::with_capacity(grid.cell_count());
        lattice.cells().for_each(|cell| {
            drawn[cell] = drawn[cell + -2] ^ drawn[cell + -1];
            inside.push(drawn[cell]);
        });
        Solution { grid, inside }
    }
}
