//! PencilBox's XML. Its `size` counts dots. A `brow` holds a row of cells and an `arow` a row of
//! dots, each as an element whose name is its value: `<s/>` for none, `<z/>`, `<n3/>`, `<n v="12"/>`.

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::{edge_blocks, puzzlink};
use crate::{
    Error, Mark, Place,
    slitherlink::{
        Puzzle,
        formats::{
            import::{Import, Reading},
            table,
            text::number,
        },
        geometry::grid::Grid,
    },
};

type EdgeFrom = fn(u16, u16) -> Place;

/// What each bit of a dot's value says of the edges that go down and right from it.
const BITS: [(EdgeFrom, Mark); 4] = [
    (Place::Vertical, Mark::Line),
    (Place::Horizontal, Mark::Line),
    (Place::Vertical, Mark::Cross),
    (Place::Horizontal, Mark::Cross),
];

pub(crate) fn read(text: &str) -> Reading {
    let is_xml =
        ["<?xml", "<puzzle", "<svg"].iter().any(|sign| text.trim_start().starts_with(sign));
    match text.contains("<puzzle") {
        _ if !is_xml => None,
        true => Some(read_file(text)),
        false if text.contains("slither/") => None,
        false => Some(Err(message!("formats.other-xml").into())),
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found = element.try_get_attribute(name).ok()??;
    Some(found.value.into_owned())
}

fn count(element: &BytesStart, name: &str) -> Option<usize> {
    number(&attribute(element, name)?)
}

/// Where the next element goes.
struct Cursor {
    is_dots: bool,
    row: usize,
    col: usize,
}

fn read_file(text: &str) -> Result<Import, Error> {
    let mut reader = Reader::from_str(text);
    let (mut puzzle, mut cursor) = (None, None);
    loop {
        let before = reader.buffer_position() as usize;
        let damaged = || {
            let line = text.bytes().take(before).filter(|&byte| byte == b'\n').count() + 1;
            Error::from(message!("formats.xml-damaged", line = line))
        };
        let element = match reader.read_event().map_err(|_| damaged())? {
            Event::Start(element) | Event::Empty(element) => element,
            Event::End(end) if end.name().as_ref() == "puzzle" => break,
            Event::End(end) if end.name().as_ref().ends_with("row") => {
                cursor = None;
                continue;
            }
            Event::Eof => return Err(damaged()),
            _ => continue,
        };
        match (element.name().as_ref(), &mut puzzle, &mut cursor) {
            ("puzzle", ..) => {
                puzzlink::check_type(&attribute(&element, "type").ok_or_else(damaged)?)?
            }
            ("size", None, _) => {
                let dots = count(&element, "row").zip(count(&element, "col"));
                let (rows, cols) = dots.ok_or_else(|| message!("formats.no-size"))?;
                puzzle =
                    Some(Puzzle::blank(Grid::new(rows.saturating_sub(1), cols.saturating_sub(1))?));
            }
            (name @ ("brow" | "arow"), Some(_), _) => {
                let row = count(&element, "row").and_then(|row| row.checked_sub(1));
                cursor =
                    Some(Cursor { is_dots: name == "arow", row: row.ok_or_else(damaged)?, col: 0 });
            }
            (_, Some(puzzle), Some(cursor)) => {
                for _ in 0..count(&element, "n").unwrap_or(1) {
                    cursor.put(&element, puzzle).ok_or_else(damaged)??;
                }
            }
            _ => {}
        }
    }
    Ok(Import::new(puzzle.ok_or_else(|| message!("formats.no-size"))?, "format.pencilbox"))
}

impl Cursor {
    /// `None` if the element means nothing here, or lies beyond the board.
    fn put(&mut self, element: &BytesStart, puzzle: &mut Puzzle) -> Option<Result<(), Error>> {
        let (row, col, grid) = (self.row, self.col, puzzle.grid);
        self.col += 1;
        if row > grid.rows || col > grid.cols {
            return None;
        }
        let value = match (element.name().as_ref(), self.is_dots) {
            ("s", _) => return Some(Ok(())),
            ("z", _) => 0,
            ("h", true) => 1,
            ("v", true) => 2,
            ("hv", true) => 3,
            ("n", _) => count(element, "v")?,
            (name, _) => number(name.strip_prefix('n')?)?,
        };
        if self.is_dots {
            for (bit, (place, mark)) in BITS.into_iter().enumerate() {
                if value >> bit & 1 == 1 {
                    puzzle.edges[grid.edge_at(place(row as u16, col as u16))?] = mark;
                }
            }
            return Some(Ok(()));
        }
        let (cell, value) = (grid.cell_at(Place::Cell(row as u16, col as u16))?, value.to_string());
        let clue = edge_blocks::clue(&value).ok_or_else(|| table::bad_clue(&value, row, col));
        Some(clue.map(|clue| puzzle.clues[cell] = clue))
    }
}
