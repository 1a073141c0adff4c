//! The `slitherlink` commands.

mod answer;
mod book;
mod choice;
mod convert;
mod generate;
mod grade;
mod hint;
mod solve;
mod source;

use clap::{Args, Subcommand};

use self::{choice::one_of, source::PUZZLE_HELP};
use super::{
    outcome::{Outcome, Status},
    output::Output,
};
use crate::{
    Kind,
    api::{self, LAYERS, STRATEGIES, on_either_shape},
    slitherlink::{Layer, Strategy},
};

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
    /// Give the next move from the puzzle's lines and crosses, or the mistakes among them
    #[command(after_help = r#"Examples:
  gridtrace slitherlink hint --goal line 322.3/....2/120.3/.33..
  gridtrace slitherlink hint --json '{"clues": ["33"], "lines": [["v", 0, 1]]}'"#)]
    Hint(hint::Arguments),
    /// Grade a puzzle by the hardest technique that it needs
    #[command(after_help = "Examples:
  gridtrace slitherlink grade 5x4t0:322a3d2120a3a33b
  gridtrace slitherlink grade --batch --json puzzles.jsonl")]
    Grade(grade::Arguments),
    /// Make puzzles that have one solution and need no guessing
    #[command(after_help = "Examples:
  gridtrace slitherlink generate 10x7 --grade hard --to puzzlink
  gridtrace slitherlink generate 7x7 --count 20 --seed 1 --json > puzzles.jsonl
  gridtrace slitherlink generate 7x7 --tiling honeycomb --to svg > puzzle.svg
  gridtrace slitherlink generate 5x4 --loop 11011/11111/01110/00100")]
    Generate(generate::Arguments),
    /// Write a puzzle in another format
    #[command(after_help = "Example:
  gridtrace slitherlink convert 5x4t0:322a3d2120a3a33b --to svg > puzzle.svg")]
    Convert(convert::Arguments),
    /// Make a PDF booklet of a file's puzzles, with the answers at the back
    #[command(after_help = "Example:
  gridtrace slitherlink book puzzles.jsonl --out puzzles.pdf --title 'Friday puzzles'")]
    Book(book::Arguments),
}

pub(super) fn run(command: Command, output: &mut Output) -> Outcome {
    match command {
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Trace(arguments) => trace(&arguments, output),
        Command::Hint(arguments) => hint::run(&arguments, output),
        Command::Grade(arguments) => grade::run(&arguments, output),
        Command::Generate(arguments) => generate::run(&arguments, output),
        Command::Book(arguments) => book::run(&arguments, output),
        Command::Convert(arguments) => convert::run(&arguments, output),
    }
}

#[derive(Args)]
pub(super) struct Trace {
    #[arg(help = PUZZLE_HELP, allow_hyphen_values = true, value_parser = source::unless_flag)]
    puzzle: String,
    /// Backtrack as a textbook does, use the easiest technique as a person does, or learn clauses
    #[arg(long, default_value = "textbook", value_parser = one_of(STRATEGIES))]
    strategy: Strategy,
    /// The textbook's layers that are to deduce nothing, joined by commas
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of(LAYERS))]
    without: Vec<Layer>,
    /// Stop after this many steps
    #[arg(long, value_name = "K")]
    limit: Option<u64>,
    /// Under each step that takes more than one inference, print them all
    #[arg(long)]
    beats: bool,
}

fn trace(arguments: &Trace, output: &mut Output) -> Outcome {
    let puzzle = source::read_puzzle(&arguments.puzzle)?.puzzle;
    let limit = arguments.limit.unwrap_or(u64::MAX);
    let mut is_done = limit == 0;
    let steps = on_either_shape!(&puzzle, puzzle => api::trace(puzzle, arguments.strategy, &arguments.without))?;
    for (number, step) in (1..=limit).zip(steps) {
        output.step(number, &step)?;
        if arguments.beats && !output.json {
            output.beats(&step)?;
        }
        is_done = number == limit || step.kind == Kind::Solution;
    }
    Ok(if is_done { Status::Done } else { Status::NoSolution })
}
