//! Where the parts of a board lie, for whatever draws it. A square cell's side is 1, and y is down.

use super::{
    grid::{Cell, Grid, Vertex},
    tiled::Tiled,
    topology::Topology,
};

pub(crate) trait Plan: Topology {
    /// The width and height of the box that holds the board, whose top left corner is the origin.
    fn extent(&self) -> [f32; 2];

    fn position(&self, vertex: Vertex) -> [f32; 2];

    /// A cell's corners, clockwise.
    fn outline(&self, cell: Cell) -> Vec<[f32; 2]>;

    /// The middle of a cell, and how far that is from its sides.
    fn incircle(&self, cell: Cell) -> ([f32; 2], f32);

    /// Where a cell's clue goes, and how large it is beside that of a square.
    fn clue_spot(&self, cell: Cell) -> ([f32; 2], f32) {
        let (middle, radius) = self.incircle(cell);
        (middle, (radius + 0.5).clamp(0.8, 1.8))
    }
}

impl Plan for Grid {
    fn extent(&self) -> [f32; 2] {
        [self.cols as f32, self.rows as f32]
    }

    fn position(&self, vertex: Vertex) -> [f32; 2] {
        let (row, col) = self.vertex_position(vertex);
        [col as f32, row as f32]
    }

    fn outline(&self, cell: Cell) -> Vec<[f32; 2]> {
        let ([x, y], _) = self.incircle(cell);
        vec![[x - 0.5, y - 0.5], [x + 0.5, y - 0.5], [x + 0.5, y + 0.5], [x - 0.5, y + 0.5]]
    }

    fn incircle(&self, cell: Cell) -> ([f32; 2], f32) {
        let (row, col) = self.cell_position(cell);
        ([col as f32 + 0.5, row as f32 + 0.5], 0.5)
    }
}

impl Plan for Tiled {
    fn extent(&self) -> [f32; 2] {
        [0, 1].map(|axis| self.vertices().map(|at| self.position(at)[axis]).fold(0.0, f32::max))
    }

    fn position(&self, vertex: Vertex) -> [f32; 2] {
        self.point(vertex).map(|length| length as f32 / self.unit() as f32)
    }

    fn outline(&self, cell: Cell) -> Vec<[f32; 2]> {
        self.corners(cell).iter().map(|&corner| self.position(corner)).collect()
    }

    /// The mean of a dart's corners lies in its notch, so this takes the point that is most nearly
    /// as far from every side, by least squares.
    fn incircle(&self, cell: Cell) -> ([f32; 2], f32) {
        let corners = self.outline(cell);
        let [left, top] = corners[0];
        // A point's depth beyond a side is a·x + b·y + c, measured from the first corner.
        let side = |(&[x, y], &[to_x, to_y]): (&[f32; 2], &[f32; 2])| {
            let length = ((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)).sqrt();
            let (a, b) = ((y - to_y) / length, (to_x - x) / length);
            [a, b, a * (left - x) + b * (top - y)]
        };
        let sides: Vec<_> = corners.iter().zip(corners.iter().cycle().skip(1)).map(side).collect();
        let mean = [0, 1, 2].map(|i| sides.iter().map(|s| s[i]).sum::<f32>() / sides.len() as f32);
        let moment = |i: usize, j: usize| -> f32 {
            sides.iter().map(|side| (side[i] - mean[i]) * (side[j] - mean[j])).sum()
        };
        let determinant = moment(0, 0) * moment(1, 1) - moment(0, 1) * moment(0, 1);
        let x = (moment(0, 1) * moment(1, 2) - moment(1, 1) * moment(0, 2)) / determinant;
        let y = (moment(0, 1) * moment(0, 2) - moment(0, 0) * moment(1, 2)) / determinant;
        ([left + x, top + y], mean[0] * x + mean[1] * y + mean[2])
    }
}
