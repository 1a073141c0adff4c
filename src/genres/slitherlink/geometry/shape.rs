//! All that the engine asks of a board's shape, be it the square grid or a patch of another tiling.
//!
//! On any of them an edge has two ends and two sides. Only the number of edges round a cell or a
//! vertex varies. In a drawing a square cell's side is 1, and y is down.

use std::fmt::Debug;

use super::{
    grid::{Cell, Edge, Grid, Vertex},
    spots::Spots,
    tiled::Tiled,
};
use crate::{
    Place,
    base::message::Message,
    slitherlink::{exact::NodeRules, human::Local},
};

/// How a cell lies with respect to a loop.
pub(crate) struct Contrast {
    /// How often the side of the loop changes among the cells that touch it, once round.
    pub(crate) changes: u32,
    pub(crate) lines: u8,
    pub(crate) sides: u8,
}

/// A shape of either type.
pub(crate) enum AnyShape {
    Square(Grid),
    Tiled(Tiled),
}

/// A shape in the numbering in which puzzles are stored. Cloning one is cheap.
pub(crate) trait Shape: Clone + Debug + Eq + 'static {
    type Spots: Spots;
    /// The exact solver's rules at a clue or a vertex.
    type Rules: NodeRules<Self>;
    /// The easy and medium techniques.
    type Local: Local<Self>;

    /// The same shape, if it is of this type.
    fn from_any(shape: AnyShape) -> Option<Self>;

    fn to_any(&self) -> AnyShape;

    /// The numbering in which the solvers work.
    fn spots(&self) -> Self::Spots;

    fn as_square(&self) -> Option<Grid>;

    /// The width and height that the board was asked for by.
    fn dimensions(&self) -> (usize, usize);

    /// The rows and columns by which its places are numbered.
    fn size(&self) -> (usize, usize);

    /// A square grid that would cover it.
    fn bounds(&self) -> Grid;

    /// The row and column of [`Self::bounds`] in which a cell lies.
    fn cell_position(&self, cell: Cell) -> (usize, usize);

    fn cell_count(&self) -> usize;

    fn vertex_count(&self) -> usize;

    fn edge_count(&self) -> usize;

    fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<Self> {
        (0..self.cell_count() as u32).map(Cell)
    }

    fn vertices(&self) -> impl Iterator<Item = Vertex> + Clone + use<Self> {
        (0..self.vertex_count() as u32).map(Vertex)
    }

    fn edges(&self) -> impl Iterator<Item = Edge> + Clone + use<Self> {
        (0..self.edge_count() as u32).map(Edge)
    }

    fn sides(&self, cell: Cell) -> impl ExactSizeIterator<Item = Edge>;

    fn edges_at(&self, vertex: Vertex) -> impl Iterator<Item = Edge>;

    fn ends(&self, edge: Edge) -> [Vertex; 2];

    /// `None` beyond the rim.
    fn flanks(&self, edge: Edge) -> [Option<Cell>; 2];

    /// The cells that share a side with this one.
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell>;

    /// A cell and those that touch it, at a side or a corner.
    fn neighbourhood(&self, cell: Cell) -> impl Iterator<Item = Cell>;

    fn contrast(&self, inside: &[bool], cell: Cell) -> Contrast;

    /// For each cell, whether an odd number of lines part it from the rim.
    fn enclosed(&self, is_line: impl Fn(Edge) -> bool) -> Vec<bool>;

    fn cell_place(&self, cell: Cell) -> Place;

    fn edge_place(&self, edge: Edge) -> Place;

    /// The row and column by which the page knows a vertex.
    fn vertex_position(&self, vertex: Vertex) -> (usize, usize);

    /// `None` unless the place is a cell of this board.
    fn cell_at(&self, place: Place) -> Option<Cell>;

    /// `None` unless the place is an edge of this board.
    fn edge_at(&self, place: Place) -> Option<Edge>;

    fn cell_phrase(&self, cell: Cell) -> Message;

    fn vertex_phrase(&self, vertex: Vertex) -> Message;

    /// The width and height of the box that holds the board, whose top left corner is the origin.
    fn extent(&self) -> [f32; 2];

    fn position(&self, vertex: Vertex) -> [f32; 2];

    /// A cell's corners, clockwise.
    fn outline(&self, cell: Cell) -> Vec<[f32; 2]>;

    /// The middle of a cell, and how far that is from its sides.
    fn incircle(&self, cell: Cell) -> ([f32; 2], f32);

    /// Where a cell's clue goes, and how large it is beside that of a square.
    fn clue_spot(&self, cell: Cell) -> ([f32; 2], f32) {
        let (middle, radius) = self.incircle(cell);
        (middle, (radius + 0.5).clamp(0.8, 1.8))
    }
}

/// Implements methods of [`Shape`] by those of the same names that `$own` already has.
macro_rules! forward {
    (|$this:ident| $own:expr; $(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[inline]
        fn $name(&self, $($argument: $type),*) -> $result {
            let $this = self;
            $own.$name($($argument),*)
        }
    )*};
}

pub(super) use forward;
