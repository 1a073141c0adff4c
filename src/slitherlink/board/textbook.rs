//! The textbook strategy: local propagation, no early loop, and a guess at the first unknown edge.

use super::{
    backtrack::{Move, Tactic, Thought},
    local::Rule,
    rules::Precedence,
    state::Board,
};

#[derive(Clone, Debug)]
pub(crate) struct Textbook(pub(crate) Board);

impl Tactic for Textbook {
    fn wording(which: Move) -> (&'static str, &'static str) {
        match which {
            Move::Solution => ("solved", "solved"),
            Move::TryLine => ("try-line", "try-line"),
            Move::Retract => ("backtrack", "undo"),
            Move::TryCross => ("try-cross", "try-cross"),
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
            step.reason.code_line = "conflict";
            return Thought::Refutation(step);
        }
        step.reason.code_line =
            if finding.rule == Rule::EarlyLoop { "early-loop" } else { "propagate" };
        Thought::Step(step)
    }

    fn open_level(&mut self) {
        self.0.open_level();
    }

    fn retract(&mut self) {
        self.0.retract();
    }
}
