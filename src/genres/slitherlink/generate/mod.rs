//! Making puzzles: of a grade, for a technique, or as a position to practise on.

mod design;
mod generator;
mod practice;
mod pruning;
mod request;
mod technique;
#[cfg(test)]
mod tests;
mod winding;

pub(crate) use design::Design;
pub(crate) use generator::GenerateJob;
pub(crate) use practice::PractiseJob;
pub(crate) use request::{Generated, MAX_GENERATED_SIDE, Request, Symmetry};
pub(crate) use technique::TechniqueJob;
