//! The shape of a board: how its parts are numbered, and which touch which.

pub(crate) mod grid;
pub(crate) mod lattice;
pub(crate) mod mesh;
mod ring;
pub(crate) mod tiling;
