//! The command line: its arguments, and how a command's outcome becomes an exit status.

mod encoding;
mod input;
mod lines;
mod output;
mod queens;
mod slitherlink;

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

use self::output::Output;
use crate::{Error, base::message::Message};

/// N-Queens and Slitherlink solvers that show their work
#[derive(Parser)]
#[command(name = "gridtrace", version, after_help = EXAMPLES)]
struct Arguments {
    /// Print one JSON object a line, and nothing else
    #[arg(long, global = true)]
    json: bool,

    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  gridtrace queens list 5
  gridtrace slitherlink solve 212/1.1/212
  gridtrace slitherlink generate 10x10 --grade hard --to puzzlink

Exit status:
  0 done, 1 no solution or none generated, 2 bad input or usage, 3 out of time";

#[derive(Subcommand)]
enum Command {
    /// List, count and trace the ways to place N queens
    #[command(subcommand)]
    Queens(queens::Command),
    /// Solve, explain, grade, make and convert Slitherlink puzzles
    #[command(subcommand)]
    Slitherlink(slitherlink::Command),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(gridtrace completions bash)")]
    Completions {
        /// The shell that will run the script
        shell: clap_complete::Shell,
    },
}

/// How a command ended. The number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Done = 0,
    NoSolution = 1,
    BadInput = 2,
    OutOfTime = 3,
}

/// Why a command stopped early.
#[derive(Debug)]
enum Failure {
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

type Outcome = Result<Status, Failure>;

/// Runs the command in the arguments of this process.
pub fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| blame_flag(error).exit());
    let mut output = Output::new(arguments.json);
    let outcome = match arguments.command {
        Command::Queens(command) => queens::run(command, &mut output),
        Command::Slitherlink(command) => slitherlink::run(command, &mut output),
        Command::Completions { shell } => complete(shell, &mut output),
    };
    let flushed = output.flush();
    let status = match outcome.and_then(|status| flushed.map(|()| status)) {
        Ok(status) => status,
        Err(Failure::ClosedPipe) => Status::Done,
        Err(Failure::Refused(message)) => {
            output::tell("error", &message);
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}

/// A mistyped flag is taken for a grid that starts with dashes, and the real puzzle gets the blame.
fn blame_flag(error: clap::Error) -> clap::Error {
    fn strict(command: clap::Command) -> clap::Command {
        command.mut_args(|argument| argument.allow_hyphen_values(false)).mut_subcommands(strict)
    }

    match error.kind() {
        clap::error::ErrorKind::UnknownArgument => {
            strict(Arguments::command()).try_get_matches().err().unwrap_or(error)
        }
        _ => error,
    }
}

fn complete(shell: clap_complete::Shell, output: &mut Output) -> Outcome {
    // Given standard output itself, the generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "gridtrace", &mut script);
    output.line(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Status::Done)
}
