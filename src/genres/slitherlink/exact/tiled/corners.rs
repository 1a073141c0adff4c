//! The facts on any tiling: what each corner may hold, for when no guess is open.
//!
//! A face and a vertex each strike out the counts that the other leaves no drawing for.

use std::collections::VecDeque;

use crate::{
    clause_learning::{Literal, NO, Trail, YES},
    slitherlink::{
        board::ring::{Counts, Ring, corners_within},
        exact::nodes::{Cause, Nodes},
        geometry::{
            spots::{MOST_SIDES, Spot, SpotNames, Spots, bits},
            tiled::Tiled,
        },
    },
};

/// The work after which [`CornerFacts::deduce`] pauses.
const WORK_PER_CALL: u64 = 5_000;

#[derive(Clone, Debug)]
pub(crate) struct CornerFacts {
    counts: Vec<Counts>,
    /// The nodes that have news.
    agenda: VecDeque<Spot>,
    is_listed: Vec<bool>,
    /// How much of the trail has been taken in.
    absorbed: usize,
}

impl CornerFacts {
    pub(crate) fn new(nodes: &Nodes<Tiled>) -> Self {
        let spots = &nodes.spots;
        let mut facts = Self {
            counts: vec![Counts::ANY; spots.corner_count()],
            agenda: VecDeque::new(),
            is_listed: nodes.drawings.iter().map(|&totals| totals == u16::MAX).collect(),
            absorbed: 0,
        };
        let bends = spots.vertices().filter(|&vertex| spots.ring(vertex).len() == 2);
        spots.cells().chain(bends).for_each(|node| facts.list(node));
        facts
    }

    /// Whether a corner holds just one line, if that is known.
    pub(crate) fn is_odd(&self, corner: u32) -> Option<bool> {
        let counts = self.counts[corner as usize];
        (counts == Counts::ONE || counts.and(Counts::ONE) == Counts::NONE)
            .then_some(counts == Counts::ONE)
    }

    /// A face without a clue always seems to be listed.
    #[inline(always)]
    fn list(&mut self, node: Spot) {
        if !std::mem::replace(&mut self.is_listed[node], true) {
            self.agenda.push_back(node);
        }
    }

    /// Deduces until nothing more follows (true), or a slice of work is done (false).
    pub(crate) fn deduce(
        &mut self,
        nodes: &Nodes<Tiled>,
        trail: &mut Trail<Cause>,
    ) -> Result<bool, Cause> {
        for _ in 0..WORK_PER_CALL {
            if let Some(literal) = trail.literals().get(self.absorbed) {
                let spot = Spot::from_index(literal.variable());
                if nodes.is_edge(spot) {
                    nodes.spots.nodes(spot).into_iter().for_each(|node| self.list(node));
                }
                self.absorbed += 1;
            } else if let Some(node) = self.agenda.pop_front() {
                self.revise(node, nodes, trail)?;
                trail.work += 2;
            } else {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn revise(
        &mut self,
        node: Spot,
        nodes: &Nodes<Tiled>,
        trail: &mut Trail<Cause>,
    ) -> Result<(), Cause> {
        self.is_listed[node] = false;
        let (edges, corners) = (nodes.spots.ring(node), nodes.spots.corners(node));
        let (sides, totals) = (edges.len(), nodes.drawings[node]);
        let mut ring = Ring { sides, totals, may_be: [0; 2], corners: [Counts::ANY; MOST_SIDES] };
        for (side, (edge, corner)) in edges.iter().zip(corners).enumerate() {
            let value = trail.values()[edge.index()];
            ring.may_be[0] |= u16::from(value != YES) << side;
            ring.may_be[1] |= u16::from(value != NO) << side;
            ring.corners[side] = self.counts[corner.number as usize];
        }
        let open = ring.may_be[0] & ring.may_be[1];
        if open == 0 {
            // Counting checks a finished node.
            return Ok(());
        }
        let left = ring.narrowed();
        if left.is_impossible() {
            return Err(Cause::Facts);
        }
        let still_open = left.may_be[0] & left.may_be[1];
        for side in bits(open & !still_open) {
            trail.assign_fact(Literal::new(edges[side].index(), left.may_be[1] >> side & 1 == 1));
        }
        for at in bits(corners_within(still_open, sides)) {
            let corner = corners[at];
            if left.corners[at] != ring.corners[at] && nodes.spots.is_on_board(corner.partner) {
                self.counts[corner.number as usize] = left.corners[at];
                self.list(corner.partner);
            }
        }
        Ok(())
    }
}
