//! `slitherlink book`

use std::{fs, path::PathBuf};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use serde_json::json;

use super::reader::Texts;
use crate::{
    Error,
    base::message::Message,
    cli::{
        lines::Lines,
        outcome::{Failure, Outcome, Status},
        output::{self, Output},
        replace::replace_file,
    },
    slitherlink::{
        booklet::{Booklet, Entry, Paper, check_count},
        formats::{self, AnyPuzzle, Import},
    },
};
use crate::{
    cli::puzzle::source::{self, Reader},
    formats::text::MAX_TEXT_BYTES,
};

#[derive(Args)]
pub(crate) struct Arguments {
    /// The puzzles: a record, link or game ID on each line, or any text of several; - for standard
    /// input
    file: String,
    /// The PDF to write
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// How many puzzles go on a page [default: up to 4, as their size allows]
    #[arg(long, value_name = "K")]
    #[arg(value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|k| k.parse::<usize>()))]
    per_page: Option<usize>,
    /// The size of a page
    #[arg(long, default_value = "a4", ignore_case = true)]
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
    for Listed { place, puzzle } in &puzzles {
        match puzzle.as_ref().map_err(Message::clone).and_then(Entry::new) {
            Ok(entry) => entries.push(entry),
            Err(fault) => bar.suspend(|| output::tell("error", &place.tell(fault))),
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

/// Where a puzzle stands in the file, counted from one.
#[derive(Clone, Copy)]
enum Place {
    Line(u64),
    Puzzle(u64),
}

impl Place {
    fn tell(self, text: Message) -> Message {
        match self {
            Place::Line(number) => message!("cli.at-line", number = number, text = text),
            Place::Puzzle(number) => message!("cli.at-puzzle", number = number, text = text),
        }
    }
}

struct Listed {
    place: Place,
    puzzle: Result<AnyPuzzle, Message>,
}

/// Reads every puzzle before any is solved, so that a file past the limit is refused at once.
///
/// A file that opens with one puzzle on one line is a batch, in which no bad line can pass for a
/// title. Any other is cut into puzzles as the page would cut it.
fn read_puzzles(file: &str) -> Result<Vec<Listed>, Failure> {
    let (mut lines, mut puzzles) =
        (Lines::new(source::open_batch(&Texts, file)?.0, file), Vec::new());
    for number in 1.. {
        let Some(text) = lines.next(|| Ok(()))? else { break };
        let mut text = text.map_err(|error| Place::Line(number).tell(error.0))?.into_owned();
        let Some((_, import)) = Texts.line(&text) else { continue };
        let opens_batch = match &import {
            Ok(import) => import.warnings.iter().all(|warning| warning.key != "formats.several"),
            Err(refusal) => refusal.0.key != source::NO_WHOLE_PUZZLE,
        };
        if opens_batch || !puzzles.is_empty() {
            add(&mut puzzles, Place::Line(number), import)?;
            continue;
        }
        while text.len() <= MAX_TEXT_BYTES
            && let Some(line) = lines.next(|| Ok(()))?
        {
            text.extend(["\n", &line?]);
        }
        for (import, number) in formats::read_all_any(&text).zip(1..) {
            add(&mut puzzles, Place::Puzzle(number), import)?;
        }
        break;
    }
    Ok(puzzles)
}

fn add(
    puzzles: &mut Vec<Listed>,
    place: Place,
    import: Result<Import<AnyPuzzle>, Error>,
) -> Result<(), Message> {
    for warning in import.iter().flat_map(|import| &import.warnings) {
        output::warn(&place.tell(warning.clone()));
    }
    let puzzle = import.map(|import| import.puzzle).map_err(|error| error.0);
    puzzles.push(Listed { place, puzzle });
    check_count(puzzles.len())
}
