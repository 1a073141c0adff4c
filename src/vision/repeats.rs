//! Where a picture repeats itself in two directions at right angles, as a grid does.
//!
//! Each window of the picture is compared with itself, shifted. Dots, digits and lines all repeat
//! at the same shifts, so this needs no knowledge of how a grid is drawn.

use super::{
    affine::{Affine, Point},
    products::products,
    raster::Pyramid,
};

const WINDOW: usize = 56;
/// The shifts that are tried at each level, in its pixels. Neighbouring levels overlap.
const SHORTEST: f32 = 7.0;
const LONGEST: usize = 19;
/// Rows are padded with zeros, so that a shifted row never meets the next.
const STRIDE: usize = 80;
const MOST_WINDOWS: f32 = 200.0;
const LEAST_LIKENESS: f32 = 0.06;

/// The repeats at one level of the pyramid, the clearest first. Each has its window's middle for
/// an origin, and the more level of its two shifts as `across`.
pub(crate) fn repeats(picture: &Pyramid, level: usize) -> Vec<Affine> {
    let (raster, pixel) = (&picture.levels[level], (1 << level) as f32);
    if raster.width.min(raster.height) < 3 * SHORTEST as usize {
        return Vec::new();
    }
    let gap = (raster.pixels.len() as f32 / MOST_WINDOWS).sqrt().max(WINDOW as f32 / 3.0);
    let middles = |size: usize| {
        let count = (size as f32 / gap).clamp(1.0, MOST_WINDOWS) as usize;
        (0..count).map(move |index| (2 * index + 1) * size / (2 * count))
    };
    let mut found = Vec::new();
    for (x, y) in middles(raster.height).flat_map(|y| middles(raster.width).map(move |x| (x, y))) {
        let Some(ink) = ink_round(picture, level, x, y) else { continue };
        let origin = Point::new(x as f32, y as f32) * pixel;
        for (likeness, across, down) in square_pairs(&likeliest_shifts(&ink)) {
            found.push((likeness, Affine { origin, across: across * pixel, down: down * pixel }));
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found.into_iter().map(|(_, repeat)| repeat).collect()
}

/// A window's fine detail, with faint ink lifted, between margins of zeros. `None` if it is bare.
fn ink_round(picture: &Pyramid, level: usize, x: usize, y: usize) -> Option<Vec<f32>> {
    let raster = &picture.levels[level];
    let mut ink = vec![0.0; STRIDE * (WINDOW + LONGEST + 2)];
    let span = |middle: usize, size: usize| {
        middle.saturating_sub(WINDOW / 2).max(2)..(middle + WINDOW / 2).min(size - 2)
    };
    let mut boldest = 0;
    for (row, y) in span(y, raster.height).enumerate() {
        for (col, x) in span(x, raster.width).enumerate() {
            let at = |x, y| i32::from(raster.pixel(x, y)[0]);
            let around = at(x - 2, y) + at(x + 2, y) + at(x, y - 2) + at(x, y + 2);
            let detail = 4 * at(x, y) - around;
            boldest = boldest.max(detail.abs());
            ink[(row + 1) * STRIDE + col] = detail as f32 / (detail.abs() + 80) as f32;
        }
    }
    (boldest > 24).then_some(ink)
}

/// The downward shifts at which the window is more like itself than at those nearby.
fn likeliest_shifts(ink: &[f32]) -> Vec<(f32, Point)> {
    const WIDTH: usize = 2 * LONGEST + 1;
    let window = &ink[STRIDE..][..STRIDE * WINDOW];
    let mut table = [[0.0; WIDTH]; LONGEST + 1];
    for (down, row) in table.iter_mut().enumerate() {
        products(&ink[(down + 1) * STRIDE - LONGEST..], 1, window, row);
    }
    // A shift upwards matches as well as its opposite.
    let likeness = |x: isize, y: isize| {
        let x = LONGEST as isize + if y < 0 { -x } else { x };
        table[y.unsigned_abs()][x as usize] / table[0][LONGEST]
    };
    let summit = |before: f32, at: f32, after: f32| {
        0.5 * (before - after) / (before - 2.0 * at + after).min(-1e-6)
    };
    let reach = LONGEST as isize;
    let mut shifts = Vec::new();
    for (x, y) in (0..reach).flat_map(|y| (1 - reach..reach).map(move |x| (x, y))) {
        let (at, whole) = (likeness(x, y), Point::new(x as f32, y as f32));
        let is_peak = || (0..9).all(|near| likeness(x + near % 3 - 1, y + near / 3 - 1) <= at);
        if at > LEAST_LIKENESS && whole.length() >= SHORTEST && (y > 0 || x > 0) && is_peak() {
            let right = summit(likeness(x - 1, y), at, likeness(x + 1, y));
            let down = summit(likeness(x, y - 1), at, likeness(x, y + 1));
            shifts.push((at, whole + Point::new(right, down)));
        }
    }
    shifts.sort_by(|a, b| b.0.total_cmp(&a.0));
    shifts.truncate(10);
    shifts
}

/// The two likeliest pairs of shifts that could be the sides of a square seen at a slant.
fn square_pairs(shifts: &[(f32, Point)]) -> Vec<(f32, Point, Point)> {
    let mut pairs = Vec::new();
    for (index, &(likeness, a)) in shifts.iter().enumerate() {
        for &(_, b) in &shifts[..index] {
            let is_square = (0.66..1.5).contains(&(a.length() / b.length()))
                && a.dot(b).abs() < 0.35 * a.length() * b.length();
            if is_square {
                let (across, down) =
                    if (a.y * b.x).abs() < (a.x * b.y).abs() { (a, b) } else { (b, a) };
                let across = across * across.x.signum();
                pairs.push((likeness, across, down * across.cross(down).signum()));
            }
        }
    }
    pairs.truncate(2);
    pairs
}
