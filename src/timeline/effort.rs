//! How much work a solver needs on a board, in steps, which are the same on every machine.

use std::task::Poll;

use serde::Serialize;

use crate::{
    Kind, Mark,
    base::{job::Job, solver::Solver},
};

/// Unless told otherwise, it stops after as many steps as fill this many slices: some seconds.
const PATIENCE: u64 = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Solved,
    NoSolution,
    /// A search that does not backtrack has ended, and proved nothing.
    GaveUp,
    /// It ran out of steps, so the counts are lower bounds.
    #[default]
    Unfinished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, tsify::Tsify)]
pub(crate) struct Effort {
    pub(crate) outcome: Outcome,
    pub(crate) steps: u64,
    pub(crate) deductions: u64,
    pub(crate) guesses: u64,
    pub(crate) conflicts: u64,
    pub(crate) retractions: u64,
    pub(crate) solutions: u64,
    /// Queens or lines put on the board, whether guessed or deduced.
    pub(crate) placed: u64,
}

pub(crate) struct EffortJob<S> {
    solver: S,
    effort: Effort,
    most_solutions: u64,
    most_steps: u64,
}

impl<S: Solver> EffortJob<S> {
    /// Measures up to the first solution.
    pub(crate) fn new(solver: S) -> Self {
        let most_steps = PATIENCE * u64::from(solver.polls_per_slice());
        Self::within(solver, 1, most_steps)
    }

    /// Measures until the search ends, or has found that many solutions or taken that many steps.
    pub(crate) fn within(solver: S, most_solutions: u64, most_steps: u64) -> Self {
        Self { solver, effort: Effort::default(), most_solutions, most_steps }
    }

    fn ending(&self) -> Outcome {
        match self.effort.solutions {
            1.. => Outcome::Solved,
            0 if self.solver.backtracks() => Outcome::NoSolution,
            0 => Outcome::GaveUp,
        }
    }
}

impl<S: Solver> Job for EffortJob<S> {
    type Output = Effort;

    fn advance(&mut self) -> Option<Effort> {
        for _ in 0..self.solver.polls_per_slice() {
            let Poll::Ready(step) = self.solver.poll() else { break };
            let Some(step) = step else {
                return Some(Effort { outcome: self.ending(), ..self.effort });
            };
            let effort = &mut self.effort;
            if effort.steps == self.most_steps {
                return Some(*effort);
            }
            effort.steps += 1;
            *match step.kind {
                Kind::Deduce => &mut effort.deductions,
                Kind::Guess => &mut effort.guesses,
                Kind::Conflict => &mut effort.conflicts,
                Kind::Retract => &mut effort.retractions,
                Kind::Solution => &mut effort.solutions,
            } += 1;
            let placed = step.changes.iter().filter(|c| matches!(c.to, Mark::Queen | Mark::Line));
            effort.placed += placed.count() as u64;
            if step.kind == Kind::Solution && effort.solutions >= self.most_solutions {
                return Some(Effort { outcome: Outcome::Solved, ..*effort });
            }
        }
        None
    }

    fn progress(&self) -> f64 {
        self.effort.steps as f64 / self.most_steps.max(1) as f64
    }
}
