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

    fn map_output<T>(self, change: impl Fn(Self::Output) -> T + 'static) -> AnyJob<T>
    where
        Self: Sized + 'static,
    {
        Box::new(Mapped(self, change))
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

pub(crate) type AnyJob<T> = Box<dyn Job<Output = T>>;

impl<T> Job for AnyJob<T> {
    type Output = T;

    fn advance(&mut self) -> Option<T> {
        (**self).advance()
    }

    fn progress(&self) -> f64 {
        (**self).progress()
    }
}

struct Mapped<J, F>(J, F);

impl<J: Job, T, F: Fn(J::Output) -> T> Job for Mapped<J, F> {
    type Output = T;

    fn advance(&mut self) -> Option<T> {
        self.0.advance().map(&self.1)
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }
}

struct Finished<T>(Option<T>);

impl<T> Job for Finished<T> {
    type Output = T;

    fn advance(&mut self) -> Option<T> {
        self.0.take()
    }

    fn progress(&self) -> f64 {
        1.0
    }
}

/// Work that was done in one piece.
pub(crate) fn finished<T: 'static>(output: T) -> AnyJob<T> {
    Box::new(Finished(Some(output)))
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
