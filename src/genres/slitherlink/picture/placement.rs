//! Where a board lies in a picture. Each vertex has its own point, so the page may be curled.

use crate::{
    slitherlink::geometry::grid::{Cell, Grid},
    vision::{
        affine::{Affine, Point},
        raster::{ColourRaster, Raster},
    },
};

#[derive(Clone)]
pub(super) struct Placement {
    pub(super) grid: Grid,
    /// For each vertex its point, and whether it was seen there or only inferred from others.
    pub(super) vertices: Vec<(Point, bool)>,
}

impl Placement {
    /// The point that lies `x` cells right of the top left corner and `y` below it.
    pub(super) fn at(&self, x: f32, y: f32) -> Point {
        let (row, col) =
            ((y as usize).min(self.grid.rows - 1), (x as usize).min(self.grid.cols - 1));
        let (x, y) = (x - col as f32, y - row as f32);
        let along = |row| {
            let point = |col| self.vertices[self.grid.vertex(row, col)].0;
            point(col) * (1.0 - x) + point(col + 1) * x
        };
        along(row) * (1.0 - y) + along(row + 1) * y
    }

    pub(super) fn near(&self, x: f32, y: f32) -> Affine {
        Affine::tangent(|x, y| self.at(x, y), x, y)
    }

    pub(super) fn middle(&self) -> Affine {
        self.near(self.grid.cols as f32 / 2.0, self.grid.rows as f32 / 2.0)
    }

    /// Clockwise from the top left.
    pub(super) fn corners(&self) -> [Point; 4] {
        let (right, bottom) = (self.grid.cols as f32, self.grid.rows as f32);
        [(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom)].map(|(x, y)| self.at(x, y))
    }

    /// A smaller grid may be an accident of lettering or a keypad.
    pub(super) fn is_sizeable(&self) -> bool {
        self.grid.cell_count() >= 16
    }

    pub(super) fn covers(&self, point: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) >= 0.0)
    }

    /// Whether something, such as a finger or a glare, hid most of a cell's corners.
    pub(super) fn is_hidden(&self, cell: Cell) -> bool {
        let (row, col) = self.grid.cell_position(cell);
        let is_seen =
            |corner: &usize| self.vertices[self.grid.vertex(row + corner / 2, col + corner % 2)].1;
        (0..4).filter(is_seen).count() < 2
    }

    /// The same board, with its top right corner taken for the top left.
    pub(super) fn turned(&self) -> Self {
        let grid = Grid { rows: self.grid.cols, cols: self.grid.rows };
        let positions = grid.vertices().map(|vertex| grid.vertex_position(vertex));
        let before = |(row, col)| self.vertices[self.grid.vertex(col, grid.rows - row)];
        Self { grid, vertices: positions.map(before).collect() }
    }

    /// The same board with a row or column more, or one or two fewer, on each side in turn.
    pub(super) fn resized(&self) -> impl Iterator<Item = Self> {
        let resize = |(more, side): (isize, usize)| {
            let [left, top, right, bottom] =
                [0, 1, 2, 3].map(|at| if at == side { more } else { 0 });
            let rows = self.grid.rows.saturating_add_signed(top + bottom);
            let grid = Grid::new(rows, self.grid.cols.saturating_add_signed(left + right)).ok()?;
            let positions = grid.vertices().map(|vertex| grid.vertex_position(vertex));
            let point = |(row, col)| self.at(col as f32 - left as f32, row as f32 - top as f32);
            Some(Self { grid, vertices: positions.map(|at| (point(at), true)).collect() })
        };
        [1, -1, -2]
            .into_iter()
            .flat_map(|more| (0..4).map(move |side| (more, side)))
            .filter_map(resize)
    }

    /// The board seen from straight above, with a margin of half a cell.
    pub(super) fn straighten(&self, picture: &ColourRaster) -> ColourRaster {
        let Grid { rows, cols } = self.grid;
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
