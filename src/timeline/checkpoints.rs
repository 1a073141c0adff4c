//! A bounded set of saved frames: dense near the viewer, and evenly spread everywhere else.

use super::frame::Frame;
use crate::base::solver::Solver;

const BYTE_BUDGET: usize = 16 << 20;
const FEWEST: usize = 12;
const MOST: usize = 192;
/// Beyond this share of the run away from the viewer, all stretches matter equally.
const NEARBY: f64 = 1.0 / 32.0;

/// In order of position. The first is the start, and neither it nor the last is ever dropped.
pub(super) struct Checkpoints<S: Solver>(Vec<Frame<S>>);

impl<S: Solver> Checkpoints<S> {
    pub(super) fn new(start: Frame<S>) -> Self {
        Self(vec![start])
    }

    fn index_after(&self, position: u64) -> usize {
        self.0.partition_point(|frame| frame.position <= position)
    }

    pub(super) fn at_or_before(&self, position: u64) -> &Frame<S> {
        &self.0[self.index_after(position) - 1]
    }

    pub(super) fn keep(&mut self, frame: &Frame<S>) {
        if self.at_or_before(frame.position).position == frame.position {
            return;
        }
        self.0.insert(self.index_after(frame.position), frame.clone());
        let room = (BYTE_BUDGET / frame.footprint()).clamp(FEWEST, MOST);
        while self.0.len() > room {
            self.0.remove(self.least_missed(frame.position));
        }
    }

    /// The checkpoint whose loss leaves the smallest gap, for its distance from the viewer.
    fn least_missed(&self, viewer: u64) -> usize {
        let horizon = self.0[self.0.len() - 1].position as f64 * NEARBY;
        let loss = |index: usize| {
            let gap = self.0[index + 1].position - self.0[index - 1].position;
            gap as f64 / (self.0[index].position.abs_diff(viewer) as f64).min(horizon)
        };
        (1..self.0.len() - 1).min_by(|&a, &b| loss(a).total_cmp(&loss(b))).unwrap_or(1)
    }

    #[cfg(test)]
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }
}
