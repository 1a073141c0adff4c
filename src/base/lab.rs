//! What a solver offers the lab: guesses that a person makes, and a look inside its program.

use std::task::Poll;

use serde::Serialize;

use super::{
    place::{Mark, Place},
    solver::Solver,
    step::{Explain, Kind, Step},
};

/// A strategy and its settings, by name. Each strategy heeds only those that it has.
#[derive(Clone, Debug, Default, serde::Deserialize, tsify::Tsify)]
pub(crate) struct Variant {
    pub(crate) strategy: String,
    /// Layers of propagation that are to deduce nothing.
    #[serde(default)]
    pub(crate) without: Vec<String>,
    /// In which the board is filled.
    #[tsify(optional)]
    pub(crate) order: Option<String>,
    /// Of any random choices.
    #[serde(default)]
    pub(crate) seed: u32,
}

/// Picks one of the places on offer, or none yet.
pub(crate) type Chooser<'a> = &'a mut dyn FnMut(&[Place]) -> Option<Place>;

/// A solver whose guesses can be made for it: a queen on a square, or a line on an edge.
pub(crate) trait Steer: Solver {
    /// As [`Solver::poll`], but `choose` picks wherever the solver could guess in several places.
    /// If it picks none, there is no step.
    fn poll_steered(&mut self, choose: Chooser) -> Poll<Option<Step<Self::Reason>>>;
}

pub(crate) trait Inspect: Solver {
    /// Where the program stands at `step`, which is the last that the solver took.
    fn stack(&self, step: &Step<Self::Reason>) -> Stack {
        Stack::of_line(step)
    }
}

/// The steps to stop at. Any one condition is enough.
#[derive(Clone, Debug, Default, PartialEq, Serialize, serde::Deserialize, tsify::Tsify)]
pub(crate) struct Breaks {
    pub(crate) kinds: Vec<Kind>,
    /// Keys of lines of the listing.
    pub(crate) lines: Vec<String>,
    /// Stop once fewer guesses than this are open. Zero never stops.
    pub(crate) below: u32,
}

/// A stack shows this many of its innermost calls.
const MOST_CALLS: usize = 64;

#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Stack {
    /// How many outer calls are not shown.
    pub(crate) left_out: usize,
    /// The innermost is last, and its line is the current one.
    pub(crate) calls: Vec<Call>,
    pub(crate) globals: Vec<(&'static str, Value)>,
    /// Stops at the first step after the innermost call has returned.
    pub(crate) exit: Breaks,
}

/// A call in progress, with the names that the programs in `listings/` use.
#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
pub(crate) struct Call {
    pub(crate) function: &'static str,
    /// The key of the line that it has reached.
    pub(crate) line: &'static str,
    pub(crate) variables: Vec<(&'static str, Value)>,
}

/// Rows and columns count from zero, as the programs do.
#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(untagged)]
pub(crate) enum Value {
    Number(usize),
    Numbers(Vec<i32>),
    Mark(Mark),
    Place(Place),
    /// `"dot"`, and the row and column of the cell at whose top left it lies.
    Dot(&'static str, u16, u16),
}

impl Stack {
    /// A recursion with one call for each open guess, which `outer` gives by its depth, and then
    /// the call that took the step.
    pub(crate) fn new<R>(step: &Step<R>, outer: impl Fn(usize) -> Call, inner: Call) -> Self {
        let exit = Breaks::out_of(step);
        let depth = exit.below as usize;
        let left_out = (depth + 1).saturating_sub(MOST_CALLS);
        let calls = (left_out..depth).map(outer).chain([inner]).collect();
        Self { left_out, calls, globals: Vec::new(), exit }
    }

    /// For a strategy that has pseudo-code, but no program.
    pub(crate) fn of_line<R: Explain>(step: &Step<R>) -> Self {
        let variables = vec![("depth", Value::Number(step.depth as usize))];
        let calls = vec![Call { function: "search", line: step.reason.code_line(), variables }];
        Self { left_out: 0, calls, globals: Vec::new(), exit: Breaks::out_of(step) }
    }
}

impl Breaks {
    /// A guess belongs to the call that makes it, and not to the one that follows from it.
    fn out_of<R>(step: &Step<R>) -> Self {
        Self { below: step.depth - u32::from(step.kind == Kind::Guess), ..Self::default() }
    }
}
