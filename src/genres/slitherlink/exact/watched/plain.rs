//! The theory that is watched: the textbook's rules on the edges alone, and cuts.
//!
//! The exact solver's facts keep no causes, and would finish most puzzles before the first guess.

use crate::{
    clause_learning::{Literal, Theory, Trail, Variable},
    slitherlink::{
        Puzzle,
        exact::{
            NodeRules,
            cuts::CutFinder,
            nodes::{Cause, Variables},
            rules::Rules,
        },
        geometry::{
            shape::Shape,
            spots::{Spot, Spots},
        },
    },
};

#[derive(Clone, Debug)]
pub(crate) struct PlainTheory<G: Shape> {
    pub(super) rules: Rules<G>,
    has_begun: bool,
    /// How much of the trail the paths have taken in, at each level.
    joined: Vec<usize>,
}

impl<G: Shape> PlainTheory<G> {
    pub(super) fn new(puzzle: &Puzzle<G>) -> (Self, Trail<Cause>) {
        let (mut rules, trail) = Rules::new(puzzle, Variables::Edges);
        rules.cuts = CutFinder::eager();
        (Self { rules, has_begun: false, joined: vec![0] }, trail)
    }
}

impl<G: Shape> Theory for PlainTheory<G> {
    type Cause = Cause;

    fn deduce(&mut self, trail: &mut Trail<Cause>) -> Result<bool, Cause> {
        if !std::mem::replace(&mut self.has_begun, true) {
            // Some clues force edges on an empty board.
            let nodes = &self.rules.nodes;
            nodes.spots.cells().try_for_each(|cell| G::Rules::apply_rule(nodes, cell, trail))?;
        }
        Ok(true)
    }

    /// Paths wait until the clues and vertices have nothing more to say, so that the path which a
    /// step speaks of is the whole path in view.
    fn propagate(&mut self, literal: Literal, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        self.rules.nodes.apply_rules_at(Spot::from_index(literal.variable()), trail)?;
        let joined = &mut self.joined[trail.level() as usize];
        while trail.literals().last() == Some(&literal)
            && let Some(&next) = trail.literals().get(*joined)
        {
            if next.is_yes() {
                self.rules.extend_path(Spot::from_index(next.variable()), trail)?;
            }
            *joined += 1;
        }
        Ok(())
    }

    fn inspect(&mut self, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        self.rules.inspect(trail)
    }

    fn explain(&mut self, cause: Cause, trail: &Trail<Cause>, out: &mut Vec<Variable>) {
        self.rules.explain(cause, trail, out);
    }

    fn open_level(&mut self) {
        self.rules.paths.open_level();
        self.joined.extend(self.joined.last().copied());
    }

    fn backtrack(&mut self, level: u32) {
        self.rules.paths.backtrack(level);
        self.joined.truncate(level as usize + 1);
    }
}
