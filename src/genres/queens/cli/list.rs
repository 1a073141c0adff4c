//! `queens list`, which tells a terminal how far it has got while no solution comes.

use std::{
    task::Poll,
    time::{Duration, Instant},
};

use super::answer::{Solution, no_solution};
use crate::{
    cli::{
        outcome::{Outcome, Status},
        output::{self, Output},
    },
    queens::Board,
};

/// How long the terminal may show nothing new.
const SILENCE: Duration = Duration::from_millis(250);

pub(super) fn run(board: &Board, limit: u64, fundamental: bool, output: &mut Output) -> Outcome {
    let (mut solutions, mut sum) = (board.solutions()?, 0);
    let (start, mut status_line) = (Instant::now(), None);
    let mut last_news = start;
    while sum < limit {
        match solutions.poll() {
            Poll::Ready(None) => break,
            Poll::Ready(Some(columns)) if !fundamental || board.is_fundamental(&columns) => {
                if output.is_terminal {
                    (status_line, last_news) = (None, Instant::now());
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
            status_line.get_or_insert_with(output::status_line).set_message(news.to_string());
        }
    }
    drop(status_line);
    if !output.json {
        output.line(format_args!("sum = {sum}"))?;
    }
    if sum == 0 && limit > 0 { no_solution(board, output) } else { Ok(Status::Done) }
}
