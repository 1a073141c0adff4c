//! Cells whose colours are known relative to each other: a union-find with parity that rolls back.
//!
//! Each cell holds its class outright, and a merge relabels the smaller class. So a look-up is one
//! load, and a merge can say exactly which cells have news.

use crate::slitherlink::{
    board::state::Board,
    geometry::{
        shape::Shape,
        spots::{Spot, Spots},
    },
};

/// Stands for every cell beyond the rim. Its class is never relabelled.
pub(crate) const EXTERIOR: Spot = Spot(0);

/// The root of a cell's class, then one bit: whether their colours differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(u32);

impl Colour {
    pub(crate) const OUTSIDE: Self = Self(0);
    pub(crate) const INSIDE: Self = Self(1);

    pub(crate) fn root(self) -> Spot {
        Spot(self.0 >> 1)
    }

    /// `None` if nothing is known between the two.
    pub(crate) fn differs_from(self, other: Self) -> Option<bool> {
        (self.0 ^ other.0 < 2).then_some(self != other)
    }
}

#[derive(Clone, Copy, Debug)]
struct Member {
    colour: Colour,
    /// The members of a class form a ring.
    next: Spot,
    /// Of the class, if this is its root.
    size: u32,
}

#[derive(Clone, Copy, Debug)]
struct Merge {
    kept: Spot,
    absorbed: Spot,
    /// What turns the absorbed colours into the kept ones, and back.
    flip: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Classes {
    /// Half a spot's number is index enough.
    members: Vec<Member>,
    merges: Vec<Merge>,
    /// How much of the trail has been taken into account.
    pub(crate) seen: usize,
    /// The number of merges and `seen`, at each open level.
    levels: Vec<(usize, usize)>,
}

impl Classes {
    pub(crate) fn new(board: &Board<impl Shape>) -> Self {
        let exterior = Member { colour: Colour::OUTSIDE, next: EXTERIOR, size: u32::MAX / 2 };
        let members = vec![exterior; board.sites.len() / 2];
        let mut classes = Self { members, merges: Vec::new(), seen: 0, levels: Vec::new() };
        for cell in board.spots.cells() {
            *classes.member(cell) = Member { colour: Colour(cell.0 << 1), next: cell, size: 1 };
        }
        classes
    }

    fn member(&mut self, cell: Spot) -> &mut Member {
        &mut self.members[cell.0 as usize / 2]
    }

    pub(crate) fn colour(&self, cell: Spot) -> Colour {
        self.members[cell.0 as usize / 2].colour
    }

    /// Records whether two cells differ, and visits each cell that this relabels.
    /// Gives false if the contrary is already known.
    #[inline]
    pub(crate) fn relate(
        &mut self,
        cells: [Spot; 2],
        differ: bool,
        visit: impl FnMut(Spot),
    ) -> bool {
        let [first, second] = cells.map(|cell| self.colour(cell));
        if let Some(known) = first.differs_from(second) {
            return known == differ;
        }
        let (mut kept, mut absorbed) = (first.root(), second.root());
        if self.member(kept).size < self.member(absorbed).size {
            (kept, absorbed) = (absorbed, kept);
        }
        let merge = Merge { kept, absorbed, flip: first.0 ^ second.0 ^ u32::from(differ) };
        self.relabel(merge, visit);
        self.splice(merge);
        self.member(kept).size += self.member(absorbed).size;
        self.merges.push(merge);
        true
    }

    #[inline]
    fn relabel(&mut self, Merge { absorbed, flip, .. }: Merge, mut visit: impl FnMut(Spot)) {
        let mut cell = absorbed;
        for _ in 0..self.member(absorbed).size {
            visit(cell);
            let member = self.member(cell);
            member.colour.0 ^= flip;
            cell = member.next;
        }
    }

    /// Joins two rings, or parts them again.
    fn splice(&mut self, Merge { kept, absorbed, .. }: Merge) {
        let next = self.member(kept).next;
        self.member(kept).next = std::mem::replace(&mut self.member(absorbed).next, next);
    }

    pub(crate) fn open_level(&mut self) {
        self.levels.push((self.merges.len(), self.seen));
    }

    pub(crate) fn retract(&mut self) {
        let Some((count, seen)) = self.levels.pop() else { return };
        while self.merges.len() > count
            && let Some(merge) = self.merges.pop()
        {
            self.splice(merge);
            self.relabel(merge, |_| {});
            self.member(merge.kept).size -= self.member(merge.absorbed).size;
        }
        self.seen = seen;
    }

    pub(crate) fn footprint(&self) -> usize {
        size_of_val(&self.members[..]) + size_of_val(&self.merges[..])
    }
}
