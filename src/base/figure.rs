//! What the page draws to show why a step is right.

use serde::Serialize;

use super::{message::HalfCells, place::Place};

/// Something drawn over the board while a step is shown.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(tag = "shape", rename_all = "lowercase")]
pub(crate) enum Figure {
    /// The vertex at the top left of this cell.
    Dot { row: u16, col: u16 },
    /// A corner of a cell, clockwise from 0 at the top left. Bit k of `counts`: it may hold k lines.
    Count { cell: HalfCells, corner: u8, counts: u8 },
    /// Cells on one side of the loop, in the order in which that is found. Tone 0 is outside and 1
    /// inside; each later pair is A and B, which mean nothing once another pair is in use.
    Shade { cells: Vec<HalfCells>, tone: u32 },
    /// Two cells that are known to be on the same side of the loop, or on opposite sides.
    Pair { cells: [HalfCells; 2], differ: bool },
    /// A route from cell to cell over these edges.
    Trip { edges: Vec<Place> },
    /// Cells with a fence round them, which is open at `gaps`.
    Yard { cells: Vec<Place>, gaps: Vec<Place> },
    /// Chess squares that belong together.
    Region { cells: Vec<Place>, tone: u8 },
    /// Edges that the argument is about but does not rest on: a cut, a refused closing edge.
    Gate { edges: Vec<Place> },
    /// An attack along a row, column or diagonal.
    Ray { from: Place, to: Place },
    /// The place at which a rule is broken. For a dot, it is an edge there, drawn just after the dot.
    Clash { at: Place },
}
