//! What stands round a grid's cells and could pass for them: rules, margins and numbering.
//!
//! Each step gives the ways to read its rows, with the likeliest first.

use std::ops::Range;

use crate::{
    base::message::Message,
    slitherlink::{
        formats::{
            table::{self, Row, bare},
            text,
        },
        puzzle::Clue,
    },
};

/// The blank symbols with which people also rule a line.
pub(super) const STROKES: [char; 4] = ['-', '_', '*', '—'];

/// Rows of cells, and what was assumed to get them.
#[derive(Clone)]
pub(super) struct Cells<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) warnings: Vec<Message>,
}

impl Cells<'_> {
    pub(super) fn warned(mut self, warning: Message) -> Self {
        self.warnings.push(warning);
        self
    }

    /// Without so many rows at the top and the bottom, and with only these columns.
    fn cropped(&self, top: usize, bottom: usize, columns: Range<usize>) -> Self {
        let rows = self.rows[top..self.rows.len() - bottom].iter();
        let rows = rows.map(|row| row.iter().copied().take(columns.end).skip(columns.start));
        Self { rows: rows.map(Iterator::collect).collect(), warnings: self.warnings.clone() }
    }
}

fn is_void(cell: &&str) -> bool {
    bare(cell).is_empty()
}

/// A row of nothing but dashes is a ruled line, if the other rows write their blanks otherwise.
pub(super) fn strokes(whole: Cells) -> Vec<Cells> {
    let mut bare_grid = whole.clone();
    let Cells { rows, warnings } = &mut bare_grid;
    for stroke in STROKES {
        let is_stroke = |cell: &&str| bare(cell).parse() == Ok(stroke);
        let is_ruled = |row: &Row| {
            row.iter().filter(|cell| is_stroke(cell)).count() > 2
                && row.iter().all(|cell| is_stroke(cell) || is_void(cell))
        };
        let Some(ruled) = rows.iter().find(|row| is_ruled(row)) else { continue };
        // The empty fields that the ruled line has too are a table's border.
        let is_blank = |(cell, twin): (&&str, &&str)| {
            table::clue(cell) == Some(Clue::Blank) && !(is_void(cell) && is_void(twin))
        };
        let mut others = rows.iter().filter(|row| !is_ruled(row));
        if !others.clone().flatten().any(is_stroke)
            && others.any(|row| row.iter().zip(ruled).any(is_blank))
        {
            rows.retain(|row| !is_ruled(row));
            warnings.push(message!("formats.rule-dropped", stroke = stroke));
        }
    }
    if rows.len() < whole.rows.len() { vec![bare_grid, whole] } else { vec![whole] }
}

/// Empty fields are blanks, unless they can only be a table's frame or a sheet's padding.
pub(super) fn margins(mut cells: Cells, separator: char) -> Vec<Cells> {
    let rows = &mut cells.rows;
    let starts_void = |rows: &[Row]| rows.iter().all(|row| row.first().is_some_and(is_void));
    let ends_void = |rows: &[Row]| rows.iter().all(|row| row.last().is_some_and(is_void));
    if separator == '|' && starts_void(rows) && ends_void(rows) {
        for row in rows.iter_mut() {
            row.remove(0);
            row.pop();
        }
    }
    let filled = rows.iter().filter(|row| !row.iter().all(is_void));
    let margin = |cells: &mut dyn Iterator<Item = &&str>| cells.take_while(|c| is_void(c)).count();
    let left = filled.clone().map(|row| margin(&mut row.iter())).min().unwrap_or(0);
    let end = filled.clone().map(|row| row.len() - margin(&mut row.iter().rev())).max();
    let Some(end) = end else { return vec![cells] };
    let spelt_out = filled.clone().flatten().any(|cell| cell.contains(table::is_blank_symbol))
        && filled.clone().all(|row| row.get(left..end).is_some_and(|c| !c.iter().any(is_void)));
    let has_margins = left > 0 || filled.clone().any(|row| row.len() > end);
    if spelt_out && (has_margins || filled.count() < rows.len()) {
        rows.retain(|row| !row.iter().all(is_void));
        for row in rows {
            *row = row[left..end].to_vec();
        }
        return vec![cells.warned(message!("formats.margins-dropped"))];
    }
    let is_void_row = |row: &&Row| row.iter().all(is_void);
    let top = rows.iter().take_while(is_void_row).count();
    let bottom = rows.iter().rev().take_while(is_void_row).count();
    if !has_margins && top + bottom == 0 {
        return vec![cells];
    }
    // The few clues of a draft are often a proper puzzle on a tiny board.
    if (rows.len() - top - bottom).min(end - left) < 3 {
        return vec![cells.warned(message!("formats.margins-kept"))];
    }
    // A margin is all padding, or all blank cells, or padding round one blank row or column.
    let widths = |margin: usize| {
        let mut widths = vec![0, margin, margin.saturating_sub(1)];
        widths.truncate(margin + 1);
        widths
    };
    let width = table::usual_width(rows).max(end);
    let mut readings = Vec::new();
    for top in widths(top) {
        for bottom in widths(bottom) {
            for left in widths(left) {
                for right in widths(width - end) {
                    readings.push(match top + bottom + left + right {
                        0 => cells.clone().warned(message!("formats.margins-kept")),
                        _ => cells
                            .cropped(top, bottom, left..width - right)
                            .warned(message!("formats.margins-dropped")),
                    });
                }
            }
        }
    }
    readings
}

/// The last number, if the cells count up from 0 or 1 and are at least three.
fn counts_to(cells: &[&str]) -> Option<usize> {
    let first = text::number(bare(cells.first()?)).filter(|&first| first < 2)?;
    let counts = cells.iter().zip(first..).all(|(cell, n)| text::number(bare(cell)) == Some(n));
    (counts && cells.len() > 2).then(|| first + cells.len() - 1)
}

/// Data frames and people number the columns along the top, the rows down the left, or both.
pub(super) fn numbering(cells: Cells) -> Vec<Cells> {
    let rows = &cells.rows;
    let [top, below, ..] = &rows[..] else { return vec![cells] };
    let left: Row = rows.iter().map(|row| row.first().copied().unwrap_or("")).collect();
    let over_cells = match top.len() + 1 == below.len() {
        true => Some(&top[..]),
        false => top.split_first().filter(|(corner, _)| is_void(corner)).map(|(_, rest)| rest),
    };
    let has_both = over_cells.and_then(counts_to).and(counts_to(&left[1..])).is_some();
    let [across, down] = [top, &left].map(|cells| counts_to(cells).unwrap_or(0));
    // Alone, numbers that stop at 4 could be clues.
    let (has_top, has_left) = (has_both || across > 4, has_both || down > 4);
    let without = |top: bool, left: bool| {
        let rest = cells.cropped(top.into(), 0, left.into()..usize::MAX);
        rest.warned(message!("formats.numbering-dropped"))
    };
    if has_top || has_left {
        return vec![without(has_top, has_left)];
    }
    let labelled =
        [(across > 2).then(|| without(true, false)), (down > 2).then(|| without(false, true))];
    [cells].into_iter().chain(labelled.into_iter().flatten()).collect()
}
