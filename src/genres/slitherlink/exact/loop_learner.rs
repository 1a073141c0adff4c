//! The clause learner on Slitherlink's theory, looking for a loop.
//!
//! Every fact and clause holds for every solution but the excluded one.

use super::{
    NodeRules,
    node_rules::Tight,
    nodes::{Cause, Variables},
    outcome::Outcome,
    theory::LoopTheory,
};
use crate::{
    clause_learning::{Antecedent, Halt, Learner, Literal},
    slitherlink::{
        Puzzle, Solution,
        geometry::{
            grid::Grid,
            shape::Shape,
            spots::{Spot, SpotNames, Spots},
        },
    },
};

pub(super) type LoopLearner<G = Grid> = Learner<LoopTheory<G>>;

impl<G: Shape> LoopLearner<G> {
    pub(super) fn for_puzzle(puzzle: &Puzzle<G>, variables: Variables) -> Self {
        let (theory, trail) = LoopTheory::new(puzzle, variables);
        Self::new(theory, trail)
    }

    pub(super) fn spots(&self) -> Tight<G> {
        self.theory.rules.nodes.spots.clone()
    }

    /// Makes the guesses follow this loop.
    pub(super) fn prefer_loop(&mut self, solution: &Solution<G>) {
        let spots = self.spots();
        let mut yes = vec![false; spots.spot_count()];
        spots.cells().zip(&solution.inside).for_each(|(cell, &inside)| yes[cell] = inside);
        spots.edges().for_each(|edge| {
            let [first, second] = spots.flanks(edge);
            yes[edge] = yes[first] != yes[second];
        });
        self.prefer(yes.iter().enumerate().map(|(spot, &yes)| Literal::new(spot, yes)));
    }

    /// Searches until the trail's work reaches `until`.
    pub(super) fn find_loop(&mut self, until: u64, excluded: Option<&Solution<G>>) -> Outcome<G> {
        let is_solved = |theory: &LoopTheory<G>, cause| match cause {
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
    fn judge_loop(&mut self, line: Spot, excluded: Option<&Solution<G>>) -> Option<Solution<G>> {
        let mut drawn = self.theory.rules.draw_loop(line);
        let solution = G::Rules::enclosed_by(&self.spots(), &mut drawn);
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
