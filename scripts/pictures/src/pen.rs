//! Drawing on a sheet that may be tilted and curled. Lengths are in cells.

use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::{
    chance::{between, within},
    fonts::Font,
    vision::affine::{Affine, Point},
};

pub type Colour = [f32; 3];
pub type Spot = (f32, f32);

/// Where the sheet lies in the picture.
#[derive(Clone, Copy)]
pub struct View {
    /// The point of the sheet that the camera faces, and how the sheet lies there.
    pub focus: Spot,
    pub flat: Affine,
    /// How fast the sheet recedes, across and down.
    pub slant: Spot,
    pub curl: f32,
}

impl View {
    pub fn facing(cell: f32) -> Self {
        let (across, down) = (Point::new(cell, 0.0), Point::new(0.0, cell));
        let flat = Affine { origin: Point::default(), across, down };
        Self { focus: (0.0, 0.0), flat, slant: (0.0, 0.0), curl: 0.0 }
    }

    pub fn handheld(cell: f32, cols: f32, rows: f32) -> Self {
        let (size, tilt) = (cols.max(rows) + 4.0, within(0.7) * between(0.0, 0.7));
        let side = |angle: f32| Point::new(angle.cos(), angle.sin()) * (cell * between(0.85, 1.05));
        let down = side(tilt + std::f32::consts::FRAC_PI_2 + within(0.08));
        Self {
            focus: (cols / 2.0, rows / 2.0),
            flat: Affine { origin: Point::default(), across: side(tilt), down },
            slant: (within(0.25) / size, within(0.35) / size),
            curl: within(0.25) * between(0.0, 1.0) / size,
        }
    }

    pub fn point(self, x: f32, y: f32) -> Point {
        let (x, y) = (x - self.focus.0, y - self.focus.1);
        let depth = (1.0 + self.slant.0 * x + self.slant.1 * y).max(0.3);
        self.flat.at(x / depth, (y + self.curl * x * x) / depth)
    }

    pub fn near(self, (x, y): Spot) -> Affine {
        Affine::tangent(|x, y| self.point(x, y), x, y)
    }
}

pub struct Pen {
    pub pixels: Pixmap,
    pub view: View,
}

fn paint(colour: Colour) -> Paint<'static> {
    let [red, green, blue] = colour.map(|value| value as u8);
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, 255));
    paint
}

impl Pen {
    fn transform(&self, spot: Spot) -> Transform {
        let Affine { origin, across, down } = self.view.near(spot);
        Transform::from_row(across.x, across.y, down.x, down.y, origin.x, origin.y)
    }

    fn fill(&mut self, path: &Path, colour: Colour, transform: Transform) {
        self.pixels.fill_path(path, &paint(colour), FillRule::Winding, transform, None);
    }

    /// Fills a polygon, whose sides follow the sheet's curl.
    pub fn polygon(&mut self, corners: &[Spot], colour: Colour) {
        let mut path = PathBuilder::new();
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let pieces = (to.0 - from.0).abs() as usize + 1;
            for share in (0..pieces).map(|piece| piece as f32 / pieces as f32) {
                let (x, y) = (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
                let Point { x, y } = self.view.point(x, y);
                if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
            }
        }
        if let Some(path) = path.finish() {
            self.fill(&path, colour, Transform::identity());
        }
    }

    pub fn rectangle(&mut self, (left, top): Spot, (right, bottom): Spot, colour: Colour) {
        self.polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)], colour);
    }

    pub fn line(&mut self, from: Spot, to: Spot, width: f32, colour: Colour) {
        let along = Point::new(to.0 - from.0, to.1 - from.1);
        let half = along * (width / 2.0 / along.length());
        let beside = |(x, y): Spot, side: f32| (x + half.y * side, y - half.x * side);
        let corners = [beside(from, 1.0), beside(to, 1.0), beside(to, -1.0), beside(from, -1.0)];
        self.polygon(&corners, colour);
    }

    pub fn frame(&mut self, (left, top): Spot, (right, bottom): Spot, width: f32, colour: Colour) {
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        corners.windows(2).for_each(|side| self.line(side[0], side[1], width, colour));
    }

    pub fn disc(&mut self, middle: Spot, radius: f32, colour: Colour) {
        let circle = PathBuilder::from_circle(0.0, 0.0, radius).expect("the radius is positive");
        self.fill(&circle, colour, self.transform(middle));
    }

    /// Centres a letter, one unit high before `shape`, and thickens its strokes by `weight`.
    pub fn letter(
        &mut self,
        outline: &Path,
        at: Spot,
        shape: Transform,
        weight: f32,
        colour: Colour,
    ) {
        let transform = self.transform(at).pre_concat(shape).pre_translate(0.0, 0.5);
        self.fill(outline, colour, transform);
        if weight > 0.0 {
            let stroke = Stroke { width: weight, miter_limit: 1.5, ..Stroke::default() };
            self.pixels.stroke_path(outline, &paint(colour), &stroke, transform, None);
        }
    }

    pub fn text(&mut self, text: &str, font: &Font, (mut x, y): Spot, size: f32, colour: Colour) {
        for letter in text.chars() {
            let width = font.get(&letter).map_or(0.3, |outline| outline.bounds().width()) * size;
            if let Some(outline) = font.get(&letter) {
                let shape = Transform::from_scale(size, size);
                self.letter(outline, (x + width / 2.0, y), shape, 0.0, colour);
            }
            x += width + 0.12 * size;
        }
    }
}
