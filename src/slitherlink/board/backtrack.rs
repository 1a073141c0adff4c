//! Backtracking, for when nothing more follows: try a line, then a cross.
//!
//! A strategy supplies the deductions and picks the edge. The search visits every solution once,
//! and ends with all its guesses taken back.

use std::task::Poll;

use super::{reason::Reason, state::Board};
use crate::{
    Kind, Mark, Step,
    base::step::{Changes, Premises},
    slitherlink::geometry::lattice::Spot,
};

/// What a strategy makes of the board.
pub(crate) enum Thought {
    /// Nothing yet: ask again.
    Pending,
    Step(Step<Reason>),
    /// A conflict that rules out the board as it stands.
    Refutation(Step<Reason>),
    /// The lines are one loop that meets every clue.
    Solved,
    /// Nothing follows, and this is the edge to guess at.
    Stuck(Spot),
}

/// The search's own moves, which each strategy words and places in its pseudo-code.
#[derive(Clone, Copy)]
pub(crate) enum Move {
    TryLine,
    TryCross,
    Retract,
    Solution,
}

pub(crate) trait Tactic {
    /// The catalogue key and the line of pseudo-code for one of the search's moves.
    fn wording(which: Move) -> (&'static str, &'static str);

    fn board(&mut self) -> &mut Board;

    fn think(&mut self) -> Thought;

    fn open_level(&mut self);

    fn retract(&mut self);
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Think,
    Retract,
    TryCross(Spot),
}

#[derive(Clone, Debug)]
pub(crate) struct Backtracker<T> {
    pub(crate) tactic: T,
    phase: Phase,
}

impl<T: Tactic> Backtracker<T> {
    pub(crate) fn new(tactic: T) -> Self {
        Self { tactic, phase: Phase::Think }
    }

    pub(crate) fn poll(&mut self) -> Poll<Option<Step<Reason>>> {
        Poll::Ready(match self.phase {
            Phase::Retract => self.retract(),
            Phase::TryCross(edge) => Some(self.guess(Move::TryCross, edge, Mark::Cross)),
            Phase::Think => Some(match self.tactic.think() {
                Thought::Pending => return Poll::Pending,
                Thought::Step(step) => step,
                Thought::Refutation(step) => {
                    self.phase = Phase::Retract;
                    step
                }
                Thought::Solved => self.solution(),
                Thought::Stuck(edge) => self.guess(Move::TryLine, edge, Mark::Line),
            }),
        })
    }

    fn guess(&mut self, which: Move, edge: Spot, mark: Mark) -> Step<Reason> {
        self.phase = Phase::Think;
        self.tactic.open_level();
        let board = self.tactic.board();
        board.set(edge, mark);
        let changes = board.changes_since(board.trail.len() - 1);
        self.step(Kind::Guess, which, edge, changes)
    }

    fn retract(&mut self) -> Option<Step<Reason>> {
        let board = self.tactic.board();
        let edge = board.trail[*board.levels.last()?];
        if board.marks[edge] == Mark::Line {
            self.phase = Phase::TryCross(edge);
        }
        let changes = board.retraction();
        self.tactic.retract();
        Some(self.step(Kind::Retract, Move::Retract, edge, changes))
    }

    fn solution(&mut self) -> Step<Reason> {
        self.phase = Phase::Retract;
        let board = self.tactic.board();
        let length = board.trail.len();
        board.cross_rest();
        let (edge, changes) = (board.edges[0], board.changes_since(length));
        self.step(Kind::Solution, Move::Solution, edge, changes)
    }

    fn step(&mut self, kind: Kind, which: Move, at: Spot, changes: Changes) -> Step<Reason> {
        let (board, (key, code_line)) = (self.tactic.board(), T::wording(which));
        let mut reason = board.reason(key, at);
        reason.code_line = code_line;
        Step { kind, depth: board.depth(), reason, premises: Premises::new(), changes }
    }
}
