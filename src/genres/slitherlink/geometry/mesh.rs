//! The geometry of a patch of any tiling, as tables of which part touches which.
//!
//! A face is a [`Cell`]. Vertices and edges are numbered as they are first met, going clockwise
//! round each face in turn. A mesh is one piece with no holes, so its rim is a single loop.

use std::{collections::HashMap, ops::Deref, sync::Arc};

use smallvec::SmallVec;

use super::{
    grid::{Cell, Edge, Vertex},
    tiling::{Patch, Point},
};
use crate::{Error, base::message::Message};

/// Rows of different lengths, end to end.
#[derive(Debug)]
struct Rows<T> {
    items: Vec<T>,
    bounds: Vec<u32>,
}

impl<T> Rows<T> {
    fn new() -> Self {
        Self { items: Vec::new(), bounds: vec![0] }
    }

    fn push(&mut self, row: impl IntoIterator<Item = T>) {
        self.items.extend(row);
        self.bounds.push(self.items.len() as u32);
    }

    #[inline(always)]
    fn row(&self, index: usize) -> &[T] {
        &self.items[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }
}

/// A face's angle at a vertex: clockwise from one edge, over the face, to another.
type Angle = (Edge, Cell, Edge);

/// Steps and sentences number an edge in 15 bits. Only a long strip has so many within the limit.
const MAX_EDGES: usize = i16::MAX as usize;

/// Cheap to clone, since the tables are shared.
#[derive(Clone, Debug)]
pub(crate) struct Mesh(Arc<Tables>);

impl Deref for Mesh {
    type Target = Tables;

    #[inline(always)]
    fn deref(&self) -> &Tables {
        &self.0
    }
}

#[derive(Debug)]
pub(crate) struct Tables {
    pub(crate) patch: Patch,
    unit: i32,
    points: Vec<Point>,
    corners: Rows<Vertex>,
    sides: Rows<Edge>,
    spokes: Rows<Edge>,
    fans: Rows<Option<Cell>>,
    ends: Vec<[Vertex; 2]>,
    flanks: Vec<[Option<Cell>; 2]>,
}

impl PartialEq for Mesh {
    fn eq(&self, other: &Self) -> bool {
        self.patch == other.patch
    }
}

impl Eq for Mesh {}

impl Mesh {
    /// Refuses a patch past the limit, and one so narrow that its faces do not hold together.
    pub(crate) fn new(patch: Patch) -> Result<Self, Error> {
        let (faces, unit) = patch.cut()?;
        let least = |axis| faces.iter().flatten().map(|point: &Point| point[axis]).min();
        let origin = [0, 1].map(|axis| least(axis).unwrap_or(0));
        let mut mesh = Tables {
            patch,
            unit,
            points: Vec::new(),
            corners: Rows::new(),
            sides: Rows::new(),
            spokes: Rows::new(),
            fans: Rows::new(),
            ends: Vec::new(),
            flanks: Vec::new(),
        };
        let mut numbers = HashMap::with_capacity(2 * faces.len());
        for face in &faces {
            mesh.corners.push(face.iter().map(|&[x, y]| {
                *numbers.entry([x, y]).or_insert_with(|| {
                    mesh.points.push([x - origin[0], y - origin[1]]);
                    Vertex(mesh.points.len() as u32 - 1)
                })
            }));
        }
        let mut angles = vec![SmallVec::new(); mesh.vertex_count()];
        mesh.cells().for_each(|cell| mesh.join_sides(cell, &mut angles));
        let is_whole = angles.iter().all(|angles| mesh.join_spokes(angles))
            && mesh.vertex_count() + mesh.cell_count() == mesh.edge_count() + 1;
        if !is_whole {
            return Err(message!("tiling.narrow", patch = patch.phrase()).into());
        }
        if mesh.edge_count() > MAX_EDGES {
            return Err(message!("tiling.edges", patch = patch.phrase(), limit = MAX_EDGES).into());
        }
        Ok(Self(Arc::new(mesh)))
    }
}

impl Tables {
    fn join_sides(&mut self, cell: Cell, angles: &mut [SmallVec<[Angle; 7]>]) {
        let corners = self.corners.row(cell.index());
        let next = corners.iter().cycle().skip(1);
        self.sides.push(corners.iter().zip(next).map(|(&from, &to)| {
            // The face on the other side walked this edge the other way.
            let mut leaving = angles[to.index()].iter().map(|angle| angle.0);
            if let Some(edge) = leaving.find(|&edge| self.ends[edge] == [to, from]) {
                self.flanks[edge][1] = Some(cell);
                return edge;
            }
            self.ends.push([from, to]);
            self.flanks.push([Some(cell), None]);
            Edge(self.ends.len() as u32 - 1)
        }));
        let sides = self.sides(cell);
        for (at, &corner) in corners.iter().enumerate() {
            angles[corner.index()].push((
                sides[at],
                cell,
                sides[(at + sides.len() - 1) % sides.len()],
            ));
        }
    }

    /// Puts the next vertex's angles in order. False if its faces touch there and nowhere near.
    fn join_spokes(&mut self, angles: &[Angle]) -> bool {
        let on_rim = angles.iter().find(|angle| self.flanks[angle.0][1].is_none());
        let following = |last: &&Angle| angles.iter().find(|angle| angle.0 == last.2);
        let ordered = std::iter::successors(on_rim.or(angles.first()), following);
        let ordered: SmallVec<[&Angle; 7]> = ordered.take(angles.len()).collect();
        let last = on_rim.and(ordered.last()).map(|angle| angle.2);
        self.spokes.push(ordered.iter().map(|angle| angle.0).chain(last));
        self.fans.push(ordered.iter().map(|angle| Some(angle.1)).chain(last.map(|_| None)));
        ordered.len() == angles.len()
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.corners.bounds.len() - 1
    }

    pub(crate) fn vertex_count(&self) -> usize {
        self.points.len()
    }

    pub(crate) fn edge_count(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count() as u32).map(Cell)
    }

    pub(crate) fn vertices(&self) -> impl Iterator<Item = Vertex> + Clone + use<> {
        (0..self.vertex_count() as u32).map(Vertex)
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = Edge> + Clone + use<> {
        (0..self.edge_count() as u32).map(Edge)
    }

    /// Clockwise.
    #[inline(always)]
    pub(crate) fn corners(&self, cell: Cell) -> &[Vertex] {
        self.corners.row(cell.index())
    }

    /// Clockwise. Each joins the corner of its own position to the next.
    #[inline(always)]
    pub(crate) fn sides(&self, cell: Cell) -> &[Edge] {
        self.sides.row(cell.index())
    }

    /// The edges that meet at a vertex, clockwise.
    #[inline(always)]
    pub(crate) fn spokes(&self, vertex: Vertex) -> &[Edge] {
        self.spokes.row(vertex.index())
    }

    /// The face between each spoke and the next. On the rim the last is `None`.
    #[inline(always)]
    pub(crate) fn fan(&self, vertex: Vertex) -> &[Option<Cell>] {
        self.fans.row(vertex.index())
    }

    /// Clockwise round the first flank.
    #[inline(always)]
    pub(crate) fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.ends[edge]
    }

    /// The face with the lower number, then the other; `None` beyond the rim.
    #[inline(always)]
    pub(crate) fn flanks(&self, edge: Edge) -> [Option<Cell>; 2] {
        self.flanks[edge]
    }

    /// From the top left of the box that holds the patch.
    pub(crate) fn point(&self, vertex: Vertex) -> Point {
        self.points[vertex]
    }

    /// The mean of a face's corners.
    pub(crate) fn centre(&self, cell: Cell) -> Point {
        let corners = self.corners(cell);
        let sum = |axis: usize| corners.iter().map(|&at| self.point(at)[axis]).sum::<i32>();
        [0, 1].map(|axis| sum(axis) / corners.len() as i32)
    }

    /// The length that sets the size of clues and lines, as the side of a square cell does.
    pub(crate) fn unit(&self) -> i32 {
        self.unit
    }

    /// "cell 12"
    pub(crate) fn cell_phrase(&self, cell: Cell) -> Message {
        message!("place.face", number = cell.0 + 1)
    }

    /// "the 2 o'clock edge of cell 12"
    pub(crate) fn edge_phrase(&self, edge: Edge) -> Message {
        const SINES: [i32; 12] = [0, 50, 87, 100, 87, 50, 0, -50, -87, -100, -87, -50];
        let [from, to] = self.ends(edge).map(|end| self.point(end));
        // The first flank's outward normal, as a clock's hand.
        let (right, up) = (to[1] - from[1], to[0] - from[0]);
        let closeness = |hour: &usize| right * SINES[hour % 12] + up * SINES[(hour + 3) % 12];
        let hour = (1..=12).max_by_key(closeness).unwrap_or(12);
        let face = self.flanks(edge)[0].expect("an edge has a face");
        message!("place.side", hour = hour, face = self.cell_phrase(face))
    }

    /// "dot 17"
    pub(crate) fn vertex_phrase(&self, vertex: Vertex) -> Message {
        message!("place.vertex", number = vertex.0 + 1)
    }
}
