//! The spots of a square board, on which a neighbour is a fixed offset away.
//!
//! The lattice has twice the board's resolution: vertices lie at even coordinates, cells at odd
//! ones, and edges between them. A margin surrounds it, so no rule has to test for the rim.

use super::{
    grid::{Cell, Edge, Grid},
    spots::{AnySpots, SideSet, Spot, SpotKind, SpotNames, Spots},
};
use crate::{
    Place,
    base::message::{HalfCells, Message},
};

/// How many half-cells away an edge still counts as near.
const NEAR: i32 = 3;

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

    /// The offsets of a spot's four neighbours, clockwise from the top.
    pub(crate) fn directions(self) -> [i32; 4] {
        [-self.stride(), 1, self.stride(), -1]
    }

    /// The offsets from a cell to its four vertices, clockwise from the top left.
    #[inline(always)]
    pub(crate) fn diagonals(self) -> [i32; 4] {
        [-self.stride() - 1, -self.stride() + 1, self.stride() + 1, self.stride() - 1]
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

    fn every_other(self, y: usize, x: usize) -> impl Iterator<Item = Spot> {
        let (rows, cols) = (usize::from(self.rows) + 1 - y, usize::from(self.cols) + 1 - x);
        (0..rows).flat_map(move |row| {
            let first = self.at(2 * row + y, x);
            (0..cols as i32).map(move |col| first + 2 * col)
        })
    }
}

impl<const MARGIN: usize> SpotNames for Lattice<MARGIN> {
    #[inline(always)]
    fn as_square(&self) -> Option<Lattice> {
        Some(Lattice { rows: self.rows, cols: self.cols })
    }

    fn size(&self) -> (usize, usize) {
        (self.rows.into(), self.cols.into())
    }

    #[inline(always)]
    fn beyond(&self, edge: Spot, node: Spot) -> Spot {
        edge.beyond(node)
    }

    fn sides_of(&self, node: Spot) -> Vec<Spot> {
        self.around(node).into()
    }

    fn is_on_board(&self, spot: Spot) -> bool {
        let [y, x] = self.point(spot);
        self.spot(y, x).is_some()
    }

    fn kind(&self, spot: Spot) -> SpotKind {
        match self.point(spot).map(|half_cells| half_cells & 1) {
            [0, 0] => SpotKind::Vertex,
            [1, 1] => SpotKind::Cell,
            _ => SpotKind::Edge,
        }
    }

    fn point(&self, spot: Spot) -> HalfCells {
        let stride = self.stride();
        let offset = spot.0 as i32 - self.at(0, 0).0 as i32 + 2 * stride + 2;
        [offset / stride - 2, offset % stride - 2]
    }

    fn dot_position(&self, vertex: Spot) -> (u16, u16) {
        let (y, x) = self.coordinates(vertex);
        (y / 2, x / 2)
    }

    fn spot_count(&self) -> usize {
        (2 * (usize::from(self.rows) + MARGIN) + 1) * self.stride() as usize
    }

    #[inline(always)]
    fn flanks(&self, edge: Spot) -> [Spot; 2] {
        let across = self.stride() + 1 - self.along(edge);
        [edge + -across, edge + across]
    }

    #[inline(always)]
    fn spot_at(&self, place: Place) -> Spot {
        let (row, col, y, x) = match place {
            Place::Cell(row, col) => (row, col, 1, 1),
            Place::Horizontal(row, col) => (row, col, 0, 1),
            Place::Vertical(row, col) => (row, col, 1, 0),
            _ => unreachable!("{place:?} is on no square grid"),
        };
        self.at(2 * usize::from(row) + y, 2 * usize::from(col) + x)
    }

    fn place(&self, spot: Spot) -> Place {
        let (y, x) = self.coordinates(spot);
        match (y % 2, x % 2) {
            (0, _) => Place::Horizontal(y / 2, x / 2),
            (_, 0) => Place::Vertical(y / 2, x / 2),
            _ => Place::Cell(y / 2, x / 2),
        }
    }

    fn phrase(&self, spot: Spot) -> Message {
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

impl<const MARGIN: usize> Spots for Lattice<MARGIN> {
    type Ring = [Spot; 4];
    type Sides = Sides;

    #[inline(always)]
    fn chart(&self) -> AnySpots {
        AnySpots::Square(Lattice { rows: self.rows, cols: self.cols })
    }

    fn crossed_sides(&self) -> Vec<Sides> {
        vec![Sides(0xf0); self.spot_count()]
    }

    #[inline(always)]
    fn nodes(&self, edge: Spot) -> [Spot; 4] {
        self.around(edge)
    }

    #[inline(always)]
    fn side_numbers(&self, _edge: Spot) -> [u8; 4] {
        [2, 3, 0, 1]
    }

    fn depth(&self, cell: Spot) -> i32 {
        let [y, x] = self.point(cell);
        y.min(x).min(2 * i32::from(self.rows) - y).min(2 * i32::from(self.cols) - x)
    }

    #[inline]
    fn visit_near(&self, spot: Spot, mut visit: impl FnMut(Spot)) {
        for down in -NEAR..=NEAR {
            (-NEAR..=NEAR).for_each(|across| visit(spot + (down * self.stride() + across)));
        }
    }

    #[inline(always)]
    fn visit_cells_at(&self, edge: Spot, mut visit: impl FnMut(Spot)) {
        let (next, [first, second]) = (2 * self.along(edge), self.flanks(edge));
        for cell in [first + -next, second + -next, first + next, second + next, first, second] {
            visit(cell);
        }
    }

    #[inline(always)]
    fn around(&self, spot: Spot) -> [Spot; 4] {
        let stride = self.stride();
        [spot + -stride, spot + 1, spot + stride, spot + -1]
    }

    #[inline(always)]
    fn ends(&self, edge: Spot) -> [Spot; 2] {
        [edge + -self.along(edge), edge + self.along(edge)]
    }

    #[inline(always)]
    fn between(&self, first: Spot, second: Spot) -> Option<Spot> {
        let apart = first.0.abs_diff(second.0) as i32;
        (apart == 2 || apart == 2 * self.stride()).then_some(Spot((first.0 + second.0) / 2))
    }

    fn distance(&self, first: Spot, second: Spot) -> u16 {
        let (first, second) = (self.coordinates(first), self.coordinates(second));
        first.0.abs_diff(second.0) + first.1.abs_diff(second.1)
    }

    fn vertices(&self) -> impl Iterator<Item = Spot> + use<MARGIN> {
        self.every_other(0, 0)
    }

    fn cells(&self) -> impl Iterator<Item = Spot> + use<MARGIN> {
        self.every_other(1, 1)
    }

    fn edges(&self) -> impl Iterator<Item = Spot> + use<MARGIN> {
        self.every_other(0, 1).chain(self.every_other(1, 0))
    }

    fn rim(&self) -> impl Iterator<Item = Spot> {
        let (bottom, right) = (2 * usize::from(self.rows), 2 * usize::from(self.cols));
        let across = (1..right).step_by(2).flat_map(move |x| [self.at(0, x), self.at(bottom, x)]);
        across.chain((1..bottom).step_by(2).flat_map(move |y| [self.at(y, 0), self.at(y, right)]))
    }

    fn cell(&self, cell: Cell) -> Spot {
        let (row, col) = self.grid().cell_position(cell);
        self.at(2 * row + 1, 2 * col + 1)
    }

    fn edge(&self, edge: Edge) -> Spot {
        match self.grid().edge_position(edge) {
            (true, row, col) => self.at(2 * row, 2 * col + 1),
            (false, row, col) => self.at(2 * row + 1, 2 * col),
        }
    }
}

/// The marks round a node: a bit for each line, clockwise from the top, then one for each cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides(pub(crate) u8);

impl SideSet for Sides {
    #[inline(always)]
    fn lines(self) -> u16 {
        (self.0 & 15).into()
    }

    #[inline(always)]
    fn crosses(self) -> u16 {
        (self.0 >> 4).into()
    }

    #[inline(always)]
    fn unknown(self) -> u16 {
        15 & !(self.lines() | self.crosses())
    }

    #[inline(always)]
    fn toggle(&mut self, side: usize, is_line: bool) {
        self.0 ^= if is_line { 1 } else { 16 } << side;
    }

    #[inline(always)]
    fn packed(self) -> Option<u8> {
        Some(self.0)
    }

    #[inline(always)]
    fn all(self) -> u16 {
        15
    }
}
