//! Reading a Slitherlink from a text, a picture or a line of a batch.

use clap::Args;

use crate::{
    cli::puzzle::source::{Line, NO_WHOLE_PUZZLE, Reader, id_of},
    slitherlink::formats::{self, AnyPuzzle, Import, record, tiled},
};

#[derive(Args)]
pub(crate) struct Texts;

impl Reader for Texts {
    type Puzzle = AnyPuzzle;

    fn line(&self, line: &str) -> Option<Line<AnyPuzzle>> {
        read_line(line)
    }
}

fn read_line(line: &str) -> Option<Line<AnyPuzzle>> {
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

fn read_record(line: &str) -> Line<AnyPuzzle> {
    if record::other_tiling(line).is_some() {
        // The other readers are needed only to word a refusal.
        let read = tiled::read(line).and_then(Result::ok).map(|it| it.map(AnyPuzzle::Tiled));
        return (id_of(line), read.map_or_else(|| formats::read_any(line), Ok));
    }
    match record::Record::parse(line) {
        Ok(record) => {
            let (id, import) = record.with_id();
            (id, import.map(|it| it.map(AnyPuzzle::Square)))
        }
        Err(error) => (id_of(line), Err(error)),
    }
}
