//! `slitherlink book`

use std::{fs, path::PathBuf};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use serde_json::json;

use super::source;
use crate::{
    base::message::Message,
    cli::{
        lines::Lines,
        outcome::{Failure, Outcome, Status},
        output::{self, Output},
        replace::replace_file,
    },
    slitherlink::{
        booklet::{Booklet, Entry, Paper, check_count},
        formats::AnyPuzzle,
    },
};

#[derive(Args)]
pub(in crate::cli) struct Arguments {
    /// A puzzle record, link or game ID on each line; - for standard input
    file: String,
    /// The PDF to write
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// How many puzzles go on a page [default: up to 4, as their size allows]
    #[arg(long, value_name = "K")]
    #[arg(value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|k| k.parse::<usize>()))]
    per_page: Option<usize>,
    /// The size of a page
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// For the cover and the head of each page
    #[arg(long, value_name = "TEXT", default_value = "Slitherlink", allow_hyphen_values = true)]
    title: String,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let english = |message: Message| message.to_string();
    let booklet = Booklet::new(&arguments.title, arguments.paper, arguments.per_page, &english)?;
    let path = arguments.out.display().to_string();
    let real_path = fs::canonicalize(&arguments.out).ok();
    if real_path.is_some() && real_path == fs::canonicalize(&arguments.file).ok() {
        return Err(message!("cli.same-file", path = path).into());
    }

    let puzzles = read_puzzles(&arguments.file)?;
    let bar = output::progress_bar(Some(puzzles.len() as u64));
    let mut entries = Vec::new();
    for (line, puzzle) in &puzzles {
        match puzzle.as_ref().map_err(Message::clone).and_then(Entry::new) {
            Ok(entry) => entries.push(entry),
            Err(fault) => bar.suspend(|| output::tell("error", &at_line(*line, fault))),
        }
        bar.inc(1);
    }
    drop(bar);
    if entries.len() < puzzles.len() {
        return Err(message!("cli.book-unwritten", count = puzzles.len() - entries.len()).into());
    }

    let (pdf, warning) = booklet.write(&entries)?;
    replace_file(&arguments.out, &pdf).map_err(|error| {
        message!("cli.cannot-write-file", path = path.as_str(), cause = error.to_string())
    })?;
    warning.iter().for_each(|warning| output::warn(warning));
    if output.json {
        output.object(&json!({ "out": path, "puzzles": entries.len() }))?;
    } else {
        output::tell("note", &message!("cli.book-written", count = entries.len(), path = path));
    }
    Ok(Status::Done)
}

/// A line's number, and its puzzle or what is wrong with it.
type Line = (u64, Result<AnyPuzzle, Message>);

/// Reads every line before any is solved, so that a file past the limit is refused at once.
fn read_puzzles(file: &str) -> Result<Vec<Line>, Failure> {
    let (mut lines, mut puzzles) = (Lines::new(source::open_batch(file)?.0, file), Vec::new());
    for line in 1.. {
        let import = match lines.next(|| Ok(()))? {
            None => break,
            Some(Ok(text)) if text.trim().is_empty() => continue,
            Some(text) => text.and_then(|text| source::read_line(&text).1),
        };
        for warning in import.iter().flat_map(|import| &import.warnings) {
            output::warn(&at_line(line, warning.clone()));
        }
        puzzles.push((line, import.map(|import| import.puzzle).map_err(|error| error.0)));
        check_count(puzzles.len())?;
    }
    Ok(puzzles)
}

fn at_line(line: u64, text: Message) -> Message {
    message!("cli.at-line", line = line, text = text)
}
