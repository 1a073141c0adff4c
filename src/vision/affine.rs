//! Points of a picture, and the maps from a flat sheet to them.

use std::ops::{Add, Mul, Sub};

/// In pixels from the picture's top left corner, so the first pixel's middle is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` lies clockwise of this, as seen on a screen.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// How a small part of a sheet lies in the picture: a point, and one unit in each direction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Affine {
    pub(crate) origin: Point,
    pub(crate) across: Point,
    pub(crate) down: Point,
}

impl Affine {
    /// What a smooth map looks like near a point of the sheet.
    pub(crate) fn tangent(map: impl Fn(f32, f32) -> Point, x: f32, y: f32) -> Self {
        Self {
            origin: map(x, y),
            across: map(x + 0.5, y) - map(x - 0.5, y),
            down: map(x, y + 0.5) - map(x, y - 0.5),
        }
    }

    #[inline]
    pub(crate) fn at(self, x: f32, y: f32) -> Point {
        self.origin + self.across * x + self.down * y
    }

    pub(crate) fn moved(self, x: f32, y: f32) -> Self {
        Self { origin: self.at(x, y), ..self }
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self { across: self.across * factor, down: self.down * factor, ..self }
    }

    /// The length of a unit, in pixels.
    pub(crate) fn scale(self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }

    /// Bends this map towards sightings `(x, y, point)`, the nearest most, by least squares.
    pub(crate) fn fitted(self, sightings: impl Iterator<Item = (f32, f32, Point)>) -> Self {
        // The diagonal holds the map in place where the sightings are too few to decide.
        let mut normal = [[0.02, 0.0, 0.0], [0.0, 0.15, 0.0], [0.0, 0.0, 0.15]];
        let mut errors = [Point::default(); 3];
        for (x, y, point) in sightings {
            let (terms, weight) = ([1.0, x, y], (-(x * x + y * y) / 4.5).exp());
            for (row, term) in terms.into_iter().enumerate() {
                errors[row] = errors[row] + (point - self.at(x, y)) * (weight * term);
                (0..3).for_each(|col| normal[row][col] += weight * term * terms[col]);
            }
        }
        let entry = |row: usize, col: usize| normal[row % 3][col % 3];
        let cofactor = |row: usize, col: usize| {
            entry(row + 1, col + 1) * entry(row + 2, col + 2)
                - entry(row + 1, col + 2) * entry(row + 2, col + 1)
        };
        let determinant: f32 = (0..3).map(|col| entry(0, col) * cofactor(0, col)).sum();
        let corrected = |old, row| {
            (0..3).fold(old, |sum, col| sum + errors[col] * (cofactor(row, col) / determinant))
        };
        Self {
            origin: corrected(self.origin, 0),
            across: corrected(self.across, 1),
            down: corrected(self.down, 2),
        }
    }
}

/// The view in perspective that takes the unit square to four corners, clockwise from the top
/// left. `None` unless they are convex and in that order.
pub(crate) fn perspective(corners: [Point; 4]) -> Option<impl Fn(f32, f32) -> Point> {
    let side = |index: usize| corners[(index + 1) % 4] - corners[index % 4];
    let [a, b, c, d] = corners;
    let (skew, right, bottom) = (a - b + c - d, b - c, d - c);
    let (g, h) =
        (skew.cross(bottom) / right.cross(bottom), right.cross(skew) / right.cross(bottom));
    let map = Affine { origin: a, across: b * (1.0 + g) - a, down: d * (1.0 + h) - a };
    let is_convex = (0..4).all(|index| side(index).cross(side(index + 1)) > 0.0);
    is_convex.then_some(move |x, y| map.at(x, y) * (1.0 + g * x + h * y).recip())
}
