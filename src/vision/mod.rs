//! Looking at pictures, with no knowledge of any puzzle.

pub(crate) mod affine;
pub(crate) mod colour;
#[cfg(feature = "cli")]
pub(crate) mod decode;
pub(crate) mod faces;
pub(crate) mod file;
pub(crate) mod lattice;
pub(crate) mod network;
pub(crate) mod picture;
pub(crate) mod placement;
mod products;
pub(crate) mod raster;
mod repeats;
pub(crate) mod ruled;
#[cfg(test)]
pub(crate) mod sketch;
mod vertex;
