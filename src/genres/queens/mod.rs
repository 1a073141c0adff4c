//! N-Queens: place N queens on an N×N board so that no two share a row, column or diagonal.
//!
//! Everything starts from a [`Board`], which may hold fixed queens and blocked squares. A solution
//! is the column of each row's queen, counted from zero.

#[doc(hidden)]
pub mod bindings;
pub(crate) mod board;
#[cfg(feature = "cli")]
pub(crate) mod cli;
pub(crate) mod count;
pub(crate) mod formats;
mod genre;
pub(crate) mod judge;
mod list;
pub(crate) mod play;
pub(crate) mod review;
mod reviewed;
mod shading;
pub(crate) mod solve;
pub(crate) mod square;
pub(crate) mod steps;
pub(crate) mod symmetry;
pub(crate) mod watch;

pub use board::Board;
pub(crate) use genre::Position;
pub use list::Solutions;
pub use steps::{Order, Reason, Steps, Strategy};
