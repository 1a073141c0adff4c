//! N-Queens and Slitherlink solvers that show their work, one [`Step`] at a time.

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
