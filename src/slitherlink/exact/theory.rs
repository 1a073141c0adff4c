//! Slitherlink on the square board, as a theory for the clause learner.

use super::{
    colours,
    facts::Facts,
    nodes::{Cause, Variables},
    rules::Rules,
};
use crate::{
    learning::{Literal, Theory, Trail, Variable},
    slitherlink::{Puzzle, geometry::lattice::Spot},
};

/// Edges with less slack than this are guessed first. The rest go in reading order, which keeps the
/// guesses on an open board together. So do all of them without colours, for the sake of variety.
const TIGHT: u32 = 150;

#[derive(Clone, Debug)]
pub(super) struct LoopTheory {
    pub(super) rules: Rules,
    facts: Facts,
    variables: Variables,
}

impl LoopTheory {
    pub(super) fn new(puzzle: &Puzzle, variables: Variables) -> (Self, Trail<Cause>) {
        let (mut rules, mut trail) = Rules::new(puzzle, variables);
        let facts = Facts::new(&mut rules, &mut trail);
        (Self { rules, facts, variables }, trail)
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
        if !self.rules.nodes.is_edge(spot) {
            return colours::spread_from_cell(&self.rules.nodes, spot, trail);
        }
        // With no guess open, the facts have taken the edge in already.
        if trail.level() > 0 {
            self.rules.propagate_edge(literal, trail)?;
        }
        match self.variables {
            Variables::Edges => Ok(()),
            Variables::EdgesAndCells => colours::spread_over_edge(&self.rules.nodes, spot, trail),
        }
    }

    fn inspect(&mut self, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        self.rules.inspect(trail)
    }

    fn explain(&mut self, cause: Cause, trail: &Trail<Cause>, out: &mut Vec<Variable>) {
        self.rules.explain(cause, trail, out);
    }

    #[inline(always)]
    fn urgency(&self, variable: Variable) -> u8 {
        let (nodes, spot) = (&self.rules.nodes, Spot::from_index(variable));
        if self.variables == Variables::Edges || !nodes.is_edge(spot) {
            return 0;
        }
        (15 * TIGHT.saturating_sub(nodes.slack(spot))).div_ceil(TIGHT) as u8
    }

    fn open_level(&mut self) {
        self.rules.paths.open_level();
    }

    fn backtrack(&mut self, level: u32) {
        self.rules.paths.backtrack(level);
    }
}
