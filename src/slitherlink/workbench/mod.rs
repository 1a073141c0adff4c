//! What a setter asks of a draft, beyond the verdict.
//!
//! Lines and crosses on the board count as given, as they do for the solver.

mod analysis;
mod clash;
mod common;
mod narrow;
mod shared;
mod spare;
#[cfg(test)]
mod tests;

pub(crate) use analysis::Analysis;

pub(crate) use spare::ThinJob;

use self::{clash::ClashJob, common::CompareJob, narrow::NarrowJob, spare::SpareJob};
use super::{Puzzle, Verdict};
use crate::base::job::Job;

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
