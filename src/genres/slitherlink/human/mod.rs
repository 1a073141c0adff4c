//! Solving a Slitherlink as a person would, with the easiest technique that applies.
//!
//! One [`deducer::Deducer`] serves the watched strategy, the hints, the grade and the generator.
//! Its only knowledge is the board: corner counts and colours are worked out from the marks, so
//! every step ends in an edge, and rests on nothing but clues and edges.

mod argument;
mod catalogue;
mod coach;
mod colours;
mod corners;
mod deducer;
mod grade;
mod hint;
mod lookahead;
mod patterns;
mod regions;
mod repertoire;
mod solvable;
mod strategy;
#[cfg(test)]
mod tests;
mod worklist;

pub(crate) use catalogue::{Grade, TECHNIQUES, Technique};
pub(crate) use coach::{Exercise, objection};
pub(crate) use corners::tiled::CornerCounts;
pub(crate) use grade::{GradeJob, Report, Usage};
pub(crate) use hint::{Goal, Hint, HintJob, Status};
pub(crate) use repertoire::{Local, SquareTechniques};
pub(crate) use solvable::SolvableAtGrade;
pub(crate) use strategy::Human;
