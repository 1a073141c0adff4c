//! What both puzzles share: steps, places, jobs, messages and random numbers.

#[macro_use]
pub(crate) mod message;

pub(crate) mod any_solver;
pub(crate) mod beat;
pub(crate) mod choice;
pub(crate) mod figure;
pub(crate) mod job;
pub(crate) mod lab;
pub(crate) mod place;
pub(crate) mod rng;
pub(crate) mod solver;
pub(crate) mod spot;
pub(crate) mod step;
pub(crate) mod verdict;
