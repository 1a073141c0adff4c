//! Setting up or solving a board by hand, and advice on it.

mod advice;
mod draft;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use advice::{AdviceJob, dead_end};
pub(crate) use draft::{Draft, clashes};
pub(crate) use verdict::VerdictJob;
