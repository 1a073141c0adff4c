//! How the lines of a plain grid divide into cells.

use super::frame;
use crate::{
    Error,
    base::message::Message,
    slitherlink::formats::{
        import::Import,
        table::{self, ENOUGH, Row, bare},
        typed::numeric,
    },
};

/// Tabs come last, because beside any other separator they are only padding.
const SEPARATORS: [char; 5] = [',', ';', '|', ':', '\t'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// `3,,2`: an empty field is a blank.
    Fields(char),
    /// `3 . 2`
    Words,
    /// `3.2`
    Characters,
    /// `3 2`: a space is a blank.
    Columns,
}

/// A row without the quotes and separators that a list or a one-column sheet puts round it.
fn unwrapped(line: &str) -> &str {
    line.trim_matches([' ', '\t', '"', '\'', ',', ';', '|', '/'])
}

/// A line that only draws a table's border or underlines a title: `|---|:-:|`, `+--+`, `====`.
pub(super) fn is_rule(line: &str) -> bool {
    let is_border = line.contains(['+', '=']) || (line.contains('|') && line.contains("--"));
    is_border && line.chars().all(|symbol| "+-=|: ".contains(symbol))
}

impl Layout {
    pub(super) fn of(lines: &[&str]) -> Self {
        let is_several = |text: &str| table::clue(text).is_none() && text.chars().count() > 1;
        let whole_rows = lines.iter().any(|line| is_several(unwrapped(line)))
            && lines.iter().all(|line| !unwrapped(line).contains(SEPARATORS));
        let uses = |separator: &char| lines.iter().filter(|l| l.contains(*separator)).count();
        let separator = SEPARATORS.into_iter().rev().max_by_key(uses);
        if let Some(separator) = separator.filter(|found| uses(found) > 0 && !whole_rows) {
            return Layout::Fields(separator);
        }
        let has_blanks = lines.iter().any(|line| line.contains(table::is_blank_symbol));
        let rows: Vec<Row> = lines.iter().map(|line| Layout::Words.cells(line)).collect();
        let is_cell = |word: &&str| !is_several(bare(word)) || *word == "\"\"";
        let is_word_blank = |word: &&str| word.len() > 1 && is_cell(word);
        let (cells, total) = (rows.iter().flatten().filter(|w| is_cell(w)), rows.iter().flatten());
        let has_blanks = has_blanks || total.clone().any(is_word_blank);
        // With blanks spelt out, a slip such as `12` is an error in a grid of words.
        let spaced = if has_blanks {
            cells.count() * 4 > total.count() * 3
        } else {
            cells.count() == total.count() && rows.iter().all(|row| row.len() == rows[0].len())
        };
        if spaced && rows.iter().any(|row| row.len() > 1) {
            Layout::Words
        } else if has_blanks || is_solid(lines) {
            Layout::Characters
        } else {
            Layout::Columns
        }
    }

    pub(super) fn cells(self, line: &str) -> Row<'_> {
        match self {
            Layout::Fields(';') => table::row(&mut line.split(';')),
            Layout::Fields(separator) => {
                table::row(&mut line.trim_end_matches([';', ' ']).split(separator))
            }
            Layout::Words => table::words(line.trim_matches([' ', '\t', ',', ';', '|', '/'])),
            Layout::Characters => table::characters(unwrapped(line)),
            Layout::Columns => table::characters(line.trim_matches(['"', '\'', ',', '\t'])),
        }
    }
}

/// Whether a line of spaces is exactly as wide as `rows`, which have a digit in every cell.
pub(super) fn is_row_of_spaces(line: &str, rows: &[&str]) -> bool {
    let is_digits = |row: &&str| row.len() == line.len() && row.bytes().all(|b| b.is_ascii_digit());
    is_empty(line) && line.len() > 1 && !rows.is_empty() && rows.iter().all(is_digits)
}

/// Whether spaces only indent or trail a block of digits, and so cannot be blanks in it.
fn is_solid(lines: &[&str]) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_flush = |line: &&str| {
        indent(line) == indent(lines[0]) && unwrapped(line).len() == unwrapped(lines[0]).len()
    };
    let no_space = lines.iter().all(|line| !line.contains(' '));
    no_space || lines.iter().all(|line| is_flush(line) && !unwrapped(line).contains(' '))
}

/// Reads lines that are all rows of the grid, or empty, or rules.
pub(in super::super) fn read(lines: &[&str]) -> Result<Import, Error> {
    let is_row = |line: &&str| !is_empty(line) && !is_rule(line);
    let filled: Vec<&str> = lines.iter().copied().filter(is_row).collect();
    if filled.len() >= ENOUGH {
        return Err(table::past_limit());
    }
    let has_spaces_row = lines.iter().any(|line| is_row_of_spaces(line, &filled));
    let layout = if has_spaces_row { Layout::Columns } else { Layout::of(&filled) };
    let mut rows: Vec<Row> = filled.iter().map(|line| layout.cells(line)).collect();
    let mut warnings = Vec::new();
    frame::drop_strokes(&mut rows, &mut warnings);
    match layout {
        Layout::Fields(separator) => frame::trim_margins(&mut rows, separator, &mut warnings),
        Layout::Columns => rows = pad_columns(lines, &rows, &mut warnings)?,
        Layout::Characters => refuse_spaces(&rows)?,
        Layout::Words if is_uneven(&filled) => warnings.push(message!("formats.uneven-spaces")),
        Layout::Words => {}
    }
    if matches!(layout, Layout::Fields(_) | Layout::Words) {
        warnings.extend(numeric::check_triples(&rows)?);
        frame::drop_numbering(&mut rows, &mut warnings);
    }
    let mut blocks = lines.split(|line| is_empty(line)).filter(|block| block.len() > 1);
    if blocks.nth(1).is_some() {
        warnings.push(message!("formats.blocks-joined", rows = rows.len()));
    }
    let mut import = numeric::import(&rows, "format.text")?;
    import.warnings.extend(warnings);
    Ok(import)
}

/// Whether a grid of digits alone has gaps so wide that blanks may have been meant by them.
fn is_uneven(lines: &[&str]) -> bool {
    let digits_only = |line: &&str| line.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
    lines.iter().all(digits_only)
        && lines.iter().any(|line| line.trim_end().len() != lines[0].trim_end().len())
}

fn refuse_spaces(rows: &[Row]) -> Result<(), Error> {
    for (row, cells) in rows.iter().enumerate() {
        if let Some(col) = cells.iter().position(|cell| bare(cell).is_empty()) {
            return Err(message!("formats.stray-space", row = row + 1, column = col + 1).into());
        }
    }
    Ok(())
}

/// Where spaces are the blanks, an editor may have trimmed those at the end of a row.
fn pad_columns<'a>(
    lines: &[&'a str],
    filled: &[Row],
    warnings: &mut Vec<Message>,
) -> Result<Vec<Row<'a>>, Error> {
    let width = filled.iter().map(Vec::len).max().unwrap_or(0);
    let uses =
        |parity| filled.iter().any(|row| row.iter().skip(parity).step_by(2).any(|c| *c != " "));
    if width > 3 && !(uses(0) && uses(1)) {
        let count = |row: &Row| row.iter().filter(|cell| **cell != " ").count();
        let most = filled.iter().map(count).max().unwrap_or(0);
        let row = filled.iter().position(|row| count(row) < most).unwrap_or(0);
        return Err(message!("formats.ambiguous-spaces", row = row + 1).into());
    }
    let is_row = |line: &&&str| if is_empty(line) { line.len() == width } else { !is_rule(line) };
    let mut rows: Vec<Row> =
        lines.iter().filter(is_row).map(|l| Layout::Columns.cells(l)).collect();
    if rows.len() < lines.len() || rows.iter().any(|row| row.len() < width) {
        warnings.push(message!("formats.padded", width = width, height = rows.len()));
    }
    for row in &mut rows {
        row.resize(width, " ");
    }
    Ok(rows)
}

pub(super) fn is_empty(line: &str) -> bool {
    line.bytes().all(|byte| byte == b' ')
}

pub(super) type Lines<'a> = &'a [&'a str];
