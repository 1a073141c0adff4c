//! Random small Slitherlinks for property tests. They shrink towards small boards with few clues.

use std::{cell::RefCell, sync::LazyLock};

use proptest::{collection::vec, option, prelude::*, sample::Index, test_runner::TestRunner};

use super::{
    boards::mark_in,
    oracle::{Loop, all_loops},
    seeded,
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

/// How likely each thing is to be on a board, in tenths.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shares {
    pub(crate) clues: u8,
    pub(crate) lines: u8,
    pub(crate) crosses: u8,
    /// With no mark on the rim, colours are known only relative to each other.
    pub(crate) spares_rim: bool,
}

/// Part of the way to one of these loops, which must all be of one size. One mark in 64 is wrong.
pub(crate) fn part_solved(
    loops: &[Loop],
    shares: impl Strategy<Value = Shares>,
) -> impl Strategy<Value = Puzzle> {
    let grid = Puzzle::drawn(&loops[0].clue_rows().join("/")).grid;
    let dice = (vec(0..10_u8, grid.cell_count()), vec(0..640_u16, grid.edge_count()));
    (any::<Index>(), shares, dice).prop_map(move |(at, shares, (cell_dice, edge_dice))| {
        let planted = *at.get(loops);
        let mut puzzle = Puzzle::drawn(&planted.clue_rows().join("/"));
        let dropped = puzzle.clues.iter_mut().zip(cell_dice);
        dropped
            .filter(|(_, die)| die + shares.clues < 10)
            .for_each(|(clue, _)| *clue = Clue::Blank);
        for (edge, die) in grid.edges().zip(edge_dice) {
            let is_line = mark_in(planted, grid.edge_place(edge)) == Mark::Line;
            let share = if is_line { shares.lines } else { shares.crosses };
            let is_spared = shares.spares_rim && grid.flanks(edge).contains(&None);
            if die / 64 + u16::from(share) >= 10 && !is_spared {
                let is_wrong = die % 64 == 63;
                puzzle.edges[edge] = if is_line != is_wrong { Mark::Line } else { Mark::Cross };
            }
        }
        puzzle
    })
}

/// Many clues and a few marks, as in a game.
pub(crate) fn as_played() -> impl Strategy<Value = Shares> {
    (2..9_u8, 0..4_u8).prop_map(|(clues, marks)| Shares {
        clues,
        lines: marks,
        crosses: marks,
        spares_rim: false,
    })
}

/// Runs a property that also keeps a tally, which the `proptest!` macro does not allow.
pub(crate) fn for_all<S: Strategy>(cases: u32, values: S, check: impl FnMut(S::Value)) {
    let check = RefCell::new(check);
    let outcome = TestRunner::new(seeded::config(cases)).run(&values, |value| {
        check.borrow_mut()(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure:?}"));
}
