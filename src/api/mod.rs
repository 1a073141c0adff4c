//! What the command line and the npm module share, so that they take and give the same things.

pub(crate) mod generate;
mod solve;

pub(crate) use solve::Solved;

use serde::{Serialize, Serializer};

use crate::{
    Error, Kind, Step,
    base::{lab::Variant, solver::Solver},
    genre::{Genre, Graded},
};

pub(crate) type StepOf<G> = Step<<<G as Genre>::Solver as Solver>::Reason>;

/// The steps up to the first solution.
pub(crate) fn trace<G: Genre>(
    puzzle: &G,
    variant: &Variant,
) -> Result<impl Iterator<Item = StepOf<G>> + use<G>, Error> {
    let mut solver = Some(puzzle.solver(variant)?);
    Ok(std::iter::from_fn(move || {
        let step = solver.as_mut()?.next_step()?;
        solver.take_if(|_| step.kind == Kind::Solution);
        Some(step)
    }))
}

/// The field of a record that holds a solution, under its genre's name for it.
struct SolutionField<G: Graded>(Option<G::SolutionRecord>);

impl<G: Graded> Serialize for SolutionField<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(G::SOLUTION_FIELD, &self.0)])
    }
}
