//! What-ifs: suppose a mark, follow the easier techniques, and see what that proves.
//!
//! Suppositions are tried in silence, outwards from the last move. Only one that proves something
//! is played again with its reasons, and the simplest of those is the one that is shown.

mod chain;
mod nested;
mod proof;
mod suppose;

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc, task::Poll};

pub(crate) use self::suppose::Harmless;
pub(super) use self::{chain::Chain, proof::refutation};
use self::{
    chain::LEAST_LOAD,
    nested::Nest,
    proof::{both_ways, refutation_under},
    suppose::{LONGEST_RUN, agreement},
};
use super::{Board, Deducer, Grade, StepOn};
use crate::{Mark, base::spot::Spot};

/// How many spots are tried before each blind guess but the first.
const SPOTS_WHILE_GUESSING: u32 = 200;

/// How many are tried for a what-if that is shorter than a hard technique's argument.
const SPOTS_FOR_SHORT: u32 = 200;

/// A move's load, with that of whatever must be told before or after it. It is never less.
pub(super) type Scale<'a, D> = &'a dyn Fn(&StepOn<<D as Deducer>::Board>) -> u32;

/// The kinds of what-if, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Single,
    BothWays,
    Nested,
}

impl Stage {
    /// How many more spots are tried for a simpler proof, once there is one.
    fn patience(self) -> u32 {
        match self {
            // All the edges of a 30×30 board.
            Stage::Single => 2000,
            Stage::BothWays => 300,
            Stage::Nested => 60,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct WhatIfSearch<D: Deducer> {
    stage: Stage,
    last_stage: Stage,
    /// The hardest techniques that follow a single supposition.
    tier: Grade,
    /// The marks that a single what-if may prove: one mark anywhere, or one for each spot.
    only: Option<Mark>,
    provable: Option<Arc<[Mark]>>,
    focus: Spot,
    /// The open spots that this stage has still to try, by their distance from the focus.
    untried: BinaryHeap<Reverse<(u16, Spot)>>,
    spots_left: u32,
    is_hasty: bool,
    harmless: Harmless,
    nest: Option<Nest>,
    best: Option<StepOn<D::Board>>,
    /// The load that a proof must come under.
    rival: u32,
}

impl<D: Deducer> WhatIfSearch<D> {
    pub(super) fn new(deducer: &mut D, focus: Spot) -> Self {
        let is_guessing = deducer.board().depth() > 0;
        Self {
            stage: Stage::Single,
            last_stage: if is_guessing { Stage::Single } else { Stage::Nested },
            tier: Grade::Hard,
            only: None,
            provable: None,
            focus,
            untried: nearest_first(deducer, focus),
            spots_left: if is_guessing { SPOTS_WHILE_GUESSING } else { u32::MAX },
            is_hasty: false,
            harmless: Harmless::default(),
            nest: None,
            best: None,
            rival: u32::MAX,
        }
    }

    /// A hasty search stops at its first proof.
    pub(super) fn hasty_if(self, is_hasty: bool) -> Self {
        Self { is_hasty, ..self }
    }

    /// Looks only for a single what-if that proves this mark.
    pub(super) fn for_mark(deducer: &mut D, focus: Spot, mark: Mark) -> Self {
        Self { last_stage: Stage::Single, only: Some(mark), ..Self::new(deducer, focus) }
    }

    /// Looks only for one that proves one of these marks without a hard technique, and has less
    /// load than the rival. `None` if none could.
    pub(super) fn short(
        deducer: &mut D,
        focus: Spot,
        provable: Arc<[Mark]>,
        rival: u32,
    ) -> Option<Self> {
        (rival > LEAST_LOAD).then(|| Self {
            last_stage: Stage::Single,
            tier: Grade::Medium,
            provable: Some(provable),
            spots_left: SPOTS_FOR_SHORT,
            rival,
            ..Self::new(deducer, focus)
        })
    }

    /// Gives the simplest proof of the easiest kind. The board is as it was when this answers.
    pub(super) fn poll(
        &mut self,
        deducer: &mut D,
        scale: Scale<D>,
    ) -> Poll<Option<StepOn<D::Board>>> {
        while *deducer.fuel() > 0 {
            if let Some(nest) = &mut self.nest {
                if let Poll::Ready(proof) = nest.advance(deducer) {
                    self.nest = nest.other_way::<D::Board>();
                    self.consider(proof, scale);
                }
            } else if self.spots_left > 0
                && let Some(Reverse((_, spot))) = self.untried.pop()
            {
                self.spots_left -= 1;
                self.try_spot(deducer, spot, scale);
            } else if self.best.is_some() || self.stage == self.last_stage {
                return Poll::Ready(self.best.take());
            } else {
                let is_first = self.stage == Stage::Single;
                self.stage = if is_first { Stage::BothWays } else { Stage::Nested };
                self.untried = nearest_first(deducer, self.focus);
            }
        }
        Poll::Pending
    }

    fn try_spot(&mut self, deducer: &mut D, spot: Spot, scale: Scale<D>) {
        match self.stage {
            Stage::Single => {
                let only = self.provable.as_ref().map(|marks| marks[spot]).or(self.only);
                for mark in D::Board::MARKS {
                    let most_moves = self.most_moves();
                    if only.is_none_or(|only| only == D::Board::opposite(mark))
                        && self.harmless.refutes_within(
                            deducer,
                            (spot, mark),
                            self.tier,
                            most_moves,
                        )
                    {
                        let proof =
                            refutation_under(self.rival, deducer, (spot, mark), self.tier, &[]);
                        self.consider(proof, scale);
                    }
                }
            }
            Stage::BothWays => {
                let proof =
                    agreement(deducer, spot).and_then(|goal| both_ways(deducer, spot, goal));
                self.consider(proof, scale);
            }
            Stage::Nested => self.nest = Nest::new(deducer, spot),
        }
    }

    /// A run holds side effects too, so it may be far longer than its proof. A short what-if is
    /// only a bonus, and gets less leeway.
    fn most_moves(&self) -> u32 {
        let leeway = if self.provable.is_some() { 1 } else { 3 };
        self.rival.saturating_mul(leeway).min(LONGEST_RUN)
    }

    fn consider(&mut self, proof: Option<StepOn<D::Board>>, scale: Scale<D>) {
        let Some(proof) = proof else { return };
        self.spots_left =
            if self.is_hasty { 0 } else { self.spots_left.min(self.stage.patience()) };
        let load = scale(&proof);
        if load < self.rival {
            (self.rival, self.best) = (load, Some(proof));
        }
    }
}

fn nearest_first(deducer: &mut impl Deducer, focus: Spot) -> BinaryHeap<Reverse<(u16, Spot)>> {
    *deducer.fuel() -= deducer.board().spots().len() as i64 / 16;
    let board = deducer.board();
    board.open_spots().map(|spot| Reverse((board.distance(focus, spot), spot))).collect()
}
