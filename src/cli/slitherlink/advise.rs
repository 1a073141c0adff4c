//! `slitherlink hint` and `slitherlink grade`

use serde::Serialize;

use super::{
    Source,
    answer::{Answer, answer_each},
};
use crate::{
    Mark, Place,
    base::{job::Job, step::Explain},
    cli::{
        outcome::{Outcome, Status},
        output::Output,
    },
    slitherlink::{
        Verdict,
        geometry::grid::Grid,
        human::{self, GradeJob, Hint, HintJob, Report},
    },
};

pub(super) fn hint(source: &Source, output: &mut Output) -> Outcome {
    answer_each(source, output, |import| Hinted {
        hint: HintJob::new(&import.puzzle).finish(),
        grid: import.puzzle.grid,
    })
}

#[derive(Serialize)]
#[serde(transparent)]
struct Hinted {
    hint: Hint,
    #[serde(skip)]
    grid: Grid,
}

impl Hinted {
    /// An item of the list under the sentence, which has no picture to point at.
    fn item(&self, key: &'static str, place: Place) -> Option<String> {
        let edge = self.grid.edge_phrase(self.grid.edge_at(place)?);
        Some(format!("  {}", message!(key, edge = edge)))
    }
}

impl Answer for Hinted {
    fn text(&self) -> String {
        let Hint { chain, sentence, changes, mistakes, .. } = &self.hint;
        let what_if = chain.iter().map(|step| format!("  {}", step.reason.sentence()));
        let moves = changes.iter().filter_map(|change| {
            let key = if change.to == Mark::Line { "cli.hint-line" } else { "cli.hint-cross" };
            self.item(key, change.at)
        });
        let wrong = mistakes.iter().filter_map(|&place| self.item("cli.hint-mistake", place));
        let lines: Vec<_> =
            what_if.chain([sentence.to_string()]).chain(moves).chain(wrong).collect();
        lines.join("\n")
    }

    fn summary(&self) -> Option<String> {
        Some(self.hint.sentence.to_string())
    }

    fn status(&self) -> Status {
        match self.hint.status {
            human::Status::Impossible => Status::NoSolution,
            _ => Status::Done,
        }
    }
}

pub(super) fn grade(source: &Source, output: &mut Output) -> Outcome {
    answer_each(source, output, |import| {
        let verdict = import.puzzle.without_marks().solve();
        let report = match verdict {
            Verdict::Unique(_) => GradeJob::of_unique(&import.puzzle).finish(),
            _ => Report::default(),
        };
        Graded { report, verdict }
    })
}

#[derive(Serialize)]
#[serde(transparent)]
struct Graded {
    report: Report,
    #[serde(skip)]
    verdict: Verdict,
}

impl Answer for Graded {
    fn text(&self) -> String {
        let Report { grade: Some(grade), techniques, lookahead, searched } = &self.report else {
            return message!(format!("cli.grade-{}", self.verdict.name())).to_string();
        };
        let mut lines = vec![message!("cli.grade", grade = grade.name()).to_string()];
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
        Some(self.report.grade.map_or(self.verdict.name(), |grade| grade.name()).into())
    }

    fn status(&self) -> Status {
        if self.verdict == Verdict::None { Status::NoSolution } else { Status::Done }
    }
}
