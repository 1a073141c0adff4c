//! Long work, cut into slices so that whoever runs it can watch the clock and give up.

/// Running out of time is never an answer: a job either finishes or is dropped.
pub(crate) trait Job {
    type Output;

    /// Does a fixed amount of work, about a millisecond's worth. Not called again once it answers.
    fn advance(&mut self) -> Option<Self::Output>;

    /// An estimate of the share that is done, from 0 to 1.
    fn progress(&self) -> f64;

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
