//! A fresh position in which a given technique is the move to find.

use super::GenerateJob;
use crate::{
    base::{job::Job, rng::Rng},
    genre::Request,
    reasoning::{Exercise, Technique},
    stars::{Puzzle, human::example},
};

/// After this many slices of generating, the technique's own example serves, turned at random.
const MOST_SLICES: u32 = 1000;

/// Equal techniques and seeds give equal positions.
pub(in crate::genres::stars) struct PractiseJob {
    technique: &'static Technique,
    example: Puzzle,
    generating: GenerateJob,
    rng: Rng,
    slices: u32,
}

impl PractiseJob {
    pub(in crate::genres::stars) fn new(technique: &'static Technique, seed: u64) -> Self {
        let example = example(technique).expect("every technique has an example");
        let request = Request { grade: technique.tier, seed, technique: Some(technique) };
        let generating = GenerateJob::new(example.side.max(6), example.stars, request);

        Self { technique, example, generating, rng: Rng::new(seed), slices: 0 }
    }

    /// One of the example's eight reflections and turns.
    fn turned(&mut self) -> Puzzle {
        let (Puzzle { side, stars, regions, .. }, way) = (&self.example, self.rng.below(8));
        let flipped = |line: usize, bit: usize| if way & bit == 0 { line } else { side - 1 - line };
        let region = |cell: usize| {
            let (row, column) = (flipped(cell / side, 1), flipped(cell % side, 2));
            regions[if way & 4 == 0 { row * side + column } else { column * side + row }]
        };
        Puzzle::with_regions(*side, *stars, self.example.cells().map(region).collect()).renumbered()
    }
}

impl Job for PractiseJob {
    type Output = Exercise<Puzzle>;

    fn advance(&mut self) -> Option<Exercise<Puzzle>> {
        self.slices += 1;
        let puzzle = match self.slices {
            ..MOST_SLICES => self.generating.advance()?.ok()?.0,
            _ => self.turned(),
        };
        Exercise::leading_up(&puzzle, self.technique)
    }

    fn progress(&self) -> f64 {
        f64::from(self.slices.min(MOST_SLICES)) / f64::from(MOST_SLICES)
    }
}
