//! Backtracking, for when nothing more follows: try a line, then a cross.
//!
//! A strategy supplies the deductions and picks the edge. The search visits every solution once,
//! and ends with all its guesses taken back.

use std::task::Poll;

use super::{reason::Reason, state::Board};
use crate::{
    Kind, Mark, Step,
    base::{
        lab::{Chooser, Steer},
        solver::Solver,
        step::{Changes, Premises},
    },
    slitherlink::geometry::{
        shape::Shape,
        spots::{Spot, SpotNames},
    },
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

pub(crate) trait Tactic: Clone {
    type Shape: Shape;

    /// The catalogue key and the line of pseudo-code for one of the search's moves.
    fn wording(which: Move) -> (&'static str, &'static str);

    fn board(&self) -> &Board<Self::Shape>;

    fn board_mut(&mut self) -> &mut Board<Self::Shape>;

    fn think(&mut self) -> Thought;

    fn open_level(&mut self);

    fn retract(&mut self);

    /// As for a [`Solver`].
    fn polls_per_slice(&self) -> u32;

    fn footprint(&self) -> usize;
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

    /// `at_fork` makes the guess when nothing follows. It is given the tactic's own choice.
    fn poll_with(
        &mut self,
        at_fork: impl FnOnce(&mut Self, Spot) -> Option<Step<Reason>>,
    ) -> Poll<Option<Step<Reason>>> {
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
                Thought::Stuck(edge) => return Poll::Ready(at_fork(self, edge)),
            }),
        })
    }

    fn guess(&mut self, which: Move, edge: Spot, mark: Mark) -> Step<Reason> {
        self.phase = Phase::Think;
        self.tactic.open_level();
        let board = self.tactic.board_mut();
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
        let board = self.tactic.board_mut();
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

impl<T: Tactic> Solver for Backtracker<T> {
    type Reason = Reason;

    fn size(&self) -> (usize, usize) {
        self.tactic.board().spots.size()
    }

    fn starting_marks(&self) -> Vec<Mark> {
        self.tactic.board().slots()
    }

    fn poll(&mut self) -> Poll<Option<Step<Reason>>> {
        self.poll_with(|search, edge| Some(search.guess(Move::TryLine, edge, Mark::Line)))
    }

    fn polls_per_slice(&self) -> u32 {
        self.tactic.polls_per_slice()
    }

    fn footprint(&self) -> usize {
        self.tactic.footprint()
    }
}

/// A person picks the edge. The line comes first, and the cross follows by itself.
impl<T: Tactic> Steer for Backtracker<T> {
    fn poll_steered(&mut self, choose: Chooser) -> Poll<Option<Step<Reason>>> {
        self.poll_with(|search, own| {
            let board = search.tactic.board();
            let options: Vec<_> = board.open_edges().map(|edge| board.spots.place(edge)).collect();
            if options.len() == 1 {
                return Some(search.guess(Move::TryLine, own, Mark::Line));
            }
            let place = choose(&options).filter(|place| options.contains(place))?;
            let edge = board.spots.spot_at(place);
            let mut reason = board.reason("try-line.chosen", edge);
            reason.code_line = T::wording(Move::TryLine).1;
            Some(Step { reason, ..search.guess(Move::TryLine, edge, Mark::Line) })
        })
    }
}
