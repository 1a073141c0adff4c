//! `book`

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use serde_json::json;

use super::source::{self, Reader};
use crate::{
    Error,
    base::{job::Job, message::Message},
    cli::{
        lines::Lines,
        outcome::{Failure, Outcome, Status},
        output::{self, Output},
        replace::replace_file,
        system_fonts,
        timeout::seconds,
    },
    formats::{Import, text::MAX_TEXT_BYTES},
    genre::Genre,
    print::{Booklet, Entry, EntryJob, Options, Paper, Printable, check_count},
};

/// How many steps of the progress bar a puzzle has.
const TICKS: u64 = 100;

#[derive(Args)]
pub(crate) struct Arguments<R: Reader> {
    /// The puzzles: a record, link or game ID on each line, or any text of several; - for standard
    /// input
    file: String,
    /// The PDF to write; - for standard output
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// How many puzzles go on a page [default: up to 4, as their size allows]
    #[arg(long, value_name = "K")]
    #[arg(value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|k| k.parse::<usize>()))]
    per_page: Option<usize>,
    /// The size of a page
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// For the cover and the head of each page [default: the name of the game]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Give up after this long, and write nothing
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    reader: R,
}

pub(crate) fn run<R: Reader<Puzzle: Printable>>(
    arguments: &Arguments<R>,
    output: &mut Output,
) -> Outcome {
    let start = Instant::now();
    let Arguments { file, out, per_page, paper, title, timeout, reader } = arguments;
    let options = Options {
        title: title.as_deref().unwrap_or_default(),
        paper: *paper,
        per_page: *per_page,
        words: &|message| message.to_string(),
        glyphs: &system_fonts::glyph,
    };
    let booklet = Booklet::new(R::Puzzle::NAME, options)?;
    check_destination(out, file, output)?;
    let has_time = || timeout.is_none_or(|timeout| start.elapsed() < timeout);
    let Some(entries) = make_entries(read_puzzles(reader, file)?, has_time)? else {
        return Ok(Status::OutOfTime);
    };

    let (pdf, warnings) = booklet.write(&entries)?;
    warnings.iter().for_each(|warning| output::warn(warning));
    if out == "-" {
        return output.bytes(&pdf).map(|()| Status::Done);
    }
    let path = out.display().to_string();
    replace_file(out, &pdf).map_err(|error| {
        message!("cli.cannot-write-file", path = path.as_str(), cause = error.to_string())
    })?;
    if output.json {
        output.object(&json!({ "out": path, "puzzles": entries.len() }))?;
    } else {
        output::tell("note", &message!("cli.book-written", count = entries.len(), path = path));
    }
    Ok(Status::Done)
}

fn check_destination(out: &Path, file: &str, output: &Output) -> Result<(), Message> {
    if out == "-" {
        let is_free = !output.is_terminal && !output.json;
        return if is_free { Ok(()) } else { Err(message!("booklet.needs-pipe")) };
    }
    match fs::canonicalize(out).ok() {
        real @ Some(_) if real == fs::canonicalize(file).ok() => {
            Err(message!("cli.same-file", path = out.display().to_string()))
        }
        _ => Ok(()),
    }
}

/// Reports every puzzle that cannot go in. `None` if time runs out.
fn make_entries<G: Printable>(
    puzzles: Vec<Listed<G>>,
    has_time: impl Fn() -> bool,
) -> Result<Option<Vec<Entry<G>>>, Message> {
    let (count, mut entries) = (puzzles.len(), Vec::new());
    let bar = output::progress_bar(Some(count as u64 * TICKS));
    bar.enable_steady_tick(Duration::from_millis(200));
    for (done, Listed { place, import }) in (0..).zip(puzzles) {
        let goes_on = |job: &EntryJob<G>| {
            bar.set_position(done * TICKS + (job.progress() * TICKS as f64) as u64);
            has_time()
        };
        let job = import.map(|it| EntryJob::new(&it.puzzle, &it.title.unwrap_or_default()));
        match job.map(|job| job.finish_while(goes_on)) {
            Ok(Ok(Ok(entry))) => entries.push(entry),
            Err(fault) | Ok(Ok(Err(fault))) => {
                bar.suspend(|| output::tell("error", &place.tell(fault)))
            }
            Ok(Err(_)) => {
                bar.suspend(|| output::tell("error", &place.tell(message!("booklet.out-of-time"))));
                return Ok(None);
            }
        }
    }
    match count - entries.len() {
        0 => Ok(Some(entries)),
        count => Err(message!("cli.book-unwritten", count = count)),
    }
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

struct Listed<G> {
    place: Place,
    import: Result<Import<G>, Message>,
}

/// Reads every puzzle before any is solved, so that a file past the limit is refused at once.
///
/// A file that opens with one puzzle on one line is a batch, in which no bad line can pass for a
/// title. Any other is cut into puzzles as the page would cut it.
fn read_puzzles<R: Reader>(reader: &R, file: &str) -> Result<Vec<Listed<R::Puzzle>>, Failure> {
    let (mut lines, mut puzzles) =
        (Lines::new(source::open_batch(reader, file)?.0, file), Vec::new());
    for number in 1.. {
        let Some(text) = lines.next(|| Ok(()))? else { break };
        let mut text = text.map_err(|error| Place::Line(number).tell(error.0))?.into_owned();
        let Some((_, import)) = reader.line(&text) else { continue };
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
        let mut imports = reader.texts(&text);
        // Words above the first puzzle alone are the list's heading, and no name of that puzzle.
        if let [Ok(first), others @ ..] = &mut imports[..]
            && !others.is_empty()
            && others.iter().flatten().all(|other| other.title.is_none())
            && !text.trim_start().starts_with(['[', '{'])
        {
            first.title = None;
        }
        for (import, number) in imports.into_iter().zip(1..) {
            add(&mut puzzles, Place::Puzzle(number), import)?;
        }
        break;
    }
    Ok(puzzles)
}

fn add<G>(
    puzzles: &mut Vec<Listed<G>>,
    place: Place,
    import: Result<Import<G>, Error>,
) -> Result<(), Message> {
    for warning in import.iter().flat_map(|import| &import.warnings) {
        output::warn(&place.tell(warning.clone()));
    }
    puzzles.push(Listed { place, import: import.map_err(|error| error.0) });
    check_count(puzzles.len())
}
