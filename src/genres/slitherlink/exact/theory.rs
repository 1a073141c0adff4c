//! Slitherlink as a theory for the clause learner.

use super::{
    NodeRules, colours,
    node_rules::Facts,
    nodes::{Cause, Variables},
    rules::Rules,
};
use crate::{
    clause_learning::{Literal, Theory, Trail, Variable},
    slitherlink::{
        Puzzle,
        geometry::{grid::Grid, shape::Shape, spots::Spot},
    },
};

#[derive(Clone, Debug)]
pub(super) struct LoopTheory<G: Shape = Grid> {
    pub(super) rules: Rules<G>,
    pub(super) facts: Facts<G>,
    variables: Variables,
}

impl<G: Shape> LoopTheory<G> {
    pub(super) fn new(puzzle: &Puzzle<G>, variables: Variables) -> (Self, Trail<Cause>) {
        let (mut rules, mut trail) = Rules::new(puzzle, variables);
        let facts = G::Rules::facts(&mut rules, &mut trail);
        (Self { rules, facts, variables }, trail)
    }
}

impl<G: Shape> Theory for LoopTheory<G> {
    type Cause = Cause;

    #[inline(always)]
    fn deduce(&mut self, trail: &mut Trail<Cause>) -> Result<bool, Cause> {
        G::Rules::deduce(&mut self.facts, &mut self.rules, trail)
    }

    #[inline(always)]
    fn propagate(&mut self, literal: Literal, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let spot = Spot::from_index(literal.variable());
        if !self.rules.nodes.is_edge(spot) {
            return G::Rules::spread_from_cell(&self.rules.nodes, spot, trail);
        }
        // With no guess open, the facts may have taken the edge in already.
        if trail.level() > 0 || !G::Rules::FACTS_PROPAGATE {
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
        // Without colours all go in reading order, for the sake of variety.
        if self.variables == Variables::Edges || !nodes.is_edge(spot) {
            return 0;
        }
        G::Rules::urgency(nodes, spot)
    }

    fn open_level(&mut self) {
        self.rules.paths.open_level();
    }

    fn backtrack(&mut self, level: u32) {
        self.rules.paths.backtrack(level);
    }
}
