//! One flat array for a whole board, in which every neighbour is a fixed offset away.
//!
//! ```text
//!   + - + - +     Vertices, edges and cells interleave, so a vertex or a cell has its four edges
//!   | c | c |     next to it, and an edge has its two ends and its two cells next to it.
//!   + - + - +     A margin of outside cells and crossed edges spares every test for the rim.
//! ```

use crate::{Place, slitherlink::geometry::grid::Grid};

/// The index of a vertex, edge or cell in the lattice.
pub(super) type Site = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A vertex, or anything in the margin.
    Fixed,
    Edge,
    Cell,
}

/// What is known of an edge or a cell. Four values, shifted by 0 to 3, pack into one byte.
pub(super) type Value = u8;
pub(super) const UNKNOWN: Value = 0;
/// A line, or a cell inside the loop.
pub(super) const YES: Value = 0x01;
/// A cross, or a cell outside the loop.
pub(super) const NO: Value = 0x10;

pub(super) fn value_of(yes: bool) -> Value {
    if yes { YES } else { NO }
}

/// The claim that a site has one of its two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(pub(super) u32);

impl Literal {
    pub(super) fn new(site: Site, yes: bool) -> Self {
        Self((site as u32) << 1 | u32::from(yes))
    }

    pub(super) fn site(self) -> Site {
        (self.0 >> 1) as Site
    }

    pub(super) fn is_yes(self) -> bool {
        self.0 & 1 == 1
    }

    pub(super) fn value(self) -> Value {
        value_of(self.is_yes())
    }

    pub(super) fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub(super) grid: Grid,
    /// Even, so that the horizontal edges are the edges at odd sites.
    pub(super) stride: usize,
}

impl Lattice {
    pub(super) fn new(grid: Grid) -> Self {
        Self { grid, stride: 2 * grid.cols + 4 }
    }

    pub(super) fn len(self) -> usize {
        (2 * self.grid.rows + 5) * self.stride
    }

    pub(super) fn vertex(self, row: usize, col: usize) -> Site {
        (2 * row + 2) * self.stride + 2 * col + 2
    }

    pub(super) fn cell(self, row: usize, col: usize) -> Site {
        self.vertex(row, col) + self.stride + 1
    }

    pub(super) fn site(self, place: Place) -> Site {
        match place {
            Place::Cell(row, col) => self.cell(row.into(), col.into()),
            Place::Horizontal(row, col) => self.vertex(row.into(), col.into()) + 1,
            Place::Vertical(row, col) => self.vertex(row.into(), col.into()) + self.stride,
        }
    }

    /// The row and column of a cell that a site belongs to.
    pub(super) fn nearest_cell(self, site: Site) -> (usize, usize) {
        let index = |coordinate: usize, count: usize| (coordinate / 2).clamp(1, count) - 1;
        (index(site / self.stride, self.grid.rows), index(site % self.stride, self.grid.cols))
    }

    /// In reading order, as the grid numbers them.
    pub(super) fn cells(self) -> impl Iterator<Item = Site> {
        self.block(self.cell(0, 0), self.grid.rows, self.grid.cols)
    }

    pub(super) fn vertices(self) -> impl Iterator<Item = Site> {
        self.block(self.vertex(0, 0), self.grid.rows + 1, self.grid.cols + 1)
    }

    /// The vertices on the rim, the corners twice.
    pub(super) fn rim(self) -> impl Iterator<Item = Site> {
        let Grid { rows, cols } = self.grid;
        let across = (0..=cols).flat_map(move |col| [self.vertex(0, col), self.vertex(rows, col)]);
        across.chain((0..=rows).flat_map(move |row| [self.vertex(row, 0), self.vertex(row, cols)]))
    }

    /// The horizontal edges and then the vertical ones, as the grid numbers them.
    pub(super) fn edges(self) -> impl Iterator<Item = Site> {
        let (corner, Grid { rows, cols }) = (self.vertex(0, 0), self.grid);
        self.block(corner + 1, rows + 1, cols).chain(self.block(
            corner + self.stride,
            rows,
            cols + 1,
        ))
    }

    fn block(self, first: Site, rows: usize, cols: usize) -> impl Iterator<Item = Site> {
        (0..rows)
            .flat_map(move |row| (0..cols).map(move |col| first + 2 * (row * self.stride + col)))
    }

    /// The four edges of a vertex or cell, clockwise from the top.
    pub(super) fn around(self, node: Site) -> [Site; 4] {
        [node - self.stride, node + 1, node + self.stride, node - 1]
    }

    /// The corners of a cell, or the cells at a vertex, clockwise from the top right.
    pub(super) fn diagonals(self, node: Site) -> [Site; 4] {
        let (above, below) = (node - self.stride, node + self.stride);
        [above + 1, below + 1, below - 1, above - 1]
    }

    pub(super) fn ends(self, edge: Site) -> [Site; 2] {
        let along = if edge & 1 == 1 { 1 } else { self.stride };
        [edge - along, edge + along]
    }

    pub(super) fn flanks(self, edge: Site) -> [Site; 2] {
        let across = if edge & 1 == 1 { self.stride } else { 1 };
        [edge - across, edge + across]
    }

    /// The edge that joins two vertices, if they are neighbours.
    pub(super) fn between(self, first: Site, second: Site) -> Option<Site> {
        let distance = first.abs_diff(second);
        (distance == 2 || distance == 2 * self.stride).then_some((first + second) / 2)
    }
}

/// The vertex or cell on the far side of one of `node`'s edges.
pub(super) fn beyond(node: Site, edge: Site) -> Site {
    2 * edge - node
}

/// The positions of the set bits, lowest first.
pub(super) fn bits(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
