//! A small region and its rim as an 8×8 board of bits, in which all its placements are tried.

use crate::stars::{cells::At, lines::bits};

/// A region with more open cells than this is seldom worth a look.
pub(super) const FEW_CELLS: u16 = 10;

/// The most rows or columns that the region's own cells may span.
const SPAN: usize = 6;

/// The bit of the first cell within the rim, and the cells that touch it.
const CORNER: usize = 9;
const AROUND: u64 = 0x07_05_07;

/// A region's open cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    top: u8,
    left: u8,
    /// A byte for each row, from one row and one column before the region.
    cells: [u8; 8],
}

impl Window {
    /// Of cells in these rows and columns. `None` if they are too far apart to be worth it.
    #[inline(always)]
    pub(super) fn new(
        rows: u32,
        columns: u32,
        need: i8,
        in_row: impl Fn(usize) -> u32,
    ) -> Option<Self> {
        let (top, left) = (rows.trailing_zeros() as usize, columns.trailing_zeros() as usize);
        let span = if need == 1 { 3 } else { SPAN };
        ((rows >> top | columns >> left) >> span == 0).then(|| {
            let shifted = |row| u64::from(in_row(row) >> left) << (8 * (row - top) + CORNER);
            let cells = bits(rows).fold(0, |all, row| all | shifted(row)).to_le_bytes();
            Self { top: top as u8, left: left as u8, cells }
        })
    }

    pub(super) fn contains(self, (row, column): At) -> bool {
        let down = (row + 1).wrapping_sub(self.top.into());
        let across = (column + 1).wrapping_sub(self.left.into());
        down.max(across) < 8 && self.cells[down] >> across & 1 == 1
    }

    /// By row, the cells that touch a star in every placement, and its own that are in none. A row may
    /// be off the board. `None` if there is no placement.
    #[inline(always)]
    pub(super) fn ruled_out(self, need: i8) -> Option<impl Iterator<Item = (usize, u32)>> {
        let (cells, mut tally) =
            (u64::from_le_bytes(self.cells), Tally { always_touched: u64::MAX, used: 0 });
        tally.place(cells, need, 0, 0);
        let mut rest = tally.always_touched | cells & !tally.used;
        let rows = std::iter::from_fn(move || {
            let down = (rest != 0).then(|| rest.trailing_zeros() as usize / 8)?;
            let places = rest >> (8 * down) & 0xff;
            rest ^= places << (8 * down);
            Some((
                (usize::from(self.top) + down).wrapping_sub(1),
                (places << self.left >> 1) as u32,
            ))
        });
        (tally.used != 0).then_some(rows)
    }
}

struct Tally {
    always_touched: u64,
    used: u64,
}

impl Tally {
    fn place(&mut self, mut rest: u64, need: i8, touched: u64, chosen: u64) {
        for bit in bits(rest) {
            rest &= rest - 1;
            let around = AROUND << (bit - CORNER);
            if need == 1 {
                self.always_touched &= touched | around;
                self.used |= chosen | 1 << bit;
            } else {
                self.place(rest & !around, need - 1, touched | around, chosen | 1 << bit);
            }
        }
    }
}
