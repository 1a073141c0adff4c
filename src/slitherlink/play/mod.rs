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
pub(crate) use reshape::Reshape;
pub(crate) use review::Review;
