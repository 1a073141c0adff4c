//! Our own record: `{"stars": 1, "regions": ["AAB", …]}`, with optional `placed` and `crosses`.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use super::{
    Found, Reading,
    table::{self, Row},
};
use crate::{Error, Mark, formats::text, stars::Puzzle};

/// A row, which serde borrows only if it is a field of its own.
#[derive(Deserialize)]
struct Letters<'a>(#[serde(borrow)] Cow<'a, str>);

/// `R` is a row: a string, or a list of letters or numbers.
#[derive(Deserialize)]
struct Record<'a, R> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(alias = "title")]
    name: Option<String>,
    stars: Option<usize>,
    regions: Vec<R>,
    placed: Option<Vec<(usize, usize)>>,
    crosses: Option<Vec<(usize, usize)>>,
}

impl<R> Record<'_, R> {
    fn found(&self, mut puzzle: Puzzle) -> Reading {
        let lists = [(&self.placed, Mark::Star, "placed"), (&self.crosses, Mark::Cross, "crosses")];
        for (cells, mark, field) in lists {
            for (index, &(row, column)) in cells.iter().flatten().enumerate() {
                let off_board = || message!("stars.record-cell", number = index + 1, field = field);
                let cell = puzzle.cell_at(row, column).ok_or_else(off_board)?;
                if ![Mark::Unknown, mark].contains(&puzzle.marks[cell]) {
                    return Err(
                        message!("stars.record-both", cell = puzzle.cell_phrase(cell)).into()
                    );
                }
                puzzle.marks[cell] = mark;
            }
        }
        let mut found = Found::new(puzzle, "format.record", self.stars.is_some());
        found.import.title = self.name.as_deref().and_then(text::title);
        Ok(found)
    }
}

/// One sound record in the usual form, as batches have thousands of. Any other text gives `None`.
pub(super) fn read_plain(text: &str) -> Option<Found> {
    let is_record = text.starts_with('{') && text.len() <= text::MAX_TEXT_BYTES;
    let record: Record<Letters> = is_record.then(|| serde_json::from_str(text).ok())??;
    let (side, rows) = (record.regions.len(), || record.regions.iter().map(|row| row.0.as_bytes()));
    let is_plain = |it: &u8| it.is_ascii_alphanumeric() || *it == b'.';
    rows().all(|row| row.len() == side && row.iter().all(is_plain)).then_some(())?;
    let labels = rows().flatten().map(|&it| (it != b'.').then_some(it));
    record.found(Puzzle::from_labels(side, record.stars.unwrap_or(1), labels).ok()?).ok()
}

fn refusal(error: &serde_json::Error) -> Error {
    let key = if error.is_data() { "stars.record-field" } else { "formats.record-syntax" };
    message!(key, line = error.line(), column = error.column()).into()
}

fn read_record(text: &str, is_one_of_several: bool) -> Reading {
    let record: Record<Value> = serde_json::from_str(text).map_err(|error| refusal(&error))?;
    let label = |value: &Value| match value {
        Value::String(label) => label.clone(),
        Value::Null => ".".into(),
        _ => value.to_string(),
    };
    let labels = |row: &Value| match row {
        Value::Array(cells) => cells.iter().map(label).collect(),
        _ => table::symbols(&label(row)).into_iter().map(String::from).collect(),
    };
    let labels: Vec<Vec<String>> = record.regions.iter().map(labels).collect();
    let rows: Vec<Row> =
        labels.iter().map(|row| row.iter().map(String::as_str).collect()).collect();
    let mut found = record.found(table::puzzle(&rows, record.stars.unwrap_or(1))?)?;
    let id =
        record.id.filter(|_| is_one_of_several).and_then(|id| serde_json::from_str(id.get()).ok());
    found.import.title = found.import.title.or(id.and_then(|id: String| text::title(&id)));
    Ok(found)
}

/// The text from its first record or list of records on.
fn start(text: &str) -> Option<&str> {
    let before = &text[..text.find("\"regions\"")?];
    let mut lines = before.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some(text[*end - line.len()..].trim_start_matches(['\u{feff}', ' ']))
    });
    lines.find(|rest| rest.starts_with(['{', '[']))
}

pub(super) fn is_ours(text: &str) -> bool {
    start(text).is_some() && !text.contains("\"clues\"")
}

/// One record, a list of them, or one after another.
pub(super) fn read(text: &str) -> Option<Vec<Reading>> {
    let text = start(text)?;
    if let Err(error) = text::check_nesting(text) {
        return Some(vec![Err(error)]);
    }
    let values: Vec<Result<&RawValue, _>> = match serde_json::from_str::<Vec<_>>(text) {
        Ok(list) => list.into_iter().map(Ok).collect(),
        Err(_) => serde_json::Deserializer::from_str(text).into_iter().collect(),
    };
    let are_several = values.len() > 1;
    let read = |value: serde_json::Result<&RawValue>| {
        read_record(value.map_err(|error| refusal(&error))?.get(), are_several)
    };
    Some(Vec::from_iter(values.into_iter().map(read))).filter(|all| !all.is_empty())
}

/// A record as it is written.
#[derive(Serialize)]
pub(crate) struct Written {
    stars: u8,
    regions: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    placed: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    crosses: Vec<(usize, usize)>,
}

impl Written {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let marked = |mark| puzzle.marked(mark).map(|cell| puzzle.row_and_column(cell)).collect();
        let (placed, crosses) = (marked(Mark::Star), marked(Mark::Cross));
        Self { stars: puzzle.stars, regions: puzzle.region_rows(), placed, crosses }
    }
}
