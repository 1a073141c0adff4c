//! One type for all the solvers of a genre.

use std::{any::Any, task::Poll};

use super::{
    lab::{Chooser, Inspect, Stack, Steer},
    place::Mark,
    solver::Solver,
    step::{Explain, Step},
};

/// The part of a solver's traits that a trait object can have.
trait Boxed<R>: Any {
    fn clone_box(&self) -> Box<dyn Boxed<R>>;
    fn size(&self) -> (usize, usize);
    fn starting_marks(&self) -> Vec<Mark>;
    fn poll(&mut self, choose: Option<Chooser>) -> Poll<Option<Step<R>>>;
    fn polls_per_slice(&self) -> u32;
    fn footprint(&self) -> usize;
    fn stack(&self, step: &Step<R>) -> Stack;
}

impl<S: Steer + Inspect + 'static> Boxed<S::Reason> for S {
    fn clone_box(&self) -> Box<dyn Boxed<S::Reason>> {
        Box::new(self.clone())
    }

    fn size(&self) -> (usize, usize) {
        Solver::size(self)
    }

    fn starting_marks(&self) -> Vec<Mark> {
        Solver::starting_marks(self)
    }

    fn poll(&mut self, choose: Option<Chooser>) -> Poll<Option<Step<S::Reason>>> {
        match choose {
            Some(choose) => self.poll_steered(choose),
            None => Solver::poll(self),
        }
    }

    fn polls_per_slice(&self) -> u32 {
        Solver::polls_per_slice(self)
    }

    fn footprint(&self) -> usize {
        Solver::footprint(self)
    }

    fn stack(&self, step: &Step<S::Reason>) -> Stack {
        Inspect::stack(self, step)
    }
}

/// Any backtracking solver whose steps have reasons of type `R`.
pub(crate) struct AnySolver<R>(Box<dyn Boxed<R>>);

impl<R: 'static> AnySolver<R> {
    pub(crate) fn new(solver: impl Steer<Reason = R> + Inspect + 'static) -> Self {
        Self(Box::new(solver))
    }

    /// The solver, if it is an `S`.
    pub(crate) fn downcast<S: 'static>(&self) -> Option<&S> {
        <dyn Any>::downcast_ref(&*self.0)
    }
}

impl<R: 'static> Clone for AnySolver<R> {
    fn clone(&self) -> Self {
        Self(self.0.clone_box())
    }
}

impl<R: Explain + 'static> Solver for AnySolver<R> {
    type Reason = R;

    fn size(&self) -> (usize, usize) {
        self.0.size()
    }

    fn starting_marks(&self) -> Vec<Mark> {
        self.0.starting_marks()
    }

    fn poll(&mut self) -> Poll<Option<Step<R>>> {
        self.0.poll(None)
    }

    fn polls_per_slice(&self) -> u32 {
        self.0.polls_per_slice()
    }

    fn footprint(&self) -> usize {
        self.0.footprint()
    }
}

impl<R: Explain + 'static> Steer for AnySolver<R> {
    fn poll_steered(&mut self, choose: Chooser) -> Poll<Option<Step<R>>> {
        self.0.poll(Some(choose))
    }
}

impl<R: Explain + 'static> Inspect for AnySolver<R> {
    fn stack(&self, step: &Step<R>) -> Stack {
        self.0.stack(step)
    }
}
