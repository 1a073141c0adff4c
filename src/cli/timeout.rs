//! `--timeout SECONDS`

use std::time::{Duration, Instant};

use crate::base::job::Job;

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| message!("cli.bad-seconds").to_string())
}

/// The job's answer, or `None` if time ran out.
pub(super) fn finish_within<J: Job>(mut job: J, timeout: Option<Duration>) -> Option<J::Output> {
    let start = Instant::now();
    while timeout.is_none_or(|timeout| start.elapsed() < timeout) {
        if let Some(output) = job.advance() {
            return Some(output);
        }
    }
    None
}
