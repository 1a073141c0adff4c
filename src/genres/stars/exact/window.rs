//! A small region and its rim as an 8×8 board of bits, in which all its placements are tried.

use crate::stars::lines::bits;

/// The most rows or columns that the region's own cells may span.
pub(super) const SPAN: usize = 6;

/// The bit of the first cell within the rim.
const CORNER: usize = 9;

/// The cells that touch the first within the rim.
const AROUND: u64 = 0x07_05_07;

/// Where `need` stars among `cells` leave no room for another: cells that touch a star in every
/// placement, and own cells that are in none. `None` if there is no placement.
///
/// `rows` are the region's open cells, shifted to the left edge. The answer has a byte for each row,
/// and starts one row and one column earlier.
pub(super) fn ruled_out(rows: impl Iterator<Item = u32>, need: i8) -> Option<[u8; 8]> {
    let cells =
        rows.enumerate().fold(0, |all, (row, it)| all | u64::from(it) << (8 * row + CORNER));
    let mut tally = Tally { always_touched: u64::MAX, used: 0 };
    tally.place(cells, need, 0, 0);
    (tally.used != 0).then(|| (tally.always_touched | cells & !tally.used).to_le_bytes())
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
