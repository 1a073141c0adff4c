//! What a solver must offer to be watched.

use std::task::Poll;

use super::{
    place::Mark,
    step::{Explain, Step},
};

/// A deterministic, cloneable state machine: no recursion across steps, clock, I/O or hash order.
///
/// The timeline goes back by cloning a solver and running the clone, so a clone must take exactly
/// the steps that the original takes.
pub(crate) trait Solver: Clone {
    type Reason: Explain;

    /// The board's rows and columns.
    fn size(&self) -> (usize, usize);

    /// The board before the first step, indexed by [`Place::slot`](crate::Place::slot). Asked only of a fresh solver.
    fn starting_marks(&self) -> Vec<Mark>;

    /// The next step, `Ready(None)` at the end, or `Pending` after about a millisecond of thought.
    fn poll(&mut self) -> Poll<Option<Step<Self::Reason>>>;

    /// Takes up to `most` steps without building them, and gives how many. Only conflicts that
    /// change nothing may go unbuilt, and the next poll must give a step.
    #[inline]
    fn skip_conflicts(&mut self, _most: u64) -> u64 {
        0
    }

    /// Whether guesses are taken back newest first, so that they form a tree.
    fn backtracks(&self) -> bool {
        true
    }

    /// How many polls fit well within a millisecond; reading the clock after each would cost more.
    fn polls_per_slice(&self) -> u32;

    /// Roughly how many bytes a clone takes.
    fn footprint(&self) -> usize;

    /// Thinks for as long as the next step takes.
    #[inline]
    fn next_step(&mut self) -> Option<Step<Self::Reason>> {
        loop {
            if let Poll::Ready(step) = self.poll() {
                return step;
            }
        }
    }
}
