//! `slitherlink grade`

use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::{
    answer::{Answer, answer_each},
    source::Source,
};
use crate::{
    Verdict,
    api::on_either_shape,
    cli::{
        outcome::{Outcome, Status},
        output::Output,
        timeout::{finish_within, seconds},
    },
    slitherlink::{
        Puzzle,
        exact::SolveJob,
        geometry::shape::Shape,
        human::{GradeJob, Report},
    },
};

#[derive(Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Give up on a puzzle after this long, with the verdict "unknown"
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    answer_each(&arguments.source, output, |import| {
        let unknown = || Graded { report: Report::default(), verdict: "unknown" };
        let graded = on_either_shape!(&import.puzzle, puzzle => grade(puzzle, arguments.timeout));
        Ok(graded.unwrap_or_else(unknown))
    })
}

fn grade(puzzle: &Puzzle<impl Shape>, timeout: Option<Duration>) -> Option<Graded> {
    let start = Instant::now();
    let verdict = finish_within(SolveJob::new(&puzzle.clues_only()), start, timeout)?;
    let report = match verdict {
        Verdict::Unique(_) => finish_within(GradeJob::of_unique(puzzle), start, timeout)?,
        _ => Report::default(),
    };
    Some(Graded { report, verdict: verdict.name() })
}

#[derive(Serialize)]
struct Graded {
    #[serde(flatten)]
    report: Report,
    verdict: &'static str,
}

impl Answer for Graded {
    fn text(&self) -> String {
        let Report {
            grade: Some(grade),
            techniques,
            lookahead,
            searched,
            difficulty: Some(difficulty),
        } = &self.report
        else {
            return message!(format!("cli.grade-{}", self.verdict)).to_string();
        };
        let mut lines = vec![message!("cli.grade", grade = grade.name()).to_string()];
        lines.push(message!("cli.difficulty", number = format!("{difficulty:.3}")).to_string());
        lines.extend(techniques.iter().map(|usage| {
            let title = message!(format!("technique.{}.title", usage.name));
            format!("{:>7}  {:<7} {title}", usage.count, usage.tier.name())
        }));
        if *lookahead > 0 {
            lines.push(message!("cli.grade-lookahead", depth = *lookahead).to_string());
        }
        if *searched {
            lines.push(message!("cli.grade-searched").to_string());
        }
        lines.join("\n")
    }

    fn summary(&self) -> Option<String> {
        Some(self.report.grade.map_or(self.verdict, |grade| grade.name()).into())
    }

    fn status(&self) -> Status {
        match self.verdict {
            "none" => Status::NoSolution,
            "unknown" => Status::OutOfTime,
            _ => Status::Done,
        }
    }
}
