//! `trace`

use clap::Args;

use super::source::{PUZZLE_HELP, Reader, unless_flag};
use crate::{
    Kind, api,
    base::lab::Variant,
    cli::{
        outcome::{Outcome, Status},
        output::Output,
    },
};

#[derive(Args)]
pub(crate) struct Arguments<R: Reader> {
    #[arg(help = PUZZLE_HELP, allow_hyphen_values = true, value_parser = unless_flag)]
    puzzle: String,
    #[command(flatten)]
    reader: R,
    /// Stop after this many steps
    #[arg(long, value_name = "K")]
    limit: Option<u64>,
    /// Under each step that takes more than one inference, print them all
    #[arg(long)]
    beats: bool,
}

pub(crate) fn run(
    arguments: &Arguments<impl Reader>,
    variant: &Variant,
    output: &mut Output,
) -> Outcome {
    let puzzle = arguments.reader.argument(&arguments.puzzle)?.puzzle;
    let limit = arguments.limit.unwrap_or(u64::MAX);
    let mut is_done = limit == 0;
    for (number, step) in (1..=limit).zip(api::trace(&puzzle, variant)?) {
        output.step(number, &step)?;
        if arguments.beats && !output.json {
            output.beats(&step)?;
        }
        is_done = number == limit || step.kind == Kind::Solution;
    }
    Ok(if is_done { Status::Done } else { Status::NoSolution })
}
