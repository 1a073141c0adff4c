//! The edges round a node and their marks, for any number of sides.

use std::iter::Take;

use crate::slitherlink::geometry::spots::{MOST_SIDES, SideSet, Spot};

/// The edges of a node, clockwise.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edges {
    edges: [Spot; MOST_SIDES],
    pub(super) count: u8,
}

impl Edges {
    pub(super) fn of(spots: impl Iterator<Item = Spot>) -> Self {
        let mut ring = Self::default();
        for spot in spots {
            ring.edges[usize::from(ring.count)] = spot;
            ring.count += 1;
        }
        ring
    }
}

impl AsRef<[Spot]> for Edges {
    #[inline(always)]
    fn as_ref(&self) -> &[Spot] {
        &self.edges[..self.count.into()]
    }
}

impl IntoIterator for Edges {
    type Item = Spot;
    type IntoIter = Take<std::array::IntoIter<Spot, MOST_SIDES>>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.edges.into_iter().take(self.count.into())
    }
}

/// The marks round a node with any number of sides.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ManySides {
    lines: u16,
    crosses: u16,
    unknown: u16,
}

impl ManySides {
    pub(super) fn crossed(count: u8) -> Self {
        Self { lines: 0, crosses: (1u16 << count) - 1, unknown: 0 }
    }
}

impl SideSet for ManySides {
    #[inline(always)]
    fn lines(self) -> u16 {
        self.lines
    }

    #[inline(always)]
    fn crosses(self) -> u16 {
        self.crosses
    }

    #[inline(always)]
    fn unknown(self) -> u16 {
        self.unknown
    }

    #[inline(always)]
    fn toggle(&mut self, side: usize, is_line: bool) {
        *if is_line { &mut self.lines } else { &mut self.crosses } ^= 1 << side;
        self.unknown ^= 1 << side;
    }

    #[inline(always)]
    fn packed(self) -> Option<u8> {
        None
    }
}
