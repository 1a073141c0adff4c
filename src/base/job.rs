//! Long work, cut into slices so that whoever runs it can watch the clock and give up.

use std::task::Poll;

use super::message::Error;

/// Running out of time is never an answer: a job either finishes or is dropped.
pub(crate) trait Job {
    type Output;

    /// Does a fixed amount of work, about a millisecond's worth. Not called again once it answers.
    fn advance(&mut self) -> Option<Self::Output>;

    /// An estimate of the share that is done, from 0 to 1.
    fn progress(&self) -> f64;

    /// Asks `keep_going` before each slice, and gives up when it says no.
    fn finish_while(
        mut self,
        mut keep_going: impl FnMut(&Self) -> bool,
    ) -> Result<Self::Output, Error>
    where
        Self: Sized,
    {
        while keep_going(&self) {
            if let Some(output) = self.advance() {
                return Ok(output);
            }
        }
        Err(Error::stopped())
    }

    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.advance() {
                return output;
            }
        }
    }
}

/// As [`Job::finish_while`], for the next item of something that is polled.
pub(crate) fn poll_while<T>(
    mut poll: impl FnMut() -> Poll<T>,
    mut keep_going: impl FnMut() -> bool,
) -> Result<T, Error> {
    while keep_going() {
        if let Poll::Ready(item) = poll() {
            return Ok(item);
        }
    }
    Err(Error::stopped())
}
