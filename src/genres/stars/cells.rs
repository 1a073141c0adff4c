//! Sets of cells, and how many stars fit in one.

use std::ops::{BitAnd, BitOr, Sub};

use super::{
    lines::{bits, flanks},
    puzzle::MAX_SIDE,
};
use crate::Place;

/// A row and a column.
pub(super) type At = (usize, usize);

/// For each row, a bit for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells(pub(super) [u32; MAX_SIDE]);

impl Cells {
    pub(super) fn one(at: At) -> Self {
        Self::from_iter([at])
    }

    pub(super) fn insert(&mut self, (row, column): At) {
        self.0[row] |= 1 << column;
    }

    pub(super) fn without(mut self, (row, column): At) -> Self {
        self.0[row] &= !(1 << column);
        self
    }

    pub(super) fn contains(&self, (row, column): At) -> bool {
        self.0[row] >> column & 1 == 1
    }

    /// The columns that it reaches.
    pub(super) fn columns(&self) -> u32 {
        self.0.iter().fold(0, |all, row| all | row)
    }

    pub(super) fn rows(&self) -> u32 {
        self.0.iter().rev().fold(0, |all, &row| all << 1 | u32::from(row != 0))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.columns() == 0
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub(super) fn first(&self) -> Option<At> {
        let row = self.0.iter().position(|&row| row != 0)?;
        Some((row, self.0[row].trailing_zeros() as usize))
    }

    /// In reading order.
    pub(super) fn iter(self) -> impl Iterator<Item = At> {
        let rows = (0..MAX_SIDE).rev().find(|&row| self.0[row] != 0).map_or(0, |last| last + 1);
        (0..rows).flat_map(move |row| bits(self.0[row]).map(move |column| (row, column)))
    }

    pub(super) fn places(self) -> impl Iterator<Item = Place> {
        self.iter().map(|(row, column)| Place::Cell(row as u16, column as u16))
    }

    /// The cells that touch one, some of which may be off the board.
    pub(super) fn around((row, column): At) -> Self {
        let mut around = Self::default();
        around.0[row.saturating_sub(1)..(row + 2).min(MAX_SIDE)]
            .fill(flanks(1 << column) | 1 << column);
        around.without((row, column))
    }

    /// So many of the cells, no two of which touch.
    pub(super) fn placement(self, stars: i8) -> Option<Self> {
        let mut chosen = Self::default();
        self.fit(0, stars, &mut chosen).then_some(chosen)
    }

    /// How many stars fit, up to `most`.
    pub(super) fn room(self, most: i8) -> i8 {
        (1..=most).take_while(|&stars| self.fit(0, stars, &mut Self::default())).count() as i8
    }

    /// The first cell is as good as any that it touches, unless those do not touch each other.
    fn fit(mut self, mut row: usize, mut stars: i8, chosen: &mut Self) -> bool {
        while stars > 0 {
            let Some(skipped) = self.0[row..].iter().position(|&row| row != 0) else {
                return false;
            };
            row += skipped;
            let bit = self.0[row] & self.0[row].wrapping_neg();
            let below = self.0.get(row + 1).copied().unwrap_or(0);
            let is_choice =
                stars > 1 && below & bit >> 1 != 0 && (below | self.0[row]) & bit << 1 != 0;
            self.0[row] ^= bit;
            if is_choice
                && let mut other = *chosen
                && self.fit(row, stars, &mut other)
            {
                *chosen = other;
                return true;
            }
            chosen.0[row] |= bit;
            self.0[row..].iter_mut().take(2).for_each(|row| *row &= !(flanks(bit) | bit));
            stars -= 1;
        }
        true
    }
}

impl FromIterator<At> for Cells {
    fn from_iter<I: IntoIterator<Item = At>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|at| set.insert(at));
        set
    }
}

macro_rules! set_operation {
    ($name:ident, $method:ident, $combine:expr) => {
        impl $name for Cells {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|row| $combine(self.0[row], other.0[row])))
            }
        }
    };
}

set_operation!(BitAnd, bitand, |one, other| one & other);
set_operation!(BitOr, bitor, |one, other| one | other);
set_operation!(Sub, sub, |one: u32, other: u32| one & !other);
