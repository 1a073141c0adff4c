//! `slitherlink hint`

use std::time::{Duration, Instant};

use clap::Args;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::{
    answer::{Answer, answer_each},
    choice::one_of,
    source::Source,
};
use crate::{
    Mark, Place,
    api::Choices,
    cli::timeout::{finish_within, seconds},
    cli::{
        outcome::{Outcome, Status},
        output::{Output, beat_line},
    },
    slitherlink::{
        geometry::grid::Grid,
        human::{self, Goal, Hint, HintJob},
    },
};

const GOALS: Choices<Goal> = &[("move", Goal::Move), ("line", Goal::Line)];

#[derive(Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The easiest move, or the shortest argument for a new line
    #[arg(long, default_value = "move", value_parser = one_of(GOALS))]
    goal: Goal,
    /// Of equally short arguments, give the nearest to this cell, counted from 1 [default: 1,1]
    #[arg(long, value_name = "ROW,COLUMN", value_parser = cell)]
    near: Option<(u16, u16)>,
    /// Give up on a puzzle after this long, with the status "unknown"
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

fn cell(text: &str) -> Result<(u16, u16), String> {
    let index = |number: &str| number.trim().parse::<u16>().ok()?.checked_sub(1);
    let cell = text.split_once(',').and_then(|(row, col)| index(row).zip(index(col)));
    cell.ok_or_else(|| message!("cli.bad-cell").to_string())
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    answer_each(&arguments.source, output, |import| {
        let (start, grid) = (Instant::now(), import.puzzle.grid);
        // The puzzles of a batch differ in size, so a cell past the rim means the nearest one.
        let near = arguments.near.map(|(row, col)| {
            Place::Cell(row.min(grid.rows as u16 - 1), col.min(grid.cols as u16 - 1))
        });
        let job = HintJob::new(&import.puzzle, arguments.goal, near);
        Hinted { hint: finish_within(job, start, arguments.timeout), grid }
    })
}

struct Hinted {
    /// `None` if time ran out.
    hint: Option<Hint>,
    grid: Grid,
}

impl Serialize for Hinted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.hint {
            Some(hint) => hint.serialize(serializer),
            None => json!({
                "status": "unknown", "reason": null, "premises": [], "changes": [], "mistakes": [],
                "text": self.headline(), "beats": [{ "text": self.headline(), "shows": [] }],
            })
            .serialize(serializer),
        }
    }
}

impl Hinted {
    fn headline(&self) -> String {
        let unknown = message!("cli.hint-unknown");
        self.hint.as_ref().map_or(&unknown, |hint| &hint.sentence).to_string()
    }

    /// An item of the list at the end, which has no picture to point at.
    fn item(&self, key: &'static str, place: Place) -> Option<String> {
        let edge = self.grid.edge_at(place).map(|edge| self.grid.edge_phrase(edge));
        let place = edge.or_else(|| Some(self.grid.cell_phrase(self.grid.cell_at(place)?)))?;
        Some(format!("  {}", message!(key, place = place)))
    }
}

impl Answer for Hinted {
    fn text(&self) -> String {
        let mut lines = vec![self.headline()];
        if let Some(Hint { beats, changes, mistakes, .. }) = &self.hint {
            if beats.len() > 1 {
                lines.extend(beats.iter().map(|beat| format!("    {}", beat_line(beat))));
            }
            lines.extend(changes.iter().filter_map(|change| {
                let key = if change.to == Mark::Line { "cli.hint-line" } else { "cli.hint-cross" };
                self.item(key, change.at)
            }));
            lines.extend(mistakes.iter().filter_map(|&place| self.item("cli.hint-mistake", place)));
        }
        lines.join("\n")
    }

    fn summary(&self) -> Option<String> {
        Some(self.headline())
    }

    fn status(&self) -> Status {
        match self.hint.as_ref().map(|hint| hint.status) {
            None => Status::OutOfTime,
            Some(human::Status::Impossible) => Status::NoSolution,
            Some(_) => Status::Done,
        }
    }
}
