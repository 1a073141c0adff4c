//! The `slitherlink` commands.

mod answer;
mod convert;
mod solve;
mod source;

use clap::{Args, Subcommand, ValueEnum};

use self::source::{PUZZLE_HELP, Source};
use super::{Outcome, Status, output::Output};
use crate::{Kind, slitherlink::Strategy};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Decide whether a puzzle has no solution, one or more, and draw the loop
    #[command(after_help = "Examples:
  gridtrace slitherlink solve 'https://puzz.link/p?slither/5/4/327dh212583d'
  gridtrace slitherlink solve --batch --json --timeout 10 puzzles.jsonl")]
    Solve(solve::Arguments),
    /// Print a solver's steps, from the puzzle's marks up to the first solution
    #[command(after_help = "Example:
  gridtrace slitherlink trace 212/1.1/212 --strategy human")]
    Trace(Trace),
    /// Write a puzzle in another format
    #[command(after_help = "Example:
  gridtrace slitherlink convert 5x4t0:322a3d2120a3a33b --to svg > puzzle.svg")]
    Convert(convert::Arguments),
}

pub(super) fn run(command: Command, output: &mut Output) -> Outcome {
    match command {
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Trace(arguments) => trace(&arguments, output),
        Command::Convert(arguments) => convert::run(&arguments, output),
    }
}

#[derive(Args)]
pub(super) struct Trace {
    #[arg(help = PUZZLE_HELP, allow_hyphen_values = true)]
    puzzle: String,
    /// How to go about it
    #[arg(long, value_enum, default_value = "textbook")]
    strategy: StrategyName,
    /// Stop after this many steps
    #[arg(long, value_name = "K")]
    limit: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum StrategyName {
    /// Counting at clues and dots, no early loop, and backtracking
    Textbook,
    /// The easiest technique that applies: patterns, regions, then what-ifs
    Human,
}

fn trace(arguments: &Trace, output: &mut Output) -> Outcome {
    let strategy = match arguments.strategy {
        StrategyName::Textbook => Strategy::Textbook,
        StrategyName::Human => Strategy::Human,
    };
    let mut steps = source::read_puzzle(&arguments.puzzle)?.puzzle.steps(strategy);
    for number in 1..=arguments.limit.unwrap_or(u64::MAX) {
        let Some(step) = steps.next() else { return Ok(Status::NoSolution) };
        output.step(number, &step)?;
        if step.kind == Kind::Solution {
            break;
        }
    }
    Ok(Status::Done)
}
