//! What a setter asks of a draft, beyond the verdict.
//!
//! Lines and crosses on the board count as given, as they do for the solver.

mod analysis;
mod clash;
mod compare;
mod narrow;
mod shared;
mod spare;
#[cfg(test)]
mod tests;

pub(crate) use analysis::Analysis;
pub(crate) use spare::ThinJob;

use self::{clash::ClashJob, compare::CompareJob, narrow::NarrowJob, spare::SpareJob};
use super::{Puzzle, Solution, check::outlined_loop, exact::SolveJob, geometry::grid::Grid};
use crate::{Verdict, base::job::Job, slitherlink::geometry::shape::Shape};

/// Works out the [`Analysis`] that goes with a verdict.
pub(crate) struct AnalysisJob<G: Shape = Grid> {
    stage: Stage<G>,
    /// The solution that a suggested clue must fit.
    wanted: Option<Solution<G>>,
}

enum Stage<G: Shape> {
    Clashing(ClashJob<G>),
    Sparing(SpareJob<G>),
    Comparing(CompareJob<G>),
    Narrowing(NarrowJob<G>),
}

impl<G: Shape> AnalysisJob<G> {
    /// `verdict` must be that of `puzzle`.
    pub(crate) fn new(puzzle: &Puzzle<G>, verdict: Verdict<Solution<G>>) -> Self {
        let stage = match verdict {
            Verdict::None => Stage::Clashing(ClashJob::new(puzzle)),
            Verdict::Unique(only) => Stage::Sparing(SpareJob::each_alone(puzzle, only)),
            Verdict::Multiple(first, second) => {
                Stage::Comparing(CompareJob::new(puzzle, first, second))
            }
        };
        Self { stage, wanted: None }
    }
}

impl<G: Shape> Job for AnalysisJob<G> {
    type Output = Analysis;

    fn advance(&mut self) -> Option<Analysis> {
        match &mut self.stage {
            Stage::Clashing(job) => Some(Analysis::None { clash: job.advance()? }),
            Stage::Sparing(job) => Some(Analysis::Unique { removable: job.advance()? }),
            Stage::Comparing(job) => {
                self.stage = Stage::Narrowing(NarrowJob::new(job.advance()?, self.wanted.as_ref()));
                None
            }
            Stage::Narrowing(job) => job.advance(),
        }
    }

    fn progress(&self) -> f64 {
        match &self.stage {
            Stage::Clashing(job) => job.progress(),
            Stage::Sparing(job) => job.progress(),
            Stage::Comparing(job) => 0.8 * job.progress(),
            Stage::Narrowing(job) => 0.8 + 0.2 * job.progress(),
        }
    }
}

/// Analyses a draft's clues from scratch. A suggested clue fits the setter's marks, if a solution does.
pub(crate) struct ExamineJob<G: Shape = Grid> {
    clues: Puzzle<G>,
    /// Looks for a solution that agrees with the marks, until it has answered.
    fitting: Option<SolveJob<G>>,
    wanted: Option<Solution<G>>,
    solving: SolveJob<G>,
    analysing: Option<AnalysisJob<G>>,
}

impl<G: Shape> ExamineJob<G> {
    pub(crate) fn new(draft: &Puzzle<G>) -> Self {
        let clues = draft.clues_only();
        let edges =
            outlined_loop(draft).map_or_else(|_| draft.edges.clone(), |drawn| drawn.edges());
        let fitting = draft.has_marks().then(|| SolveJob::new(&Puzzle { edges, ..clues.clone() }));
        Self { fitting, wanted: None, solving: SolveJob::new(&clues), analysing: None, clues }
    }
}

impl<G: Shape> Job for ExamineJob<G> {
    type Output = Analysis;

    fn advance(&mut self) -> Option<Analysis> {
        if let Some(fitting) = &mut self.fitting {
            self.wanted = fitting.advance()?.solutions()[0].cloned();
            self.fitting = None;
        }
        if self.analysing.is_none() {
            let job = AnalysisJob::new(&self.clues, self.solving.advance()?);
            self.analysing = Some(AnalysisJob { wanted: self.wanted.take(), ..job });
        }
        self.analysing.as_mut()?.advance()
    }

    fn progress(&self) -> f64 {
        self.analysing.as_ref().map_or(0.0, Job::progress)
    }
}
