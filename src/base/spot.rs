//! A place as an index, in the numbering in which a genre's solvers work.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(pub(crate) u32);

impl Spot {
    #[inline(always)]
    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

impl<T> Index<Spot> for [T] {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        &self[spot.index()]
    }
}

impl<T> Index<Spot> for Vec<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        &self[spot.0 as usize]
    }
}

impl<T> IndexMut<Spot> for Vec<T> {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self[spot.0 as usize]
    }
}
