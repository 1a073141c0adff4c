//! The clause learner on Slitherlink's theory, looking for a loop.
//!
//! Every fact and clause holds for every solution but the excluded one.

use super::{
    nodes::{Cause, TightLattice, Variables},
    outcome::Outcome,
    theory::LoopTheory,
};
use crate::{
    learning::{Antecedent, Halt, Learner, Literal},
    slitherlink::{Puzzle, Solution, geometry::lattice::Spot},
};

pub(super) type LoopLearner = Learner<LoopTheory>;

impl LoopLearner {
    pub(super) fn for_puzzle(puzzle: &Puzzle, variables: Variables) -> Self {
        let (theory, trail) = LoopTheory::new(puzzle, variables);
        Self::new(theory, trail)
    }

    pub(super) fn lattice(&self) -> TightLattice {
        self.theory.rules.nodes.lattice
    }

    /// Makes the guesses follow this loop.
    pub(super) fn prefer_loop(&mut self, solution: &Solution) {
        let lattice = self.lattice();
        let mut yes = vec![false; lattice.spot_count()];
        lattice.cells().zip(&solution.inside).for_each(|(cell, &inside)| yes[cell] = inside);
        lattice.edges().for_each(|edge| {
            let [first, second] = lattice.flanks(edge);
            yes[edge] = yes[first] != yes[second];
        });
        self.prefer(yes.iter().enumerate().map(|(spot, &yes)| Literal::new(spot, yes)));
    }

    /// Searches until the trail's work reaches `until`.
    pub(super) fn find_loop(&mut self, until: u64, excluded: Option<&Solution>) -> Outcome {
        let is_solved = |theory: &LoopTheory, cause| match cause {
            Cause::Loop(line) => theory.rules.is_solved_by(line),
            _ => false,
        };
        loop {
            match self.search(until, is_solved) {
                Halt::Paused => return Outcome::Paused,
                Halt::Exhausted => return Outcome::Exhausted,
                Halt::Candidate(Cause::Loop(line)) => {
                    if let Some(solution) = self.judge_loop(line, excluded) {
                        return Outcome::Found(solution);
                    }
                }
                // Every edge is crossed, so the guesses cannot all be right.
                Halt::Full | Halt::Candidate(_) => {
                    let guesses: Vec<_> = self.trail.guesses().collect();
                    self.reject(guesses.into_iter().map(Literal::variable));
                }
            }
        }
    }

    /// The solution that a line closes, whatever other lines were guessed. If it is not wanted,
    /// learns from that instead.
    fn judge_loop(&mut self, line: Spot, excluded: Option<&Solution>) -> Option<Solution> {
        let mut drawn = self.theory.rules.draw_loop(line);
        let solution = self.theory.rules.enclosed_by(&mut drawn);
        self.trail.work += solution.inside.len() as u64 / 4;
        match self.assumption().filter(|wish| drawn[wish.variable()] != wish.is_yes()) {
            Some(wish) if self.trail.level() > 0 => self.blame([wish.variable()]),
            None if excluded != Some(&solution) => return Some(solution),
            _ => {}
        }
        let causes = self.causes(Antecedent::Theory(Cause::Loop(line)));
        self.reject(causes);
        None
    }
}
