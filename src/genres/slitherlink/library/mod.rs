//! What users of the library call. The rest of the crate works on any topology, and does not
//! come through here.

pub(super) mod square;
pub(super) mod tiled;
