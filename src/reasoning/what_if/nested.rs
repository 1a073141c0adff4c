//! A what-if inside a what-if. The inner ones are tried only beside what the outer one has marked:
//! further off, the board is as it was when single what-ifs found nothing.

use std::task::Poll;

use super::{
    refutation,
    suppose::{Harmless, LONGEST_RUN, follow, suppose},
};
use crate::{
    Mark,
    base::spot::Spot,
    reasoning::{Board, Deducer, End, Grade, StepOn},
};

/// The most inner what-ifs that may succeed under one supposition.
const MOST_LEMMAS: usize = 40;

/// One outer supposition, which stays on the board between slices.
#[derive(Clone, Debug)]
pub(super) struct Nest {
    supposed: (Spot, Mark),
    is_open: bool,
    /// The inner suppositions that have failed, in order.
    lemmas: Vec<(Spot, Mark)>,
    /// The spots still to try since the last of them.
    waiting: Vec<Spot>,
    harmless: Harmless,
}

impl Nest {
    pub(super) fn new<D: Deducer>(deducer: &D, spot: Spot) -> Option<Self> {
        deducer.is_worth_supposing(spot).then(|| Self::supposing((spot, D::Board::MARKS[0])))
    }

    fn supposing(supposed: (Spot, Mark)) -> Self {
        let (lemmas, waiting, harmless) = Default::default();
        Self { supposed, is_open: false, lemmas, waiting, harmless }
    }

    pub(super) fn other_way<B: Board>(&self) -> Option<Self> {
        let (spot, mark) = self.supposed;
        (mark == B::MARKS[0]).then(|| Self::supposing((spot, B::MARKS[1])))
    }

    /// Tries one more spot.
    pub(super) fn advance<D: Deducer>(
        &mut self,
        deducer: &mut D,
    ) -> Poll<Option<StepOn<D::Board>>> {
        let end = if !std::mem::replace(&mut self.is_open, true) {
            suppose(deducer, self.supposed);
            follow(deducer, Grade::Hard, LONGEST_RUN)
        } else if let Some(spot) = self.waiting.pop() {
            let fails = |&mark: &Mark| self.harmless.refutes(deducer, (spot, mark));
            let Some(mark) = D::Board::MARKS.into_iter().find(fails) else { return Poll::Pending };
            self.lemmas.push((spot, mark));
            deducer.board_mut().set(spot, D::Board::opposite(mark));
            follow(deducer, Grade::Hard, LONGEST_RUN)
        } else {
            End::Unfinished
        };
        if end == End::Rest && self.lemmas.len() < MOST_LEMMAS {
            self.waiting = deducer.spots_affected();
            self.harmless.forget();
            *deducer.fuel() -= (self.waiting.len() + deducer.board().marks().len() / 512) as i64;
            return Poll::Pending;
        }
        deducer.retract();
        let prove = || refutation(deducer, self.supposed, Grade::Hard, &self.lemmas);
        Poll::Ready((end == End::Conflict).then(prove).flatten())
    }
}
