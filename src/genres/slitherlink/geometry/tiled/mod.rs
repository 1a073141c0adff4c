//! A [`Mesh`] as a [`Topology`].
//!
//! Its places are those of a board of one row: face `i` is `Place::Cell(0, i)`, and edge `i` is
//! `Place::Horizontal(0, i)`. So steps, slots and the timeline need not know of tilings. Whatever
//! leaves the crate has a [`TiledPlace`] instead.

mod sides;
mod spots;
mod tables;

use std::{ops::Deref, sync::Arc};

pub(crate) use self::spots::TiledSpots;
use self::tables::Tables;
use super::{
    grid::{Cell, Edge, Grid, Vertex},
    mesh::Mesh,
    topology::{Contrast, Topology, forward},
};
use crate::{
    Place,
    base::{message::Message, printed::TiledPlace},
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

impl Topology for Tiled {
    type Spots = TiledSpots;

    forward! {
        |tiled| tiled.0.mesh;
        fn cell_count() -> usize;
        fn vertex_count() -> usize;
        fn edge_count() -> usize;
        fn ends(edge: Edge) -> [Vertex; 2];
        fn flanks(edge: Edge) -> [Option<Cell>; 2];
        fn cell_phrase(cell: Cell) -> Message;
        fn edge_phrase(edge: Edge) -> Message;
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
        TiledPlace::Face(cell.0 as u16).in_one_row()
    }

    fn edge_place(&self, edge: Edge) -> Place {
        TiledPlace::Edge(edge.0 as u16).in_one_row()
    }

    fn vertex_position(&self, vertex: Vertex) -> (usize, usize) {
        (0, vertex.index())
    }

    fn cell_at(&self, place: Place) -> Option<Cell> {
        let Place::Cell(0, number) = place else { return None };
        (usize::from(number) < self.cell_count()).then_some(Cell(number.into()))
    }

    fn edge_at(&self, place: Place) -> Option<Edge> {
        let Place::Horizontal(0, number) = place else { return None };
        (usize::from(number) < self.edge_count()).then_some(Edge(number.into()))
    }
}
