//! The `queens` commands.

use clap::Subcommand;

use super::{Outcome, output::Output};

#[derive(Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command, _output: &mut Output) -> Outcome {
    match command {}
}
