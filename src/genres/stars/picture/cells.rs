//! What each cell of a straightened board shows: its colour, any hatching, and the player's mark.

use crate::{
    Mark,
    vision::{
        colour::{Colour, distance, median, mix},
        raster::{ColourRaster, brightness, quantile},
    },
};

/// In cells from the middle: between these lies paper, clear of most marks and of bold borders.
const RING: std::ops::Range<f32> = 0.27..0.38;
/// Colours that differ by less than this are no ink on each other.
const FAINTEST_INK: f32 = 28.0;
/// In cells: a narrower mark is a dot or a small cross, and a wider one that is no × is a star.
const LARGEST_DOT: f32 = 0.3;

pub(super) struct CellView {
    /// Under any mark or hatching.
    pub(super) colour: Colour,
    /// Stripes, which show a clash, tint the colour.
    pub(super) is_hatched: bool,
    pub(super) mark: Mark,
    pub(super) is_mark_clear: bool,
}

/// A pixel, with its place in cells from the middle of its own.
#[derive(Clone, Copy)]
struct Sample {
    x: f32,
    y: f32,
    colour: Colour,
    /// How much the colour changes along each diagonal.
    changes: [f32; 2],
}

impl Sample {
    fn reach(&self) -> f32 {
        self.x.abs().max(self.y.abs())
    }
}

pub(super) fn view_cells(straight: &ColourRaster, side: usize) -> Vec<CellView> {
    let size = straight.width / (side + 1);
    let view = |cell: usize| {
        let sample = |at: usize| {
            let (x, y) = (
                size / 2 + cell % side * size + at % size,
                size / 2 + cell / side * size + at / size,
            );
            let colour = |x, y| straight.pixel(x, y).map(f32::from);
            let offset = |pixel: usize| (pixel as f32 + 0.5) / size as f32 - 0.5;
            let changes = [(y - 1, y + 1), (y + 1, y - 1)]
                .map(|(from, to)| distance(colour(x - 1, from), colour(x + 1, to)));
            Sample { x: offset(at % size), y: offset(at / size), colour: colour(x, y), changes }
        };
        let samples = (0..size * size).map(sample).filter(|sample| sample.reach() < RING.end);
        CellView::of(&samples.collect::<Vec<_>>(), 1.0 / size as f32)
    };
    (0..side * side).map(view).collect()
}

impl CellView {
    fn of(samples: &[Sample], pixel: f32) -> Self {
        let ring: Vec<Sample> =
            samples.iter().filter(|at| RING.contains(&at.reach())).copied().collect();
        let Some((colour, stripe)) = hatching(&ring) else {
            let colour = median(&ring.iter().map(|sample| sample.colour).collect::<Vec<_>>());
            let (mark, is_mark_clear) = mark_of(samples, pixel, |seen| distance(seen, colour));
            return Self { colour, is_hatched: false, mark, is_mark_clear };
        };
        // Ink is whatever no blend of paper and stripe explains.
        let span = distance(colour, stripe).powi(2).max(1.0);
        let share = |seen| {
            0.5 + (distance(seen, colour).powi(2) - distance(seen, stripe).powi(2)) / (2.0 * span)
        };
        let unexplained = |seen| distance(seen, mix(colour, stripe, share(seen).clamp(-0.4, 1.4)));
        let noise =
            quantile(&mut ring.iter().map(|at| unexplained(at.colour)).collect::<Vec<_>>(), 0.8);
        let (mut mark, mut is_mark_clear) =
            mark_of(samples, pixel, |seen| unexplained(seen) - 1.3 * noise);
        // A star that clashes is often as red as the stripes, and fills the gaps between them.
        let gaps = |samples: &[Sample], weight: fn(&Sample) -> f32| {
            let open = samples.iter().filter(|at| share(at.colour) < 0.5);
            open.map(weight).sum::<f32>() / samples.iter().map(weight).sum::<f32>()
        };
        // Weights that taper make it matter little where the stripes fall.
        let middle = |at: &Sample| (0.23 - at.x.abs()).max(0.0) * (0.23 - at.y.abs()).max(0.0);
        let open = gaps(samples, middle) / gaps(&ring, |_| 1.0).max(0.1);
        match mark {
            Mark::Unknown if open < 0.7 => {
                (mark, is_mark_clear) = (if open < 0.55 { Mark::Star } else { mark }, open < 0.45);
            }
            Mark::Cross if open < 0.3 => is_mark_clear = false,
            _ => {}
        }
        Self { colour, is_hatched: true, mark, is_mark_clear }
    }
}

/// The colours of paper and stripes, if the ring has stripes along a diagonal.
fn hatching(ring: &[Sample]) -> Option<(Colour, Colour)> {
    let [a, b] = [0, 1]
        .map(|way| quantile(&mut ring.iter().map(|at| at.changes[way]).collect::<Vec<_>>(), 0.7));
    if a.max(b) < 2.0 * a.min(b) + 8.0 {
        return None;
    }
    // A mark may reach into the ring, but seldom is it even along the stripes.
    let along = usize::from(b < a);
    let even = ring.iter().filter(|at| at.changes[along] <= a.min(b));
    let mut colours: Vec<Colour> = even.map(|at| at.colour).collect();
    colours.sort_by(|a, b| brightness(*a).total_cmp(&brightness(*b)));
    let fifth = colours.len().div_ceil(5);
    let (dark, light) = (median(&colours[..fifth]), median(&colours[colours.len() - fifth..]));
    let redness = |[red, green, blue]: Colour| red - green.midpoint(blue);
    Some(if redness(light) > redness(dark) + 20.0 { (dark, light) } else { (light, dark) })
}

/// The mark that the ink makes, and whether it is plainly that.
fn mark_of(samples: &[Sample], pixel: f32, ink: impl Fn(Colour) -> f32) -> (Mark, bool) {
    let middle = samples.iter().filter(|at| at.reach() < 0.22);
    let boldest = quantile(&mut middle.map(|at| ink(at.colour)).collect::<Vec<_>>(), 0.99);
    if boldest < FAINTEST_INK {
        return (Mark::Unknown, boldest < 0.75 * FAINTEST_INK);
    }
    let least = (0.45 * boldest).max(0.75 * FAINTEST_INK);
    let mut inked: Vec<&Sample> = samples.iter().filter(|at| ink(at.colour) > least).collect();
    // Going outwards, the mark ends at the first bare ring. What lies beyond is a border's, or noise.
    inked.sort_by(|a, b| a.reach().total_cmp(&b.reach()));
    let rings = inked.chunk_by(|a, b| b.reach() - a.reach() < 1.5 * pixel);
    let inked =
        rings.filter(|part| part[0].reach() < 0.22).max_by_key(|part| part.len()).unwrap_or(&inked);
    let extent = |coordinate: fn(&Sample) -> f32| {
        let mut all: Vec<f32> = inked.iter().map(|at| coordinate(at)).collect();
        let (from, to) = (quantile(&mut all, 0.02), quantile(&mut all, 0.98));
        (from.midpoint(to), to - from + pixel)
    };
    let ((x, width), (y, height)) = (extent(|at| at.x), extent(|at| at.y));
    let is_in_place = x.abs().max(y.abs()) < 0.14 && width.min(height) > 0.5 * width.max(height);
    let size = width.max(height);
    // Beside the ends of its own two axes, an × has no ink, and a star or a crown has.
    let is_on_axis = |at: &&&Sample| {
        let (across, down) = (2.0 * (at.x - x).abs() / width, 2.0 * (at.y - y).abs() / height);
        across.max(down) > 0.6 && across.min(down) < 0.22
    };
    let on_axes = inked.iter().filter(is_on_axis).count() as f32 / inked.len() as f32;
    let filled = inked.len() as f32 * pixel * pixel / (width * height);
    // A disc is a dot up to a larger size.
    let largest_dot = LARGEST_DOT + if filled > 0.75 { 0.08 } else { 0.0 };
    if size < largest_dot || on_axes < 0.04 {
        (Mark::Cross, is_in_place && (size < largest_dot - 0.02 || on_axes < 0.025))
    } else {
        // Noise round a small cross is wide too, but sparse.
        (Mark::Star, is_in_place && filled > 0.17 && size > largest_dot + 0.03 && on_axes > 0.06)
    }
}
