//! The moves to weigh when nothing easy or medium applies, for the watched solve and hints alike.
//!
//! A hard technique's argument may be long where a short what-if proves as much. Such a what-if is
//! looked for only among the marks that the hard techniques go on to prove, so it never changes a
//! grade.

use std::{sync::Arc, task::Poll};

use super::{
    Board, Deducer, End, Grade, Scope, StepOn, Technique,
    what_if::{Scale, WhatIfSearch},
};
use crate::{Mark, base::spot::Spot};

/// Only this many moves are weighed at a time: those nearest to the last.
const MOST_WEIGHED: usize = 48;

/// A what-if with this much load is not short.
const LONG_WHAT_IF: u32 = 32;

/// It holds until a mark is made that the hard techniques do not prove.
#[derive(Clone, Debug)]
pub(super) struct HardMoves<D: Deducer> {
    /// By spot, what the hard techniques lead to. It is empty if that is a conflict.
    provable: Option<Arc<[Mark]>>,
    /// A copy of the deducer, which first finds that out and then follows suppositions.
    scratch: Option<Box<D>>,
    moves: Vec<StepOn<D::Board>>,
    search: Option<WhatIfSearch<D>>,
}

impl<D: Deducer> Default for HardMoves<D> {
    fn default() -> Self {
        Self { provable: None, scratch: None, moves: Vec::new(), search: None }
    }
}

impl<D: Deducer> HardMoves<D> {
    /// The move with the least to hold in mind, and of those the nearest.
    pub(super) fn simplest(
        &mut self,
        deducer: &mut D,
        focus: Spot,
    ) -> Poll<Option<StepOn<D::Board>>> {
        self.poll(deducer, focus, &|step| step.load()).map(|moves| {
            let distance = |spot| deducer.board().distance(focus, spot);
            moves.into_iter().min_by_key(|step| (step.load(), distance(step.reason.at)))
        })
    }

    /// The hard techniques' moves, and a what-if if it is simpler than all of them. The deducer must
    /// have no easier move left. Only its fuel is touched.
    pub(super) fn poll(
        &mut self,
        deducer: &mut D,
        focus: Spot,
        scale: Scale<D>,
    ) -> Poll<Vec<StepOn<D::Board>>> {
        if !has_short_what_ifs::<D>() {
            *deducer.fuel() -= 20 * deducer.board().spots().len() as i64;
            return Poll::Ready(deducer.moves(Grade::Hard, focus, MOST_WEIGHED));
        }
        let Some(provable) = &self.provable else {
            let ahead = self.scratch.get_or_insert_with(|| Box::new(deducer.clone()));
            let run =
                |ahead: &mut D| ahead.run(Scope::Near(focus, Grade::Hard), &|_, fuel| fuel > 0);
            self.provable = Some(match with_fuel_of(deducer, ahead, run) {
                End::Unfinished => return Poll::Pending,
                End::Conflict => Arc::from([]),
                End::Rest => Arc::from(ahead.board().marks()),
            });
            self.scratch = None;
            return self.poll(deducer, focus, scale);
        };
        let (Some(search), Some(scratch)) = (&mut self.search, &mut self.scratch) else {
            if provable.is_empty() || **provable == *deducer.board().marks() {
                return Poll::Ready(Vec::new());
            }
            self.moves = deducer.moves(Grade::Hard, focus, MOST_WEIGHED);
            *deducer.fuel() -= deducer.board().spots().len() as i64;
            let rival = self.moves.iter().map(scale).min().unwrap_or(0);
            self.search = search_to_beat(deducer, focus, provable.clone(), rival);
            if self.search.is_none() {
                return Poll::Ready(std::mem::take(&mut self.moves));
            }
            self.scratch = Some(Box::new(deducer.clone()));
            return self.poll(deducer, focus, scale);
        };
        with_fuel_of(deducer, scratch, |scratch| search.poll(scratch, scale)).map(|found| {
            (self.search, self.scratch) = (None, None);
            self.moves.drain(..).chain(found).collect()
        })
    }

    pub(super) fn footprint(&self) -> usize {
        self.scratch.as_ref().map_or(0, |scratch| scratch.footprint())
            + size_of_val(&self.moves[..])
    }
}

pub(super) fn has_short_what_ifs<D: Deducer>() -> bool {
    Technique::among(D::TECHNIQUES, Technique::SHORT_WHAT_IF.name).is_some()
}

/// A technique is worth learning, so a what-if must be clearly simpler than its load.
pub(super) fn search_to_beat<D: Deducer>(
    deducer: &mut D,
    focus: Spot,
    provable: Arc<[Mark]>,
    load: u32,
) -> Option<WhatIfSearch<D>> {
    WhatIfSearch::short(deducer, focus, provable, (load * 3 / 4).min(LONG_WHAT_IF))
}

fn with_fuel_of<D: Deducer, T>(payer: &mut D, worker: &mut D, work: impl FnOnce(&mut D) -> T) -> T {
    *worker.fuel() = *payer.fuel();
    let result = work(worker);
    *payer.fuel() = *worker.fuel();
    result
}
