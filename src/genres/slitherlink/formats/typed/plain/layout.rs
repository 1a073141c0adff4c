//! How the lines of a plain grid divide into cells.

use super::frame::{self, Cells};
use crate::{
    Error,
    slitherlink::formats::{
        import::Import,
        readings::settle,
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
    settle(readings(lines)?)
}

/// The ways to read such lines, with the likeliest first. If that one fails, so do all.
pub(super) fn readings(lines: &[&str]) -> Result<Vec<Import>, Error> {
    let is_row = |line: &&str| !is_empty(line) && !is_rule(line);
    let filled: Vec<&str> = lines.iter().copied().filter(is_row).collect();
    if filled.len() >= ENOUGH {
        return Err(table::past_limit());
    }
    let has_spaces_row = lines.iter().any(|line| is_row_of_spaces(line, &filled));
    let layout = if has_spaces_row { Layout::Columns } else { Layout::of(&filled) };
    let rows = |layout: Layout| filled.iter().map(|line| layout.cells(line)).collect::<Vec<Row>>();
    let mut ways = frame::strokes(Cells { rows: rows(layout), warnings: Vec::new() });
    match layout {
        Layout::Fields(separator) => {
            ways = ways.into_iter().flat_map(|cells| frame::margins(cells, separator)).collect();
        }
        Layout::Columns => ways = pad_columns(lines, &ways[0].rows)?,
        Layout::Characters => refuse_spaces(&ways[0].rows)?,
        Layout::Words if is_uneven(&filled) => {
            ways[0].warnings.push(message!("formats.uneven-spaces"));
            ways.extend(pad_columns(lines, &rows(Layout::Columns)).unwrap_or_default());
        }
        Layout::Words => {}
    }
    if matches!(layout, Layout::Fields(_) | Layout::Words) {
        numeric::check_triples(&ways[0].rows)?;
        ways = ways.into_iter().flat_map(frame::numbering).collect();
    }
    let is_split = lines.split(|line| is_empty(line)).filter(|block| block.len() > 1).count() > 1;
    let mut imports = ways.into_iter().map(|Cells { rows, warnings }| {
        let mut import = numeric::import(&rows, "format.text")?;
        import.warnings.extend(warnings);
        import
            .warnings
            .extend(is_split.then(|| message!("formats.blocks-joined", rows = rows.len())));
        Ok::<_, Error>(import)
    });
    let likeliest = imports.next().transpose()?;
    Ok(likeliest.into_iter().chain(imports.flatten()).collect())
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
fn pad_columns<'a>(lines: &[&'a str], filled: &[Row]) -> Result<Vec<Cells<'a>>, Error> {
    let width = filled.iter().map(Vec::len).max().unwrap_or(0);
    let uses =
        |parity| filled.iter().any(|row| row.iter().skip(parity).step_by(2).any(|c| *c != " "));
    if width > 3 && !(uses(0) && uses(1)) {
        let count = |row: &Row| row.iter().filter(|cell| **cell != " ").count();
        let most = filled.iter().map(count).max().unwrap_or(0);
        let row = filled.iter().position(|row| count(row) < most).unwrap_or(0);
        return Err(message!("formats.ambiguous-spaces", row = row + 1).into());
    }
    let padded = |has_empty_rows: bool, width: usize| {
        let is_row = |line: &&&str| match is_empty(line) {
            true => has_empty_rows || line.len() == width,
            false => !is_rule(line),
        };
        let mut rows: Vec<Row> =
            lines.iter().filter(is_row).map(|line| Layout::Columns.cells(line)).collect();
        let is_trimmed = rows.len() < lines.len() || rows.iter().any(|row| row.len() < width);
        let warning = message!("formats.padded", width = width, height = rows.len());
        rows.iter_mut().for_each(|row| row.resize(width, " "));
        Cells { rows, warnings: is_trimmed.then_some(warning).into_iter().collect() }
    };
    let mut ways = vec![padded(false, width)];
    // Then a blank row has become an empty line, and a blank last column is gone.
    if !ways[0].warnings.is_empty() {
        ways.extend([padded(true, width), padded(false, width + 1), padded(true, width + 1)]);
    }
    Ok(ways)
}

pub(super) fn is_empty(line: &str) -> bool {
    line.bytes().all(|byte| byte == b' ')
}

pub(super) type Lines<'a> = &'a [&'a str];
