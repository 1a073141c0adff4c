//! Reading a Star Battle from a picture.
//!
//! `cells` and `borders` measure a board that `vision` has placed, `regions` cuts it up, and
//! `reading` puts those together. Here the solver has its say. `docs/pictures.md` has the method.

mod borders;
mod cells;
mod reading;
mod regions;
#[cfg(test)]
pub(crate) mod tests;

use self::reading::Reading;
use super::{Puzzle, exact::SolveJob, formats::choose_stars};
use crate::{
    Verdict,
    base::job::Job,
    formats::picture::{Doubts, Scan, list},
    vision::{lattice::lattices, picture::Picture, placement::Placement, ruled::ruled_boards},
};

/// The slices of work, of about a millisecond each, that checking a reading may take.
const SLICES: usize = 600;

/// The board of a screenshot. `stars` is for a caller who knows how many there are.
pub(crate) fn scan_screenshot(picture: &Picture, stars: Option<u8>) -> Option<Scan<Puzzle>> {
    checked(Reading::best(picture, ruled_boards(&picture.brightness))?, stars)
}

/// A board that may be seen at a slant. This takes longer.
pub(crate) fn scan_photograph(picture: &Picture, stars: Option<u8>) -> Option<Scan<Puzzle>> {
    let grids = lattices(&picture.brightness, |grid| Reading::at(picture, grid.clone()).is_some());
    checked(Reading::best(picture, grids)?, stars)
}

/// Reads a board that a person has framed.
pub(crate) fn scan_at(
    picture: &Picture,
    placement: Placement,
    stars: Option<u8>,
) -> Option<Scan<Puzzle>> {
    checked(Reading::at(picture, placement)?, stars)
}

fn checked(reading: Reading, stars: Option<u8>) -> Option<Scan<Puzzle>> {
    let Reading { placement, labels, colours, marks, unclear_regions, unclear_marks } = reading;
    let labels = labels.into_iter().map(Some);
    let mut puzzle = Puzzle::from_labels(placement.rows, stars.unwrap_or(1).into(), labels).ok()?;
    let mut doubts = Doubts::default();
    doubts.warnings.extend(stars.is_none().then(|| choose_stars(&mut puzzle)));
    // The marks are left out of this, since they may be a player's mistakes.
    let mut job = SolveJob::new(&puzzle);
    let verdict = (0..SLICES).find_map(|_| job.advance());
    doubts.warnings.extend(match verdict {
        Some(Verdict::Unique(_)) => None,
        Some(Verdict::None) => Some(message!("picture.regions-impossible")),
        Some(Verdict::Multiple(..)) => Some(message!("picture.regions-ambiguous")),
        None => Some(message!("picture.regions-unchecked")),
    });
    for (key, cells) in
        [("picture.unclear-regions", &unclear_regions), ("picture.unclear-marks", &unclear_marks)]
    {
        let names = list(cells.iter().map(|&cell| puzzle.cell_phrase(cell)));
        doubts.warnings.extend((!cells.is_empty()).then(|| message!(key, cells = names)));
    }
    let is_doubtful = |cell: &usize| unclear_regions.contains(cell) || unclear_marks.contains(cell);
    doubts.places = puzzle.cells().filter(is_doubtful).map(|cell| puzzle.place(cell)).collect();
    puzzle.marks = marks;
    let colours = colours.iter().map(|colour| colour.map(|level| level.round() as u8)).collect();
    Some(Scan {
        puzzle,
        placement,
        doubts,
        colours,
        is_unique: matches!(verdict, Some(Verdict::Unique(_))),
    })
}
