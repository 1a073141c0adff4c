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

#[doc(hidden)]
pub mod bindings;
mod board;
#[cfg(feature = "paper")]
mod booklet;
mod cells;
#[cfg(feature = "cli")]
pub(crate) mod cli;
pub(crate) mod exact;
mod finding;
mod flow;
pub(crate) mod formats;
mod generate;
mod genre;
mod human;
#[cfg(feature = "cli")]
pub(crate) mod judge;
mod learning;
mod library;
mod lines;
#[cfg(feature = "paper")]
pub(crate) mod picture;
mod position;
pub(crate) mod puzzle;
pub(crate) mod rules;
mod solution;
#[cfg(test)]
pub(crate) mod testkit;
#[cfg(test)]
mod tests;
mod textbook;
mod words;
mod workbench;

pub(crate) use self::Puzzle as Position;
pub use self::{puzzle::Puzzle, solution::Solution};
pub use crate::{Verdict, reasoning::Strategy};

/// The reason for a Star Battle's [`Step`](crate::Step).
pub type Reason = crate::reasoning::Reason<words::Wording>;
