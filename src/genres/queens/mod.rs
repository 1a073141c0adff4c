//! N-Queens: place N queens on an N×N board so that no two share a row, column or diagonal.
//!
//! Everything starts from a [`Board`], which may hold fixed queens and blocked squares. A solution
//! is the column of each row's queen, counted from zero.

pub(crate) mod board;
pub(crate) mod count;
pub(crate) mod formats;
mod list;
pub(crate) mod play;
pub(crate) mod review;
mod shading;
pub(crate) mod solve;
pub(crate) mod square;
pub(crate) mod steps;
pub(crate) mod symmetry;
pub(crate) mod watch;

pub use board::Board;
pub use list::Solutions;
pub use steps::{Order, Reason, Steps, Strategy};
