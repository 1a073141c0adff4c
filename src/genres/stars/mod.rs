//! Star Battle: every row, column and region holds the same number of stars, and no two touch.
//!
//! With one star it is the queens puzzle with coloured regions.
//!
//! ```
//! use gridtrace::{Verdict, stars::Puzzle};
//!
//! let puzzle = Puzzle::parse("AABBB/AABBC/DABCC/DDECC/DEEEC")?;
//! assert_eq!((puzzle.side(), puzzle.stars()), (5, 1));
//! assert!(!matches!(puzzle.solve(), Verdict::None));
//! # Ok::<(), gridtrace::Error>(())
//! ```

mod cells;
pub(crate) mod exact;
mod flow;
pub(crate) mod formats;
pub(crate) mod judge;
mod library;
mod lines;
mod position;
pub(crate) mod puzzle;
pub(crate) mod rules;
mod solution;
#[cfg(test)]
pub(crate) mod testkit;

pub use puzzle::Puzzle;
pub use solution::Solution;
