//! The command line: its arguments, and how a command's outcome becomes an exit status.

pub(crate) mod choice;
pub(crate) mod input;
pub(crate) mod judge;
pub(crate) mod lines;
pub(crate) mod outcome;
pub(crate) mod output;
pub(crate) mod puzzle;
pub(crate) mod replace;
mod system_fonts;
pub(crate) mod timeout;

use std::process::ExitCode;

use clap::{
    CommandFactory, Parser, Subcommand,
    error::{ContextKind, ContextValue, ErrorKind},
};

use self::{
    outcome::{Failure, Outcome, Status},
    output::Output,
};
use crate::genres;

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
    #[command(flatten)]
    Genre(genres::Command),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(gridtrace completions bash)")]
    Completions {
        /// The shell that will run the script
        shell: clap_complete::Shell,
    },
}

/// Runs the command in the arguments of this process.
pub fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| match error.kind() {
        ErrorKind::UnknownArgument => blame_flag(error).exit(),
        ErrorKind::InvalidSubcommand => list_commands(error).exit(),
        _ => error.exit(),
    });
    let mut output = Output::new(arguments.json);
    let outcome = match arguments.command {
        Command::Genre(command) => command.run(&mut output),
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

    strict(Arguments::command()).try_get_matches().err().unwrap_or(error)
}

/// `gridtrace solve` and `gridtrace queens 8` each leave out a word, so say which may come.
fn list_commands(mut error: clap::Error) -> clap::Error {
    let top = Arguments::command();
    let first = std::env::args_os().skip(1).find(|word| word != "--json");
    let parent = first.and_then(|word| top.find_subcommand(word)).unwrap_or(&top);
    let names: Vec<_> = parent.get_subcommands().map(clap::Command::get_name).collect();
    let tip = message!("cli.commands", names = names.join(", ")).to_string();
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    error
}

fn complete(shell: clap_complete::Shell, output: &mut Output) -> Outcome {
    // Given standard output itself, the generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "gridtrace", &mut script);
    output.line(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Status::Done)
}
