//! The spots of a tiled board, whose neighbours are looked up in tables.
//!
//! Vertices have the odd numbers. The even ones go to the faces, and then to the cells beyond the
//! rim. The edges follow them all.

use std::{iter::Take, sync::Arc};

use super::Tiled;
use crate::{
    Place,
    base::message::{HalfCells, Message},
    slitherlink::geometry::{
        grid::{Cell, Edge, Vertex},
        lattice::Lattice,
        mesh::Mesh,
        spots::{Atlas, Chart, MOST_SIDES, SideSet, Spot, SpotKind, Spots},
        tiling::Point,
    },
};

/// The edges of a node, clockwise.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ring {
    edges: [Spot; MOST_SIDES],
    count: u8,
}

impl Ring {
    fn of(spots: impl Iterator<Item = Spot>) -> Self {
        let mut ring = Self::default();
        for spot in spots {
            ring.edges[usize::from(ring.count)] = spot;
            ring.count += 1;
        }
        ring
    }
}

impl AsRef<[Spot]> for Ring {
    #[inline(always)]
    fn as_ref(&self) -> &[Spot] {
        &self.edges[..self.count.into()]
    }
}

impl IntoIterator for Ring {
    type Item = Spot;
    type IntoIter = Take<std::array::IntoIter<Spot, MOST_SIDES>>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.edges.into_iter().take(self.count.into())
    }
}

/// Where a face and a vertex meet, as one of them sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Corner {
    /// The other of the two. Where a vertex faces the outside it is spot 0.
    pub(crate) partner: Spot,
    /// Both see the same number. All those that face the outside have 0.
    pub(crate) number: u32,
}

#[derive(Debug, Default)]
pub(super) struct Links {
    /// The two ends, then the two cells.
    nodes: [Spot; 4],
    side_numbers: [u8; 4],
}

#[derive(Debug)]
pub(super) struct Tables {
    pub(super) mesh: Mesh,
    /// The width and height of the patch.
    pub(super) extent: Point,
    /// The side of a square that is about as large as its average face.
    pub(super) pitch: i32,
    /// What lies round each face, and whether it shares a side with it.
    pub(super) rings: Vec<Vec<(Option<Cell>, bool)>>,
    /// Steps from the rim that reach every face once: from where, over which edge, and to where.
    pub(super) inwards: Vec<(Option<Cell>, Edge, Cell)>,
    edges_round: Vec<Ring>,
    corners: Vec<Vec<Corner>>,
    corner_count: usize,
    links: Vec<Links>,
    rim: Vec<Spot>,
    points: Vec<Point>,
}

fn face_spot(cell: Cell) -> Spot {
    Spot(2 * cell.0 + 2)
}

fn vertex_spot(vertex: Vertex) -> Spot {
    Spot(2 * vertex.0 + 1)
}

fn ring_of(mesh: &Mesh, cell: Cell) -> Vec<(Option<Cell>, bool)> {
    let mut ring = Vec::new();
    for &corner in mesh.corners(cell) {
        // Clockwise from the face, a fan starts beyond the side before and ends beyond the next.
        let fan = mesh.fan(corner);
        let own = fan.iter().position(|&face| face == Some(cell)).unwrap_or(0);
        let others = (2.min(fan.len() - 1)..fan.len()).map(|step| (step, (own + step) % fan.len()));
        ring.extend(others.map(|(step, at)| (fan[at], step == fan.len() - 1)));
    }
    ring
}

fn inwards(mesh: &Mesh, rim: &[Edge]) -> Vec<(Option<Cell>, Edge, Cell)> {
    let (mut steps, mut is_reached) = (Vec::new(), vec![false; mesh.cell_count()]);
    let mut cross = |steps: &mut Vec<_>, from, edge| {
        let new = mesh.flanks(edge).into_iter().flatten();
        let new = new.filter(|&to| !std::mem::replace(&mut is_reached[to], true));
        steps.extend(new.map(|to| (from, edge, to)));
    };
    rim.iter().for_each(|&edge| cross(&mut steps, None, edge));
    for done in 0..mesh.cell_count() {
        let (_, _, from) = steps[done];
        mesh.sides(from).iter().for_each(|&edge| cross(&mut steps, Some(from), edge));
    }
    steps
}

impl Tables {
    pub(super) fn new(mesh: Mesh) -> Self {
        let rim: Vec<Edge> = mesh.edges().filter(|&edge| mesh.flanks(edge)[1].is_none()).collect();
        let nodes = 2 * (1 + mesh.cell_count() + rim.len()).max(mesh.vertex_count());
        let edge_spot = |edge: &Edge| Spot(nodes as u32 + edge.0);
        let mut edges_round = vec![Ring::default(); nodes];
        let mut points = vec![[0; 2]; nodes + mesh.edge_count()];
        let mut links: Vec<Links> = mesh.edges().map(|_| Links::default()).collect();
        let mut place = |node: Spot, edges: &[Edge], point, first_slot: usize| {
            (edges_round[node], points[node]) = (Ring::of(edges.iter().map(edge_spot)), point);
            for (&edge, side) in edges.iter().zip(0..) {
                let Links { nodes, side_numbers } = &mut links[edge];
                let slot = first_slot + usize::from(nodes[first_slot] != Spot(0));
                (nodes[slot], side_numbers[slot]) = (node, side);
            }
        };
        let middle = |edge| {
            let [first, second] = mesh.ends(edge).map(|end| mesh.point(end));
            [0, 1].map(|axis| first[axis].midpoint(second[axis]))
        };
        mesh.vertices().for_each(|at| place(vertex_spot(at), mesh.spokes(at), mesh.point(at), 0));
        mesh.cells().for_each(|at| place(face_spot(at), mesh.sides(at), mesh.centre(at), 2));
        for (&edge, beyond) in rim.iter().zip(mesh.cell_count() as u32..) {
            place(face_spot(Cell(beyond)), &[edge], middle(edge), 2);
        }
        mesh.edges().for_each(|edge| points[edge_spot(&edge)] = middle(edge));

        let (mut corners, mut corner_count) = (vec![Vec::new(); nodes], 1);
        for vertex in mesh.vertices() {
            let outside = Corner { partner: Spot(0), number: 0 };
            corners[vertex_spot(vertex)] = vec![outside; mesh.spokes(vertex).len()];
        }
        for cell in mesh.cells() {
            for &vertex in mesh.corners(cell) {
                let (face, dot, fan) = (face_spot(cell), vertex_spot(vertex), mesh.fan(vertex));
                let before = fan.iter().position(|&at| at == Some(cell)).unwrap_or(0);
                let number = corner_count as u32;
                corners[face].push(Corner { partner: dot, number });
                corners[dot][(before + 1) % fan.len()] = Corner { partner: face, number };
                corner_count += 1;
            }
        }

        let extent = [0, 1].map(|axis| points.iter().map(|point| point[axis]).max().unwrap_or(0));
        let area = i64::from(extent[0]) * i64::from(extent[1]) / mesh.cell_count() as i64;
        Self {
            extent,
            pitch: (area.isqrt() as i32).max(2),
            rings: mesh.cells().map(|cell| ring_of(&mesh, cell)).collect(),
            inwards: inwards(&mesh, &rim),
            rim: rim.iter().map(edge_spot).collect(),
            mesh,
            edges_round,
            corners,
            corner_count,
            links,
            points,
        }
    }
}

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

impl Tables {
    #[inline(always)]
    fn first_edge(&self) -> u32 {
        self.edges_round.len() as u32
    }

    #[inline(always)]
    fn links(&self, edge: Spot) -> &Links {
        &self.links[(edge.0 - self.first_edge()) as usize]
    }

    /// Its number among the vertices, the cells or the edges.
    fn number(&self, spot: Spot) -> u32 {
        spot.0.checked_sub(self.first_edge()).unwrap_or(spot.0.saturating_sub(1) / 2)
    }
}

impl Atlas for TiledSpots {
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
        let place = if self.kind(spot) == SpotKind::Edge { Place::Horizontal } else { Place::Cell };
        place(0, self.0.number(spot) as u16)
    }

    fn spot_at(&self, place: Place) -> Spot {
        match place {
            Place::Cell(_, number) => face_spot(Cell(number.into())),
            Place::Horizontal(_, number) | Place::Vertical(_, number) => {
                self.edge(Edge(number.into()))
            }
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
    type Ring = Ring;
    type Sides = ManySides;

    fn chart(&self) -> Chart {
        Chart::Tiled(Arc::new(self.clone()))
    }

    fn crossed_sides(&self) -> Vec<ManySides> {
        let crossed = |count: u8| ManySides { lines: 0, crosses: (1u16 << count) - 1, unknown: 0 };
        let mut sides: Vec<_> = self.0.edges_round.iter().map(|ring| crossed(ring.count)).collect();
        sides.resize(self.spot_count(), crossed(0));
        sides
    }

    #[inline(always)]
    fn around(&self, node: Spot) -> Ring {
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

/// The marks round a node with any number of sides.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ManySides {
    lines: u16,
    crosses: u16,
    unknown: u16,
}

impl SideSet for ManySides {
    #[inline(always)]
    fn lines(self) -> u16 {
        self.lines
    }

    #[inline(always)]
    fn crosses(self) -> u16 {
        self.crosses
    }

    #[inline(always)]
    fn unknown(self) -> u16 {
        self.unknown
    }

    #[inline(always)]
    fn toggle(&mut self, side: usize, is_line: bool) {
        *if is_line { &mut self.lines } else { &mut self.crosses } ^= 1 << side;
        self.unknown ^= 1 << side;
    }

    #[inline(always)]
    fn packed(self) -> Option<u8> {
        None
    }
}
