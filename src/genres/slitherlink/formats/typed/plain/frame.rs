//! What stands round a grid's cells and could pass for them: rules, margins and numbering.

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

fn is_void(cell: &&str) -> bool {
    bare(cell).is_empty()
}

/// A row of nothing but dashes is a ruled line, if the other rows write their blanks otherwise.
pub(super) fn drop_strokes(rows: &mut Vec<Row>, warnings: &mut Vec<Message>) {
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
}

/// Empty fields are blanks, unless they can only be a table's frame or a sheet's padding.
pub(super) fn trim_margins(rows: &mut Vec<Row>, separator: char, warnings: &mut Vec<Message>) {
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
    let Some(end) = end else { return };
    let spelt_out = filled.clone().flatten().any(|cell| cell.contains(table::is_blank_symbol))
        && filled.clone().all(|row| row.get(left..end).is_some_and(|c| !c.iter().any(is_void)));
    let has_margins = left > 0 || filled.clone().any(|row| row.len() > end);
    if spelt_out && (has_margins || filled.count() < rows.len()) {
        rows.retain(|row| !row.iter().all(is_void));
        for row in rows {
            *row = row[left..end].to_vec();
        }
        warnings.push(message!("formats.margins-dropped"));
    } else if has_margins
        || [&rows[0], &rows[rows.len() - 1]].iter().any(|row| row.iter().all(is_void))
    {
        warnings.push(message!("formats.margins-kept"));
    }
}

/// The last number, if the cells count up from 0 or 1 and are at least three.
fn counts_to(cells: &[&str]) -> Option<usize> {
    let first = text::number(bare(cells.first()?)).filter(|&first| first < 2)?;
    let counts = cells.iter().zip(first..).all(|(cell, n)| text::number(bare(cell)) == Some(n));
    (counts && cells.len() > 2).then(|| first + cells.len() - 1)
}

/// Data frames and people number the columns along the top, the rows down the left, or both.
pub(super) fn drop_numbering(rows: &mut Vec<Row>, warnings: &mut Vec<Message>) {
    let [top, below, ..] = &rows[..] else { return };
    let left: Row = rows.iter().map(|row| row.first().copied().unwrap_or("")).collect();
    let over_cells = match top.len() + 1 == below.len() {
        true => Some(&top[..]),
        false => top.split_first().filter(|(corner, _)| is_void(corner)).map(|(_, rest)| rest),
    };
    let has_both = over_cells.and_then(counts_to).and(counts_to(&left[1..])).is_some();
    let [across, down] = [top, &left].map(|cells| counts_to(cells).unwrap_or(0));
    // Alone, numbers that stop at 4 could be clues.
    let (has_top, has_left) = (has_both || across > 4, has_both || down > 4);
    if has_top {
        rows.remove(0);
    }
    if has_left {
        rows.iter_mut().filter(|row| !row.is_empty()).for_each(|row| _ = row.remove(0));
    }
    if has_top || has_left {
        warnings.push(message!("formats.numbering-dropped"));
    } else if across.max(down) > 2 {
        warnings.push(message!("formats.numbering-kept"));
    }
}
