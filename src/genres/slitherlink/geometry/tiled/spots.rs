//! The spots of a tiled board, whose neighbours are looked up in tables.

use std::sync::Arc;

use super::{
    Tiled,
    sides::{Edges, ManySides},
    tables::{Corner, Tables, face_spot, vertex_spot},
};
use crate::{
    Place,
    base::message::{HalfCells, Message},
    slitherlink::geometry::{
        grid::{Cell, Edge, Vertex},
        lattice::Lattice,
        spots::{AnySpots, Spot, SpotKind, SpotNames, Spots},
    },
};

#[derive(Clone)]
pub(crate) struct TiledSpots(pub(super) Arc<Tables>);

impl std::fmt::Debug for TiledSpots {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.shape().fmt(out)
    }
}

impl TiledSpots {
    pub(crate) fn shape(&self) -> Tiled {
        Tiled(self.0.clone())
    }

    /// As [`Spots::around`], without the copy.
    #[inline(always)]
    pub(crate) fn ring(&self, node: Spot) -> &[Spot] {
        self.0.edges_round[node].as_ref()
    }

    /// Each lies between the side of its own position and the one before.
    #[inline(always)]
    pub(crate) fn corners(&self, node: Spot) -> &[Corner] {
        &self.0.corners[node]
    }

    pub(crate) fn corner_count(&self) -> usize {
        self.0.corner_count
    }
}

impl SpotNames for TiledSpots {
    #[inline(always)]
    fn as_square(&self) -> Option<Lattice> {
        None
    }

    fn spot_count(&self) -> usize {
        self.0.points.len()
    }

    fn size(&self) -> (usize, usize) {
        (1, self.0.mesh.cell_count())
    }

    #[inline(always)]
    fn flanks(&self, edge: Spot) -> [Spot; 2] {
        let [_, _, first, second] = self.nodes(edge);
        [first, second]
    }

    #[inline(always)]
    fn beyond(&self, edge: Spot, node: Spot) -> Spot {
        let [first, second] = if node.0 % 2 == 1 { self.ends(edge) } else { self.flanks(edge) };
        Spot(first.0 ^ second.0 ^ node.0)
    }

    fn sides_of(&self, node: Spot) -> Vec<Spot> {
        self.ring(node).into()
    }

    fn is_on_board(&self, spot: Spot) -> bool {
        self.kind(spot) != SpotKind::Cell || (1..=self.size().1).contains(&(spot.index() / 2))
    }

    fn kind(&self, spot: Spot) -> SpotKind {
        match spot.0 % 2 {
            _ if spot.0 >= self.0.first_edge() => SpotKind::Edge,
            0 => SpotKind::Cell,
            _ => SpotKind::Vertex,
        }
    }

    fn place(&self, spot: Spot) -> Place {
        let place = if self.kind(spot) == SpotKind::Edge { Place::Edge } else { Place::Face };
        place(self.0.number(spot) as u16)
    }

    fn spot_at(&self, place: Place) -> Spot {
        match place {
            Place::Face(number) => face_spot(Cell(number.into())),
            Place::Edge(number) => self.edge(Edge(number.into())),
            _ => unreachable!("{place:?} is on no tiling"),
        }
    }

    fn point(&self, spot: Spot) -> HalfCells {
        let (kind, spot) = match self.kind(spot) {
            SpotKind::Vertex => (0, spot),
            SpotKind::Cell if self.is_on_board(spot) => (1, spot),
            SpotKind::Edge => (2, spot),
            SpotKind::Cell => (3, *self.ring(spot).first().unwrap_or(&self.0.rim[0])),
        };
        [kind, self.0.number(spot) as i32]
    }

    fn dot_position(&self, vertex: Spot) -> (u16, u16) {
        (0, self.0.number(vertex) as u16)
    }

    fn phrase(&self, spot: Spot) -> Message {
        let (mesh, number) = (&self.0.mesh, self.0.number(spot));
        match self.kind(spot) {
            SpotKind::Vertex => mesh.vertex_phrase(Vertex(number)),
            SpotKind::Cell => mesh.cell_phrase(Cell(number)),
            SpotKind::Edge => mesh.edge_phrase(Edge(number)),
        }
    }
}

impl Spots for TiledSpots {
    type Ring = Edges;
    type Sides = ManySides;

    fn chart(&self) -> AnySpots {
        AnySpots::Tiled(Arc::new(self.clone()))
    }

    fn crossed_sides(&self) -> Vec<ManySides> {
        let mut sides: Vec<_> =
            self.0.edges_round.iter().map(|ring| ManySides::crossed(ring.count)).collect();
        sides.resize(self.spot_count(), ManySides::crossed(0));
        sides
    }

    #[inline(always)]
    fn around(&self, node: Spot) -> Edges {
        self.0.edges_round[node]
    }

    #[inline(always)]
    fn nodes(&self, edge: Spot) -> [Spot; 4] {
        self.0.links(edge).nodes
    }

    #[inline(always)]
    fn side_numbers(&self, edge: Spot) -> [u8; 4] {
        self.0.links(edge).side_numbers
    }

    #[inline(always)]
    fn ends(&self, edge: Spot) -> [Spot; 2] {
        let [first, second, ..] = self.nodes(edge);
        [first, second]
    }

    #[inline(always)]
    fn between(&self, first: Spot, second: Spot) -> Option<Spot> {
        self.ring(first).iter().copied().find(|&edge| self.beyond(edge, first) == second)
    }

    fn distance(&self, first: Spot, second: Spot) -> u16 {
        let ([x, y], [other_x, other_y]) = (self.0.points[first], self.0.points[second]);
        let length = 2 * (x.abs_diff(other_x) + y.abs_diff(other_y)) / self.0.pitch as u32;
        length.min(u16::MAX.into()) as u16
    }

    fn depth(&self, cell: Spot) -> i32 {
        let ([x, y], [width, height]) = (self.0.points[cell], self.0.extent);
        2 * x.min(y).min(width - x).min(height - y) / self.0.pitch
    }

    /// The edges at the corners of a face, or of the two faces of an edge.
    fn visit_near(&self, spot: Spot, mut visit: impl FnMut(Spot)) {
        let is_edge = self.kind(spot) == SpotKind::Edge;
        for cell in if is_edge { self.flanks(spot) } else { [spot, Spot(0)] } {
            let spokes = self.corners(cell).iter().flat_map(|corner| self.ring(corner.partner));
            spokes.for_each(|&edge| visit(edge));
        }
    }

    #[inline(always)]
    fn visit_cells_at(&self, edge: Spot, mut visit: impl FnMut(Spot)) {
        for end in self.ends(edge) {
            self.corners(end).iter().for_each(|corner| visit(corner.partner));
        }
    }

    fn vertices(&self) -> impl Iterator<Item = Spot> + use<> {
        self.0.mesh.vertices().map(vertex_spot)
    }

    fn cells(&self) -> impl Iterator<Item = Spot> + use<> {
        self.0.mesh.cells().map(face_spot)
    }

    fn edges(&self) -> impl Iterator<Item = Spot> + use<> {
        (self.0.first_edge()..self.spot_count() as u32).map(Spot)
    }

    fn rim(&self) -> impl Iterator<Item = Spot> {
        self.0.rim.iter().copied()
    }

    fn cell(&self, cell: Cell) -> Spot {
        face_spot(cell)
    }

    fn edge(&self, edge: Edge) -> Spot {
        Spot(self.0.first_edge() + edge.0)
    }
}
