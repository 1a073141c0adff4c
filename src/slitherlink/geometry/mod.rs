//! The shape of a board: how its parts are numbered, and which touch which.

pub(crate) mod grid;
pub(crate) mod lattice;
mod ring;
