//! Where a board lies in a picture. Each vertex has its own point, so the page may be curled.

use super::{
    affine::{Affine, Point},
    raster::{ColourRaster, Raster},
};

#[derive(Clone)]
pub(crate) struct Placement {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// For each vertex its point, and whether it was seen there or only inferred from others.
    vertices: Vec<(Point, bool)>,
}

impl Placement {
    /// `vertex` is asked for each row and column of vertices.
    pub(super) fn from_fn(
        rows: usize,
        cols: usize,
        vertex: impl Fn(usize, usize) -> (Point, bool),
    ) -> Self {
        let vertices =
            (0..(rows + 1) * (cols + 1)).map(|at| vertex(at / (cols + 1), at % (cols + 1)));
        Self { rows, cols, vertices: vertices.collect() }
    }

    fn vertex(&self, row: usize, col: usize) -> (Point, bool) {
        self.vertices[row * (self.cols + 1) + col]
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.rows * self.cols
    }

    /// In pixels.
    pub(crate) fn area(&self) -> f32 {
        self.middle().scale().powi(2) * self.cell_count() as f32
    }

    /// The middle of a cell, by its index in reading order.
    pub(crate) fn cell(&self, index: usize) -> Affine {
        self.near((index % self.cols) as f32 + 0.5, (index / self.cols) as f32 + 0.5)
    }

    /// The point that lies `x` cells right of the top left corner and `y` below it.
    pub(crate) fn at(&self, x: f32, y: f32) -> Point {
        let (row, col) = ((y as usize).min(self.rows - 1), (x as usize).min(self.cols - 1));
        let (x, y) = (x - col as f32, y - row as f32);
        let along = |row| {
            let point = |col| self.vertex(row, col).0;
            point(col) * (1.0 - x) + point(col + 1) * x
        };
        along(row) * (1.0 - y) + along(row + 1) * y
    }

    pub(crate) fn near(&self, x: f32, y: f32) -> Affine {
        Affine::tangent(|x, y| self.at(x, y), x, y)
    }

    pub(crate) fn middle(&self) -> Affine {
        self.near(self.cols as f32 / 2.0, self.rows as f32 / 2.0)
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(&self) -> [Point; 4] {
        let (right, bottom) = (self.cols as f32, self.rows as f32);
        [(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom)].map(|(x, y)| self.at(x, y))
    }

    /// A smaller grid may be an accident of lettering or a keypad.
    pub(crate) fn is_sizeable(&self) -> bool {
        self.cell_count() >= 16
    }

    pub(crate) fn covers(&self, point: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) >= 0.0)
    }

    /// Whether something, such as a finger or a glare, hid most of a cell's corners.
    pub(crate) fn is_hidden(&self, cell: usize) -> bool {
        let (row, col) = (cell / self.cols, cell % self.cols);
        (0..4).filter(|corner| self.vertex(row + corner / 2, col + corner % 2).1).count() < 2
    }

    /// The same board, with its top right corner taken for the top left.
    pub(crate) fn turned(&self) -> Self {
        Self::from_fn(self.cols, self.rows, |row, col| self.vertex(col, self.cols - row))
    }

    /// The same board with a row or column more, or one or two fewer, on each side in turn.
    pub(crate) fn resized(&self) -> impl Iterator<Item = Self> {
        let resize = |(more, side): (isize, usize)| {
            let [left, top, right, bottom] =
                [0, 1, 2, 3].map(|at| if at == side { more } else { 0 });
            let rows = self.rows.saturating_add_signed(top + bottom);
            let cols = self.cols.saturating_add_signed(left + right);
            let vertex =
                |row, col| (self.at(col as f32 - left as f32, row as f32 - top as f32), true);
            (rows.min(cols) >= 2).then(|| Self::from_fn(rows, cols, vertex))
        };
        [1, -1, -2]
            .into_iter()
            .flat_map(|more| (0..4).map(move |side| (more, side)))
            .filter_map(resize)
    }

    /// The board seen from straight above, with a margin of half a cell.
    pub(crate) fn straighten(&self, picture: &ColourRaster) -> ColourRaster {
        let Self { rows, cols, .. } = *self;
        let cell = (1200 / (rows.max(cols) + 1)).clamp(12, 24) * 2;
        // Several samples for each pixel, or thin lines would fall between them.
        let samples = (self.middle().scale() / cell as f32 - 0.25).ceil().clamp(1.0, 6.0) as usize;
        let position = |pixel: usize, sample: usize| {
            ((pixel * samples + sample) as f32 + 0.5) / (cell * samples) as f32 - 0.5
        };
        Raster::from_fn((cols + 1) * cell, (rows + 1) * cell, |x, y| {
            let mut sum = [0.0; 3];
            for sample in 0..samples * samples {
                let point = self.at(position(x, sample % samples), position(y, sample / samples));
                sum.iter_mut().zip(picture.sample(point)).for_each(|(sum, value)| *sum += value);
            }
            sum.map(|sum| (sum / (samples * samples) as f32 + 0.5) as u8)
        })
    }
}
