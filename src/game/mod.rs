//! Editing and playing a puzzle of any genre: moves, their history, trials, and Check.

mod checking;
mod history;
mod review;
mod saved;

pub(crate) use checking::{CheckJob, Standing};
pub(crate) use history::{Extent, Game};
pub(crate) use review::{BoardFlag, Review};
