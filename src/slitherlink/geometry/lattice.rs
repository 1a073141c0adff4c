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

/// Spots beyond the rim on every side: two cells' worth.
const MARGIN: usize = 4;

/// A vertex, an edge or a cell. Vertices and cells are both *nodes*: things with four edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(pub(crate) u32);

impl Spot {
    /// The spot as far past this one as `origin` is before it.
    pub(crate) fn beyond(self, origin: Spot) -> Spot {
        Spot(2 * self.0 - origin.0)
    }
}

impl Add<i32> for Spot {
    type Output = Spot;

    fn add(self, offset: i32) -> Spot {
        Spot(self.0.wrapping_add_signed(offset))
    }
}

impl<T> Index<Spot> for Vec<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self[spot.0 as usize]
    }
}

impl<T> IndexMut<Spot> for Vec<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self[spot.0 as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lattice {
    rows: u16,
    cols: u16,
}

impl Lattice {
    pub(crate) fn new(grid: Grid) -> Self {
        Self { rows: grid.rows as u16, cols: grid.cols as u16 }
    }

    pub(crate) fn grid(self) -> Grid {
        Grid { rows: self.rows.into(), cols: self.cols.into() }
    }

    /// The offset of one step down.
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
    pub(crate) fn diagonals(self) -> [i32; 4] {
        [-self.stride() - 1, -self.stride() + 1, self.stride() + 1, self.stride() - 1]
    }

    /// The four edges of a node, or the four nodes of an edge, clockwise from the top.
    pub(crate) fn around(self, spot: Spot) -> [Spot; 4] {
        self.directions().map(|offset| spot + offset)
    }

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
        self.nodes(0)
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Spot> {
        self.nodes(1)
    }

    fn nodes(self, first: usize) -> impl Iterator<Item = Spot> {
        let every_other = move |count: u16| (first..2 * usize::from(count) + 1).step_by(2);
        every_other(self.rows).flat_map(move |y| every_other(self.cols).map(move |x| self.at(y, x)))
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
