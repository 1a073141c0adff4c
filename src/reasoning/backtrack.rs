//! Backtracking, for when nothing more follows: try one mark, then the other.
//!
//! A strategy supplies the deductions and picks the spot. The search visits every solution once,
//! and ends with all its guesses taken back.

use std::task::Poll;

use super::{Board, Reason, StepOn};
use crate::{
    Kind, Mark,
    base::{
        lab::{Chooser, Steer},
        solver::Solver,
        spot::Spot,
        step::Changes,
    },
};

/// What a strategy makes of the board.
pub(crate) enum Thought<B: Board> {
    /// Nothing yet: ask again.
    Pending,
    Step(StepOn<B>),
    /// A conflict that rules out the board as it stands.
    Refutation(StepOn<B>),
    /// Crosses on all that is open make it a solution.
    Solved,
    /// Nothing follows, and this is where to guess.
    Stuck(Spot),
}

/// The search's own moves, which each strategy words and places in its pseudo-code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    TryFirst,
    /// The first mark, where a person has chosen to try it.
    TryChosen,
    TrySecond,
    Retract,
    Solution,
}

pub(crate) trait Tactic: Clone {
    type Board: Board;

    /// The key and the line of pseudo-code for one of the search's moves. The genre words a
    /// solution, and for the others the sentence is `why.KEY`.
    fn wording(which: Move) -> (&'static str, &'static str);

    fn board(&self) -> &Self::Board;

    fn board_mut(&mut self) -> &mut Self::Board;

    fn think(&mut self) -> Thought<Self::Board>;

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
    TrySecond(Spot),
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
        at_fork: impl FnOnce(&mut Self, Spot) -> Option<StepOn<T::Board>>,
    ) -> Poll<Option<StepOn<T::Board>>> {
        Poll::Ready(match self.phase {
            Phase::Retract => self.retract(),
            Phase::TrySecond(spot) => Some(self.guess(Move::TrySecond, spot)),
            Phase::Think => Some(match self.tactic.think() {
                Thought::Pending => return Poll::Pending,
                Thought::Step(step) => step,
                Thought::Refutation(step) => {
                    self.phase = Phase::Retract;
                    step
                }
                Thought::Solved => self.solution(),
                Thought::Stuck(spot) => return Poll::Ready(at_fork(self, spot)),
            }),
        })
    }

    fn guess(&mut self, which: Move, spot: Spot) -> StepOn<T::Board> {
        self.phase = Phase::Think;
        self.tactic.open_level();
        let board = self.tactic.board_mut();
        let mark = T::Board::MARKS[usize::from(which == Move::TrySecond)];
        board.set(spot, mark);
        let changes = board.changes_since(board.trail().len() - 1);
        self.step(Kind::Guess, which, (spot, mark), changes)
    }

    fn retract(&mut self) -> Option<StepOn<T::Board>> {
        let board = self.tactic.board();
        let &spot = board.latest_level().first()?;
        let (mark, changes) = (board.marks()[spot], board.retraction());
        if mark == T::Board::MARKS[0] {
            self.phase = Phase::TrySecond(spot);
        }
        self.tactic.retract();
        Some(self.step(Kind::Retract, Move::Retract, (spot, mark), changes))
    }

    fn solution(&mut self) -> StepOn<T::Board> {
        self.phase = Phase::Retract;
        let (board, (key, code_line)) = (self.tactic.board_mut(), T::wording(Move::Solution));
        let length = board.trail().len();
        board.cross_rest();
        let reason = Reason { code_line, ..board.reason(key, board.spots()[0]) };
        board.bare_step(Kind::Solution, reason, board.changes_since(length))
    }

    fn step(
        &self,
        kind: Kind,
        which: Move,
        (spot, mark): (Spot, Mark),
        changes: Changes,
    ) -> StepOn<T::Board> {
        let (board, (key, code_line)) = (self.tactic.board(), T::wording(which));
        board.bare_step(kind, board.reason(key, spot).of_search(mark, code_line), changes)
    }
}

impl<T: Tactic> Solver for Backtracker<T> {
    type Reason = Reason<<T::Board as Board>::Wording>;

    fn size(&self) -> (usize, usize) {
        self.tactic.board().size()
    }

    fn starting_marks(&self) -> Vec<Mark> {
        self.tactic.board().starting_marks()
    }

    fn poll(&mut self) -> Poll<Option<StepOn<T::Board>>> {
        self.poll_with(|search, spot| Some(search.guess(Move::TryFirst, spot)))
    }

    fn polls_per_slice(&self) -> u32 {
        self.tactic.polls_per_slice()
    }

    fn footprint(&self) -> usize {
        self.tactic.footprint()
    }
}

/// A person picks the spot. The first mark comes first, and the second follows by itself.
impl<T: Tactic> Steer for Backtracker<T> {
    fn poll_steered(&mut self, choose: Chooser) -> Poll<Option<StepOn<T::Board>>> {
        self.poll_with(|search, own| {
            let board = search.tactic.board();
            let options: Vec<_> = board.open_spots().map(|spot| board.place(spot)).collect();
            if options.len() == 1 {
                return Some(search.guess(Move::TryFirst, own));
            }
            let spot = board.spot_at(choose(&options).filter(|place| options.contains(place))?)?;
            Some(search.guess(Move::TryChosen, spot))
        })
    }
}
