//! The square grid as a [`Shape`].

use super::{
    grid::{Cell, Edge, Grid, Vertex},
    lattice::Lattice,
    shape::{AnyShape, Contrast, Shape, forward},
};
use crate::{
    Place,
    base::message::Message,
    slitherlink::{exact::SquareRules, human::SquareTechniques},
};

const RING: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The bits of the ring that share a side with the cell.
const SIDES: u8 = 0b0101_0101;

impl Grid {
    /// The eight cells round a cell, clockwise from the one above; `None` beyond the rim.
    pub(crate) fn ring(self, cell: Cell) -> [Option<Cell>; 8] {
        let (row, col) = self.cell_position(cell);
        RING.map(|(down, right)| {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            (row < self.rows && col < self.cols).then(|| self.cell(row, col))
        })
    }
}

impl Shape for Grid {
    type Spots = Lattice;
    type Rules = SquareRules;
    type Local = SquareTechniques;

    fn from_any(shape: AnyShape) -> Option<Self> {
        if let AnyShape::Square(shape) = shape { Some(shape) } else { None }
    }

    fn to_any(&self) -> AnyShape {
        AnyShape::Square(*self)
    }

    forward! {
        |grid| (*grid);
        fn cell_position(cell: Cell) -> (usize, usize);
        fn cell_count() -> usize;
        fn vertex_count() -> usize;
        fn edge_count() -> usize;
        fn ends(edge: Edge) -> [Vertex; 2];
        fn flanks(edge: Edge) -> [Option<Cell>; 2];
        fn cell_place(cell: Cell) -> Place;
        fn edge_place(edge: Edge) -> Place;
        fn vertex_position(vertex: Vertex) -> (usize, usize);
        fn cell_at(place: Place) -> Option<Cell>;
        fn edge_at(place: Place) -> Option<Edge>;
        fn cell_phrase(cell: Cell) -> Message;
        fn vertex_phrase(vertex: Vertex) -> Message;
    }

    fn spots(&self) -> Lattice {
        Lattice::new(*self)
    }

    #[inline(always)]
    fn as_square(&self) -> Option<Grid> {
        Some(*self)
    }

    fn dimensions(&self) -> (usize, usize) {
        (self.cols, self.rows)
    }

    fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    fn bounds(&self) -> Grid {
        *self
    }

    fn sides(&self, cell: Cell) -> impl ExactSizeIterator<Item = Edge> {
        (*self).sides(cell).into_iter()
    }

    fn edges_at(&self, vertex: Vertex) -> impl Iterator<Item = Edge> {
        self.spokes(vertex).into_iter().flatten()
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.ring(cell).into_iter().step_by(2).flatten()
    }

    fn neighbourhood(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.ring(cell).into_iter().flatten().chain([cell])
    }

    #[inline]
    fn contrast(&self, inside: &[bool], cell: Cell) -> Contrast {
        let differs = |near: Option<Cell>| {
            near.is_some_and(|near| inside[near.index()]) != inside[cell.index()]
        };
        let bits =
            self.ring(cell).into_iter().rfold(0, |bits, near| bits << 1 | u8::from(differs(near)));
        let changes = (bits ^ bits.rotate_left(1)).count_ones();
        Contrast { changes, lines: (bits & SIDES).count_ones() as u8, sides: 4 }
    }

    fn enclosed(&self, is_line: impl Fn(Edge) -> bool) -> Vec<bool> {
        let mut inside = Vec::with_capacity(self.cell_count());
        for row in 0..self.rows {
            let mut within = false;
            inside.extend((0..self.cols).map(|col| {
                within ^= is_line(self.vertical(row, col));
                within
            }));
        }
        inside
    }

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
