//! What the unit tests of several folders share.

pub(crate) mod boards;
#[path = "../../tests/oracle/mod.rs"]
pub(crate) mod oracle;
pub(crate) mod puzzles;
pub(crate) mod seeded;
