//! Our own puzzle record: `{"clues": ["212", "1.1", "212"]}`, with optional marks and shading.
//!
//! Batches of thousands are read here, so a sound record is parsed once and its rows are borrowed.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Value;

use super::{
    import::{Import, Reading, not_square},
    table, text,
};
use crate::{
    Error, Mark, Place,
    slitherlink::{Puzzle, geometry::grid::Grid},
};

/// A row, which serde borrows only if it is a field of its own.
#[derive(Deserialize)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

/// A record as it is read. `Id` is whatever the caller keeps of its `id`.
#[derive(Deserialize)]
pub(crate) struct Record<'a, Id> {
    id: Option<Id>,
    name: Option<Value>,
    title: Option<Value>,
    #[serde(borrow)]
    clues: Option<Vec<Row<'a>>>,
    lines: Option<Vec<Place>>,
    crosses: Option<Vec<Place>>,
    #[serde(borrow)]
    shading: Option<Vec<Row<'a>>>,
}

const SHADES: [(Mark, char); 3] = [(Mark::Unknown, '.'), (Mark::Inside, '1'), (Mark::Outside, '0')];

/// A record opens with a key and a colon, which tells it from a C array of strings.
pub(crate) fn is_record(text: &str) -> bool {
    let key = text.trim_start().strip_prefix('{').map(str::trim_start);
    let after = key.and_then(|key| key.strip_prefix('"')?.split_once('"'));
    after.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

pub(super) fn read(text: &str) -> Reading {
    let text = find(text)?;
    Some(match other_tiling(text) {
        Some(name) => Err(not_square(&name)),
        None if is_backup(text) => Err(message!("formats.backup").into()),
        None => Record::<IgnoredAny>::parse(text).and_then(|record| record.with_id().1),
    })
}

/// A tiled record as Python or JavaScript prints it, whose lists would be taken for rows.
pub(super) fn refuse_literal(text: &str) -> Reading {
    let (before, after) = text.split_once("tiling")?;
    let is_key = before.contains('{') && after.trim_start_matches(['\'', ' ']).starts_with(':');
    is_key.then(|| Err(message!("formats.record-quotes").into()))
}

/// What a record calls its puzzle. Other programs may use these fields for other things.
pub(super) fn name(fields: [&Option<Value>; 2]) -> Option<String> {
    fields.into_iter().find_map(|field| text::title(field.as_ref()?.as_str()?))
}

fn is_backup(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Backup {
        gridtrace: String,
    }

    text.contains("\"gridtrace\"")
        && serde_json::from_str(text).is_ok_and(|file: Backup| file.gridtrace == "backup")
}

/// The record that a text holds, after any comments.
pub(super) fn find(text: &str) -> Option<&str> {
    let is_comment = |line: &&str| line.starts_with("//") || line.starts_with('#');
    let comments: usize = text.split_inclusive('\n').take_while(is_comment).map(str::len).sum();
    Some(&text[comments..]).filter(|text| is_record(text))
}

/// The tiling that a record names, unless that is the square one.
pub(crate) fn other_tiling(text: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        tiling: String,
    }

    let named: Named = text.contains("\"tiling\"").then(|| serde_json::from_str(text).ok())??;
    Some(named.tiling).filter(|name| !name.eq_ignore_ascii_case("square"))
}

impl<'a, Id: Deserialize<'a>> Record<'a, Id> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, Error> {
        text::check_nesting(text)?;
        serde_json::from_str(text).map_err(|error| {
            // The clues of a tiled record that is cut off are not what is wrong with it.
            let syntax =
                text.contains("\"tiling\"").then(|| serde_json::from_str::<IgnoredAny>(text));
            let error = syntax.and_then(Result::err).unwrap_or(error);
            let key =
                if error.is_data() { "formats.record-field" } else { "formats.record-syntax" };
            message!(key, line = error.line(), column = error.column()).into()
        })
    }

    pub(crate) fn with_id(mut self) -> (Option<Id>, Result<Import, Error>) {
        (self.id.take(), self.import())
    }

    fn import(&self) -> Result<Import, Error> {
        let rows = self.clues.as_ref().ok_or_else(|| message!("formats.record-clues"))?;
        let mut puzzle = read_clues(rows)?;
        for (places, mark) in [(&self.lines, Mark::Line), (&self.crosses, Mark::Cross)] {
            for (index, &place) in places.iter().flatten().enumerate() {
                let Some(edge) = puzzle.grid.edge_at(place) else {
                    let field = if mark == Mark::Line { "lines" } else { "crosses" };
                    let number = index + 1;
                    return Err(
                        message!("formats.record-edge", number = number, field = field).into()
                    );
                };
                if ![Mark::Unknown, mark].contains(&puzzle.edges[edge]) {
                    let edge = puzzle.grid.edge_phrase(edge);
                    return Err(message!("formats.record-both", edge = edge).into());
                }
                puzzle.edges[edge] = mark;
            }
        }
        if let Some(rows) = &self.shading {
            puzzle.shades =
                read_shades(puzzle.grid, rows).ok_or_else(|| message!("formats.record-shading"))?;
        }
        Ok(Import {
            title: name([&self.name, &self.title]),
            ..Import::new(puzzle, "format.record")
        })
    }
}

fn read_clues(rows: &[Row]) -> Result<Puzzle, Error> {
    let grid = Grid::new(rows.len(), rows.first().map_or(0, |row| row.0.chars().count()))?;
    let mut clues = Vec::with_capacity(grid.cell_count());
    for (row, Row(symbols)) in rows.iter().enumerate() {
        let length = symbols.chars().count();
        if length != grid.cols {
            return Err(table::ragged(row, length, grid.cols));
        }
        for (col, symbol) in symbols.chars().enumerate() {
            let refusal = || table::bad_symbol(symbol, row, col);
            clues.push(table::symbol_clue(symbol).ok_or_else(refusal)?);
        }
    }
    Ok(Puzzle::with_clues(grid, clues))
}

fn read_shades(grid: Grid, rows: &[Row]) -> Option<Vec<Mark>> {
    if rows.len() != grid.rows || rows.iter().any(|row| row.0.len() != grid.cols) {
        return None;
    }
    let shade = |symbol| SHADES.iter().find(|known| known.1 == symbol).map(|known| known.0);
    rows.iter().flat_map(|row| row.0.chars()).map(shade).collect()
}

/// A record as it is written.
#[derive(Serialize)]
pub(crate) struct Written {
    rows: usize,
    cols: usize,
    clues: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<Place>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    crosses: Vec<Place>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    shading: Vec<String>,
}

impl Written {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let grid = puzzle.grid;
        let marked = |mark| {
            let edges = grid.edges().filter(|&edge| puzzle.edges[edge] == mark);
            edges.map(|edge| grid.edge_place(edge)).collect()
        };
        let symbol = |shade: &Mark| SHADES.iter().find(|known| known.0 == *shade).map(|k| k.1);
        let mut shading = Vec::new();
        if puzzle.shades.iter().any(|&shade| shade != Mark::Unknown) {
            let rows = puzzle.shades.chunks(grid.cols);
            shading.extend(rows.map(|row| row.iter().filter_map(symbol).collect::<String>()));
        }
        let (lines, crosses) = (marked(Mark::Line), marked(Mark::Cross));
        Self {
            rows: grid.rows,
            cols: grid.cols,
            clues: puzzle.clue_rows(),
            lines,
            crosses,
            shading,
        }
    }
}
