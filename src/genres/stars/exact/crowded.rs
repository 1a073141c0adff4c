//! Boards with no room to spare, whose side is at most four times their number of stars.
//!
//! At exactly four times, each 2×2 block holds one star. Along a row of blocks a star on the right
//! forces the next to the right, and the columns' counts then allow no change of side at all; and
//! likewise down a column of blocks. Corners may not touch, so sides change only at the middle.
//! That leaves a pinwheel and its mirror image. A smaller board, but for 1×1, has no solution.

use crate::{
    Mark,
    stars::{Solution, puzzle::Puzzle, rules},
};

/// All the solutions, if the board is one of these.
pub(super) fn solutions(puzzle: &Puzzle) -> Option<Vec<Solution>> {
    let (side, half) = (puzzle.side, 2 * puzzle.stars());
    if side > 2 * half || side == 1 {
        return None;
    }
    let pinwheel = |is_mirrored: bool| {
        let is_star = |&cell: &usize| {
            let (row, column) = puzzle.row_and_column(cell);
            let (is_low, is_right) = (row % 2 == 1, column % 2 == 1);
            (is_right == (row < half)) != is_mirrored && (is_low != (column < half)) != is_mirrored
        };
        Solution { side, stars: puzzle.cells().filter(is_star).collect() }
    };
    let fits = |solution: &Solution| {
        let marks = solution.marks();
        let mut pairs = puzzle.marks.iter().zip(&marks);
        pairs.all(|(given, mark)| given == mark || *given == Mark::Unknown)
            && rules::faults(puzzle, &marks).is_empty()
    };
    Some([false, true].map(pinwheel).into_iter().filter(fits).collect())
}
