//! The number of stars, for a source that does not say.

use crate::{
    Verdict,
    base::{job::Job, message::Message},
    stars::{Puzzle, exact::SolveJob, puzzle::MAX_STARS},
};

/// Reading cannot be cancelled, so each number gets this many slices: about a second.
const PATIENCE: usize = 1000;

/// The least number of stars that gives one solution, if any does. Fails with the first number that
/// is not decided within so many slices.
pub(super) fn least_unique(puzzle: &Puzzle, slices: usize) -> Result<Option<u8>, u8> {
    let mut trial = puzzle.clues_only();
    for stars in 1..=MAX_STARS {
        trial.stars = stars;
        let mut job = SolveJob::new(&trial);
        if let Verdict::Unique(_) = (0..slices).find_map(|_| job.advance()).ok_or(stars)? {
            return Ok(Some(stars));
        }
    }
    Ok(None)
}

/// Sets the least number of stars that gives one solution, or else 1, and tells of the choice.
pub(crate) fn choose_stars(puzzle: &mut Puzzle) -> Message {
    let (stars, key) = match least_unique(puzzle, PATIENCE) {
        Ok(Some(stars)) => (stars, "stars.chosen"),
        Ok(None) => (1, "stars.chosen.none"),
        Err(stars) => (stars, "stars.chosen.undecided"),
    };
    puzzle.stars = stars;
    message!(key, stars = stars)
}
