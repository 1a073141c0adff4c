//! How a sentence names a spot: by its coordinates, or as "this 2" for someone who can see it lit.

use crate::{
    base::message::{Message, Pointer},
    reasoning::Which,
    slitherlink::geometry::spots::{Spot, SpotKind, SpotNames},
};

/// Corners are counted clockwise from the top left.
pub(crate) fn corner_phrase(corner: usize) -> Message {
    let keys = ["corner.top-left", "corner.top-right", "corner.bottom-right", "corner.bottom-left"];
    message!(keys[corner])
}

/// Names a spot of the board, and a cell by its clue if that is given.
pub(crate) fn pointer(
    names: &dyn SpotNames,
    spot: Spot,
    clue: Option<u8>,
    which: Which,
) -> Pointer {
    let plain = |near| ("at.place", near, vec![("place", names.phrase(spot).into())]);
    let (key, near, name) = match (names.kind(spot), clue, names.as_square()) {
        (SpotKind::Vertex, _, Some(lattice)) => {
            let has_cell = |offset: &i32| lattice.is_on_board(spot + -*offset);
            let corner = lattice.diagonals().iter().position(has_cell).unwrap_or(0);
            let cell = lattice.phrase(spot + -lattice.diagonals()[corner]);
            (
                "at.dot",
                "near.dot",
                vec![("corner", corner_phrase(corner).into()), ("cell", cell.into())],
            )
        }
        (SpotKind::Cell, Some(clue), _) => (
            "at.clue",
            "near.clue",
            vec![("clue", clue.into()), ("cell", names.phrase(spot).into())],
        ),
        (SpotKind::Vertex, ..) => plain("near.dot"),
        (SpotKind::Cell, ..) => plain("near.cell"),
        (SpotKind::Edge, ..) => plain("near.edge"),
    };
    let at = names.point(spot);
    Pointer {
        key,
        args: name,
        near: message!(near, which = which.phrase(), clue = clue.unwrap_or(0)),
        at,
    }
}
