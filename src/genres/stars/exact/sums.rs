//! Whether the units' counts can be met at all in whole numbers, of any sign.
//!
//! Diagonal stripes on an even board have no solution with one star, for the reason that a cyclic
//! Latin square of even order has no transversal: a sum leaves the wrong remainder. No search sees
//! that in good time, and Euclid's algorithm on the cells' columns of the system does.

use crate::{
    Mark,
    stars::puzzle::{Cell, MAX_SIDE, Puzzle},
};

const UNITS: usize = 3 * MAX_SIDE;

/// A number for each unit.
type Counts = [i64; UNITS];

/// Past this a product could overflow, and nothing is concluded.
const LARGEST: i64 = 1 << 30;

fn counts_of(puzzle: &Puzzle, cell: Cell) -> Option<Counts> {
    let (row, column) = puzzle.row_and_column(cell);
    let mut counts = [0; UNITS];
    for unit in [row, MAX_SIDE + column, 2 * MAX_SIDE + usize::from(puzzle.region_of(cell)?)] {
        counts[unit] = 1;
    }
    Some(counts)
}

fn subtract(counts: &mut Counts, other: &Counts, times: i64) -> Option<()> {
    counts.iter_mut().zip(other).for_each(|(count, other)| *count -= other * times);
    counts.iter().all(|count| count.abs() < LARGEST).then_some(())
}

/// Adds to a basis in echelon form, and says whether it was already a sum of its vectors.
fn absorb(basis: &mut [Counts], mut counts: Counts) -> Option<bool> {
    let mut was_spanned = true;
    for (unit, pivot) in basis.iter_mut().enumerate() {
        while counts[unit] != 0 {
            let times = counts[unit].checked_div(pivot[unit]).unwrap_or(0);
            subtract(&mut counts, pivot, times)?;
            if counts[unit] != 0 {
                std::mem::swap(&mut counts, pivot);
                was_spanned = false;
            }
        }
    }
    Some(was_spanned)
}

/// `None` if the numbers grew too large to tell.
pub(super) fn can_be_met(puzzle: &Puzzle) -> Option<bool> {
    let of_marked = |mark| puzzle.marked(mark).filter_map(|cell| counts_of(puzzle, cell));
    let mut basis = vec![[0; UNITS]; UNITS];
    of_marked(Mark::Unknown).try_for_each(|counts| absorb(&mut basis, counts).map(drop))?;
    let mut wanted = [0; UNITS];
    wanted.chunks_mut(MAX_SIDE).for_each(|kind| kind[..puzzle.side].fill(puzzle.stars.into()));
    of_marked(Mark::Star).try_for_each(|star| subtract(&mut wanted, &star, 1))?;
    absorb(&mut basis, wanted)
}
