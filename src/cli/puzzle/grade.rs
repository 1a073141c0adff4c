//! `grade`

use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::{
    answer::{Answer, answer_each},
    source::{Reader, Source},
};
use crate::{
    Verdict,
    cli::{
        outcome::{Outcome, Status},
        output::Output,
        timeout::{finish_within, seconds},
    },
    genre::Graded,
    reasoning::Report,
};

#[derive(Args)]
pub(crate) struct Arguments<R: Reader> {
    #[command(flatten)]
    source: Source<R>,
    /// Give up on a puzzle after this long, with the verdict "unknown"
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

pub(crate) fn run(arguments: &Arguments<impl Reader>, output: &mut Output) -> Outcome {
    answer_each(&arguments.source, output, |import| {
        let unknown = || Grading { report: Report::default(), verdict: "unknown" };
        Ok(grade(&import.puzzle, arguments.timeout).unwrap_or_else(unknown))
    })
}

fn grade(puzzle: &impl Graded, timeout: Option<Duration>) -> Option<Grading> {
    let start = Instant::now();
    let verdict = finish_within(puzzle.without_marks().solve(), start, timeout)?;
    let report = match verdict {
        Verdict::Unique(_) => finish_within(puzzle.grade(), start, timeout)?,
        _ => Report::default(),
    };
    Some(Grading { report, verdict: verdict.name() })
}

#[derive(Serialize)]
struct Grading {
    #[serde(flatten)]
    report: Report,
    verdict: &'static str,
}

impl Answer for Grading {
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
        Status::of_verdict(self.verdict)
    }
}
