//! `solve`

use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::{
    Described,
    answer::{Answer, answer_each},
    source::{Reader, Source},
};
use crate::{
    Verdict,
    api::Solved,
    cli::{
        outcome::{Outcome, Status},
        output::Output,
        timeout::{finish_within, seconds},
    },
    genre::{Genre, Graded},
};

#[derive(Args)]
pub(crate) struct Arguments<R: Reader> {
    #[command(flatten)]
    source: Source<R>,
    /// Keep the puzzle's marks, instead of starting from a clean board
    #[arg(long)]
    from_marks: bool,
    /// Give up on a puzzle after this long, with the verdict "unknown"
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

pub(crate) fn run(arguments: &Arguments<impl Reader>, output: &mut Output) -> Outcome {
    answer_each(&arguments.source, output, |import| {
        let given = import.puzzle;
        let puzzle = if arguments.from_marks { given } else { given.without_marks() };
        let start = Instant::now();
        let verdict = finish_within(puzzle.solve(), start, arguments.timeout);
        let object = Solved::new(&puzzle, verdict.as_ref(), start.elapsed().as_micros() as u64);
        Ok(Decided { object, puzzle, verdict })
    })
}

#[derive(Serialize)]
#[serde(transparent, bound = "")]
struct Decided<G: Graded> {
    object: Solved<G>,
    #[serde(skip)]
    puzzle: G,
    #[serde(skip)]
    verdict: Option<Verdict<G::Solution>>,
}

impl<G: Described> Answer for Decided<G> {
    fn text(&self) -> String {
        let [first, second] = self.verdict.as_ref().map_or([None; 2], Verdict::solutions);
        let mut parts = Vec::from_iter(self.puzzle.drawing(first));
        parts.extend(second.and_then(|second| self.puzzle.drawing(Some(second))));
        let verdict = match self.object.verdict {
            "none" if self.puzzle.has_marks() => message!("cli.verdict-none-from-marks"),
            name => message!(format!("cli.verdict-{name}")),
        };
        parts.push(verdict.to_string());
        parts.join("\n\n")
    }

    fn summary(&self) -> Option<String> {
        let verdict = self.object.verdict.to_string();
        let solutions = self.verdict.iter().flat_map(Verdict::solutions).flatten();
        Some(
            solutions
                .fold(verdict, |line, it| format!("{line}\t{}", self.puzzle.solution_record(it))),
        )
    }

    fn status(&self) -> Status {
        Status::of_verdict(self.object.verdict)
    }
}
