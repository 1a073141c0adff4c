//! What-ifs: suppose an edge, follow the easier techniques, and see what that proves.
//!
//! Suppositions are tried in silence, outwards from the last move. Only one that proves something
//! is played again with its reasons, and the shortest of those is the one that is shown.

mod chain;
mod nested;
mod outward;
mod proof;
mod suppose;

use std::task::Poll;

pub(super) use suppose::{Harmless, LONGEST_RUN};

pub(super) use self::proof::Proof;
use self::{nested::Nest, outward::Outward};
use super::deducer::Deducer;
use crate::{
    Mark,
    slitherlink::geometry::{shape::Shape, spots::Spot},
};

/// How many edges are tried before each blind guess but the first.
const EDGES_WHILE_GUESSING: u32 = 200;

/// The kinds of what-if, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Single,
    BothWays,
    Nested,
}

impl Stage {
    /// How many more edges are tried for a shorter proof, once there is one.
    fn patience(self) -> u32 {
        match self {
            // All of a 30×30 board.
            Stage::Single => 2000,
            Stage::BothWays => 300,
            Stage::Nested => 60,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct LookAhead {
    stage: Stage,
    last_stage: Stage,
    /// What a single what-if supposes.
    marks: &'static [Mark],
    edges: Outward,
    edges_left: u32,
    harmless: Harmless,
    nest: Option<Nest>,
    best: Option<Proof>,
}

impl LookAhead {
    pub(super) fn new(deducer: &Deducer<impl Shape>, focus: Spot) -> Self {
        let is_guessing = deducer.board.depth() > 0;
        Self {
            stage: Stage::Single,
            last_stage: if is_guessing { Stage::Single } else { Stage::Nested },
            marks: &[Mark::Line, Mark::Cross],
            edges: Outward::new(&deducer.board, focus),
            edges_left: if is_guessing { EDGES_WHILE_GUESSING } else { u32::MAX },
            harmless: Harmless::default(),
            nest: None,
            best: None,
        }
    }

    /// Looks only for a single what-if that proves a line.
    pub(super) fn for_a_line(deducer: &Deducer<impl Shape>, focus: Spot) -> Self {
        Self { last_stage: Stage::Single, marks: &[Mark::Cross], ..Self::new(deducer, focus) }
    }

    /// Gives the shortest proof of the easiest kind. The board is as it was when this answers.
    pub(super) fn poll(&mut self, deducer: &mut Deducer<impl Shape>) -> Poll<Option<Proof>> {
        while deducer.fuel > 0 {
            if let Some(nest) = &mut self.nest {
                if let Poll::Ready(proof) = nest.advance(deducer) {
                    self.nest = nest.other_way();
                    self.consider(proof);
                }
            } else if self.edges_left > 0
                && let Some(edge) = self.edges.next(&deducer.board, &mut deducer.fuel)
            {
                self.edges_left -= 1;
                self.try_edge(deducer, edge);
            } else if self.best.is_some() || self.stage == self.last_stage {
                return Poll::Ready(self.best.take());
            } else {
                let is_first = self.stage == Stage::Single;
                self.stage = if is_first { Stage::BothWays } else { Stage::Nested };
                self.edges.restart();
            }
        }
        Poll::Pending
    }

    fn try_edge(&mut self, deducer: &mut Deducer<impl Shape>, edge: Spot) {
        match self.stage {
            Stage::Single => {
                for &mark in self.marks {
                    // A run holds side effects too, so it may be far longer than its proof.
                    let rival =
                        self.best.as_ref().map_or(LONGEST_RUN, |best| 6 * best.length() + 20);
                    if deducer.refutes((edge, mark), rival.min(LONGEST_RUN), &mut self.harmless) {
                        self.consider(deducer.refutation(edge, mark, &[]));
                    }
                }
            }
            Stage::BothWays => {
                let proof = deducer.agreement(edge).and_then(|goal| deducer.both_ways(edge, goal));
                self.consider(proof);
            }
            Stage::Nested => self.nest = Nest::new(&deducer.board, edge),
        }
    }

    fn consider(&mut self, proof: Option<Proof>) {
        let Some(proof) = proof else { return };
        self.edges_left = self.edges_left.min(self.stage.patience());
        if self.best.as_ref().is_none_or(|best| proof.length() < best.length()) {
            self.best = Some(proof);
        }
    }
}
