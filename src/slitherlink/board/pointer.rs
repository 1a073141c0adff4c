//! How a sentence names a spot: by its coordinates, or as "this 2" for someone who can see it lit.

use crate::{
    base::message::{HalfCells, Message, Pointer},
    slitherlink::geometry::lattice::{Lattice, Spot},
};

/// The spot may lie up to a cell beyond the rim.
pub(crate) fn point(lattice: Lattice, spot: Spot) -> HalfCells {
    let (origin, stride) = (lattice.spot(0, 0).expect("a board has a corner"), lattice.stride());
    let offset = spot.0 as i32 - origin.0 as i32 + 2 * stride + 2;
    [offset / stride - 2, offset % stride - 2].map(|half_cells| half_cells as i16)
}

pub(crate) fn is_on_board(lattice: Lattice, spot: Spot) -> bool {
    let [y, x] = point(lattice, spot);
    lattice.spot(y.into(), x.into()).is_some()
}

/// Corners are counted clockwise from the top left.
pub(crate) fn corner_phrase(corner: usize) -> Message {
    let keys = ["corner.top-left", "corner.top-right", "corner.bottom-right", "corner.bottom-left"];
    message!(keys[corner])
}

/// Names a spot of the board, and a cell by its clue if that is given.
/// The first place in a sentence is "this" one, and a second is "that".
pub(crate) fn pointer(lattice: Lattice, spot: Spot, clue: Option<u8>, is_first: bool) -> Pointer {
    let at = point(lattice, spot);
    let (key, near, name) = match (at.map(|half_cells| half_cells % 2), clue) {
        ([0, 0], _) => {
            let has_cell = |offset: &i32| is_on_board(lattice, spot + -*offset);
            let corner = lattice.diagonals().iter().position(has_cell).unwrap_or(0);
            let cell = lattice.phrase(spot + -lattice.diagonals()[corner]);
            (
                "at.dot",
                "near.dot",
                vec![("corner", corner_phrase(corner).into()), ("cell", cell.into())],
            )
        }
        ([1, 1], Some(clue)) => (
            "at.clue",
            "near.clue",
            vec![("clue", clue.into()), ("cell", lattice.phrase(spot).into())],
        ),
        ([1, 1], None) => ("at.place", "near.cell", vec![("place", lattice.phrase(spot).into())]),
        _ => ("at.place", "near.edge", vec![("place", lattice.phrase(spot).into())]),
    };
    let which = message!(if is_first { "near.this" } else { "near.that" });
    Pointer { key, args: name, near: message!(near, which = which, clue = clue.unwrap_or(0)), at }
}
