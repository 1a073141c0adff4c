//! The textbook strategy: local propagation, no early loop, and a guess at the first unknown edge.

use super::{
    backtrack::{Move, Tactic, Thought},
    rules::{Precedence, Rule},
    state::Board,
};

#[derive(Clone, Debug)]
pub(crate) struct Textbook(pub(crate) Board);

impl Tactic for Textbook {
    fn wording(which: Move) -> (&'static str, u8) {
        match which {
            Move::Solution => ("solved", 4),
            Move::TryLine => ("try-line", 5),
            Move::Retract => ("backtrack", 7),
            Move::TryCross => ("try-cross", 8),
        }
    }

    fn board(&mut self) -> &mut Board {
        &mut self.0
    }

    fn think(&mut self) -> Thought {
        let board = &mut self.0;
        let Some(finding) = board.find(Precedence::Newest) else {
            return match board.open_edges().next() {
                Some(edge) if board.closed.is_none() => Thought::Stuck(edge),
                _ => Thought::Solved,
            };
        };
        let mut step = board.step(finding);
        if finding.is_conflict() {
            step.reason.code_line = 3;
            return Thought::Refutation(step);
        }
        step.reason.code_line = if finding.rule == Rule::EarlyLoop { 2 } else { 1 };
        Thought::Step(step)
    }

    fn open_level(&mut self) {
        self.0.open_level();
    }

    fn retract(&mut self) {
        self.0.retract();
    }
}
