//! Texts that hold several puzzles: cutting them into the text of each.

mod grids;
mod lines;
mod openings;
mod piece;

pub(super) use piece::{MAX_PUZZLES, Piece};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{import::Import, record, text, typed::array};
use crate::Error;

/// `None` if the text is one puzzle, or one fault. `whole` is what it gives when read as one.
pub(super) fn split(source: &str, whole: &Result<Import, Error>) -> Option<Vec<Piece>> {
    if whole.as_ref().is_ok_and(|import| import.format.key == "format.record") {
        return None;
    }
    let text = text::normalise(source).ok()?;
    if record::find(&text).and_then(record::other_tiling).is_some()
        || record::refuse_literal(&text).is_some()
    {
        return None;
    }
    let is_array = whole.as_ref().map_or(true, |import| import.format.key == "format.array");
    let mut pieces = records(source.trim_start_matches('\u{feff}'))
        .or_else(|| openings::split(&text, whole))
        .or_else(|| under_title(&text))
        .or_else(|| is_array.then(|| arrays(&text)).flatten())
        .or_else(|| lines::split(&text, whole))
        .or_else(|| grids::split(&text, whole))?;
    pieces.truncate(MAX_PUZZLES + 1);
    Some(pieces)
}

/// Records in a JSON list, or one after another.
fn records(source: &str) -> Option<Vec<Piece>> {
    #[derive(Deserialize)]
    struct Named {
        id: Option<String>,
    }

    let values: Vec<&RawValue> = match source.trim_start().strip_prefix('[') {
        Some(items) if record::is_record(items) => serde_json::from_str(source).ok()?,
        _ if record::is_record(source) => {
            let stream = serde_json::Deserializer::from_str(source).into_iter();
            stream.collect::<Result<Vec<_>, _>>().ok().filter(|values| values.len() > 1)?
        }
        _ => return None,
    };
    let piece = |value: &RawValue| {
        let id = serde_json::from_str(value.get()).ok().and_then(|named: Named| named.id);
        Piece::new(value.get().into(), id.as_deref())
    };
    Some(values.into_iter().map(piece).collect())
}

/// A record or a save file under a title. Their readers claim only a text that opens with one.
fn under_title(text: &str) -> Option<Vec<Piece>> {
    let is_title = |line: &&str| {
        line.trim().is_empty() || piece::is_heading(line) && !openings::opens_puzzle(line)
    };
    let above = text.split_inclusive('\n').take_while(is_title).map(str::len).sum();
    let (above, file) = text.split_at(above);
    let title = above.lines().rfind(|line| !line.trim().is_empty())?;
    let is_file =
        file.starts_with("SAVEFILE") || record::is_record(file) && file.contains("\"clues\"");
    // Empty lines stand in for the title, so that an error gives the right line.
    is_file.then(|| vec![Piece::new("\n".repeat(above.lines().count()) + file, Some(title))])
}

fn arrays(text: &str) -> Option<Vec<Piece>> {
    let literals = array::literals(text).into_iter();
    let pieces: Vec<Piece> = literals.map(|literal| Piece::new(literal, None)).collect();
    (pieces.len() > 1 && pieces[..2].iter().all(|piece| piece.read().is_ok())).then_some(pieces)
}
