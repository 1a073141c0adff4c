//! What a setter asks of a draft, beyond the verdict.
//!
//! Lines and crosses on the board count as given, as they do for the solver.

mod clash;
mod common;
mod narrow;
mod spare;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub(crate) use spare::ThinJob;

use self::{clash::ClashJob, common::CompareJob, narrow::NarrowJob, spare::SpareJob};
use super::{Puzzle, Verdict, geometry::grid::Cell};
use crate::{
    Place,
    base::{job::Job, message::Message},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub(crate) enum Analysis {
    None {
        /// No loop fits these clues, and one fits as soon as any of them goes.
        clash: Vec<Place>,
    },
    Unique {
        /// The puzzle stays unique without any one of these clues.
        removable: Vec<Place>,
    },
    Multiple {
        /// The edges that every solution uses.
        lines: Vec<Place>,
        /// The edges that no solution uses.
        crosses: Vec<Place>,
        /// The cells that are inside some solutions and outside others.
        undecided: Vec<Place>,
        /// `None` if all the solutions have the same number in every cell.
        suggestion: Option<Suggestion>,
    },
}

/// A clue that at least one solution meets and at least one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Suggestion {
    pub(crate) cell: Place,
    pub(crate) clue: u8,
}

impl Analysis {
    /// One sentence that sums it up.
    pub(crate) fn message(&self) -> Message {
        match self {
            Analysis::None { clash } if clash.is_empty() => message!("analysis.marks-clash"),
            Analysis::None { clash } => message!("analysis.clash", count = clash.len()),
            Analysis::Unique { removable } if removable.is_empty() => message!("analysis.minimal"),
            Analysis::Unique { removable } => {
                message!("analysis.removable", count = removable.len())
            }
            Analysis::Multiple { undecided, suggestion, .. } => {
                let key =
                    if suggestion.is_some() { "analysis.undecided" } else { "analysis.twins" };
                message!(key, count = undecided.len())
            }
        }
    }
}

/// Works out the [`Analysis`] that goes with a verdict.
pub(crate) struct AnalysisJob(Stage);

enum Stage {
    Clashing(ClashJob),
    Sparing(SpareJob),
    Comparing(CompareJob),
    Narrowing(NarrowJob),
}

impl AnalysisJob {
    /// `verdict` must be that of `puzzle`.
    pub(crate) fn new(puzzle: &Puzzle, verdict: Verdict) -> Self {
        Self(match verdict {
            Verdict::None => Stage::Clashing(ClashJob::new(puzzle)),
            Verdict::Unique(only) => Stage::Sparing(SpareJob::each_alone(puzzle, only)),
            Verdict::Multiple(first, second) => {
                Stage::Comparing(CompareJob::new(puzzle, first, second))
            }
        })
    }
}

impl Job for AnalysisJob {
    type Output = Analysis;

    fn advance(&mut self) -> Option<Analysis> {
        match &mut self.0 {
            Stage::Clashing(job) => Some(Analysis::None { clash: job.advance()? }),
            Stage::Sparing(job) => Some(Analysis::Unique { removable: job.advance()? }),
            Stage::Comparing(job) => {
                self.0 = Stage::Narrowing(NarrowJob::new(job.advance()?));
                None
            }
            Stage::Narrowing(job) => job.advance(),
        }
    }

    fn progress(&self) -> f64 {
        match &self.0 {
            Stage::Clashing(job) => job.progress(),
            Stage::Sparing(job) => job.progress(),
            Stage::Comparing(job) => 0.8 * job.progress(),
            Stage::Narrowing(job) => 0.8 + 0.2 * job.progress(),
        }
    }
}

impl Puzzle {
    fn numbered_cells(&self) -> Vec<Cell> {
        self.grid.cells().filter(|&cell| self.required_lines(cell).is_some()).collect()
    }
}

/// The share of `total` things that is done when `left` of them remain.
fn share_done(left: usize, total: usize) -> f64 {
    1.0 - left as f64 / total.max(1) as f64
}
