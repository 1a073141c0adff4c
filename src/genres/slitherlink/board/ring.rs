//! The ways to draw the edges round one node, given what its corners may hold.

use super::{local::Site, state::Board};
use crate::slitherlink::geometry::{
    spots::{MOST_SIDES, SideSet, Spot},
    tiled::Tiled,
};

/// Bit k is set if a corner may hold k lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counts(pub(crate) u8);

impl Counts {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ONE: Self = Self(0b010);
    pub(crate) const AT_MOST_ONE: Self = Self(0b011);
    pub(crate) const AT_LEAST_ONE: Self = Self(0b110);
    pub(crate) const EVEN: Self = Self(0b101);
    pub(crate) const ANY: Self = Self(0b111);

    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// A bit for each corner of a node with so many sides, if both of its own are in the set.
#[inline]
pub(crate) fn corners_within(set: u16, sides: usize) -> u16 {
    set & (set << 1 | set >> (sides - 1))
}

/// What is known at a clue or a dot. Corner `k` lies between side `k` and the one before.
#[derive(Clone, Copy)]
pub(crate) struct Ring {
    pub(crate) sides: usize,
    /// A bit for each number of lines that the node may have.
    pub(crate) totals: u16,
    /// The sides that may be crosses, and those that may be lines.
    pub(crate) may_be: [u16; 2],
    pub(crate) corners: [Counts; MOST_SIDES],
}

impl Ring {
    /// By its marks alone.
    #[inline]
    pub(crate) fn at(board: &Board<Tiled>, node: Spot) -> Self {
        let (site, sides) = (board.sites[node], board.sides[node]);
        let unclued = if site == Site::Vertex { 0b101 } else { u16::MAX };
        Self {
            sides: board.spots.ring(node).len(),
            totals: site.clue().map_or(unclued, |clue| 1 << clue),
            may_be: [sides.crosses(), sides.lines()].map(|marked| marked | sides.unknown()),
            corners: [Counts::ANY; MOST_SIDES],
        }
    }

    pub(crate) fn is_impossible(&self) -> bool {
        self.may_be == [0, 0]
    }

    /// Keeps only what some drawing has. It goes round once each way, with the totals so far as a
    /// set, for either mark on the first side.
    pub(crate) fn narrowed(&self) -> Self {
        let mut left = Self { may_be: [0; 2], corners: [Counts::NONE; MOST_SIDES], ..*self };
        // All ones if the side may have that many lines, after one that has `before`.
        let allows = |side: usize, before: usize, lines: usize| {
            let holds = u16::from(self.corners[side].0) >> (before + lines);
            (holds & self.may_be[lines] >> side & 1).wrapping_neg()
        };
        for first in (0..2).filter(|&lines| self.may_be[lines] & 1 == 1) {
            let mut reached = [[0u16; 2]; MOST_SIDES];
            reached[0][first] = 1 << first;
            for side in 1..self.sides {
                let [cross, line] = reached[side - 1];
                reached[side] = [0, 1].map(|lines| {
                    (cross & allows(side, 0, lines) | line & allows(side, 1, lines)) << lines
                });
            }
            // The totals, up to and with the side before, from which the ring can be finished.
            let mut viable = [0, 1].map(|last| self.totals & allows(0, last, first));
            for last in 0..2 {
                left.keep(0, last, first, reached[self.sides - 1][last] & viable[last]);
            }
            for side in (1..self.sides).rev() {
                viable = [0, 1].map(|before| {
                    let [cross, line] =
                        [0, 1].map(|lines| viable[lines] >> lines & allows(side, before, lines));
                    left.keep(side, before, 0, reached[side - 1][before] & cross);
                    left.keep(side, before, 1, reached[side - 1][before] & line);
                    cross | line
                });
            }
        }
        left
    }

    #[inline(always)]
    fn keep(&mut self, side: usize, before: usize, lines: usize, totals: u16) {
        self.may_be[lines] |= u16::from(totals != 0) << side;
        self.corners[side].0 |= u8::from(totals != 0) << (before + lines);
    }
}
