//! The network that finds where a grid's lines meet, or its dots.

use std::sync::LazyLock;

use super::{
    affine::Affine,
    network::{Design, Network},
    raster::Pyramid,
};

/// Is a vertex of a board within [`VERTEX_REACH`]? Then how far right and down, in that unit.
/// After a change here, run `node scripts/pictures.mjs vertex`.
pub(crate) const VERTEX: Design = Design {
    side: 24,
    span: 2.3,
    lifts_faint_ink: true,
    layers: [(4, 16), (3, 24), (5, 48), (1, 4)],
    classes: 2,
};

/// In cells.
pub(crate) const VERTEX_REACH: f32 = 0.22;

/// How likely it is that a board's vertex lies near the origin, and the place moved onto it.
pub(super) fn vertex_near(picture: &Pyramid, place: Affine) -> (f32, Affine) {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| Network::new(&VERTEX, include_bytes!("vertex.bin")));
    let outputs = NETWORK.judge(picture, place);
    let offset = |index: usize| outputs[index].clamp(-1.0, 1.0) * VERTEX_REACH;
    (outputs[1], place.moved(offset(2), offset(3)))
}
