//! Choosing among the readings of a text: a puzzle that someone has set has exactly one solution.

use super::import::Import;
use crate::{
    Error,
    base::job::Job,
    slitherlink::{Puzzle, exact::SolveJob},
};

/// Work is counted and not timed, so that a text is read alike on every machine.
const MOST_SLICES: usize = 16;

/// 0, 1, or 2 for more. `None` if the solver cannot tell at once.
pub(super) fn solutions(puzzle: &Puzzle) -> Option<usize> {
    let mut job = SolveJob::new(puzzle);
    let verdict = (0..MOST_SLICES).find_map(|_| job.advance())?;
    Some(verdict.solutions().iter().flatten().count())
}

pub(super) fn is_proper(import: &Import) -> bool {
    solutions(&import.puzzle.clues_only()) == Some(1)
}

/// Keeps the readings that pass a test, unless none does.
pub(super) fn prefer(readings: Vec<Import>, test: impl Fn(&Import) -> bool) -> Vec<Import> {
    if readings.len() < 2 {
        return readings;
    }
    let (passed, failed): (Vec<_>, Vec<_>) = readings.into_iter().partition(test);
    if passed.is_empty() { failed } else { passed }
}

/// Takes the reading that is a proper puzzle, or refuses and names two. Of readings that differ
/// only in blank rows and columns it takes the first, since no clue is at stake.
pub(super) fn settle(readings: Vec<Import>) -> Result<Import, Error> {
    let mut left = prefer(readings, is_proper).into_iter();
    let first = left.next().ok_or_else(|| message!("formats.not-a-puzzle"))?;
    let Some(other) = left.find(|other| clued_part(other) != clued_part(&first)) else {
        return Ok(first);
    };
    let [one, other] = [first, other].map(|Import { puzzle, .. }| {
        let start = super::text::excerpt(&puzzle.clue_rows().join("/"));
        let (width, height) = (puzzle.grid.cols, puzzle.grid.rows);
        message!("formats.reading", width = width, height = height, start = start)
    });
    Err(message!("formats.two-readings", one = one, other = other).into())
}

/// The rows that have clues, without the blank columns at either side.
fn clued_part(import: &Import) -> Vec<String> {
    let mut rows = import.puzzle.clue_rows();
    rows.retain(|row| row.contains(|symbol| symbol != '.'));
    let left = rows.iter().filter_map(|row| row.find(|symbol| symbol != '.')).min().unwrap_or(0);
    rows.iter().map(|row| row[left..].trim_end_matches('.').into()).collect()
}
