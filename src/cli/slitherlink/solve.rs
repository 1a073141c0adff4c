//! `slitherlink solve`

use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::{
    answer::{Answer, answer_each},
    source::Source,
};
use crate::{
    Mark, Verdict,
    api::{Solved, on_either_shape},
    cli::{
        outcome::{Outcome, Status},
        output::Output,
        timeout::{finish_within, seconds},
    },
    slitherlink::{
        Puzzle, Solution,
        exact::SolveJob,
        formats,
        formats::{AnyPuzzle, Format},
        geometry::shape::Shape,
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
        Ok(on_either_shape!(import.puzzle, puzzle => solve(puzzle, arguments)))
    })
}

fn solve<G: Shape>(mut puzzle: Puzzle<G>, arguments: &Arguments) -> Decided {
    if !arguments.from_marks {
        puzzle.edges.fill(Mark::Unknown);
    }
    let start = Instant::now();
    let verdict = finish_within(SolveJob::new(&puzzle), start, arguments.timeout);
    let object = Solved::new(&puzzle, verdict.as_ref(), start.elapsed().as_micros() as u64);
    let solutions = verdict.iter().flat_map(Verdict::solutions).flatten();
    let loops = solutions.map(|found| found.inside.clone()).collect();
    Decided {
        object,
        loops,
        has_marks: puzzle.edges.iter().any(|&mark| mark != Mark::Unknown),
        puzzle: AnyPuzzle::from(puzzle),
    }
}

#[derive(Serialize)]
#[serde(transparent)]
struct Decided {
    object: Solved,
    #[serde(skip)]
    puzzle: AnyPuzzle,
    /// For each solution, the cells inside it.
    #[serde(skip)]
    loops: Vec<Vec<bool>>,
    #[serde(skip)]
    has_marks: bool,
}

/// The clues with the loop drawn among them. Text cannot draw a tiling, so there it lists faces.
fn drawing(puzzle: &AnyPuzzle, inside: &[bool]) -> String {
    let AnyPuzzle::Square(puzzle) = puzzle else {
        let faces = (1..).zip(inside).filter(|face| *face.1).map(|(number, _)| format!("{number}"));
        return message!("tiling.faces-inside", faces = faces.collect::<Vec<_>>().join(", "))
            .to_string();
    };
    let solution = Solution { grid: puzzle.grid, inside: inside.to_vec() };
    let mark = |edge| if solution.has_line(edge) { Mark::Line } else { Mark::Unknown };
    let edges = puzzle.grid.edges().map(mark).collect();
    formats::write(&Puzzle { edges, ..puzzle.clues_only() }, Format::Ascii).text
}

impl Answer for Decided {
    fn text(&self) -> String {
        let mut parts: Vec<_> =
            self.loops.iter().map(|inside| drawing(&self.puzzle, inside)).collect();
        if parts.is_empty()
            && let AnyPuzzle::Square(puzzle) = &self.puzzle
        {
            parts.push(formats::write(puzzle, Format::Ascii).text);
        }
        let verdict = match self.object.verdict {
            "none" if self.has_marks => message!("cli.verdict-none-from-marks"),
            name => message!(format!("cli.verdict-{name}")),
        };
        parts.push(verdict.to_string());
        parts.join("\n\n")
    }

    fn summary(&self) -> Option<String> {
        let Solved { verdict, inside, other, .. } = &self.object;
        Some(
            inside
                .iter()
                .chain(other)
                .fold(verdict.to_string(), |line, it| format!("{line}\t{it}")),
        )
    }

    fn status(&self) -> Status {
        match self.object.verdict {
            "unknown" => Status::OutOfTime,
            "none" => Status::NoSolution,
            _ => Status::Done,
        }
    }
}
