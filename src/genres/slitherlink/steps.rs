//! Running any one of the strategies that can be watched.

use std::task::Poll;

use super::{
    Puzzle,
    board::{reason::Reason, state::Board},
    exact::watched::{PlainTheory, learning},
    geometry::{grid::Grid, shape::Shape},
    human::Deducer,
    textbook::{Layer, Textbook, forest::Forest},
};
pub use crate::reasoning::Strategy;
use crate::{
    Error, Mark, Step,
    base::{
        lab::{Chooser, Inspect, Stack, Steer},
        solver::Solver,
    },
    reasoning::{
        Backtracker, Human,
        learning::{Learning, view::LearningView},
    },
};

impl Strategy {
    /// Refuses a board that is too large to watch with this strategy, and names the limit.
    pub(crate) fn check_shape(self, shape: &impl Shape) -> Result<(), Error> {
        let (limit, faces) = (MAX_LEARNING_SIDE, shape.cell_count());
        match shape.as_square() {
            _ if self != Self::Learning => Ok(()),
            Some(Grid { rows, cols }) if rows.max(cols) > limit => {
                Err(message!("learning.too-large", width = cols, height = rows, limit = limit)
                    .into())
            }
            None if faces > limit * limit => {
                Err(message!("tiling.too-large-to-learn", count = faces, limit = limit * limit)
                    .into())
            }
            _ => Ok(()),
        }
    }
}

/// The timeline keeps a dozen clones of a solver at least.
const MAX_LEARNING_SIDE: usize = 64;

/// Any strategy, on any topology.
#[derive(Clone, Debug)]
pub(crate) enum Running<G: Shape> {
    Textbook(Box<Backtracker<Textbook<G>>>),
    Human(Box<Backtracker<Human<Deducer<G>>>>),
    Learning(Box<Learning<PlainTheory<G>>>),
}

/// Does the same with whichever solver is running.
macro_rules! with_solver {
    ($running:expr, $solver:ident => $body:expr) => {
        match $running {
            Running::Textbook($solver) => $body,
            Running::Human($solver) => $body,
            Running::Learning($solver) => $body,
        }
    };
}

impl<G: Shape> Running<G> {
    /// Only the textbook has layers to do without.
    pub(crate) fn new(puzzle: &Puzzle<G>, strategy: Strategy, without: &[Layer]) -> Self {
        match strategy {
            Strategy::Textbook => Self::Textbook(Box::new(Textbook::solver(puzzle, without))),
            Strategy::Human => {
                Self::Human(Box::new(Backtracker::new(Human::new(Board::new(puzzle)))))
            }
            Strategy::Learning => Self::Learning(Box::new(learning(puzzle))),
        }
    }

    pub(crate) fn poll(&mut self) -> Poll<Option<Step<Reason>>> {
        with_solver!(self, solver => solver.poll())
    }
}

impl<G: Shape> Iterator for Running<G> {
    type Item = Step<Reason>;

    fn next(&mut self) -> Option<Self::Item> {
        with_solver!(self, solver => solver.next_step())
    }
}

impl<G: Shape> Running<G> {
    /// The textbook solver's union-find after `step`, which is the last that it took.
    pub(crate) fn forest(&self, step: Option<&Step<Reason>>) -> Option<Forest> {
        let Running::Textbook(solver) = self else { return None };
        Some(solver.forest(step))
    }

    /// The clause learner's graph and clauses, at the step that it took last.
    pub(crate) fn learning_view(&self) -> Option<LearningView> {
        let Running::Learning(solver) = self else { return None };
        Some(solver.view())
    }
}

impl<G: Shape> Solver for Running<G> {
    type Reason = Reason;

    fn size(&self) -> (usize, usize) {
        with_solver!(self, solver => solver.size())
    }

    fn starting_marks(&self) -> Vec<Mark> {
        with_solver!(self, solver => solver.starting_marks())
    }

    fn poll(&mut self) -> Poll<Option<Step<Reason>>> {
        Running::poll(self)
    }

    fn polls_per_slice(&self) -> u32 {
        with_solver!(self, solver => solver.polls_per_slice())
    }

    fn footprint(&self) -> usize {
        with_solver!(self, solver => solver.footprint())
    }
}

impl<G: Shape> Steer for Running<G> {
    fn poll_steered(&mut self, choose: Chooser) -> Poll<Option<Step<Reason>>> {
        with_solver!(self, solver => solver.poll_steered(choose))
    }
}

impl<G: Shape> Inspect for Running<G> {
    fn stack(&self, step: &Step<Reason>) -> Stack {
        match self {
            Running::Textbook(solver) => solver.stack(step),
            _ => Stack::of_line(step),
        }
    }
}
