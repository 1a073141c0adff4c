//! A [`Mesh`] as a [`Shape`].

mod sides;
mod spots;
mod tables;

use std::{ops::Deref, sync::Arc};

pub(crate) use self::spots::TiledSpots;
use self::tables::Tables;
use super::{
    grid::{Cell, Edge, Grid, Vertex},
    mesh::Mesh,
    shape::{AnyShape, Contrast, Shape, forward},
};
use crate::{
    Place,
    base::message::Message,
    slitherlink::{exact::TiledRules, human::CornerCounts},
};

/// The shape of a board on any tiling.
#[derive(Clone)]
pub(crate) struct Tiled(Arc<Tables>);

impl std::fmt::Debug for Tiled {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.patch.fmt(out)
    }
}

impl Tiled {
    pub(crate) fn new(mesh: Mesh) -> Self {
        Self(Arc::new(Tables::new(mesh)))
    }

    /// Once round a cell: what lies beyond each side, and then the rest of the next corner.
    fn ring(&self, cell: Cell) -> &[(Option<Cell>, bool)] {
        &self.0.rings[cell]
    }
}

impl Deref for Tiled {
    type Target = Mesh;

    fn deref(&self) -> &Mesh {
        &self.0.mesh
    }
}

impl PartialEq for Tiled {
    fn eq(&self, other: &Self) -> bool {
        self.0.mesh == other.0.mesh
    }
}

impl Eq for Tiled {}

impl Shape for Tiled {
    type Spots = TiledSpots;
    type Rules = TiledRules;
    type Local = CornerCounts;

    fn from_any(shape: AnyShape) -> Option<Self> {
        if let AnyShape::Tiled(shape) = shape { Some(shape) } else { None }
    }

    fn to_any(&self) -> AnyShape {
        AnyShape::Tiled(self.clone())
    }

    forward! {
        |tiled| tiled.0.mesh;
        fn cell_count() -> usize;
        fn vertex_count() -> usize;
        fn edge_count() -> usize;
        fn ends(edge: Edge) -> [Vertex; 2];
        fn flanks(edge: Edge) -> [Option<Cell>; 2];
        fn cell_phrase(cell: Cell) -> Message;
        fn vertex_phrase(vertex: Vertex) -> Message;
    }

    fn spots(&self) -> TiledSpots {
        TiledSpots(self.0.clone())
    }

    #[inline(always)]
    fn as_square(&self) -> Option<Grid> {
        None
    }

    fn dimensions(&self) -> (usize, usize) {
        (self.patch.width, self.patch.height)
    }

    fn size(&self) -> (usize, usize) {
        (1, self.cell_count())
    }

    fn bounds(&self) -> Grid {
        let [cols, rows] = self.0.extent.map(|length| (length / self.0.pitch) as usize + 1);
        Grid { rows, cols }
    }

    fn cell_position(&self, cell: Cell) -> (usize, usize) {
        let [col, row] = self.centre(cell).map(|length| (length / self.0.pitch) as usize);
        (row, col)
    }

    fn sides(&self, cell: Cell) -> impl ExactSizeIterator<Item = Edge> {
        self.0.mesh.sides(cell).iter().copied()
    }

    fn edges_at(&self, vertex: Vertex) -> impl Iterator<Item = Edge> {
        self.spokes(vertex).iter().copied()
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.ring(cell).iter().filter_map(|&(near, is_beside)| near.filter(|_| is_beside))
    }

    fn neighbourhood(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.ring(cell).iter().filter_map(|&(near, _)| near).chain([cell])
    }

    #[inline]
    fn contrast(&self, inside: &[bool], cell: Cell) -> Contrast {
        let (ring, own) = (self.ring(cell), inside[cell.index()]);
        let differs = |near: Option<Cell>| near.is_some_and(|near| inside[near.index()]) != own;
        let mut contrast = Contrast { changes: 0, lines: 0, sides: 0 };
        let mut last = differs(ring[ring.len() - 1].0);
        for &(near, is_beside) in ring {
            let now = differs(near);
            contrast.changes += u32::from(std::mem::replace(&mut last, now) != now);
            contrast.lines += u8::from(now & is_beside);
            contrast.sides += u8::from(is_beside);
        }
        contrast
    }

    fn enclosed(&self, is_line: impl Fn(Edge) -> bool) -> Vec<bool> {
        let mut inside = vec![false; self.cell_count()];
        for &(from, edge, to) in &self.0.inwards {
            inside[to] = from.is_some_and(|from| inside[from]) != is_line(edge);
        }
        inside
    }

    fn cell_place(&self, cell: Cell) -> Place {
        Place::Face(cell.0 as u16)
    }

    fn edge_place(&self, edge: Edge) -> Place {
        Place::Edge(edge.0 as u16)
    }

    fn vertex_position(&self, vertex: Vertex) -> (usize, usize) {
        (0, vertex.index())
    }

    fn cell_at(&self, place: Place) -> Option<Cell> {
        let Place::Face(number) = place else { return None };
        (usize::from(number) < self.cell_count()).then_some(Cell(number.into()))
    }

    fn edge_at(&self, place: Place) -> Option<Edge> {
        let Place::Edge(number) = place else { return None };
        (usize::from(number) < self.edge_count()).then_some(Edge(number.into()))
    }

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
