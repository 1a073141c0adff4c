//! The networks' designs. After a change here, run `node scripts/pictures.mjs`.

use crate::vision::network::Design;

/// What a cell may hold. The last class is any other digit or letter, or one on its side.
pub(crate) const CELL_CLASSES: [char; 8] = ['.', '0', '1', '2', '3', '4', '?', '#'];

pub(crate) const CELL: Design = Design {
    side: 24,
    span: 0.92,
    lifts_faint_ink: false,
    layers: [(4, 16), (3, 24), (5, 48), (1, CELL_CLASSES.len())],
    classes: CELL_CLASSES.len(),
};

/// Is there a cross on the middle of this edge, which runs from left to right?
pub(crate) const CROSS: Design = Design {
    side: 16,
    span: 0.6,
    lifts_faint_ink: false,
    layers: [(4, 16), (3, 16), (3, 32), (1, 2)],
    classes: 2,
};

/// Is there a line on this edge? The patch shows the edges that it meets, to compare it with.
pub(crate) const LINE: Design = Design {
    side: 24,
    span: 1.7,
    lifts_faint_ink: false,
    layers: [(4, 16), (3, 16), (5, 32), (1, 2)],
    classes: 2,
};
