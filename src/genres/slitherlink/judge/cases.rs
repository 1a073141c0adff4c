//! The boards that a program is tried on: the traps that first solvers fall into, and then plain
//! puzzles of growing size.

use crate::{
    base::rng::Rng,
    slitherlink::{
        Puzzle, Solution,
        geometry::grid::{Cell, Grid},
        puzzle::Clue,
    },
};

/// Most have no solution, so that a program falls in whichever way it searches.
const TRAPS: [&[&str]; 6] = [
    // Plain and oblong.
    &["4", "33", "3/3", "41", "1/4", "22/22", "23/32", "323/122", "31/22/32"],
    // No lines at all meet every clue.
    &[".", "0", "00/00", "0./.."],
    // No solution.
    &["3", "33/33"],
    // A loop closes before every clue is met.
    &["../.3", "4./.1", ".../..3"],
    // Only a loop that touches itself meets every clue.
    &["4./.4", "232/243/222"],
    // Two loops meet every clue.
    &["4.4", "3.3/3.3", "3.3/.../3.3", "222/242/222", "22.22/22.22", "2..2/.22./.22./2..2"],
];

pub(super) fn up_to(side: usize) -> Vec<Puzzle> {
    let traps = TRAPS.into_iter().flatten().map(|rows| Puzzle::drawn(rows));
    let sizes = (3..=side).flat_map(|side| [(side - 1, side), (side, side - 1), (side, side)]);
    let mut cases: Vec<Puzzle> =
        traps.chain(sizes.skip(2).map(|(rows, cols)| plain(Grid { rows, cols }))).collect();
    cases.retain(|puzzle| puzzle.grid.rows.max(puzzle.grid.cols) <= side);
    cases.sort_by_key(|puzzle| puzzle.clues.len());
    cases
}

/// A winding loop with most of its clues, so that a textbook solver is quick. Each size has its own.
fn plain(grid: Grid) -> Puzzle {
    let (count, mut rng) = (grid.cell_count(), Rng::new((grid.rows << 8 | grid.cols) as u64));
    let mut outline = Solution { grid, inside: vec![true; count] };
    for _ in 0..20 * count {
        let cell = Cell(rng.below(count) as u32);
        let is_flipped =
            outline.gain_if_flippable(cell).is_some_and(|gain| gain >= 0 || rng.below(8) == 0);
        outline.inside[cell] ^= is_flipped;
    }
    let mut puzzle = outline.full_clues();
    puzzle.clues.iter_mut().filter(|_| rng.below(4) == 0).for_each(|clue| *clue = Clue::Blank);
    puzzle
}
