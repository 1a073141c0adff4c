//! Counting solutions without listing them.
//!
//! A [`Plan`] cuts the count into many independent jobs, which threads, workers and machines can
//! share out. The [`Kernel`] counts one job with vector instructions.

mod kernel;
mod lanes;
mod plan;
mod position;
mod seeds;
#[cfg(test)]
mod tests;

pub(crate) use kernel::Kernel;
pub(crate) use plan::{Plan, Shard};

use super::Board;
use crate::{Error, base::job::Job};

impl Board {
    /// The number of solutions, computed on one thread. N may be up to 28; each step up in N
    /// takes about eight times as long.
    ///
    /// ```
    /// assert_eq!(gridtrace::queens::Board::new(12)?.count()?, 14_200);
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    pub fn count(&self) -> Result<u128, Error> {
        Ok(CountJob::new(Plan::new(self, Shard::WHOLE)?).finish())
    }

    /// As [`count`](Self::count), for as long as `keep_going` says so.
    ///
    /// ```
    /// let board = gridtrace::queens::Board::new(8)?;
    /// assert_eq!(board.count_while(|| true)?, 92);
    /// assert!(board.count_while(|| false).unwrap_err().is_stopped());
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    ///
    /// # Errors
    /// If N is past the limit, or it was [stopped](Error::is_stopped).
    pub fn count_while(&self, mut keep_going: impl FnMut() -> bool) -> Result<u128, Error> {
        CountJob::new(Plan::new(self, Shard::WHOLE)?).finish_while(|_| keep_going())
    }
}

/// A whole plan, counted one job after another.
pub(crate) struct CountJob {
    plan: Plan,
    kernel: Kernel,
    started: u64,
    total: u128,
}

impl CountJob {
    pub(crate) fn new(plan: Plan) -> Self {
        Self { plan, kernel: Kernel::new(), started: 0, total: 0 }
    }
}

impl Job for CountJob {
    type Output = u128;

    fn advance(&mut self) -> Option<u128> {
        self.total += self.kernel.advance()?;
        if self.started == self.plan.jobs() {
            return Some(self.total);
        }
        self.kernel.load(&self.plan.job(self.started));
        self.started += 1;
        None
    }

    fn progress(&self) -> f64 {
        self.started.saturating_sub(1) as f64 / self.plan.jobs().max(1) as f64
    }
}
