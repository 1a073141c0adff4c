//! Looking at pictures, with no knowledge of any puzzle.

pub(crate) mod affine;
pub(crate) mod decode;
pub(crate) mod network;
mod products;
pub(crate) mod raster;
pub(crate) mod repeats;
