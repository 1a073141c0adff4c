//! Slitherlink's exercises, which are all on squares.

use crate::{
    base::job::AnyJob,
    reasoning::{Exercise, Technique},
    slitherlink::{Puzzle, generate::PractiseJob, puzzle::AnyPuzzle},
    wasm::coaching::Coached,
};

impl Coached for AnyPuzzle {
    type Plain = Puzzle;

    fn plain(self) -> Option<Puzzle> {
        let Self::Square(puzzle) = self else { return None };
        Some(puzzle)
    }

    fn practise(technique: &str, seed: u64) -> Option<AnyJob<Exercise<Puzzle>>> {
        Some(Box::new(PractiseJob::new(Technique::named(technique)?, seed)))
    }
}
