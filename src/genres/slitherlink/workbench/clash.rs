//! A minimal set of clues that no loop fits.
//!
//! Clues are dropped in batches, those farthest from where the solver failed first, as long as the
//! board stays impossible. A batch that cannot go is halved; a single clue that cannot go is needed.

use super::shared::{numbered_cells, share_done};
use crate::{
    Place,
    base::job::Job,
    slitherlink::{
        Puzzle, Solution,
        exact::{FUEL_PER_SLICE, LoopSearch, Outcome},
        geometry::{grid::Cell, shape::Shape},
        puzzle::Clue,
    },
};

/// After this many slices a batch is halved, as if it could not go. One clue gets all that it takes.
const PATIENCE: u32 = 4;

pub(super) struct ClashJob<G: Shape> {
    /// Always impossible.
    puzzle: Puzzle<G>,
    /// The clues not yet known to be needed. The last `batch` of them are on trial.
    waiting: Vec<Cell>,
    /// 0 at first, while the whole puzzle is searched to find where it fails.
    batch: usize,
    total: usize,
    trial: Option<LoopSearch<G>>,
    slices: u32,
    /// The latest loop that fitted a trial; the next is likely to be near it.
    near_miss: Option<Solution<G>>,
}

impl<G: Shape> ClashJob<G> {
    pub(super) fn new(puzzle: &Puzzle<G>) -> Self {
        let waiting = numbered_cells(puzzle);
        let (puzzle, total) = (puzzle.clone(), waiting.len());
        Self { puzzle, waiting, batch: 0, total, trial: None, slices: 0, near_miss: None }
    }

    fn without_batch(&self) -> Puzzle<G> {
        let mut puzzle = self.puzzle.clone();
        self.waiting
            .iter()
            .rev()
            .take(self.batch)
            .for_each(|&cell| puzzle.clues[cell] = Clue::Blank);
        puzzle
    }

    fn begin_trial(&mut self) -> LoopSearch<G> {
        self.slices = 0;
        let mut search = LoopSearch::new(&self.without_batch());
        if let Some(solution) = &self.near_miss {
            search.prefer(solution);
        }
        search
    }

    fn sort_by_distance_from(&mut self, (row, col): (usize, usize)) {
        let grid = self.puzzle.grid.clone();
        let mut rings = vec![Vec::new(); grid.bounds().rows + grid.bounds().cols];
        for &cell in &self.waiting {
            let position = grid.cell_position(cell);
            rings[position.0.abs_diff(row) + position.1.abs_diff(col)].push(cell);
        }
        self.waiting = rings.concat();
    }
}

impl<G: Shape> Job for ClashJob<G> {
    type Output = Vec<Place>;

    fn advance(&mut self) -> Option<Vec<Place>> {
        let mut fuel = FUEL_PER_SLICE;
        while !self.waiting.is_empty() {
            if fuel == 0 {
                return None;
            }
            let mut search = self.trial.take().unwrap_or_else(|| self.begin_trial());
            match search.run(&mut fuel) {
                Outcome::Exhausted if self.batch == 0 => {
                    self.sort_by_distance_from(search.trouble_spot());
                    self.batch = self.waiting.len().div_ceil(2);
                }
                Outcome::Exhausted => {
                    self.puzzle = self.without_batch();
                    self.waiting.truncate(self.waiting.len() - self.batch);
                    self.batch = (2 * self.batch).min(self.waiting.len().div_ceil(2));
                }
                Outcome::Paused if self.batch <= 1 || self.slices < PATIENCE => {
                    self.slices += 1;
                    self.trial = Some(search);
                }
                Outcome::Paused => self.batch /= 2,
                Outcome::Found(solution) => {
                    self.near_miss = Some(solution);
                    if self.batch > 1 {
                        self.batch /= 2;
                    } else {
                        self.waiting.pop();
                    }
                }
            }
        }
        let needed = numbered_cells(&self.puzzle).into_iter();
        Some(needed.map(|cell| self.puzzle.grid.cell_place(cell)).collect())
    }

    fn progress(&self) -> f64 {
        share_done(self.waiting.len(), self.total)
    }
}
