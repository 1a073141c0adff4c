//! `slitherlink solve`

use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::{
    answer::{Answer, answer_each},
    source::Source,
};
use crate::{
    Mark,
    api::Solved,
    cli::{
        outcome::{Outcome, Status},
        output::Output,
        timeout::{finish_within, seconds},
    },
    slitherlink::{
        Puzzle, Solution, Verdict,
        exact::SolveJob,
        formats::{self, Format},
    },
};

#[derive(Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Keep the puzzle's lines and crosses, instead of starting from the clues alone
    #[arg(long)]
    from_marks: bool,
    /// Give up on a puzzle after this long, with the verdict "unknown"
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    answer_each(&arguments.source, output, |import| {
        let mut puzzle = import.puzzle;
        if !arguments.from_marks {
            puzzle.edges.fill(Mark::Unknown);
        }
        let start = Instant::now();
        let verdict = finish_within(SolveJob::new(&puzzle), start, arguments.timeout);
        let micros = start.elapsed().as_micros() as u64;
        Decided { object: Solved::new(&puzzle, verdict.as_ref(), micros), puzzle, verdict }
    })
}

#[derive(Serialize)]
#[serde(transparent)]
struct Decided {
    object: Solved,
    #[serde(skip)]
    puzzle: Puzzle,
    /// `None` if time ran out.
    #[serde(skip)]
    verdict: Option<Verdict>,
}

/// The clues with the loop drawn among them.
fn drawing(puzzle: &Puzzle, solution: &Solution) -> String {
    let mark = |edge| if solution.has_line(edge) { Mark::Line } else { Mark::Unknown };
    let edges = puzzle.grid.edges().map(mark).collect();
    formats::write(&Puzzle { edges, ..puzzle.without_marks() }, Format::Ascii).text
}

impl Answer for Decided {
    fn text(&self) -> String {
        let solutions = self.verdict.iter().flat_map(Verdict::solutions).flatten();
        let mut parts: Vec<String> = solutions.map(|found| drawing(&self.puzzle, found)).collect();
        if parts.is_empty() {
            parts.push(formats::write(&self.puzzle, Format::Ascii).text);
        }
        let has_marks = self.puzzle.edges.iter().any(|&mark| mark != Mark::Unknown);
        let verdict = match self.verdict {
            Some(Verdict::None) if has_marks => message!("cli.verdict-none-from-marks"),
            _ => message!(format!("cli.verdict-{}", self.object.verdict)),
        };
        parts.push(verdict.to_string());
        parts.join("\n\n")
    }

    fn summary(&self) -> Option<String> {
        let Solved { verdict, inside, other, .. } = &self.object;
        let loops = inside.iter().chain(other).map(|rows| rows.join("/"));
        Some(loops.fold(verdict.to_string(), |line, rows| line + "\t" + &rows))
    }

    fn status(&self) -> Status {
        match self.verdict {
            None => Status::OutOfTime,
            Some(Verdict::None) => Status::NoSolution,
            Some(_) => Status::Done,
        }
    }
}
