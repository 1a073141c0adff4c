//! The trained networks, and the questions that they answer.

use std::sync::LazyLock;

use super::designs::{CELL, CROSS, LINE, VERTEX, VERTEX_REACH};
use crate::vision::{affine::Affine, network::Network, raster::Pyramid};

/// How likely it is that a board's vertex lies near the origin, and the place moved onto it.
pub(super) fn vertex_near(picture: &Pyramid, place: Affine) -> (f32, Affine) {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| Network::new(&VERTEX, include_bytes!("weights/vertex.bin")));
    let outputs = NETWORK.judge(picture, place);
    let offset = |index: usize| outputs[index].clamp(-1.0, 1.0) * VERTEX_REACH;
    (outputs[1], place.moved(offset(2), offset(3)))
}

/// The probability of each of `CELL_CLASSES`, in the cell round the origin.
pub(super) fn cell_classes(picture: &Pyramid, place: Affine) -> Vec<f32> {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| Network::new(&CELL, include_bytes!("weights/cell.bin")));
    NETWORK.judge(picture, place)
}

/// The probability of a cross on the edge that runs across the origin.
pub(super) fn cross_on(picture: &Pyramid, place: Affine) -> f32 {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| Network::new(&CROSS, include_bytes!("weights/cross.bin")));
    NETWORK.judge(picture, place)[1]
}

/// The probability of a line on that edge.
pub(super) fn line_on(picture: &Pyramid, place: Affine) -> f32 {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| Network::new(&LINE, include_bytes!("weights/line.bin")));
    NETWORK.judge(picture, place)[1]
}
