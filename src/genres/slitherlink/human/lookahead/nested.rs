//! A what-if inside a what-if. The inner ones are tried only beside what the outer one has marked:
//! further off, the board is as it was when single what-ifs found nothing.

use std::task::Poll;

use super::{
    Proof,
    suppose::{Harmless, LONGEST_RUN},
};
use crate::{
    Mark,
    slitherlink::{
        board::state::Board,
        geometry::{
            shape::Shape,
            spots::{SideSet, Spot, Spots},
        },
        human::{
            argument::opposite,
            deducer::{Deducer, End},
        },
    },
};

/// The most inner what-ifs that may succeed under one supposition.
const MOST_LEMMAS: usize = 40;

/// One outer supposition, which stays on the board between slices.
#[derive(Clone, Debug)]
pub(super) struct Nest {
    edge: Spot,
    mark: Mark,
    is_open: bool,
    /// The inner suppositions that have failed, in order.
    lemmas: Vec<(Spot, Mark)>,
    /// The edges still to try since the last of them.
    waiting: Vec<Spot>,
    harmless: Harmless,
}

impl Nest {
    /// `None` for an edge in open country, from which nothing could follow.
    pub(super) fn new(board: &Board<impl Shape>, edge: Spot) -> Option<Self> {
        let is_hemmed = board.ends(edge).iter().any(|&end| {
            board.sides[end].all().count_ones() < 4
                || board.sides[end].unknown() != board.sides[end].all()
        });
        (is_hemmed || board.clues_beside(edge) > 0).then(|| Self::supposing(edge, Mark::Line))
    }

    fn supposing(edge: Spot, mark: Mark) -> Self {
        let (lemmas, waiting, harmless) = Default::default();
        Self { edge, mark, is_open: false, lemmas, waiting, harmless }
    }

    pub(super) fn other_way(&self) -> Option<Self> {
        (self.mark == Mark::Line).then(|| Self::supposing(self.edge, Mark::Cross))
    }

    /// Tries one more edge.
    pub(super) fn advance(&mut self, deducer: &mut Deducer<impl Shape>) -> Poll<Option<Proof>> {
        let end = if !std::mem::replace(&mut self.is_open, true) {
            deducer.suppose(self.edge, self.mark, LONGEST_RUN)
        } else if let Some(edge) = self.waiting.pop() {
            let fails =
                |&mark: &Mark| deducer.refutes((edge, mark), LONGEST_RUN, &mut self.harmless);
            let Some(mark) = [Mark::Line, Mark::Cross].into_iter().find(fails) else {
                return Poll::Pending;
            };
            self.lemmas.push((edge, mark));
            deducer.board.set(edge, opposite(mark));
            deducer.follow(LONGEST_RUN)
        } else {
            End::Unfinished
        };
        if end == End::Rest && self.lemmas.len() < MOST_LEMMAS {
            self.gather(deducer);
            return Poll::Pending;
        }
        deducer.retract();
        let is_refuted = end == End::Conflict;
        Poll::Ready(
            is_refuted.then(|| deducer.refutation(self.edge, self.mark, &self.lemmas)).flatten(),
        )
    }

    /// Lists the open edges of the nodes that the supposition has touched, to try the newest first.
    /// An edge may be listed twice, but then it is known to be harmless.
    fn gather(&mut self, deducer: &mut Deducer<impl Shape>) {
        let board = &deducer.board;
        let nodes = deducer.supposed().iter().flat_map(|&edge| board.spots.nodes(edge));
        self.waiting.clear();
        self.waiting
            .extend(nodes.flat_map(|node| board.edges_of(node, board.sides[node].unknown())));
        self.harmless.forget();
        deducer.fuel -= (self.waiting.len() + board.sites.len() / 512) as i64;
    }
}
