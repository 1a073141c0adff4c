//! Editing and playing a board: moves, their history, trials, and what is wrong so far.

mod checking;
mod history;
mod reshape;
mod review;
mod saved;
mod slots;
#[cfg(test)]
mod tests;

pub(crate) use checking::{CheckJob, Standing};
pub(crate) use history::Game;
pub(crate) use reshape::{Reshape, reshaped};
pub(crate) use review::{Review, with_obvious_crosses};
pub(crate) use slots::set_mark;
