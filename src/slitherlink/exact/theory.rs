//! Slitherlink on the square board, as a theory for the clause learner.

use super::{facts::Facts, nodes::Cause, rules::Rules};
use crate::{
    learning::{Literal, Theory, Trail, Variable},
    slitherlink::{Puzzle, geometry::lattice::Spot},
};

#[derive(Clone, Debug)]
pub(super) struct LoopTheory {
    pub(super) rules: Rules,
    facts: Facts,
}

impl LoopTheory {
    pub(super) fn new(puzzle: &Puzzle) -> (Self, Trail<Cause>) {
        let (mut rules, mut trail) = Rules::new(puzzle);
        let facts = Facts::new(&mut rules, &mut trail);
        (Self { rules, facts }, trail)
    }
}

impl Theory for LoopTheory {
    type Cause = Cause;

    #[inline(always)]
    fn deduce(&mut self, trail: &mut Trail<Cause>) -> Result<bool, Cause> {
        if self.facts.is_settled(trail) {
            Ok(true)
        } else {
            self.facts.deduce(&mut self.rules, trail)
        }
    }

    #[inline(always)]
    fn propagate(&mut self, literal: Literal, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let spot = Spot::from_index(literal.variable());
        // With no guess open, the facts have taken the edge in already.
        if self.rules.nodes.is_edge(spot) && trail.level() > 0 {
            self.rules.propagate_edge(literal, trail)?;
        }
        self.rules.nodes.spread_colours(spot, trail)
    }

    fn inspect(&mut self, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        self.rules.inspect(trail)
    }

    fn explain(&mut self, cause: Cause, trail: &Trail<Cause>, out: &mut Vec<Variable>) {
        self.rules.explain(cause, trail, out);
    }

    fn open_level(&mut self) {
        self.rules.paths.open_level();
    }

    fn backtrack(&mut self, level: u32) {
        self.rules.paths.backtrack(level);
    }
}
