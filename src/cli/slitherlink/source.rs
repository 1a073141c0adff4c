//! Where puzzles come from: an argument that is a file, standard input or the puzzle itself.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    path::Path,
};

use clap::Args;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    Error,
    cli::{
        input::{self, Contents},
        output::warn,
    },
    slitherlink::{
        formats::{self, AnyPuzzle, Import, record},
        picture::Picture,
    },
    vision::decode::is_picture,
};

pub(super) const PUZZLE_HELP: &str = "A file (text, PNG or JPEG), - for standard input, or the puzzle's own text or link, in any known format";

/// A grid may start with dashes, so clap takes any unknown flag for the puzzle.
pub(super) fn unless_flag(argument: &str) -> Result<String, Error> {
    match argument.strip_prefix("--") {
        Some(name) if name.starts_with(|c: char| c.is_ascii_lowercase() && c != 'x') => {
            Err(message!("cli.unknown-flag").into())
        }
        _ => Ok(argument.into()),
    }
}

#[derive(Args)]
pub(in crate::cli) struct Source {
    #[arg(help = PUZZLE_HELP, allow_hyphen_values = true, value_parser = unless_flag)]
    #[arg(required_unless_present = "batch")]
    puzzle: Option<String>,
    /// Read a puzzle record, link or game ID from each line, and print a result for each
    #[arg(long)]
    pub(super) batch: bool,
}

impl Source {
    pub(super) fn argument(&self) -> &str {
        self.puzzle.as_deref().unwrap_or("-")
    }
}

/// A folder does not count, because `../..` is also a blank board.
fn is_file(argument: &str) -> bool {
    argument == "-" || fs::metadata(argument).is_ok_and(|file| !file.is_dir())
}

/// Whether an argument that is no puzzle was more likely meant as a path.
fn is_like_path(argument: &str) -> bool {
    let path = Path::new(argument);
    let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or("");
    let is_word = extension.len() > 1 && extension.bytes().all(|byte| byte.is_ascii_alphabetic());
    path.is_dir() || (is_word && !argument.contains(['?', '\n', '#']))
}

/// Reads one puzzle, and reports the reader's warnings.
pub(super) fn read_puzzle(argument: &str) -> Result<Import<AnyPuzzle>, Error> {
    let import = if is_file(argument) {
        match input::read(argument)? {
            Contents::Text(text) => formats::read_any(&text),
            Contents::Picture(file) => {
                Picture::open(&file)?.scan().map(|scan| Import::from(scan).map(AnyPuzzle::Square))
            }
        }
    } else {
        formats::read_any(argument).map_err(|refusal| {
            if is_like_path(argument) {
                input::read_text(argument).err().unwrap_or(refusal)
            } else if refusal.0.key == "formats.not-a-puzzle" && !argument.contains('\n') {
                message!("cli.no-such-file", path = argument, refusal = refusal.0).into()
            } else {
                refusal
            }
        })
    }?;
    import.warnings.iter().for_each(|warning| warn(warning));
    Ok(import)
}

/// Opens a batch, and gives its length in bytes if that is known.
pub(super) fn open_batch(argument: &str) -> Result<(Box<dyn Read + '_>, Option<u64>), Error> {
    let is_text = argument.contains(['\n', '{']) || formats::read_any(argument).is_ok();
    if is_text && !is_file(argument) {
        return Ok((Box::new(argument.as_bytes()), None));
    }
    let length = fs::metadata(argument).ok().filter(|file| file.is_file()).map(|file| file.len());
    let mut reader = BufReader::new(input::open(argument)?);
    if is_picture(reader.fill_buf().map_err(|error| input::unreadable(argument, &error))?) {
        return Err(message!("picture.not-text", path = argument).into());
    }
    Ok((Box::new(reader), length))
}

/// The refusal of a line that is a title, or a part of something longer.
pub(super) const NO_WHOLE_PUZZLE: &str = "cli.batch-row";

/// A record's `id`, as written, and the puzzle. Even a bad record has its `id`, if it is JSON at all.
pub(super) type Line = (Option<Box<RawValue>>, Result<Import<AnyPuzzle>, Error>);

/// Reads a line of a batch. `None` if it is empty, a comment or a code fence.
pub(super) fn read_line(line: &str) -> Option<Line> {
    if record::is_record(line) {
        return Some(read_record(line));
    }
    let bare = line.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    if bare.is_empty() {
        return None;
    }
    let read = formats::read_any(line);
    let is_part = match &read {
        // Each row of a grid would pass for a puzzle of its own.
        Ok(Import { puzzle: AnyPuzzle::Square(puzzle), format, .. }) => {
            format.key == "format.text" && puzzle.grid.rows == 1 && !line.contains('/')
        }
        Ok(_) => false,
        Err(refusal) => match &*refusal.0.key {
            "formats.empty" => return None,
            "formats.not-a-puzzle" | "formats.array-open" | "formats.save-missing" => true,
            "formats.task-size" | "formats.binary" | "formats.encoding" => false,
            _ => !line.contains(['/', ':', '[']),
        },
    };
    let is_comment = bare.starts_with("//") || bare.starts_with('#') && !bare.starts_with("#/");
    if is_comment && (is_part || read.is_err()) {
        return None;
    }
    Some((None, if is_part { Err(message!(NO_WHOLE_PUZZLE).into()) } else { read }))
}

fn read_record(line: &str) -> Line {
    #[derive(Deserialize)]
    struct Named {
        id: Option<Box<RawValue>>,
    }

    let id = || serde_json::from_str(line).ok().and_then(|named: Named| named.id);
    if record::other_tiling(line).is_some() {
        return (id(), formats::read_any(line));
    }
    match record::Record::parse(line) {
        Ok(mut record) => (record.id.take(), record.import().map(|it| it.map(AnyPuzzle::Square))),
        Err(error) => (id(), Err(error)),
    }
}
