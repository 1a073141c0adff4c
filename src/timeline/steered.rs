//! "You choose": a run whose guesses come from a list, and which ends where the list does.
//!
//! The list is all that tells one such run from another, so it can be replayed from an address.
//! To take one more choice, start the run again with a longer list.

use std::{
    cell::OnceCell,
    fmt::{self, Write},
    rc::Rc,
    str::FromStr,
    task::Poll,
};

use serde::Serialize;

use crate::{
    Error, Mark, Place, Step,
    base::{
        lab::{Inspect, Stack, Steer},
        step::Solver,
    },
};

/// Places in the order in which they were chosen. As text: `c0.3_c1.5`, or `h2.0_v1.4`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ChoiceList(pub(crate) Vec<Place>);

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

impl fmt::Display for ChoiceList {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, &place) in self.0.iter().enumerate() {
            if index > 0 {
                out.write_char('_')?;
            }
            match place {
                Place::Cell(row, col) => write!(out, "c{row}.{col}"),
                Place::Horizontal(row, col) => write!(out, "h{row}.{col}"),
                Place::Vertical(row, col) => write!(out, "v{row}.{col}"),
            }?;
        }
        Ok(())
    }
}

/// The guess at which a run waits.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify))]
pub(crate) struct Fork {
    /// How many choices led here. If the list has more, its next one is not on offer.
    pub(crate) taken: usize,
    pub(crate) options: Vec<Place>,
}

#[derive(Clone)]
pub(crate) struct Steered<S> {
    pub(crate) solver: S,
    choices: Rc<[Place]>,
    taken: usize,
    is_waiting: bool,
    /// Shared by all clones: one that was replayed to the last step has not yet met the fork.
    fork: Rc<OnceCell<Fork>>,
}

impl<S: Steer> Steered<S> {
    pub(crate) fn new(solver: S, choices: ChoiceList) -> Self {
        Self { solver, choices: choices.0.into(), taken: 0, is_waiting: false, fork: Rc::default() }
    }

    /// Where the run waits, once it has been to its end. `None` then means that the search is over.
    pub(crate) fn fork(&self) -> Option<&Fork> {
        self.fork.get()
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

    fn poll(&mut self) -> Poll<Option<Step<S::Reason>>> {
        if self.is_waiting {
            return Poll::Ready(None);
        }
        self.solver.poll_steered(&mut |options| {
            let choice = self.choices.get(self.taken).filter(|choice| options.contains(choice));
            if choice.is_some() {
                self.taken += 1;
            } else {
                self.is_waiting = true;
                self.fork.get_or_init(|| Fork { taken: self.taken, options: options.to_vec() });
            }
            choice.copied()
        })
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
