//! The `slitherlink` commands.

mod check;
mod described;
mod generate;
mod reader;

use clap::Subcommand;

use self::reader::Texts;
use super::{Layer, Strategy, judge::exercise::Slitherlink};
use crate::{
    base::lab::Variant,
    cli::{
        choice::name_in,
        judge,
        outcome::Outcome,
        output::Output,
        puzzle::{book, convert, grade, hint, solve, trace},
    },
};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Decide whether a puzzle has no solution, one or more, and draw the loop
    #[command(after_help = "Examples:
  gridtrace slitherlink solve 'https://puzz.link/p?slither/5/4/327dh212583d'
  gridtrace slitherlink solve --batch --json --timeout 10 puzzles.jsonl")]
    Solve(solve::Arguments<Texts>),
    /// Print a solver's steps, from the puzzle's marks up to the first solution
    #[command(after_help = "Example:
  gridtrace slitherlink trace 212/1.1/212 --strategy human")]
    Trace {
        #[command(flatten)]
        shared: trace::Arguments<Texts>,
        /// Backtrack as a textbook does, use the easiest technique as a person does, or learn clauses
        #[arg(long, default_value = "textbook", value_parser = name_in(Strategy::NAMED))]
        strategy: String,
        /// The textbook's layers that are to deduce nothing, joined by commas
        #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = name_in(Layer::NAMED))]
        without: Vec<String>,
    },
    /// Give the next move from the puzzle's lines and crosses, or the mistakes among them
    #[command(after_help = r#"Examples:
  gridtrace slitherlink hint --goal line 322.3/....2/120.3/.33..
  gridtrace slitherlink hint --json '{"clues": ["33"], "lines": [["v", 0, 1]]}'"#)]
    Hint(hint::Arguments<Texts>),
    /// Grade a puzzle by the hardest technique that it needs
    #[command(after_help = "Examples:
  gridtrace slitherlink grade 5x4t0:322a3d2120a3a33b
  gridtrace slitherlink grade --batch --json puzzles.jsonl")]
    Grade(grade::Arguments<Texts>),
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
    Convert(convert::Arguments<Texts>),
    /// Make a PDF booklet of a file's puzzles, with the answers at the back
    #[command(after_help = "Example:
  gridtrace slitherlink book puzzles.jsonl --out puzzles.pdf --title 'Friday puzzles'")]
    Book(book::Arguments<Texts>),
    /// Check your own answer, and name each rule that it breaks
    #[command(after_help = "Examples:
  gridtrace slitherlink check drawing.txt
  gridtrace slitherlink check 111/111/111 --puzzle 212/1.1/212")]
    Check(check::Arguments),
    /// Run your own solver on boards of growing size, and find the smallest on which it fails
    #[command(
        after_help = "It is given ROWS COLUMNS and then each row, with . for a blank. It should print a drawing,
rows of 1 (inside) and 0, or \"no solution\".

Example:
  gridtrace slitherlink judge -- python3 solver.py"
    )]
    Judge {
        /// The most rows or columns to try
        #[arg(long, value_name = "SIDE", default_value_t = 7)]
        up_to: usize,
        #[command(flatten)]
        program: judge::Program,
    },
}

pub(crate) fn run(command: Command, output: &mut Output) -> Outcome {
    match command {
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Trace { shared, strategy, without } => {
            trace::run(&shared, &Variant { strategy, without, ..Variant::default() }, output)
        }
        Command::Hint(arguments) => hint::run(&arguments, output),
        Command::Grade(arguments) => grade::run(&arguments, output),
        Command::Generate(arguments) => generate::run(arguments, output),
        Command::Book(arguments) => book::run(&arguments, output),
        Command::Check(arguments) => check::run(&arguments, output),
        Command::Judge { up_to, program } => judge::run(Slitherlink::new(up_to)?, &program, output),
        Command::Convert(arguments) => convert::run(&arguments, output),
    }
}
