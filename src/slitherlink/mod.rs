//! Slitherlink: draw one closed loop along the edges, with as many lines round a cell as its clue.

mod check;
pub(crate) mod exact;
pub(crate) mod formats;
pub(crate) mod generate;
pub(crate) mod grid;
pub(crate) mod human;
pub(crate) mod play;
pub(crate) mod puzzle;
mod solution;
mod trace;
pub(crate) mod workbench;

pub use puzzle::Puzzle;
pub use solution::{Solution, Verdict};
pub use trace::{Steps, Strategy, reason::Reason};
