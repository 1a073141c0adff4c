//! The shape of a board: how its parts are numbered, and which touch which.
//!
//! A board is numbered twice. Each numbering is a trait, with one type for each kind of board:
//!
//! | For              | Trait                  | Squares              | Other tilings         |
//! | ---------------- | ---------------------- | -------------------- | --------------------- |
//! | Storing a puzzle | [`shape::Shape`]       | [`grid::Grid`]       | [`tiled::Tiled`]      |
//! | Solving one      | [`spots::Spots`]       | [`lattice::Lattice`] | [`tiled::TiledSpots`] |
//!
//! Squares find a neighbour by arithmetic. The others look it up in a [`mesh`], cut from a [`tiling`].

pub(crate) mod grid;
pub(crate) mod lattice;
pub(crate) mod mesh;
pub(crate) mod shape;
pub(crate) mod spots;
mod square;
pub(crate) mod tiled;
pub(crate) mod tiling;
