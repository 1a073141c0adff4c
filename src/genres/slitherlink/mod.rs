//! Slitherlink: draw one closed loop along the edges, with as many lines round a cell as its clue.
//!
//! Read a [`Puzzle`], then [`solve`](Puzzle::solve) it at once or watch its [`steps`](Puzzle::steps).
//!
//! ```
//! use gridtrace::slitherlink::{Puzzle, Verdict};
//!
//! let puzzle = Puzzle::parse("0110\n1331\n0110")?;
//! let Verdict::Unique(solution) = puzzle.solve() else { panic!("it has one solution") };
//! assert_eq!(solution.inside_rows(), ["0000", "0110", "0000"]);
//! # Ok::<(), gridtrace::Error>(())
//! ```

#[doc(hidden)]
pub mod bindings;
pub(crate) mod board;
#[cfg(feature = "paper")]
mod booklet;
pub(crate) mod check;
#[cfg(feature = "cli")]
pub(crate) mod cli;
pub(crate) mod exact;
pub(crate) mod formats;
pub(crate) mod generate;
mod genre;
pub(crate) mod geometry;
pub(crate) mod human;
pub(crate) mod judge;
mod library;
#[cfg(feature = "paper")]
pub(crate) mod picture;
pub(crate) mod play;
pub(crate) mod puzzle;
mod solution;
pub(crate) mod steps;
#[cfg(test)]
mod tests;
pub(crate) mod textbook;
pub(crate) mod workbench;

pub use board::reason::Reason;
pub use library::{square::Steps, tiled::TiledPuzzle};
pub(crate) use puzzle::AnyPuzzle as Position;
pub use puzzle::Puzzle;
pub use solution::Solution;
pub use steps::Strategy;
pub use textbook::Layer;

pub use crate::Verdict;
