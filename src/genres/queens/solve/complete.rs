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
const DIAGONALS: Search = Search::Weighing(Branching::Diagonals);
const CROWDED: Search = Search::Weighing(Branching::Crowded);
const IN_TURN: [Search; 4] = [Search::Restarting, LIKELY, RIM, DIAGONALS];
/// A listing spends nearly all its time on beginnings that only just have no completion.
#[rustfmt::skip]
const WHEN_LISTING: [Search; 16] = [
    Search::Restarting, LIKELY, CROWDED, RIM, DIAGONALS, CROWDED, CROWDED, CROWDED,
    CROWDED, LIKELY, CROWDED, CROWDED, CROWDED, CROWDED, CROWDED, CROWDED,
];

#[derive(Clone, Debug)]
pub(crate) struct CompletionJob {
    restarting: Restarting,
    /// By their branching.
    weighings: Vec<Weighing>,
    turns: Cycle<Iter<'static, Search>>,
}

impl CompletionJob {
    pub(in crate::genres::queens) fn new(shading: Shading) -> Self {
        let branchings = [Branching::Likely, Branching::Rim, Branching::Diagonals];
        let weighings =
            branchings.map(|branching| Weighing::new(shading.clone(), branching)).into();
        Self { restarting: Restarting::new(shading), weighings, turns: IN_TURN.iter().cycle() }
    }

    pub(in crate::genres::queens) fn for_listing(shading: Shading) -> Self {
        let mut job = Self { turns: WHEN_LISTING.iter().cycle(), ..Self::new(shading.clone()) };
        job.weighings.push(Weighing::new(shading, Branching::Crowded));
        job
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
