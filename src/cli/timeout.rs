//! `--timeout SECONDS`

use std::time::{Duration, Instant};

use crate::base::job::Job;

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| message!("cli.bad-seconds").to_string())
}

/// The job's answer, or `None` if the time since `start` runs out first.
pub(crate) fn finish_within<J: Job>(
    job: J,
    start: Instant,
    timeout: Option<Duration>,
) -> Option<J::Output> {
    job.finish_while(|_| timeout.is_none_or(|timeout| start.elapsed() < timeout)).ok()
}
