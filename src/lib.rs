//! N-Queens and Slitherlink solvers that show their work, one [`Step`] at a time.
//!
//! Each solver is an [`Iterator`] of steps, made on demand. Start from a [`queens::Board`] or a
//! [`slitherlink::Puzzle`].
//!
//! ```
//! use gridtrace::{Kind, slitherlink::{Puzzle, Strategy, Verdict}};
//!
//! let puzzle = Puzzle::parse("212/1.1/212")?;
//! assert!(matches!(puzzle.solve(), Verdict::Unique(_)));
//! for step in puzzle.steps(Strategy::Human).take_while(|step| step.kind() != Kind::Solution) {
//!     println!("{}", step.text());
//! }
//! # Ok::<(), gridtrace::Error>(())
//! ```

#[macro_use]
mod base;
#[doc(hidden)]
#[macro_use]
pub mod wasm;

mod api;
mod clause_learning;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod formats;
mod game;
mod genre;
mod genres;
mod judge;
#[cfg(feature = "paper")]
mod print;
mod reasoning;
#[cfg(test)]
mod testkit;
mod timeline;
#[cfg(feature = "paper")]
mod vision;

pub use base::{
    beat::{Beat, Card},
    message::Error,
    place::{Mark, Place},
    step::{Change, Kind, Step},
    verdict::Verdict,
};
pub use genres::*;

/// The manual's example is run as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/command-line.md")]
struct Manual;
