//! The shape of a board: how its parts are numbered, and which touch which.

pub(crate) mod grid;
pub(crate) mod lattice;
pub(crate) mod mesh;
pub(crate) mod plan;
pub(crate) mod spots;
mod square;
pub(crate) mod tiled;
pub(crate) mod tiling;
pub(crate) mod topology;
