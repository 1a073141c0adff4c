//! What reasoning asks of a genre's techniques, and of its puzzles.

use std::{fmt::Debug, task::Poll};

use super::{Board, Grade, StepOn, Technique};
use crate::{
    Kind, Mark, Place,
    base::{job::Job, spot::Spot, verdict::Verdict},
};

/// The work of one slice, in units of about one mark made.
pub(super) const FUEL_PER_SLICE: i64 = 20_000;

/// Which techniques to try: those up to a tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// All of them, as near to that spot as can be, so that the eye can follow.
    Near(Spot, Grade),
    /// Only those that are cheap enough to follow every supposition, spreading evenly from it.
    Supposing(Grade),
}

/// Where a run of deductions ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// Nothing more follows. The board may be solved.
    Rest,
    Conflict,
    /// It was cut short.
    Unfinished,
}

/// A board together with every technique short of a what-if.
///
/// More marks must never hide a conclusion, so that what a tier can reach does not depend on the
/// order of the moves. A step's premises hold every mark that it rests on.
pub(crate) trait Deducer: Clone + Debug {
    type Board: Board;

    /// Easiest first.
    const TECHNIQUES: &'static [Technique];

    fn new(board: Self::Board) -> Self;

    fn board(&self) -> &Self::Board;

    fn board_mut(&mut self) -> &mut Self::Board;

    /// What is left of this slice. It may run below zero.
    fn fuel(&mut self) -> &mut i64;

    /// Opens a level, to which [`Self::retract`] returns. No technique in scope may apply.
    fn open_level(&mut self);

    fn retract(&mut self);

    /// Makes the easiest move and tells of it, or tells of a conflict.
    fn step(&mut self, scope: Scope) -> Poll<Option<StepOn<Self::Board>>>;

    /// The moves of one tier that apply now, nearest first and none of them made. The board breaks
    /// no rule. A technique may hold back while an easier one applies.
    fn moves(&self, tier: Grade, focus: Spot, most: usize) -> Vec<StepOn<Self::Board>>;

    /// Whether the board is a solution, with no move left to show.
    fn is_solved(&self) -> bool;

    /// Where to guess when nothing follows.
    fn spot_to_guess(&self) -> Spot;

    /// Roughly how many bytes a clone takes.
    fn footprint(&self) -> usize;

    /// Makes the moves of [`Self::step`] in silence, for as long as `may_go_on` allows given their
    /// number and the fuel.
    fn run(&mut self, scope: Scope, may_go_on: &dyn Fn(u32, i64) -> bool) -> End {
        let mut moves = 0;
        loop {
            match self.step(scope) {
                Poll::Ready(None) => return End::Rest,
                Poll::Ready(Some(step)) if step.kind == Kind::Conflict => return End::Conflict,
                Poll::Ready(_) => moves += 1,
                Poll::Pending => {}
            }
            if !may_go_on(moves, *self.fuel()) {
                return End::Unfinished;
            }
        }
    }

    /// Whether anything could follow from a mark on this spot.
    fn is_worth_supposing(&self, _spot: Spot) -> bool {
        true
    }

    /// The open spots at which the latest level may have made a what-if work, the likeliest last.
    fn spots_affected(&self) -> Vec<Spot> {
        self.board().open_spots().collect()
    }

    /// Makes the crosses that a player sees without drawing them. Gives each with its premises.
    fn cross_obvious(_board: &mut Self::Board) -> Vec<(Place, Vec<Place>)> {
        Vec::new()
    }
}

/// A puzzle, with a player's marks, that has hints and a grade.
pub(crate) trait Deducible: Clone {
    type Board: Board;
    type Deducer: Deducer<Board = Self::Board>;
    type Solution;
    type SolveJob: Job<Output = Verdict<Self::Solution>>;

    fn board(&self) -> Self::Board;

    fn clues_only(&self) -> Self;

    fn set_mark(&mut self, place: Place, mark: Mark);

    fn solve_job(&self) -> Self::SolveJob;

    /// Whether the player has won, which may be before every cross is drawn.
    fn is_solved(&self) -> bool;

    /// One of the board's two marks.
    fn mark_in(solution: &Self::Solution, place: Place) -> Mark;

    /// The places whose marks differ from the solution.
    fn mistakes(&self, solution: &Self::Solution) -> Vec<Place>;

    /// Those of its clues that are places.
    fn clue_places(&self) -> Vec<Place> {
        Vec::new()
    }
}
