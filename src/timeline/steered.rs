//! "You choose": a run whose guesses come from a list, and which ends where the list does.
//!
//! The list is all that tells one such run from another, so it can be replayed from an address.
//! To take one more choice, start the run again with a longer list.

use std::{rc::Rc, str::FromStr, task::Poll};

use serde::Serialize;

use crate::{
    Error, Mark, Place, Step,
    base::{
        lab::{Inspect, Stack, Steer},
        solver::Solver,
    },
};

/// Places in the order in which they were chosen. As text: `c0.3_c1.5`, or `h2.0_v1.4`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ChoiceList(pub(crate) Vec<Place>);

/// The list has edge 7 of a tiling as `h0.7`.
fn as_written(place: Place) -> Place {
    if let Place::Edge(number) = place { Place::Horizontal(0, number) } else { place }
}

impl FromStr for ChoiceList {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let place = |word: &str| {
            let (kind, position) = word.split_at_checked(1)?;
            let (row, col) = position.split_once('.')?;
            let (row, col) = (row.parse().ok()?, col.parse().ok()?);
            match kind {
                "c" => Some(Place::Cell(row, col)),
                "h" => Some(Place::Horizontal(row, col)),
                "v" => Some(Place::Vertical(row, col)),
                _ => None,
            }
        };
        let read = |(index, word): (usize, &str)| {
            place(word).ok_or_else(|| message!("lab.bad-choice", number = index + 1).into())
        };
        text.split_terminator('_').enumerate().map(read).collect::<Result<_, _>>().map(Self)
    }
}

/// A guess that is a person's to make.
#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
pub(crate) struct Fork {
    /// How many choices led here.
    pub(crate) taken: usize,
    pub(crate) options: Vec<Place>,
}

#[derive(Clone)]
pub(crate) struct Steered<S> {
    pub(crate) solver: S,
    /// Without a list, the solver makes its own guesses.
    choices: Option<Rc<[Place]>>,
    taken: usize,
    is_waiting: bool,
}

impl<S: Steer> Steered<S> {
    pub(crate) fn new(solver: S, choices: Option<ChoiceList>) -> Self {
        Self { solver, choices: choices.map(|list| list.0.into()), taken: 0, is_waiting: false }
    }

    /// The choice that the next step rests on, if it is found while `has_time` says so.
    pub(crate) fn fork(&self, has_time: impl Fn() -> bool) -> Option<Fork> {
        self.choices.as_ref()?;
        let (mut ahead, mut fork) = (self.solver.clone(), None);
        let mut decline = |options: &[Place]| {
            fork = Some(Fork { taken: self.taken, options: options.to_vec() });
            None
        };
        while ahead.poll_steered(&mut decline).is_pending() && has_time() {}
        fork
    }
}

impl<S: Steer> Solver for Steered<S> {
    type Reason = S::Reason;

    fn size(&self) -> (usize, usize) {
        self.solver.size()
    }

    fn starting_marks(&self) -> Vec<Mark> {
        self.solver.starting_marks()
    }

    #[inline]
    fn poll(&mut self) -> Poll<Option<Step<S::Reason>>> {
        let Some(choices) = &self.choices else { return self.solver.poll() };
        if self.is_waiting {
            return Poll::Ready(None);
        }
        self.solver.poll_steered(&mut |options| {
            let is_next = |&&option: &&Place| choices.get(self.taken) == Some(&as_written(option));
            let choice = options.iter().find(is_next);
            self.taken += usize::from(choice.is_some());
            self.is_waiting = choice.is_none();
            choice.copied()
        })
    }

    #[inline]
    fn skip_conflicts(&mut self, most: u64) -> u64 {
        if self.choices.is_some() { 0 } else { self.solver.skip_conflicts(most) }
    }

    fn backtracks(&self) -> bool {
        self.solver.backtracks()
    }

    fn polls_per_slice(&self) -> u32 {
        self.solver.polls_per_slice()
    }

    fn footprint(&self) -> usize {
        self.solver.footprint()
    }
}

impl<S: Steer + Inspect> Inspect for Steered<S> {
    fn stack(&self, step: &Step<S::Reason>) -> Stack {
        self.solver.stack(step)
    }
}
