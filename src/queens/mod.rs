//! N-Queens: place N queens on an N×N board so that no two share a row, column or diagonal.
//!
//! Everything starts from a [`Board`], which may hold fixed queens and blocked squares.

pub(crate) mod board;
mod shading;
pub(crate) mod square;
pub(crate) mod steps;

pub use board::Board;
pub use steps::{Reason, Steps, Strategy};
