//! Boards for the tests, and an oracle that shares no code with the solvers.

use super::{Puzzle, puzzle::NO_REGION};
use crate::{Mark, base::rng::Rng};

/// Up to `most` solutions, by trying each cell in turn. Each is a list of cells in reading order.
pub(crate) fn oracle(puzzle: &Puzzle, most: usize) -> Vec<Vec<usize>> {
    fn go(
        puzzle: &Puzzle,
        from: usize,
        stars: &mut Vec<usize>,
        all: &mut Vec<Vec<usize>>,
        most: usize,
    ) {
        let (n, k) = (puzzle.side, usize::from(puzzle.stars));
        let row = stars.len() / k;
        if row == n {
            let is_kept = |cell| puzzle.marks[cell] != Mark::Star || stars.contains(&cell);
            all.extend((0..n * n).all(is_kept).then(|| stars.clone()));
            return;
        }
        for cell in from.max(row * n)..(row + 1) * n {
            let count = |same: &dyn Fn(usize) -> bool| stars.iter().filter(|&&it| same(it)).count();
            let fits = puzzle.marks[cell] != Mark::Cross
                && puzzle.regions[cell] != NO_REGION
                && count(&|it| (it / n).abs_diff(row) < 2 && (it % n).abs_diff(cell % n) < 2) == 0
                && count(&|it| it % n == cell % n) < k
                && count(&|it| puzzle.regions[it] == puzzle.regions[cell]) < k;
            if fits && all.len() < most {
                stars.push(cell);
                go(puzzle, cell + 1, stars, all, most);
                stars.pop();
            }
        }
    }
    let mut all = Vec::new();
    go(puzzle, 0, &mut Vec::new(), &mut all, most);
    all
}

/// The board whose regions a rule gives by row and column.
pub(crate) fn patterned(side: usize, stars: u8, rule: impl Fn(usize, usize) -> usize) -> Puzzle {
    let regions = (0..side * side).map(|cell| rule(cell / side, cell % side) as u8);
    Puzzle::with_regions(side, stars, regions.collect())
}

/// Up to 10×10: stripes worn into blobs, some in pieces or with cells in no region.
pub(crate) fn random_board(seed: u64) -> Puzzle {
    let mut rng = Rng::new(seed);
    let (side, stars) =
        [(4, 1), (5, 1), (6, 1), (7, 1), (8, 1), (8, 2), (9, 2), (10, 2)][rng.below(8)];
    let mut puzzle = patterned(side, stars, |row, _| row);
    let has_holes = rng.below(4) == 0;
    for _ in 0..rng.below(6 * side * side) {
        let cell = rng.below(side * side);
        let near: Vec<usize> = puzzle.beside(cell).collect();
        let region = puzzle.regions[cell];
        if puzzle.regions.iter().filter(|&&it| it == region).count() > 3 * usize::from(stars) - 1 {
            let is_hole = has_holes && rng.below(60) == 0;
            puzzle.regions[cell] =
                if is_hole { NO_REGION } else { puzzle.regions[near[rng.below(near.len())]] };
        }
    }
    puzzle.renumbered()
}

/// The same, with a few marks that may be wrong.
pub(crate) fn random_position(seed: u64) -> Puzzle {
    let (mut puzzle, mut rng) = (random_board(seed), Rng::new(!seed));
    for _ in 0..rng.below(puzzle.side) {
        let cell = rng.below(puzzle.marks.len());
        let is_star = rng.below(8) == 0 && puzzle.regions[cell] != NO_REGION;
        puzzle.marks[cell] = if is_star { Mark::Star } else { Mark::Cross };
    }
    puzzle
}

/// Makes a step's changes, which must start from the marks that are there.
pub(crate) fn apply(puzzle: &mut Puzzle, changes: &[crate::Change]) {
    for change in changes {
        let cell = puzzle.cell_of(change.at).unwrap();
        assert_eq!(std::mem::replace(&mut puzzle.marks[cell], change.to), change.from);
    }
}
