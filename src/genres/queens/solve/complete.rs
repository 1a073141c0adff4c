//! Completes a board that has queens or blocked squares, or proves that it cannot be done.
//!
//! No one search suits every board, so several take turns, and the first to finish answers.

use std::{iter::Cycle, slice::Iter};

use super::{
    restarts::Restarting,
    weighing::{Branching, Weighing},
};
use crate::{base::job::Job, queens::shading::Shading};

#[derive(Clone, Copy, Debug)]
enum Search {
    Restarting,
    Weighing(Branching),
}

const LIKELY: Search = Search::Weighing(Branching::Likely);
const RIM: Search = Search::Weighing(Branching::Rim);
const IN_TURN: [Search; 4] =
    [Search::Restarting, LIKELY, RIM, Search::Weighing(Branching::Diagonals)];
/// For the first rows of a listing, the other two are seldom of use once they have had a try.
const WHEN_LISTING: [Search; 12] =
    [IN_TURN[0], LIKELY, RIM, IN_TURN[3], LIKELY, RIM, LIKELY, RIM, LIKELY, RIM, LIKELY, RIM];

#[derive(Clone, Debug)]
pub(crate) struct CompletionJob {
    restarting: Restarting,
    /// By their branching.
    weighings: [Weighing; 3],
    turns: Cycle<Iter<'static, Search>>,
}

impl CompletionJob {
    pub(in crate::genres::queens) fn new(shading: Shading) -> Self {
        let branchings = [Branching::Likely, Branching::Rim, Branching::Diagonals];
        let weighings = branchings.map(|branching| Weighing::new(shading.clone(), branching));
        Self { restarting: Restarting::new(shading), weighings, turns: IN_TURN.iter().cycle() }
    }

    pub(in crate::genres::queens) fn for_listing(shading: Shading) -> Self {
        Self { turns: WHEN_LISTING.iter().cycle(), ..Self::new(shading) }
    }
}

impl Job for CompletionJob {
    type Output = Option<Vec<usize>>;

    fn advance(&mut self) -> Option<Self::Output> {
        match *self.turns.next()? {
            Search::Restarting => self.restarting.advance(),
            Search::Weighing(branching) => self.weighings[branching as usize].advance(),
        }
    }

    /// None of the searches can tell how far it has to go.
    fn progress(&self) -> f64 {
        0.0
    }
}
