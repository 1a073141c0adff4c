//! What a Rust program calls.

use super::{Puzzle, Solution, exact::SolveJob, formats};
use crate::{Error, Verdict, base::job::Job};

impl Puzzle {
    /// Reads a puzzle in any known format. If the text does not give the number of stars, it is the
    /// least that gives exactly one solution, or else 1.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Ok(formats::read(text, None)?.puzzle)
    }

    /// Finds how many solutions agree with the puzzle's marks.
    pub fn solve(&self) -> Verdict<Solution> {
        SolveJob::new(self).finish()
    }
}
