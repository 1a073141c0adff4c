//! The clues that a unique puzzle can do without.
//!
//! Once a clue is gone, any new solution breaks it, and so differs from the old one on a side of
//! its cell. A search for each side settles that without solving the rest of the board.

use super::shared::{numbered_cells, share_done};
use crate::{
    Place, Verdict,
    base::{job::Job, rng::Rng},
    slitherlink::{
        Puzzle, Solution,
        exact::{FUEL_PER_SLICE, LoopSearch, Outcome, SolveJob},
        geometry::{
            grid::{Cell, Grid},
            shape::Shape,
        },
        puzzle::Clue,
    },
};

/// Gives the clues that can go.
pub(super) struct SpareJob<G: Shape> {
    puzzle: Puzzle<G>,
    solution: Solution<G>,
    /// Whether a clue that can go stays away while the rest are tried.
    cumulative: bool,
    /// The last is on trial.
    waiting: Vec<Cell>,
    total: usize,
    /// The search without that clue, and the side that it is trying to change.
    trial: Option<(LoopSearch<G>, usize)>,
    spare: Vec<Place>,
}

impl<G: Shape> SpareJob<G> {
    pub(super) fn each_alone(puzzle: &Puzzle<G>, solution: Solution<G>) -> Self {
        let mut waiting = numbered_cells(puzzle);
        waiting.reverse();
        let (puzzle, total) = (puzzle.clone(), waiting.len());
        Self { puzzle, solution, cumulative: false, waiting, total, trial: None, spare: Vec::new() }
    }

    /// In a scattered order, so that the clues that remain are spread evenly.
    fn one_after_another(puzzle: &Puzzle<G>, solution: Solution<G>) -> Self {
        let mut sparing = Self { cumulative: true, ..Self::each_alone(puzzle, solution) };
        Rng::new(0).shuffle(&mut sparing.waiting);
        sparing
    }

    /// Whether the clue can go, or `None` when the fuel is spent.
    fn is_spare(&mut self, cell: Cell, fuel: &mut u64) -> Option<bool> {
        let (search, side) = self.trial.get_or_insert_with(|| {
            let clue = std::mem::replace(&mut self.puzzle.clues[cell], Clue::Blank);
            let mut search = LoopSearch::new(&self.puzzle);
            self.puzzle.clues[cell] = clue;
            search.prefer(&self.solution);
            (search, 0)
        });
        let grid = &self.puzzle.grid;
        while let Some(edge) = grid.sides(cell).nth(*side) {
            search.assume(grid.edge_place(edge), !self.solution.has_line(edge));
            match search.run(fuel) {
                Outcome::Paused => return None,
                Outcome::Found(_) => return Some(false),
                Outcome::Exhausted => *side += 1,
            }
        }
        Some(true)
    }
}

impl<G: Shape> Job for SpareJob<G> {
    type Output = Vec<Place>;

    fn advance(&mut self) -> Option<Vec<Place>> {
        let mut fuel = FUEL_PER_SLICE;
        while let Some(&cell) = self.waiting.last() {
            if fuel == 0 {
                return None;
            }
            if self.is_spare(cell, &mut fuel)? {
                self.spare.push(self.puzzle.grid.cell_place(cell));
                if self.cumulative {
                    self.puzzle.clues[cell] = Clue::Blank;
                }
            }
            self.trial = None;
            self.waiting.pop();
        }
        Some(std::mem::take(&mut self.spare))
    }

    fn progress(&self) -> f64 {
        share_done(self.waiting.len(), self.total)
    }
}

/// Removes clues from a unique puzzle until each one that is left is needed. One pass is enough,
/// because a clue that is needed stays needed when others go. Any other puzzle comes back as it is.
pub(crate) struct ThinJob<G: Shape = Grid> {
    puzzle: Puzzle<G>,
    solving: SolveJob<G>,
    sparing: Option<SpareJob<G>>,
}

impl<G: Shape> ThinJob<G> {
    pub(crate) fn new(puzzle: &Puzzle<G>) -> Self {
        Self { puzzle: puzzle.clone(), solving: SolveJob::new(puzzle), sparing: None }
    }
}

impl<G: Shape> Job for ThinJob<G> {
    type Output = Puzzle<G>;

    fn advance(&mut self) -> Option<Puzzle<G>> {
        if let Some(sparing) = &mut self.sparing {
            return sparing.advance().map(|_| sparing.puzzle.clone());
        }
        let Verdict::Unique(only) = self.solving.advance()? else {
            return Some(self.puzzle.clone());
        };
        self.sparing = Some(SpareJob::one_after_another(&self.puzzle, only));
        None
    }

    fn progress(&self) -> f64 {
        self.sparing.as_ref().map_or(0.0, SpareJob::progress)
    }
}
