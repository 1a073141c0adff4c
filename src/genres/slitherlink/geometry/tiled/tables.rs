//! What touches what on a tiled board, worked out once from its mesh.
//!
//! Vertices have the odd spots. The even ones go to the faces, and then to the cells beyond the
//! rim. The edges follow them all.

use super::sides::Edges;
use crate::slitherlink::geometry::{
    grid::{Cell, Edge, Vertex},
    mesh::Mesh,
    spots::Spot,
    tiling::Point,
};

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
    pub(super) nodes: [Spot; 4],
    pub(super) side_numbers: [u8; 4],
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
    pub(super) edges_round: Vec<Edges>,
    pub(super) corners: Vec<Vec<Corner>>,
    pub(super) corner_count: usize,
    links: Vec<Links>,
    pub(super) rim: Vec<Spot>,
    pub(super) points: Vec<Point>,
}

pub(super) fn face_spot(cell: Cell) -> Spot {
    Spot(2 * cell.0 + 2)
}

pub(super) fn vertex_spot(vertex: Vertex) -> Spot {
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
        let mut edges_round = vec![Edges::default(); nodes];
        let mut points = vec![[0; 2]; nodes + mesh.edge_count()];
        let mut links: Vec<Links> = mesh.edges().map(|_| Links::default()).collect();
        let mut place = |node: Spot, edges: &[Edge], point, first_slot: usize| {
            (edges_round[node], points[node]) = (Edges::of(edges.iter().map(edge_spot)), point);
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

    #[inline(always)]
    pub(super) fn first_edge(&self) -> u32 {
        self.edges_round.len() as u32
    }

    #[inline(always)]
    pub(super) fn links(&self, edge: Spot) -> &Links {
        &self.links[(edge.0 - self.first_edge()) as usize]
    }

    /// Its number among the vertices, the cells or the edges.
    pub(super) fn number(&self, spot: Spot) -> u32 {
        spot.0.checked_sub(self.first_edge()).unwrap_or(spot.0.saturating_sub(1) / 2)
    }
}
