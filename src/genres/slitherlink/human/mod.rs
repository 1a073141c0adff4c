//! Solving a Slitherlink as a person would, with the easiest technique that applies.
//!
//! One [`deducer::Deducer`] serves the watched strategy, the hints, the grade and the generator.
//! Its only knowledge is the board: corner counts and colours are worked out from the marks, so
//! every step ends in an edge, and rests on nothing but clues and edges.

mod argument;
mod catalogue;
mod colours;
mod corners;
mod deducer;
mod patterns;
mod puzzle;
mod regions;
mod repertoire;
mod solvable;
#[cfg(test)]
pub(super) mod tests;
mod worklist;

pub(crate) use catalogue::{TECHNIQUES, TILED_TECHNIQUES};
pub(crate) use corners::tiled::CornerCounts;
pub(crate) use deducer::Deducer;
pub(crate) use repertoire::{Local, SquareTechniques};
pub(crate) use solvable::SolvableAtGrade;
