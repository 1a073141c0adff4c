//! Completes a board that has queens or blocked squares, or proves that it cannot be done.
//!
//! No one search suits every board, so several take turns, and the first to finish answers.

use super::{
    restarts::Restarting,
    weighing::{Branching, Weighing},
};
use crate::{base::job::Job, queens::shading::Shading};

/// The most turns in a row that the search for a proof gets, where there is likely no solution.
const MOST_PROVING_TURNS: usize = 12;

#[derive(Clone, Debug)]
pub(crate) struct CompletionJob {
    restarting: Restarting,
    /// The last is the best at proving that there is no solution.
    weighings: [Weighing; 3],
    is_doubted: bool,
    rounds: usize,
    turn: usize,
}

impl CompletionJob {
    pub(in crate::genres::queens) fn new(shading: Shading) -> Self {
        let branchings = [Branching::Likely, Branching::Diagonals, Branching::Rim];
        let weighings = branchings.map(|branching| Weighing::new(shading.clone(), branching));
        let restarting = Restarting::new(shading);
        Self { restarting, weighings, is_doubted: false, rounds: 0, turn: 0 }
    }

    /// For a board that, if it is not soon completed, most likely cannot be.
    pub(in crate::genres::queens) fn doubting(shading: Shading) -> Self {
        Self { is_doubted: true, ..Self::new(shading) }
    }
}

impl Job for CompletionJob {
    type Output = Option<Vec<usize>>;

    fn advance(&mut self) -> Option<Self::Output> {
        let answer = match self.turn {
            0 => self.restarting.advance(),
            turn => self.weighings[turn.min(self.weighings.len()) - 1].advance(),
        };
        let proving = if self.is_doubted { self.rounds.clamp(1, MOST_PROVING_TURNS) } else { 1 };
        self.turn = (self.turn + 1) % (self.weighings.len() + proving);
        self.rounds += usize::from(self.turn == 0);
        answer
    }

    /// None of the searches can tell how far it has to go.
    fn progress(&self) -> f64 {
        0.0
    }
}
