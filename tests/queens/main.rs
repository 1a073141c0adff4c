//! N-Queens, through the library and the command line.

mod answers;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod command_line;
mod oracle;
#[path = "../../src/testkit/seeded.rs"]
mod seeded;
mod steps;
