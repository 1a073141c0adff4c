//! Forward, back and seek over any solver, in bounded memory.
//!
//! No step is recorded. Going back restores a checkpoint and runs it forward again, so the board,
//! the counters and anything a solver keeps are the same however a step was reached.

mod checkpoints;
mod depth_plot;
mod effort;
mod frame;
pub(crate) mod recording;
pub(crate) mod steered;
mod stop;
#[cfg(test)]
mod tests;
mod tree;

use std::task::Poll;

use checkpoints::Checkpoints;
pub(crate) use depth_plot::DepthPlot;
pub(crate) use effort::{Effort, EffortJob};
pub(crate) use frame::{DEPTH_SHIFT, Frame, GUESSED};
pub(crate) use stop::Stop;
use stop::StopRule;
pub(crate) use tree::TreeNode;

use crate::{Kind, base::solver::Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Arrival {
    Target,
    Stopped,
    /// The solver has no more steps.
    End,
    /// The caller's time ran out. Asking again goes on from here.
    Interrupted,
}

pub(crate) struct Timeline<S: Solver> {
    now: Frame<S>,
    checkpoints: Checkpoints<S>,
    depth_plot: DepthPlot,
    /// The number of the last step, once it is known.
    length: Option<u64>,
}

impl<S: Solver> Timeline<S> {
    pub(crate) fn new(solver: S) -> Self {
        let now = Frame::new(solver);
        let checkpoints = Checkpoints::new(now.clone());
        Self { now, checkpoints, depth_plot: DepthPlot::default(), length: None }
    }

    pub(crate) fn now(&self) -> &Frame<S> {
        &self.now
    }

    pub(crate) fn depth_plot(&self) -> &DepthPlot {
        &self.depth_plot
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.length == Some(self.now.position)
    }

    /// Moves towards step number `target`, for as long as `has_time` says so.
    pub(crate) fn travel(
        &mut self,
        target: u64,
        stop: impl StopRule,
        mut has_time: impl FnMut() -> bool,
    ) -> Arrival {
        let going_back = target < self.now.position;
        let nearest = self.checkpoints.at_or_before(target);
        // A jump forward could pass over the step at which the caller wants to stop.
        if going_back || (!stop.may_apply() && nearest.position > self.now.position) {
            self.now = nearest.clone();
        }
        loop {
            // Checkpoints at each halfway mark make the next steps back cheap.
            let left = target - self.now.position;
            let leg = if going_back { left.div_ceil(2) } else { left };
            let stop = (!going_back).then_some(stop);
            let arrival = self.run_to(self.now.position + leg, stop, &mut has_time);
            self.checkpoints.keep(&self.now);
            if arrival != Arrival::Target || self.now.position == target {
                return arrival;
            }
        }
    }

    #[inline]
    fn skip_conflicts(&mut self, most: u64) {
        self.now.skip_conflicts(most);
        let depth = self.now.last_step.as_ref().map_or(0, |step| step.depth);
        while self.depth_plot.steps() < self.now.position {
            self.depth_plot.record(depth, false);
        }
    }

    fn run_to(
        &mut self,
        target: u64,
        stop: Option<impl StopRule>,
        has_time: &mut impl FnMut() -> bool,
    ) -> Arrival {
        let polls = self.now.solver.polls_per_slice();
        let may_skip = !stop.is_some_and(StopRule::may_apply_to_conflicts);
        loop {
            for _ in 0..polls {
                if self.now.position == target {
                    return Arrival::Target;
                }
                if may_skip {
                    self.skip_conflicts(target - self.now.position - 1);
                }
                match self.now.solver.poll() {
                    Poll::Pending => break,
                    Poll::Ready(None) => {
                        self.length = Some(self.now.position);
                        return Arrival::End;
                    }
                    Poll::Ready(Some(step)) => {
                        if self.now.position == self.depth_plot.steps() {
                            self.depth_plot.record(step.depth, step.kind == Kind::Solution);
                        }
                        let stopped = stop.is_some_and(|stop| stop.applies(&step));
                        self.now.apply(step);
                        if stopped {
                            return Arrival::Stopped;
                        }
                    }
                }
            }
            if self.now.position != target && !has_time() {
                return Arrival::Interrupted;
            }
        }
    }
}
