//! How a command ends.

use std::io;

use crate::{Error, base::message::Message};

/// How a command ended. The number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Done = 0,
    NoSolution = 1,
    BadInput = 2,
    OutOfTime = 3,
    /// As a shell reports Ctrl-C.
    Interrupted = 130,
}

impl Status {
    pub(crate) fn of_verdict(name: &str) -> Self {
        match name {
            "none" => Self::NoSolution,
            "unknown" => Self::OutOfTime,
            _ => Self::Done,
        }
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Whoever read standard output has gone, which is no fault.
    ClosedPipe,
    Refused(Message),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Failure::Refused(message)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Failure::Refused(error.0)
    }
}

/// Only errors of standard output convert by themselves: those of a file should name it.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => message!("cli.cannot-write", cause = error.to_string()).into(),
        }
    }
}

pub(crate) type Outcome = Result<Status, Failure>;
