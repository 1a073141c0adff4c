//! The trained networks, and the questions that they answer.

use std::sync::LazyLock;

use super::designs::{CELL, CROSS, LINE};
use crate::vision::{affine::Affine, network::Network, raster::Pyramid};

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
