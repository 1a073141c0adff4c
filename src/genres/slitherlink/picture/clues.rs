//! What each cell seems to hold.

use super::{designs::CELL_CLASSES, networks::cell_classes};
use crate::{
    slitherlink::{Puzzle, geometry::grid::Grid, puzzle::Clue},
    vision::{
        affine::Affine,
        placement::Placement,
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
    pub(super) contrast: f32,
}

/// A small digit is looked at through this share of its cell, which leaves out bold lines.
const CLOSE_UP: f32 = 0.72;

pub(super) fn guess_clues(picture: &Pyramid, placement: &Placement) -> Vec<Guess> {
    let places = (0..placement.cell_count()).map(|cell| placement.cell(cell));
    let guess = |mut place: Affine| {
        let contrast = contrast(picture, place);
        let mut shares = cell_classes(picture, place);
        if shares.iter().all(|&share| share < SURE_AT_A_GLANCE) {
            if let Some(digit) = small_print(picture, place) {
                place = digit.scaled(CLOSE_UP);
                shares = cell_classes(picture, place);
            }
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
        Guess { best: ranked[0], runner_up: ranked[1], is_foreign, contrast }
    };
    let mut guesses: Vec<Guess> = places.map(guess).collect();
    weigh_ink(&mut guesses);
    guesses
}

/// The network sees each cell alone, so it cannot tell how bold this picture's print is.
fn weigh_ink(guesses: &mut [Guess]) {
    let usual = usual_contrast(guesses);
    for guess in guesses {
        let is_faint = guess.contrast < SHOWING_THROUGH * usual;
        if is_faint && guess.is_filled() {
            let runner_up = (guess.best.0, 0.05);
            *guess = Guess { best: (Clue::Blank, 0.95), runner_up, is_foreign: false, ..*guess };
        } else if is_faint {
            guess.best.1 = guess.best.1.max(0.95);
        } else if !guess.is_filled() && usual > 0.0 && guess.contrast > INKED * usual {
            guess.best.1 *= 0.5;
        }
    }
}

/// How bold this picture's clues are; 0 if it has none.
pub(super) fn usual_contrast(guesses: &[Guess]) -> f32 {
    let filled = guesses.iter().filter(|guess| guess.is_filled());
    let mut contrasts: Vec<f32> = filled.map(|guess| guess.contrast).collect();
    if contrasts.is_empty() { 0.0 } else { quantile(&mut contrasts, 0.75) }
}

impl Guess {
    fn is_filled(&self) -> bool {
        self.is_foreign || self.best.0 != Clue::Blank
    }
}

/// The range of brightness within a fifth of a unit of the origin.
pub(super) fn contrast(picture: &Pyramid, place: Affine) -> f32 {
    let offset = |index: u8| 0.05 * f32::from(index) - 0.2;
    picture.range(0.05 * place.scale(), (0..81).map(|at| place.at(offset(at % 9), offset(at / 9))))
}

/// The middle of the ink in a cell, if there is bare paper all round it.
fn small_print(picture: &Pyramid, cell: Affine) -> Option<Affine> {
    let (sample, boldest) = (picture.sampler(0.03 * cell.scale()), contrast(picture, cell));
    let offset = |index: u16| 0.03 * f32::from(index) - 0.3;
    let spots = (0..21 * 21).map(|at| (offset(at % 21), offset(at / 21)));
    let level = |(x, y)| sample(cell.at(x, y));
    let paper = quantile(&mut spots.clone().map(level).collect::<Vec<_>>(), 0.5);
    let (mut across, mut down): (Vec<f32>, Vec<f32>) =
        spots.filter(|&spot| (level(spot) - paper).abs() > 0.5 * boldest).unzip();
    let middle = |all: &mut [f32]| {
        (!all.is_empty()).then(|| quantile(all, 0.0).midpoint(quantile(all, 1.0)))
    };
    let digit = cell.moved(middle(&mut across)?, middle(&mut down)?);
    let ring = (-6..6_i8).flat_map(|step| {
        let (along, out) = (0.04 * f32::from(step), 0.24);
        [(along, -out), (out, along), (-along, out), (-out, -along)].map(|(x, y)| digit.at(x, y))
    });
    (picture.range(0.03 * cell.scale(), ring) < 0.25 * boldest).then_some(digit)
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
