//! The numbering in which the solvers work: one flat index for vertices, edges and cells alike.
//!
//! Vertices and cells are both *nodes*: things with edges round them.
//! Beyond each edge of the rim lies a cell that is not on the board, so no rule tests for the rim.
//! Spot 0 is not on the board, and half a spot's number tells cell from cell, and dot from dot.

use std::{
    fmt::Debug,
    ops::{Add, Deref},
    panic::RefUnwindSafe,
    sync::Arc,
};

use super::{
    grid::{Cell, Edge},
    lattice::Lattice,
};
pub(crate) use crate::base::spot::Spot;
use crate::{
    Place,
    base::{
        figure::Figure,
        message::{HalfCells, Message},
    },
};

/// The most edges that a cell or a vertex has, on any tiling.
pub(crate) const MOST_SIDES: usize = 12;

impl Spot {
    /// The spot as far past this one as `origin` is before it, on the square lattice.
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

/// The marks round a node, as sets with a bit for each of its sides.
pub(crate) trait SideSet: Copy + Debug {
    fn lines(self) -> u16;

    fn crosses(self) -> u16;

    fn unknown(self) -> u16;

    /// Puts a line or a cross on a side, or takes it off again.
    fn toggle(&mut self, side: usize, is_line: bool);

    /// The whole state as a byte, if every node has four sides.
    fn packed(self) -> Option<u8>;

    fn all(self) -> u16 {
        self.lines() | self.crosses() | self.unknown()
    }
}

/// What it takes to speak of spots and to draw them. Explanations reach it through a [`AnySpots`].
pub(crate) trait SpotNames: Debug + Send + Sync + RefUnwindSafe {
    fn as_square(&self) -> Option<Lattice>;

    fn spot_count(&self) -> usize;

    /// The rows and columns by which its places are numbered.
    fn size(&self) -> (usize, usize);

    /// The two cells that an edge separates. One may lie beyond the rim.
    fn flanks(&self, edge: Spot) -> [Spot; 2];

    /// The other end of an edge, from a vertex; or its other side, from a cell.
    fn beyond(&self, edge: Spot, node: Spot) -> Spot;

    /// The edges of a node, clockwise.
    fn sides_of(&self, node: Spot) -> Vec<Spot>;

    fn is_on_board(&self, spot: Spot) -> bool;

    fn kind(&self, spot: Spot) -> SpotKind;

    /// The place of a cell or an edge of the board.
    fn place(&self, spot: Spot) -> Place;

    fn spot_at(&self, place: Place) -> Spot;

    /// Where to draw a spot, which may lie just beyond the rim.
    fn point(&self, spot: Spot) -> HalfCells;

    /// The row and column by which the page knows a vertex.
    fn dot_position(&self, vertex: Spot) -> (u16, u16);

    /// Names any spot of the board in words.
    fn phrase(&self, spot: Spot) -> Message;

    fn dot(&self, vertex: Spot) -> Figure {
        let (row, col) = self.dot_position(vertex);
        Figure::Dot { row, col }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SpotKind {
    Vertex,
    Cell,
    Edge,
}

/// What it takes to reason about spots. Cloning one is cheap.
pub(crate) trait Spots: SpotNames + Clone {
    /// The edges of a node.
    type Ring: Copy + AsRef<[Spot]> + IntoIterator<Item = Spot> + 'static;
    type Sides: SideSet;

    fn chart(&self) -> AnySpots;

    /// For each spot, the state in which all its sides are crosses.
    fn crossed_sides(&self) -> Vec<Self::Sides>;

    /// The edges of a node, clockwise.
    fn around(&self, node: Spot) -> Self::Ring;

    /// The two ends and the two cells of an edge.
    fn nodes(&self, edge: Spot) -> [Spot; 4];

    /// Which side the edge is of each of its [`Self::nodes`].
    fn side_numbers(&self, edge: Spot) -> [u8; 4];

    fn ends(&self, edge: Spot) -> [Spot; 2];

    /// The edge that joins two vertices, if they are neighbours.
    fn between(&self, first: Spot, second: Spot) -> Option<Spot>;

    /// In about half the side of a cell.
    fn distance(&self, first: Spot, second: Spot) -> u16;

    /// How far a cell lies from the rim, likewise.
    fn depth(&self, cell: Spot) -> i32;

    /// Visits, among other spots and perhaps twice, the edges within a cell or so of a spot.
    fn visit_near(&self, spot: Spot, visit: impl FnMut(Spot));

    /// Visits the cells that touch an end of an edge.
    fn visit_cells_at(&self, edge: Spot, visit: impl FnMut(Spot));

    fn vertices(&self) -> impl Iterator<Item = Spot> + use<Self>;

    /// In the order in which a puzzle stores them.
    fn cells(&self) -> impl Iterator<Item = Spot> + use<Self>;

    /// Likewise.
    fn edges(&self) -> impl Iterator<Item = Spot> + use<Self>;

    /// The edges round the whole board.
    fn rim(&self) -> impl Iterator<Item = Spot>;

    fn cell(&self, cell: Cell) -> Spot;

    fn edge(&self, edge: Edge) -> Spot;
}

/// Any board's [`SpotNames`]. A build that makes only square boards links no other.
#[derive(Clone, Debug)]
pub(crate) enum AnySpots {
    Square(Lattice),
    Tiled(Arc<dyn SpotNames>),
}

impl Deref for AnySpots {
    type Target = dyn SpotNames;

    fn deref(&self) -> &Self::Target {
        match self {
            AnySpots::Square(lattice) => lattice,
            AnySpots::Tiled(atlas) => &**atlas,
        }
    }
}

/// Two that number their spots alike.
impl PartialEq for AnySpots {
    fn eq(&self, other: &Self) -> bool {
        (self.size(), self.spot_count()) == (other.size(), other.spot_count())
    }
}

/// The positions of the set bits, lowest first. A set of a node's sides is such a number.
#[inline(always)]
pub(crate) fn bits(set: impl Into<u16>) -> Bits {
    Bits(set.into())
}

#[derive(Clone)]
pub(crate) struct Bits(u16);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}
