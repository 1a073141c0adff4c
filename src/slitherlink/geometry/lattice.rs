//! One flat index for vertices, edges and cells alike, so that a neighbour is a fixed offset away.
//!
//! The lattice has twice the board's resolution: vertices lie at even coordinates, cells at odd
//! ones, and edges between them. A margin surrounds it, so no rule has to test for the rim.

use std::ops::{Add, Index, IndexMut};

use super::grid::{Cell, Edge, Grid};
use crate::{
    Place,
    base::{message::Message, step::Figure},
};

/// A vertex, an edge or a cell. Vertices and cells are both *nodes*: things with four edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(pub(crate) u32);

impl Spot {
    #[inline(always)]
    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    /// The spot as far past this one as `origin` is before it.
    #[inline(always)]
    pub(crate) fn beyond(self, origin: Spot) -> Spot {
        Spot(2 * self.0 - origin.0)
    }
}

impl Add<i32> for Spot {
    type Output = Spot;

    #[inline(always)]
    fn add(self, offset: i32) -> Spot {
        Spot(self.0.wrapping_add_signed(offset))
    }
}

impl<T> Index<Spot> for Vec<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        &self[spot.0 as usize]
    }
}

impl<T> IndexMut<Spot> for Vec<T> {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self[spot.0 as usize]
    }
}

/// `MARGIN` is the number of spots beyond the rim on every side. It is even, as is the stride, so
/// the horizontal edges are the edges with an odd index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lattice<const MARGIN: usize = 4> {
    rows: u16,
    cols: u16,
}

impl<const MARGIN: usize> Lattice<MARGIN> {
    pub(crate) fn new(grid: Grid) -> Self {
        Self { rows: grid.rows as u16, cols: grid.cols as u16 }
    }

    pub(crate) fn grid(self) -> Grid {
        Grid { rows: self.rows.into(), cols: self.cols.into() }
    }

    /// The offset of one step down.
    #[inline(always)]
    pub(crate) fn stride(self) -> i32 {
        2 * (i32::from(self.cols) + MARGIN as i32)
    }

    pub(crate) fn spot_count(self) -> usize {
        (2 * (usize::from(self.rows) + MARGIN) + 1) * self.stride() as usize
    }

    /// The offsets of a spot's four neighbours, clockwise from the top.
    pub(crate) fn directions(self) -> [i32; 4] {
        [-self.stride(), 1, self.stride(), -1]
    }

    /// The offsets from a cell to its four vertices, clockwise from the top left.
    #[inline(always)]
    pub(crate) fn diagonals(self) -> [i32; 4] {
        [-self.stride() - 1, -self.stride() + 1, self.stride() + 1, self.stride() - 1]
    }

    /// The four edges of a node, or the four nodes of an edge, clockwise from the top.
    #[inline(always)]
    pub(crate) fn around(self, spot: Spot) -> [Spot; 4] {
        let stride = self.stride();
        [spot + -stride, spot + 1, spot + stride, spot + -1]
    }

    /// The corners of a cell, or the cells at a vertex, clockwise from the top left.
    #[inline(always)]
    pub(crate) fn corners(self, node: Spot) -> [Spot; 4] {
        let [first, second, third, fourth] = self.diagonals();
        [node + first, node + second, node + third, node + fourth]
    }

    /// The offset from an edge to its second vertex. The first lies as far the other way.
    #[inline(always)]
    pub(crate) fn along(self, edge: Spot) -> i32 {
        if edge.0 & 1 == 1 { 1 } else { self.stride() }
    }

    #[inline(always)]
    pub(crate) fn ends(self, edge: Spot) -> [Spot; 2] {
        [edge + -self.along(edge), edge + self.along(edge)]
    }

    /// The two cells that an edge separates. One may lie beyond the rim.
    #[inline(always)]
    pub(crate) fn flanks(self, edge: Spot) -> [Spot; 2] {
        let across = self.stride() + 1 - self.along(edge);
        [edge + -across, edge + across]
    }

    /// The edge that joins two vertices, if they are neighbours.
    #[inline(always)]
    pub(crate) fn between(self, first: Spot, second: Spot) -> Option<Spot> {
        let apart = first.0.abs_diff(second.0) as i32;
        (apart == 2 || apart == 2 * self.stride()).then_some(Spot((first.0 + second.0) / 2))
    }

    #[inline(always)]
    fn at(self, y: usize, x: usize) -> Spot {
        Spot(((y + MARGIN) * self.stride() as usize + x + MARGIN) as u32)
    }

    /// The spot that many half-cells down and across, if it is on the board.
    pub(crate) fn spot(self, y: i32, x: i32) -> Option<Spot> {
        let within = |position, cells: u16| (0..=2 * i32::from(cells)).contains(&position);
        (within(y, self.rows) && within(x, self.cols)).then(|| self.at(y as usize, x as usize))
    }

    /// Half-cells down and across from the top left of the board, for a spot that is on it.
    pub(crate) fn coordinates(self, spot: Spot) -> (u16, u16) {
        let (stride, margin) = (self.stride() as u32, MARGIN as u32);
        ((spot.0 / stride - margin) as u16, (spot.0 % stride - margin) as u16)
    }

    pub(crate) fn distance(self, first: Spot, second: Spot) -> u16 {
        let (first, second) = (self.coordinates(first), self.coordinates(second));
        first.0.abs_diff(second.0) + first.1.abs_diff(second.1)
    }

    pub(crate) fn vertices(self) -> impl Iterator<Item = Spot> {
        self.every_other(0, 0)
    }

    /// In reading order, as the grid numbers them.
    pub(crate) fn cells(self) -> impl Iterator<Item = Spot> {
        self.every_other(1, 1)
    }

    /// The horizontal edges and then the vertical ones, as the grid numbers them.
    pub(crate) fn edges(self) -> impl Iterator<Item = Spot> {
        self.every_other(0, 1).chain(self.every_other(1, 0))
    }

    fn every_other(self, y: usize, x: usize) -> impl Iterator<Item = Spot> {
        let (rows, cols) = (usize::from(self.rows) + 1 - y, usize::from(self.cols) + 1 - x);
        (0..rows).flat_map(move |row| {
            let first = self.at(2 * row + y, x);
            (0..cols as i32).map(move |col| first + 2 * col)
        })
    }

    /// The edges round the whole board.
    pub(crate) fn rim(self) -> impl Iterator<Item = Spot> {
        let (bottom, right) = (2 * usize::from(self.rows), 2 * usize::from(self.cols));
        let across = (1..right).step_by(2).flat_map(move |x| [self.at(0, x), self.at(bottom, x)]);
        across.chain((1..bottom).step_by(2).flat_map(move |y| [self.at(y, 0), self.at(y, right)]))
    }

    pub(crate) fn cell(self, cell: Cell) -> Spot {
        let (row, col) = self.grid().cell_position(cell);
        self.at(2 * row + 1, 2 * col + 1)
    }

    pub(crate) fn edge(self, edge: Edge) -> Spot {
        match self.grid().edge_position(edge) {
            (true, row, col) => self.at(2 * row, 2 * col + 1),
            (false, row, col) => self.at(2 * row + 1, 2 * col),
        }
    }

    #[inline(always)]
    pub(crate) fn spot_at(self, place: Place) -> Spot {
        let (row, col, y, x) = match place {
            Place::Cell(row, col) => (row, col, 1, 1),
            Place::Horizontal(row, col) => (row, col, 0, 1),
            Place::Vertical(row, col) => (row, col, 1, 0),
        };
        self.at(2 * usize::from(row) + y, 2 * usize::from(col) + x)
    }

    /// The place of a cell or an edge of the board.
    pub(crate) fn place(self, spot: Spot) -> Place {
        let (y, x) = self.coordinates(spot);
        match (y % 2, x % 2) {
            (0, _) => Place::Horizontal(y / 2, x / 2),
            (_, 0) => Place::Vertical(y / 2, x / 2),
            _ => Place::Cell(y / 2, x / 2),
        }
    }

    pub(crate) fn dot(self, vertex: Spot) -> Figure {
        let (y, x) = self.coordinates(vertex);
        Figure::Dot { row: y / 2, col: x / 2 }
    }

    /// Names any spot of the board in words.
    pub(crate) fn phrase(self, spot: Spot) -> Message {
        let (grid, (y, x)) = (self.grid(), self.coordinates(spot));
        let (row, col) = (usize::from(y / 2), usize::from(x / 2));
        match (y % 2, x % 2) {
            (0, 0) => grid.vertex_phrase(grid.vertex(row, col)),
            (0, _) => grid.edge_phrase(grid.horizontal(row, col)),
            (_, 0) => grid.edge_phrase(grid.vertical(row, col)),
            _ => grid.cell_phrase(grid.cell(row, col)),
        }
    }
}

/// The positions of the set bits, lowest first. A set of a node's sides is such a byte.
#[inline(always)]
pub(crate) fn bits(mut set: u8) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
