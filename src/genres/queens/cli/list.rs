//! `queens list`, which tells a terminal how far it has got while no solution comes.

use std::{
    task::Poll,
    time::{Duration, Instant},
};

use super::answer::{Solution, no_solution, unknown};
use crate::{
    cli::{
        outcome::{Outcome, Status},
        output::{self, Output},
        timeout::seconds,
    },
    queens::Board,
};

/// How long the terminal may show nothing new.
const SILENCE: Duration = Duration::from_millis(250);
const TICKS: u64 = 1000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Stop after this many solutions
    #[arg(long, value_name = "K")]
    limit: Option<u64>,
    /// Leave out rotations and reflections of earlier solutions
    #[arg(long)]
    fundamental: bool,
    /// Give up after this long, with the list unfinished
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

pub(super) fn run(board: &Board, options: &Options, output: &mut Output) -> Outcome {
    let (limit, fundamental) = (options.limit.unwrap_or(u64::MAX), options.fundamental);
    let (mut solutions, mut sum) = (board.solutions()?, 0);
    let (start, mut bar) = (Instant::now(), None);
    let mut last_news = start;
    while sum < limit {
        if options.timeout.is_some_and(|timeout| start.elapsed() >= timeout) {
            drop(bar);
            return out_of_time(sum, output);
        }
        match solutions.poll() {
            Poll::Ready(None) => break,
            Poll::Ready(Some(columns)) if !fundamental || board.is_fundamental(&columns) => {
                if output.is_terminal {
                    (bar, last_news) = (None, Instant::now());
                }
                let solution = Solution { columns: &columns };
                output.result(&solution, &solution)?;
                sum += 1;
            }
            _ => {}
        }
        if last_news.elapsed() >= SILENCE {
            last_news = Instant::now();
            output.flush()?;
            let reached = Solution { columns: &solutions.reached() }.to_string();
            let seconds = start.elapsed().as_secs();
            let news = message!("queens.listing", found = sum, seconds = seconds, at = reached);
            let bar = bar.get_or_insert_with(|| output::bar_with_news(TICKS));
            bar.set_position((solutions.progress(sum, limit) * TICKS as f64) as u64);
            bar.set_message(news.to_string());
        }
    }
    drop(bar);
    if !output.json {
        output.line(format_args!("sum = {sum}"))?;
    }
    if sum == 0 && limit > 0 { no_solution(board, output) } else { Ok(Status::Done) }
}

/// No sum is printed, which would pass for that of the whole list.
fn out_of_time(found: u64, output: &mut Output) -> Outcome {
    if output.json {
        output.object(&unknown())?;
    }
    output.flush()?;
    output::tell("note", &message!("queens.list-out-of-time", found = found));
    Ok(Status::OutOfTime)
}
