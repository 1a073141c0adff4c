//! A fresh position in which a given technique is the move to find.
//!
//! Most techniques soon turn up in a generated puzzle. A few are in one puzzle of a thousand, and
//! for those the technique's own example is changed at random, for as long as it still needs it.

use super::{
    request::{Request, Symmetry},
    technique::TechniqueJob,
};
use crate::{
    base::{job::Job, rng::Rng},
    reasoning::{Exercise, Grade, Technique},
    slitherlink::{
        Puzzle, Solution,
        exact::only_solution,
        geometry::grid::{Cell, Grid},
        play::{Reshape, reshaped},
        puzzle::Clue,
    },
};

/// The slices of work that generating gets, and then the changes that are tried on the example.
const MOST_SLICES: u32 = 1000;
const CHANGES: u32 = 300;

/// Equal techniques and seeds give equal positions.
pub(crate) struct PractiseJob {
    technique: &'static Technique,
    rng: Rng,
    generating: Option<TechniqueJob>,
    example: Puzzle,
    /// What is left of the stage.
    turns: u32,
}

impl PractiseJob {
    pub(crate) fn new(technique: &'static Technique, seed: u64) -> Self {
        let side = if technique.tier < Grade::Hard { 5 } else { 6 };
        let (grid, grade) = (Grid { rows: side, cols: side }, technique.tier);
        let request = Request { grid, grade, seed, symmetry: Symmetry::None, outline: None };
        let generating = (!technique.is_deep).then(|| TechniqueJob::new(request, technique));
        let turns = if generating.is_some() { MOST_SLICES } else { CHANGES };
        Self { technique, rng: Rng::new(seed), generating, example: technique.example(), turns }
    }

    fn lead_up(&self, puzzle: &Puzzle) -> Option<Exercise<Puzzle>> {
        Exercise::leading_up(puzzle, self.technique)
    }

    /// The example turned, with one clue more or fewer, or with one cell on the loop's other side.
    fn altered(&mut self) -> Option<Puzzle> {
        let mut solution = only_solution(&self.example)?;
        let cell = Cell(self.rng.below(solution.grid.cell_count()) as u32);
        match self.rng.below(16) {
            0 => reshaped(&self.example, Reshape::Rotate).ok(),
            1 => reshaped(&self.example, Reshape::Mirror).ok(),
            2..8 => Some(self.clues_of(&solution, Some(cell))),
            _ => {
                solution.gain_if_flippable(cell)?;
                solution.inside[cell] ^= true;
                Some(self.clues_of(&solution, None))
            }
        }
    }

    /// A loop's clues, in the cells where the example has one but for `toggled`.
    fn clues_of(&self, solution: &Solution, toggled: Option<Cell>) -> Puzzle {
        let mut puzzle = solution.full_clues();
        for cell in solution.grid.cells() {
            if (self.example.clues[cell] == Clue::Blank) != (Some(cell) == toggled) {
                puzzle.clues[cell] = Clue::Blank;
            }
        }
        puzzle
    }
}

impl Job for PractiseJob {
    type Output = Exercise<Puzzle>;

    fn advance(&mut self) -> Option<Exercise<Puzzle>> {
        self.turns -= 1;
        if let Some(generating) = &mut self.generating {
            match generating.advance() {
                Some(Ok(made)) => {
                    return Some(self.lead_up(&made.puzzle).expect("its grade lists it"));
                }
                None if self.turns > 0 => {}
                _ => (self.generating, self.turns) = (None, CHANGES),
            }
        } else if self.turns == 0 {
            return Some(self.lead_up(&self.example).expect("every change has kept it"));
        } else if let Some(puzzle) = self.altered()
            && only_solution(&puzzle).is_some()
            && self.lead_up(&puzzle).is_some()
        {
            self.example = puzzle;
        }
        None
    }

    fn progress(&self) -> f64 {
        if self.generating.is_some() {
            0.0
        } else {
            1.0 - f64::from(self.turns) / f64::from(CHANGES)
        }
    }
}
