//! Solving a Slitherlink as a person would, with the easiest technique that applies.
//!
//! One [`mind::Mind`] serves the watched strategy, the hints, the grade and the generator. Its only
//! knowledge is the board: corner counts and colours are worked out from the marks, so every step
//! ends in an edge, and rests on nothing but clues and edges.

mod argument;
mod catalogue;
mod colours;
mod corners;
mod grade;
mod hint;
mod lookahead;
mod mind;
mod patterns;
mod prover;
mod regions;
mod strategy;
#[cfg(test)]
mod tests;
mod watch;

pub(crate) use catalogue::{Grade, TECHNIQUES, Technique};
pub(crate) use grade::{Grading, Report, Usage};
pub(crate) use hint::{Hint, Hinting, Status};
pub(crate) use prover::Prover;
pub(super) use strategy::Human;
