//! Pictures for tests to draw.

use super::{
    affine::Point,
    colour::mix,
    picture::Picture,
    raster::{ColourRaster, Raster},
};

pub(crate) struct Sketch(pub(crate) ColourRaster);

impl Sketch {
    pub(crate) fn new(width: usize, height: usize, paper: [u8; 3]) -> Self {
        Self(Raster::from_fn(width, height, |_, _| paper))
    }

    /// Paints the box round some points, as thickly as `cover` says, from 0 to 1.
    pub(crate) fn paint(
        &mut self,
        points: &[Point],
        colour: [u8; 3],
        cover: impl Fn(Point) -> f32,
    ) {
        let span = |coordinate: fn(&Point) -> f32, size: usize| {
            let all = points.iter().map(coordinate);
            all.clone().fold(f32::MAX, f32::min).round() as usize
                ..size.min(all.fold(0.0, f32::max).round() as usize)
        };
        for y in span(|point| point.y, self.0.height) {
            for x in span(|point| point.x, self.0.width) {
                let share = cover(Point::new(x as f32 + 0.5, y as f32 + 0.5)).clamp(0.0, 1.0);
                let pixel = &mut self.0.pixels[y * self.0.width + x];
                *pixel = mix(pixel.map(f32::from), colour.map(f32::from), share)
                    .map(|level| level.round() as u8);
            }
        }
    }

    /// With round ends, so that a line of no length is a dot.
    pub(crate) fn line(&mut self, from: Point, to: Point, width: f32, colour: [u8; 3]) {
        let (along, margin) = (to - from, Point::new(width + 1.0, width + 1.0));
        self.paint(&[from - margin, from + margin, to - margin, to + margin], colour, |point| {
            let share = ((point - from).dot(along) / along.dot(along).max(1e-6)).clamp(0.0, 1.0);
            width / 2.0 + 0.5 - (point - from - along * share).length()
        });
    }

    pub(crate) fn cross(&mut self, middle: Point, arm: f32, width: f32, colour: [u8; 3]) {
        for arm in [Point::new(arm, arm), Point::new(arm, -arm)] {
            self.line(middle - arm, middle + arm, width, colour);
        }
    }

    pub(crate) fn outline(&mut self, corners: &[Point], width: f32, colour: [u8; 3]) {
        for (at, &corner) in corners.iter().enumerate() {
            self.line(corner, corners[(at + 1) % corners.len()], width, colour);
        }
    }

    pub(crate) fn picture(self) -> Picture {
        Picture::new(self.0)
    }
}
