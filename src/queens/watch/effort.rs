//! How much work a strategy needs for its first solution.

use serde::Serialize;

use crate::{Kind, Mark, base::job::Job, queens::Steps};

/// It stops after this many slices, which is a second or two.
const PATIENCE: u32 = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Solved,
    NoSolution,
    GaveUp,
    #[default]
    Unfinished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Effort {
    pub(super) outcome: Outcome,
    pub(super) steps: u32,
    pub(super) placed: u32,
}

pub(crate) struct EffortJob {
    search: Steps,
    effort: Effort,
    slices: u32,
}

impl EffortJob {
    pub(crate) fn new(search: Steps) -> Self {
        Self { search, effort: Effort::default(), slices: 0 }
    }
}

impl Job for EffortJob {
    type Output = Effort;

    fn advance(&mut self) -> Option<Effort> {
        for _ in 0..self.search.per_slice() {
            let Some(step) = self.search.next() else {
                return Some(Effort { outcome: Outcome::NoSolution, ..self.effort });
            };
            self.effort.steps += 1;
            self.effort.placed +=
                u32::from(step.changes.first().is_some_and(|c| c.to == Mark::Queen));
            if step.kind == Kind::Solution {
                return Some(Effort { outcome: Outcome::Solved, ..self.effort });
            }
            if step.reason.gives_up() {
                return Some(Effort { outcome: Outcome::GaveUp, ..self.effort });
            }
        }
        self.slices += 1;
        (self.slices == PATIENCE).then_some(self.effort)
    }

    fn progress(&self) -> f64 {
        f64::from(self.slices) / f64::from(PATIENCE)
    }
}
