//! `hint`

use std::time::{Duration, Instant};

use clap::Args;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::{
    Described,
    answer::{Answer, answer_each},
    source::{Reader, Source},
};
use crate::{
    base::message::Message,
    cli::{
        outcome::{Outcome, Status},
        output::{Output, beat_line},
        timeout::{finish_within, seconds},
    },
    genre::Genre,
    reasoning,
    reasoning::{Goal, Hint},
};

#[derive(Args)]
pub(crate) struct Arguments<R: Reader> {
    #[command(flatten)]
    source: Source<R>,
    /// The simplest move, or the simplest argument for a mark that is no cross
    #[arg(long, default_value = "move", value_parser = ["move", R::Puzzle::GOAL])]
    goal: String,
    /// Of equally simple arguments, give the nearest to this cell, counted from 1 [default: 1,1]
    #[arg(long, value_name = "ROW,COLUMN", value_parser = cell)]
    near: Option<(u16, u16)>,
    /// Under each card of the outline, print the inferences behind it, as a lone card has anyway
    #[arg(long)]
    beats: bool,
    /// Give up on a puzzle after this long, with the status "unknown"
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

fn cell(text: &str) -> Result<(u16, u16), String> {
    let index = |number: &str| number.trim().parse::<u16>().ok()?.checked_sub(1);
    let cell = text.split_once(',').and_then(|(row, col)| index(row).zip(index(col)));
    cell.ok_or_else(|| message!("cli.bad-cell").to_string())
}

pub(crate) fn run(arguments: &Arguments<impl Reader>, output: &mut Output) -> Outcome {
    let goal = if arguments.goal == "move" { Goal::Move } else { Goal::Mark };
    answer_each(&arguments.source, output, |import| {
        let (start, puzzle) = (Instant::now(), &import.puzzle);
        // The puzzles of a batch differ in size and shape, so it means the nearest cell.
        let near = arguments.near.and_then(|(row, col)| puzzle.cell_near(row.into(), col.into()));
        let hint = finish_within(puzzle.hint(goal, near), start, arguments.timeout);
        let items = hint.iter().flat_map(|hint| items_of(hint, puzzle)).collect();
        Ok(Hinted { hint, items, has_beats: arguments.beats })
    })
}

fn items_of(hint: &Hint, puzzle: &impl Described) -> Vec<Message> {
    let changes = hint.changes.iter().map(|change| (format!("{:?}", change.to), change.at));
    let mistakes = hint.mistakes.iter().map(|&place| ("mistake".into(), place));
    let item = |(name, place): (String, _)| {
        Some(message!(format!("cli.hint-{}", name.to_lowercase()), place = puzzle.phrase(place)?))
    };
    changes.chain(mistakes).filter_map(item).collect()
}

struct Hinted {
    /// `None` if time ran out.
    hint: Option<Hint>,
    /// The list at the end, which has no picture to point at.
    items: Vec<Message>,
    has_beats: bool,
}

impl Serialize for Hinted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.hint {
            Some(hint) => hint.serialize(serializer),
            None => json!({
                "outline": [{ "text": self.headline(), "shows": [] }],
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
        let Some(Hint { outline, beats, .. }) = &self.hint else { return self.headline() };
        let mut lines = Vec::new();
        for card in outline {
            lines.push(card.text());
            if self.has_beats || outline.len() == 1 {
                let more = beats[card.beats()].iter().filter(|beat| beat.text() != card.text());
                lines.extend(more.map(|beat| format!("    {}", beat_line(beat))));
            }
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
            Some(reasoning::Status::Impossible) => Status::NoSolution,
            Some(_) => Status::Done,
        }
    }
}
