//! Completes a board that has queens or blocked squares, or proves that it cannot be done.
//!
//! No one search suits every board, so several take turns, and the first to finish answers.

use super::{
    restarts::Restarting,
    weighing::{Branching, LARGEST, Weighing},
};
use crate::{Mark, base::job::Job, queens::shading::Shading};

#[derive(Clone, Debug)]
pub(crate) struct CompletionJob {
    restarting: Restarting,
    /// None if the board is too large to weigh.
    weighings: Vec<Weighing>,
    turns: usize,
}

impl CompletionJob {
    pub(in crate::genres::queens) fn new(shading: Shading) -> Self {
        let mut weighings = Vec::new();
        if shading.size() <= LARGEST {
            let open = shading.row_masks(|mark| matches!(mark, Mark::Empty | Mark::Queen));
            let branchings = [Branching::Likely, Branching::Rim, Branching::Diagonals];
            weighings.extend(branchings.map(|branching| Weighing::new(open.clone(), branching)));
        }
        Self { restarting: Restarting::new(shading), weighings, turns: 0 }
    }
}

impl Job for CompletionJob {
    type Output = Option<Vec<usize>>;

    fn advance(&mut self) -> Option<Self::Output> {
        let turn = self.turns % (1 + self.weighings.len());
        self.turns = turn + 1;
        match turn {
            0 => self.restarting.advance(),
            _ => self.weighings[turn - 1].advance(),
        }
    }

    /// None of the searches can tell how far it has to go.
    fn progress(&self) -> f64 {
        0.0
    }
}
