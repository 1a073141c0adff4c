//! What each cell seems to hold.

use super::{designs::CELL_CLASSES, networks::cell_classes, placement::Placement};
use crate::{
    slitherlink::{Puzzle, geometry::grid::Grid, puzzle::Clue},
    vision::{
        affine::Affine,
        raster::{Pyramid, quantile},
    },
};

/// A cell that is less sure than this gets a second look from four nearby places.
const SURE_AT_A_GLANCE: f32 = 0.999;

/// Beside the board's other clues, print that shows through the page has less contrast than this.
const SHOWING_THROUGH: f32 = 0.16;

/// A cell with this much of a clue's contrast holds something, whatever the network says.
const INKED: f32 = 0.7;

/// The two likeliest clues of a cell, each with its probability.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) best: (Clue, f32),
    pub(super) runner_up: (Clue, f32),
    /// Whether it more likely holds something that is no clue, such as a 7.
    pub(super) is_foreign: bool,
}

pub(super) fn guess_clues(picture: &Pyramid, placement: &Placement) -> Vec<Guess> {
    let place_of = |cell| {
        let (row, col) = placement.grid.cell_position(cell);
        placement.near(col as f32 + 0.5, row as f32 + 0.5)
    };
    let guess = |place: Affine| {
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
    let mut guesses: Vec<Guess> = placement.grid.cells().map(place_of).map(guess).collect();
    let contrasts: Vec<f32> =
        placement.grid.cells().map(|cell| contrast(picture, place_of(cell))).collect();
    weigh_ink(&mut guesses, &contrasts);
    guesses
}

/// The network sees each cell alone, so it cannot tell how bold this picture's print is.
fn weigh_ink(guesses: &mut [Guess], contrasts: &[f32]) {
    let filled = guesses.iter().zip(contrasts).filter(|(guess, _)| guess.is_filled());
    let mut of_clues: Vec<f32> = filled.map(|(_, &contrast)| contrast).collect();
    if of_clues.is_empty() {
        return;
    }
    let usual = quantile(&mut of_clues, 0.75);
    for (guess, &contrast) in guesses.iter_mut().zip(contrasts) {
        if guess.is_filled() && contrast < SHOWING_THROUGH * usual {
            let runner_up = (guess.best.0, 0.05);
            *guess = Guess { best: (Clue::Blank, 0.95), runner_up, is_foreign: false };
        } else if !guess.is_filled() && contrast > INKED * usual {
            guess.best.1 *= 0.5;
        }
    }
}

impl Guess {
    fn is_filled(&self) -> bool {
        self.is_foreign || self.best.0 != Clue::Blank
    }
}

/// The range of brightness in the middle of a cell.
fn contrast(picture: &Pyramid, place: Affine) -> f32 {
    let sample = picture.sampler(0.05 * place.scale());
    let offset = |index: u8| 0.05 * f32::from(index) - 0.2;
    let values = (0..81).map(|at| sample(place.at(offset(at % 9), offset(at / 9))));
    let (least, most) =
        values.fold((f32::MAX, 0.0_f32), |(a, b), value| (a.min(value), b.max(value)));
    most - least
}

pub(super) fn likeliest_puzzle(grid: Grid, guesses: &[Guess]) -> Puzzle {
    Puzzle::with_clues(grid, guesses.iter().map(|guess| guess.best.0).collect())
}

/// Of the cells that hold anything, the share whose content is no clue. `None` if all are blank.
pub(super) fn foreign_share(guesses: &[Guess]) -> Option<f32> {
    let filled = guesses.iter().filter(|guess| guess.is_filled());
    let foreign = filled.clone().filter(|guess| guess.is_foreign).count();
    (filled.clone().count() > 0).then(|| foreign as f32 / filled.count() as f32)
}
