//! The even patches that a picture's lines enclose, and their shapes.

use std::f32::consts::TAU;

use super::{affine::Point, raster::Pyramid};

/// In pixels of the level. A smaller patch is more likely the inside of a letter.
const LEAST_AREA: usize = 100;
/// A face's outline is found from its farthest point in each of so many directions.
const DIRECTIONS: usize = 72;

/// A convex patch, with whatever is written in it. Lengths are in pixels of the whole picture.
pub(super) struct Face {
    pub(super) middle: Point,
    pub(super) size: Point,
    pub(super) area: f32,
    /// Its share of the least rectangle round it, at any angle.
    squareness: f32,
}

/// The faces at one level of the pyramid. A change of brightness above `step` ends a face, and
/// the dashes of a line are first lengthened by `bridge` pixels each way.
pub(super) fn faces(picture: &Pyramid, level: usize, step: u8, bridge: usize) -> Vec<Face> {
    let (raster, full) = (&picture.levels[level], &picture.levels[0]);
    let (width, pixels) = (raster.width, raster.pixels.as_flattened());
    let scale =
        Point::new(full.width as f32 / width as f32, full.height as f32 / raster.height as f32);
    let mut is_open = vec![false; pixels.len()];
    for y in 1..raster.height.saturating_sub(1) {
        for at in y * width + 1..(y + 1) * width - 1 {
            let is_even = |other: usize| pixels[at].abs_diff(pixels[other]) <= step;
            is_open[at] =
                is_even(at - 1) & is_even(at + 1) & is_even(at - width) & is_even(at + width);
        }
    }
    for stride in [1, width].repeat(bridge) {
        let before = is_open.clone();
        let neighbours = before.iter().zip(before.iter().skip(2 * stride));
        is_open.iter_mut().skip(stride).zip(neighbours).for_each(|(open, (a, b))| *open &= a & b);
    }
    let (mut faces, mut patch) = (Vec::new(), Vec::new());
    for start in 0..pixels.len() {
        patch.clear();
        patch.extend(std::mem::take(&mut is_open[start]).then_some(start));
        let mut next = 0;
        while let Some(&at) = patch.get(next) {
            next += 1;
            for other in [at - 1, at + 1, at - width, at + width] {
                if std::mem::take(&mut is_open[other]) {
                    patch.push(other);
                }
            }
        }
        if (LEAST_AREA..pixels.len() / 8).contains(&patch.len()) {
            faces.extend(Face::of(&patch, width, scale));
        }
    }
    faces
}

impl Face {
    /// `patch` starts in its top row. `None` unless it is convex.
    fn of(patch: &[usize], width: usize, scale: Point) -> Option<Self> {
        let top = patch[0] / width;
        let mut spans: Vec<(usize, usize)> = Vec::new();
        for &at in patch {
            let (x, row) = (at % width, at / width - top);
            spans.resize(spans.len().max(row + 1), (x, x));
            spans[row] = (spans[row].0.min(x), spans[row].1.max(x + 1));
        }
        let area = spans.iter().map(|(left, right)| right - left).sum::<usize>() as f32;
        let ends = spans
            .iter()
            .zip(top..)
            .flat_map(|(&(left, right), y)| [(left, y), (right, y), (left, y + 1), (right, y + 1)]);
        let ends: Vec<Point> =
            ends.map(|(x, y)| Point::new(x as f32 * scale.x, y as f32 * scale.y)).collect();
        let farthest = |index: usize| {
            let (sine, cosine) = (TAU * index as f32 / DIRECTIONS as f32).sin_cos();
            let reach = |end: &Point| (end.dot(Point::new(cosine, sine)), *end);
            ends.iter().map(reach).fold(reach(&ends[0]), |a, b| if b.0 > a.0 { b } else { a })
        };
        let (reaches, hull): (Vec<f32>, Vec<Point>) = (0..DIRECTIONS).map(farthest).unzip();
        let wedge = |at: usize| (hull[at] - hull[0]).cross(hull[(at + 1) % DIRECTIONS] - hull[0]);
        let hull_area = (0..DIRECTIONS).map(wedge).sum::<f32>() / 2.0;
        let quarter = DIRECTIONS / 4;
        let breadth = |at: usize| reaches[at] + reaches[at + 2 * quarter];
        let rectangles = (0..quarter).map(|at| breadth(at) * breadth(at + quarter));
        let size = Point::new(breadth(0), breadth(quarter));
        let area = area * scale.x * scale.y;
        (area > 0.88 * hull_area).then(|| Self {
            middle: Point::new(reaches[0], reaches[quarter]) - size * 0.5,
            size,
            area,
            squareness: hull_area / rectangles.fold(f32::MAX, f32::min),
        })
    }
}

/// The area that is tiled with polygons other than rectangles, if there is much of it.
pub(crate) fn area_of_other_tiling(picture: &Pyramid) -> Option<f32> {
    let level = picture.levels.iter().position(|level| level.pixels.len() < 3_000_000)?;
    let (others, rectangles): (Vec<Face>, _) =
        faces(picture, level, 10, 0).into_iter().partition(|face| face.squareness < 0.86);
    // Round buttons and the insides of letters stand apart, and tiles do not.
    let is_tile = |face: &&Face| {
        let reach = |other: &Face| 0.7 * (face.area.sqrt() + other.area.sqrt());
        let touches = |other: &&Face| (other.middle - face.middle).length() < reach(other);
        others.iter().chain(&rectangles).filter(touches).nth(2).is_some()
    };
    let tiles: Vec<f32> = others.iter().filter(is_tile).map(|face| face.area).collect();
    let area = tiles.iter().sum();
    (tiles.len() >= 5 && area > 0.04 * picture.levels[0].pixels.len() as f32).then_some(area)
}
