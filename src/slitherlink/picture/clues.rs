//! What each cell seems to hold.

use super::{designs::CELL_CLASSES, networks::cell_classes, placement::Placement};
use crate::{slitherlink::puzzle::Clue, vision::raster::Pyramid};

/// A cell that is less sure than this gets a second look from four nearby places.
const SURE_AT_A_GLANCE: f32 = 0.999;

/// The two likeliest clues of a cell, each with its probability.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) best: (Clue, f32),
    pub(super) runner_up: (Clue, f32),
    /// Whether it more likely holds something that is no clue, such as a 7.
    pub(super) is_foreign: bool,
}

pub(super) fn guess_clues(picture: &Pyramid, placement: &Placement) -> Vec<Guess> {
    let guess = |cell| {
        let (row, col) = placement.grid.cell_position(cell);
        let place = placement.near(col as f32 + 0.5, row as f32 + 0.5);
        let mut shares = cell_classes(picture, place);
        if shares.iter().all(|&share| share < SURE_AT_A_GLANCE) {
            for (x, y) in [(-0.03, -0.03), (0.03, -0.03), (-0.03, 0.03), (0.03, 0.03)] {
                let others = cell_classes(picture, place.moved(x, y));
                shares.iter_mut().zip(others).for_each(|(sum, share)| *sum += share);
            }
            shares.iter_mut().for_each(|sum| *sum /= 5.0);
        }
        let clues = CELL_CLASSES.into_iter().filter_map(Clue::from_symbol);
        let mut ranked: Vec<(Clue, f32)> = clues.zip(shares.iter().copied()).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let is_foreign = shares[CELL_CLASSES.len() - 1] > ranked[0].1;
        Guess { best: ranked[0], runner_up: ranked[1], is_foreign }
    };
    placement.grid.cells().map(guess).collect()
}

/// Of the cells that hold anything, the share whose content is no clue. `None` if all are blank.
pub(super) fn foreign_share(guesses: &[Guess]) -> Option<f32> {
    let filled = guesses.iter().filter(|guess| guess.is_foreign || guess.best.0 != Clue::Blank);
    let foreign = filled.clone().filter(|guess| guess.is_foreign).count();
    (filled.clone().count() > 0).then(|| foreign as f32 / filled.count() as f32)
}
