//! The `queens` commands.

mod checkpoint;
mod count;
mod source;

use std::fmt;

use clap::Subcommand;
use serde_json::json;

use self::source::Source;
use super::{
    outcome::{Outcome, Status},
    output::{self, Output},
};
use crate::{
    Kind,
    api::{self, ORDERS},
    queens::{Board, Order, Strategy},
};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print every solution, as the column of each row, in textbook order
    #[command(after_help = "Examples:
  gridtrace queens list 5
  gridtrace queens list 8 --fundamental")]
    List {
        #[command(flatten)]
        source: Source,
        /// Stop after this many solutions
        #[arg(long, value_name = "K")]
        limit: Option<u64>,
        /// Leave out rotations and reflections of earlier solutions
        #[arg(long)]
        fundamental: bool,
    },
    /// Print one solution
    #[command(after_help = "Examples:
  gridtrace queens solve 1000000
  gridtrace queens solve ..Q./..../x.../....")]
    Solve {
        #[command(flatten)]
        source: Source,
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
        #[arg(long, value_parser = ["fewest", "rows"])]
        order: Option<String>,
        /// The seed of the repair strategy's random choices
        #[arg(long, value_name = "S", default_value_t = 0)]
        seed: u64,
        /// Stop after this many steps
        #[arg(long, value_name = "K")]
        limit: Option<u64>,
    },
}

pub(super) fn run(command: Command, output: &mut Output) -> Outcome {
    match command {
        Command::List { source, limit, fundamental } => {
            list(&source.read()?, limit.unwrap_or(u64::MAX), fundamental, output)
        }
        Command::Solve { source } => solve(&source.read()?, output),
        Command::Count { source, options } => count::run(&source.read()?, &options, output),
        Command::Trace { source, strategy, order, seed, limit } => {
            let strategy = Strategy::named(&strategy, seed)?;
            let order = order.map(|name| api::choose(ORDERS, &name)).transpose()?;
            trace(&source.read()?, strategy, order, limit.unwrap_or(u64::MAX), output)
        }
    }
}

fn list(board: &Board, limit: u64, fundamental: bool, output: &mut Output) -> Outcome {
    let wanted = board.solutions()?.filter(|columns| !fundamental || board.is_fundamental(columns));
    let mut sum = 0;
    for (number, columns) in (0..limit).zip(wanted) {
        let solution = Solution { columns: &columns };
        output.result(&solution, &solution)?;
        sum = number + 1;
    }
    if !output.json {
        output.line(format_args!("sum = {sum}"))?;
    }
    if sum == 0 && limit > 0 { no_solution(board, output) } else { Ok(Status::Done) }
}

fn solve(board: &Board, output: &mut Output) -> Outcome {
    let Some(columns) = &board.solve() else {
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
    for (number, step) in (1..).zip(api::trace_queens(board, strategy, order)?) {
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

/// Says so on standard error, after whatever has been printed.
fn no_solution(board: &Board, output: &mut Output) -> Outcome {
    output.flush()?;
    output::tell("note", &board.no_solution());
    Ok(Status::NoSolution)
}

#[derive(serde::Serialize)]
struct Solution<'a> {
    columns: &'a [usize],
}

impl fmt::Display for Solution<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut columns = self.columns.iter();
        columns.next().map_or(Ok(()), |first| write!(out, "{first}"))?;
        columns.try_for_each(|col| write!(out, " {col}"))
    }
}
