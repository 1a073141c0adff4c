//! Editing and playing a board: moves, their history, trials, and what is wrong so far.

mod aids;
mod checking;
mod history;
mod reshape;
mod review;
mod saved;
mod slots;
#[cfg(test)]
mod tests;

pub(crate) use aids::{carry_lines_on, draw_implied_loop};
pub(crate) use checking::{CheckJob, Standing};
pub(crate) use history::{Game, Reach};
pub(crate) use reshape::{Reshape, reshaped};
pub(crate) use review::{Review, with_obvious_crosses};
pub(crate) use slots::{set_clue, set_mark};
