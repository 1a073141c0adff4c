//! The `queens` commands.

mod answer;
mod check;
mod checkpoint;
mod count;
mod list;
mod source;

use std::time::{Duration, Instant};

use clap::Subcommand;
use serde_json::json;

use self::answer::{Solution, no_solution, unknown};
use self::source::Source;
use crate::cli::{
    choice::one_of,
    judge,
    outcome::{Outcome, Status},
    output::Output,
    timeout::{finish_within, seconds},
};
use crate::{
    Kind,
    queens::{
        Board, Order, Strategy,
        judge::{Expect, Queens},
        solve::SolveJob,
    },
};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print every solution, as the column of each row, in textbook order
    #[command(after_help = "Examples:
  gridtrace queens list 5
  gridtrace queens list 8 --fundamental")]
    List {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        options: list::Options,
    },
    /// Print one solution
    #[command(after_help = "Examples:
  gridtrace queens solve 1000000
  gridtrace queens solve ..Q./..../x.../....")]
    Solve {
        #[command(flatten)]
        source: Source,
        /// Give up after this long, with the verdict "unknown"
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        timeout: Option<Duration>,
    },
    /// Count the solutions
    #[command(after_help = "Examples:
  gridtrace queens count 16
  gridtrace queens count 21 --shard 3/8 --checkpoint 21-3.json")]
    Count {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        options: count::Options,
    },
    /// Check your own solutions: say which are wrong, repeated or missing
    #[command(after_help = "Examples:
  python3 queens.py | gridtrace queens check
  gridtrace queens check '2 4 1 3'")]
    Check(check::Arguments),
    /// Run your own program for each N from 1, and find the smallest on which it fails
    #[command(after_help = "Examples:
  gridtrace queens judge -- java NQueen.java
  gridtrace queens judge --expect count --up-to 10 -- python3 queens.py {}")]
    Judge {
        /// The largest N to try
        #[arg(long, value_name = "N", default_value_t = 8)]
        up_to: usize,
        /// What it should print: every solution, any one, or their number
        #[arg(long, default_value = "all", value_parser = one_of(Expect::NAMED))]
        expect: Expect,
        #[command(flatten)]
        program: judge::Program,
    },
    /// Print each step of a search, with its reason
    #[command(after_help = "Examples:
  gridtrace queens trace 4
  gridtrace queens trace 8 --strategy forward --limit 20")]
    Trace {
        #[command(flatten)]
        source: Source,
        /// How to search
        #[arg(long, default_value = "textbook", value_parser = ["textbook", "forward", "arcs", "repair"])]
        strategy: String,
        /// Which line forward and arcs fill next: the tightest, or the next row [default: fewest]
        #[arg(long, value_parser = one_of(Order::NAMED))]
        order: Option<Order>,
        /// The seed of the repair strategy's random choices
        #[arg(long, value_name = "S", default_value_t = 0)]
        seed: u64,
        /// Stop after this many steps
        #[arg(long, value_name = "K")]
        limit: Option<u64>,
    },
}

pub(crate) fn run(command: Command, output: &mut Output) -> Outcome {
    match command {
        Command::List { source, options } => list::run(&source.read()?, &options, output),
        Command::Solve { source, timeout } => solve(&source.read()?, timeout, output),
        Command::Judge { up_to, expect, program } => {
            judge::run(Queens::new(up_to, expect)?, &program, output)
        }
        Command::Check(arguments) => check::run(&arguments, output),
        Command::Count { source, options } => count::run(&source.read()?, &options, output),
        Command::Trace { source, strategy, order, seed, limit } => {
            let strategy = Strategy::named(&strategy, seed)?;
            trace(&source.read()?, strategy, order, limit.unwrap_or(u64::MAX), output)
        }
    }
}

fn solve(board: &Board, timeout: Option<Duration>, output: &mut Output) -> Outcome {
    let Some(answer) = finish_within(SolveJob::new(board), Instant::now(), timeout) else {
        output.result(&unknown(), message!("queens.out-of-time"))?;
        return Ok(Status::OutOfTime);
    };
    let Some(columns) = &answer else {
        output.result(&json!({ "columns": null }), board.no_solution())?;
        return Ok(Status::NoSolution);
    };
    let solution = Solution { columns };
    output.result(&solution, &solution)?;
    Ok(Status::Done)
}

fn trace(
    board: &Board,
    strategy: Strategy,
    order: Option<Order>,
    limit: u64,
    output: &mut Output,
) -> Outcome {
    let mut is_solved = false;
    for (number, step) in (1..).zip(board.steps_in_any_order(strategy, order)?) {
        if number > limit {
            return Ok(Status::Done);
        }
        is_solved |= step.kind() == Kind::Solution;
        output.step(number, &step)?;
    }
    match strategy {
        _ if is_solved => Ok(Status::Done),
        // Its last step has said that it proves nothing.
        Strategy::Repair { .. } => Ok(Status::OutOfTime),
        _ => no_solution(board, output),
    }
}
