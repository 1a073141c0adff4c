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

// The page and the command line each use only part of the crate. A build with both finds dead code.
#![cfg_attr(not(all(feature = "cli", feature = "wasm")), allow(dead_code, unused_imports))]

#[macro_use]
mod message;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod job;
#[cfg(test)]
#[path = "../tests/oracle/mod.rs"]
mod oracle;
mod place;
pub mod queens;
mod rng;
#[cfg(any(feature = "cli", feature = "module"))]
mod scripting;
pub mod slitherlink;
mod step;
mod timeline;
mod wasm;

pub use message::Error;
pub use place::{Mark, Place};
pub use step::{Change, Kind, Step};

/// The manual's example is run as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/command-line.md")]
struct Manual;
