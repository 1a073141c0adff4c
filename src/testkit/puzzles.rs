//! Random small Slitherlinks for property tests. They shrink towards small boards with few clues.

use std::sync::LazyLock;

use proptest::{collection::vec, option, prelude::*, sample::Index};

use super::{
    boards::mark_in,
    oracle::{Loop, all_loops},
};
use crate::{
    Mark,
    slitherlink::{Puzzle, puzzle::Clue},
};

const SIZES: [(usize, usize); 10] =
    [(1, 1), (1, 4), (3, 1), (2, 2), (2, 3), (2, 5), (3, 3), (4, 3), (3, 5), (4, 4)];

static LOOPS: LazyLock<[Vec<Loop>; SIZES.len()]> =
    LazyLock::new(|| SIZES.map(|(rows, cols)| all_loops(rows, cols)));

/// Every loop on a board as large as this puzzle.
pub(crate) fn loops_for(puzzle: &Puzzle) -> &'static [Loop] {
    let size = (puzzle.grid.rows, puzzle.grid.cols);
    &LOOPS[SIZES.iter().position(|&known| known == size).unwrap()]
}

/// Some clues and marks of a loop. A few also get a clue or marks that may not fit it.
pub(crate) fn small_puzzles() -> impl Strategy<Value = Puzzle> {
    let planted = (0..SIZES.len(), any::<Index>()).prop_map(|(size, at)| *at.get(&LOOPS[size]));
    let kept = (0..=10_u8, vec(0..10_u8, 16));
    let slip = option::weighted(0.3, (any::<Index>(), 0..5_u8));
    let marks = option::weighted(0.3, vec((any::<Index>(), prop::bool::weighted(0.2)), 1..6));
    (planted, kept, slip, marks).prop_map(|(planted, (share, dice), slip, marks)| {
        let mut puzzle = Puzzle::drawn(&planted.clue_rows().join("/"));
        let dropped = puzzle.clues.iter_mut().zip(dice).filter(|&(_, die)| die >= share);
        dropped.for_each(|(clue, _)| *clue = Clue::Blank);
        if let Some((at, lines)) = slip {
            *at.get_mut(&mut puzzle.clues) = Clue::Count(lines);
        }
        let edges: Vec<_> = puzzle.grid.edges().collect();
        for (at, is_wrong) in marks.unwrap_or_default() {
            let edge = *at.get(&edges);
            let is_line = mark_in(planted, puzzle.grid.edge_place(edge)) == Mark::Line;
            puzzle.edges[edge] = if is_line != is_wrong { Mark::Line } else { Mark::Cross };
        }
        puzzle
    })
}
