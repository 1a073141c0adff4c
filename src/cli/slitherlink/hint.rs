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
    api::{Choices, on_either_shape},
    base::{message::Message, printed::Printed},
    cli::{
        outcome::{Outcome, Status},
        output::{Output, beat_line},
        timeout::{finish_within, seconds},
    },
    slitherlink::{
        Puzzle,
        geometry::shape::Shape,
        human,
        human::{Goal, Hint, HintJob},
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
        Ok(on_either_shape!(&import.puzzle, puzzle => hint(puzzle, arguments)))
    })
}

fn hint(puzzle: &Puzzle<impl Shape>, arguments: &Arguments) -> Hinted {
    let (start, grid) = (Instant::now(), &puzzle.grid);
    // The puzzles of a batch differ in size and shape, so it means the nearest cell.
    let near = arguments.near.and_then(|(row, col)| {
        let distance = |(y, x): (usize, usize)| y.abs_diff(row.into()) + x.abs_diff(col.into());
        grid.cells().min_by_key(|&cell| distance(grid.cell_position(cell)))
    });
    let job = HintJob::new(puzzle, arguments.goal, near.map(|cell| grid.cell_place(cell)));
    let hint = finish_within(job, start, arguments.timeout);
    let item = |key: &'static str, place: Place| {
        let edge = grid.edge_at(place).map(|edge| grid.edge_phrase(edge));
        let place = edge.or_else(|| Some(grid.cell_phrase(grid.cell_at(place)?)))?;
        Some(message!(key, place = place))
    };
    let mut items = Vec::new();
    if let Some(Hint { changes, mistakes, .. }) = &hint {
        items.extend(changes.iter().filter_map(|change| {
            item(
                if change.to == Mark::Line { "cli.hint-line" } else { "cli.hint-cross" },
                change.at,
            )
        }));
        items.extend(mistakes.iter().filter_map(|&place| item("cli.hint-mistake", place)));
    }
    Hinted { hint, items, is_tiled: grid.as_square().is_none() }
}

struct Hinted {
    /// `None` if time ran out.
    hint: Option<Hint>,
    /// The list at the end, which has no picture to point at.
    items: Vec<Message>,
    is_tiled: bool,
}

impl Serialize for Hinted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.hint {
            Some(hint) => Printed(hint, self.is_tiled).serialize(serializer),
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
}

impl Answer for Hinted {
    fn text(&self) -> String {
        let mut lines = vec![self.headline()];
        if let Some(Hint { beats, .. }) = &self.hint
            && beats.len() > 1
        {
            lines.extend(beats.iter().map(|beat| format!("    {}", beat_line(beat))));
        }
        lines.extend(self.items.iter().map(|item| format!("  {item}")));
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
