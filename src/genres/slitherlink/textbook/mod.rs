//! The textbook strategy: local propagation, no early loop, and a guess at the first unknown edge.

pub(crate) mod forest;
mod inspect;

use super::{
    Puzzle,
    board::{
        local::Rule,
        rules::{Finding, Precedence},
        state::Board,
    },
    geometry::{
        grid::Grid,
        shape::Shape,
        spots::{SideSet, Spot},
    },
};
use crate::{
    base::choice::Choices,
    reasoning::{Backtracker, Board as _, Move, Tactic, Thought},
};

/// A kind of deduction that the textbook solver can do without, at the price of more guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layer {
    /// A clue that has its lines crosses the rest, and one that needs all its edges draws them.
    Clues,
    /// A vertex has two lines or none.
    Vertices,
    /// An edge that would close a loop too early is a cross.
    Loops,
}

impl Layer {
    pub(crate) const NAMED: Choices<Self> =
        &[("clues", Self::Clues), ("vertices", Self::Vertices), ("loops", Self::Loops)];
}

#[derive(Clone, Debug)]
pub(crate) struct Textbook<G: Shape = Grid> {
    board: Board<G>,
    /// By [`Layer`].
    is_off: [bool; 3],
}

impl<G: Shape> Textbook<G> {
    pub(crate) fn solver(puzzle: &Puzzle<G>, without: &[Layer]) -> Backtracker<Self> {
        let is_off = [Layer::Clues, Layer::Vertices, Layer::Loops].map(|l| without.contains(&l));
        Backtracker::new(Self { board: Board::new(puzzle), is_off })
    }

    fn find(&mut self) -> Option<Finding> {
        loop {
            let finding = self.board.find(Precedence::Newest)?;
            match traits(finding.rule).0.filter(|&layer| self.is_off[layer as usize]) {
                None if self.is_stale(finding) => {}
                None => return Some(finding),
                // Loops are looked at last, so nothing else is left.
                Some(Layer::Loops) => return None,
                Some(_) => {}
            }
        }
    }

    /// Without the vertex rules, a gap may still be unknown when its path has grown past it.
    fn is_stale(&self, Finding { rule, at }: Finding) -> bool {
        let is_passed = |&end: &Spot| self.board.sides[end].lines().count_ones() > 1;
        rule == Rule::EarlyLoop && self.board.ends(at).iter().any(is_passed)
    }
}

/// A rule's layer, and its line of the listing. A conflict has no layer, so it is never missed.
fn traits(rule: Rule) -> (Option<Layer>, &'static str) {
    match rule {
        Rule::ClueFull | Rule::ClueNeedsAll => (Some(Layer::Clues), "clue"),
        Rule::VertexFull | Rule::VertexOneWay | Rule::VertexNoWay => (Some(Layer::Vertices), "dot"),
        Rule::EarlyLoop => (Some(Layer::Loops), "early-loop"),
        Rule::ClueExceeded | Rule::ClueStarved => (None, "clue-broken"),
        Rule::Branch | Rule::DeadEnd => (None, "dot-broken"),
        Rule::WrongLoop | Rule::NoLoop => (None, "loop-broken"),
    }
}

impl<G: Shape> Tactic for Textbook<G> {
    type Board = Board<G>;

    fn wording(which: Move) -> (&'static str, &'static str) {
        match which {
            Move::Solution => ("solved", "solution"),
            Move::TryFirst => ("try-line", "guess"),
            Move::TryChosen => ("try-line.chosen", "guess"),
            Move::Retract => ("backtrack", "undo"),
            Move::TrySecond => ("try-cross", "guess"),
        }
    }

    fn board(&self) -> &Board<G> {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board<G> {
        &mut self.board
    }

    fn think(&mut self) -> Thought<Board<G>> {
        let Some(finding) = self.find() else {
            return match self.board.open_spots().next() {
                Some(edge) if self.board.closed.is_none() => Thought::Stuck(edge),
                _ => Thought::Solved,
            };
        };
        let mut step = self.board.step(finding);
        step.reason.code_line = traits(finding.rule).1;
        if finding.is_conflict() { Thought::Refutation(step) } else { Thought::Step(step) }
    }

    fn open_level(&mut self) {
        self.board.open_level();
    }

    fn retract(&mut self) {
        self.board.retract();
    }

    /// A guess or a refused loop may scan the whole board.
    fn polls_per_slice(&self) -> u32 {
        (200_000 / self.board.edges.len() as u32).clamp(1, 1000)
    }

    fn footprint(&self) -> usize {
        self.board.footprint()
    }
}
