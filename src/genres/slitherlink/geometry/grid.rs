//! The numbers of cells, vertices and edges, and which touch which on a square board.
//!
//! Everything is numbered in reading order, the horizontal edges before the vertical ones.
//! Wherever four neighbours come as an array, they run clockwise from the top.

use std::ops::{Index, IndexMut};

use crate::{Error, Mark, Place, base::message::Message};

/// The most rows or columns that a board may have.
pub(crate) const MAX_SIDE: usize = 256;

macro_rules! index_types {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(pub(crate) u32);

        impl $name {
            pub(crate) fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl<T> Index<$name> for Vec<T> {
            type Output = T;

            fn index(&self, at: $name) -> &T {
                &self[at.index()]
            }
        }

        impl<T> IndexMut<$name> for Vec<T> {
            fn index_mut(&mut self, at: $name) -> &mut T {
                &mut self[at.index()]
            }
        }
    )*};
}

index_types!(Cell, Vertex, Edge);

/// The shape of a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Grid {
    /// Refuses a size past the limits, before anything is allocated for it.
    pub(crate) fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        if rows == 0 || cols == 0 {
            return Err(message!("slitherlink.size-zero", width = cols, height = rows).into());
        }
        if rows.max(cols) > MAX_SIDE {
            let refusal =
                message!("slitherlink.size-limit", width = cols, height = rows, limit = MAX_SIDE);
            return Err(refusal.into());
        }
        Ok(Self { rows, cols })
    }

    pub(crate) fn cell_count(self) -> usize {
        self.rows * self.cols
    }

    pub(crate) fn vertex_count(self) -> usize {
        (self.rows + 1) * (self.cols + 1)
    }

    pub(crate) fn edge_count(self) -> usize {
        self.horizontal_count() + self.rows * (self.cols + 1)
    }

    fn horizontal_count(self) -> usize {
        (self.rows + 1) * self.cols
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count() as u32).map(Cell)
    }

    pub(crate) fn edges(self) -> impl Iterator<Item = Edge> + Clone {
        (0..self.edge_count() as u32).map(Edge)
    }

    pub(crate) fn cell(self, row: usize, col: usize) -> Cell {
        Cell((row * self.cols + col) as u32)
    }

    /// The vertex at the top left of the cell in that row and column.
    pub(crate) fn vertex(self, row: usize, col: usize) -> Vertex {
        Vertex((row * (self.cols + 1) + col) as u32)
    }

    /// The top edge of the cell in that row and column.
    pub(crate) fn horizontal(self, row: usize, col: usize) -> Edge {
        Edge((row * self.cols + col) as u32)
    }

    /// The left edge of the cell in that row and column.
    pub(crate) fn vertical(self, row: usize, col: usize) -> Edge {
        Edge((self.horizontal_count() + row * (self.cols + 1) + col) as u32)
    }

    pub(crate) fn cell_position(self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.cols, cell.index() % self.cols)
    }

    pub(crate) fn vertex_position(self, vertex: Vertex) -> (usize, usize) {
        (vertex.index() / (self.cols + 1), vertex.index() % (self.cols + 1))
    }

    /// Whether the edge is horizontal, and the row and column of its top or left end.
    pub(crate) fn edge_position(self, edge: Edge) -> (bool, usize, usize) {
        match edge.index().checked_sub(self.horizontal_count()) {
            None => (true, edge.index() / self.cols, edge.index() % self.cols),
            Some(rest) => (false, rest / (self.cols + 1), rest % (self.cols + 1)),
        }
    }

    pub(crate) fn sides(self, cell: Cell) -> [Edge; 4] {
        let (row, col) = self.cell_position(cell);
        [
            self.horizontal(row, col),
            self.vertical(row, col + 1),
            self.horizontal(row + 1, col),
            self.vertical(row, col),
        ]
    }

    /// The edges that meet at a vertex; `None` beyond the rim.
    pub(crate) fn spokes(self, vertex: Vertex) -> [Option<Edge>; 4] {
        let (row, col) = self.vertex_position(vertex);
        [
            (row > 0).then(|| self.vertical(row - 1, col)),
            (col < self.cols).then(|| self.horizontal(row, col)),
            (row < self.rows).then(|| self.vertical(row, col)),
            (col > 0).then(|| self.horizontal(row, col - 1)),
        ]
    }

    /// The top or left end, then the other.
    pub(crate) fn ends(self, edge: Edge) -> [Vertex; 2] {
        match self.edge_position(edge) {
            (true, row, col) => [self.vertex(row, col), self.vertex(row, col + 1)],
            (false, row, col) => [self.vertex(row, col), self.vertex(row + 1, col)],
        }
    }

    /// The cell above or left of an edge, then the other; `None` beyond the rim.
    pub(crate) fn flanks(self, edge: Edge) -> [Option<Cell>; 2] {
        match self.edge_position(edge) {
            (true, row, col) => [
                (row > 0).then(|| self.cell(row - 1, col)),
                (row < self.rows).then(|| self.cell(row, col)),
            ],
            (false, row, col) => [
                (col > 0).then(|| self.cell(row, col - 1)),
                (col < self.cols).then(|| self.cell(row, col)),
            ],
        }
    }

    pub(crate) fn cell_place(self, cell: Cell) -> Place {
        let (row, col) = self.cell_position(cell);
        Place::Cell(row as u16, col as u16)
    }

    pub(crate) fn edge_place(self, edge: Edge) -> Place {
        match self.edge_position(edge) {
            (true, row, col) => Place::Horizontal(row as u16, col as u16),
            (false, row, col) => Place::Vertical(row as u16, col as u16),
        }
    }

    /// `None` unless the place is a cell of this board.
    pub(crate) fn cell_at(self, place: Place) -> Option<Cell> {
        let Place::Cell(row, col) = place else { return None };
        let (row, col) = (row.into(), col.into());
        (row < self.rows && col < self.cols).then(|| self.cell(row, col))
    }

    /// `None` unless the place is an edge of this board.
    pub(crate) fn edge_at(self, place: Place) -> Option<Edge> {
        let (Place::Horizontal(row, col) | Place::Vertical(row, col)) = place else { return None };
        let (row, col) = (row.into(), col.into());
        if matches!(place, Place::Horizontal(..)) {
            (row <= self.rows && col < self.cols).then(|| self.horizontal(row, col))
        } else {
            (row < self.rows && col <= self.cols).then(|| self.vertical(row, col))
        }
    }

    /// "row 2, column 3"
    pub(crate) fn cell_phrase(self, cell: Cell) -> Message {
        let (row, col) = self.cell_position(cell);
        message!("place.cell", row = row + 1, column = col + 1)
    }

    /// "the top edge of row 2, column 3"
    pub(crate) fn edge_phrase(self, edge: Edge) -> Message {
        let (horizontal, row, col) = self.edge_position(edge);
        let key = match horizontal {
            true if row < self.rows => "place.top",
            true => "place.bottom",
            false if col < self.cols => "place.left",
            false => "place.right",
        };
        message!(key, cell = self.nearest_cell_phrase(row, col))
    }

    /// "the dot at the top left of row 2, column 3"
    pub(crate) fn vertex_phrase(self, vertex: Vertex) -> Message {
        let (row, col) = self.vertex_position(vertex);
        let key = match (row < self.rows, col < self.cols) {
            (true, true) => "place.top-left",
            (true, false) => "place.top-right",
            (false, true) => "place.bottom-left",
            (false, false) => "place.bottom-right",
        };
        message!(key, cell = self.nearest_cell_phrase(row, col))
    }

    fn nearest_cell_phrase(self, row: usize, col: usize) -> Message {
        self.cell_phrase(self.cell(row.min(self.rows - 1), col.min(self.cols - 1)))
    }
}

/// How many of `edges` carry `mark` on `board`.
pub(crate) fn count_marked(
    board: &[Mark],
    edges: impl IntoIterator<Item = Edge>,
    mark: Mark,
) -> u8 {
    edges.into_iter().filter(|edge| board[edge.index()] == mark).count() as u8
}
