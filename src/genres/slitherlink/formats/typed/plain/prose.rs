//! Telling comments and titles from rows. Mistaking a row for either would change the puzzle.

use super::{
    frame,
    layout::{Layout, Lines},
};
use crate::slitherlink::{
    formats::{
        table::{self, Row, has_letters},
        text::{self, UNDECODED},
    },
    puzzle::Clue,
};

/// A `#` may also open a row: as its way to write a blank, or in a spreadsheet's error.
pub(super) fn is_comment(line: &str, all: Lines) -> bool {
    let is_hashed = |line: &str| table::bare(line).starts_with('#');
    let is_like_row = || {
        let is_as_long = |other: &&str| !is_hashed(other) && other.len() == line.len();
        let is_sheet_error = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"]
            .iter()
            .any(|error| line.contains(error));
        is_sheet_error || (!has_letters(line) && all.iter().any(is_as_long))
    };
    let bare = table::bare(line);
    bare.starts_with("// ") || bare.starts_with("sep=") || (is_hashed(line) && !is_like_row())
}

/// A title without letters: a date or a number in brackets, which no other line resembles.
pub(super) fn is_caption(line: &str, all: Lines) -> bool {
    let is_own = |mark: char| {
        let is_alike = |other: &&&str| other.trim().len() == line.trim().len();
        all.iter().filter(|other| other.contains(mark)).count() == 1
            || (mark == '-' && all.iter().filter(is_alike).count() == 1)
    };
    let bare = line.trim_matches([' ', '\t', ',', ';', '"']);
    let is_date = |mark: char| {
        let lengths = bare.split(mark).take(4).map(|part| text::number(part).map(|_| part.len()));
        let lengths: Vec<_> = lengths.map(Option::unwrap_or_default).collect();
        matches!(lengths[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4]) && is_own(mark)
    };
    let bracketed = bare.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    is_date('-') || is_date('/') || (bracketed.and_then(text::number).is_some() && is_own('('))
}

/// The cells that hold something: those that are clues or blanks, and those that are not.
fn sound_and_slips<'a>(cells: &[&'a str]) -> (Row<'a>, Row<'a>) {
    let filled = cells.iter().map(|cell| table::bare(cell)).filter(|cell| !cell.is_empty());
    filled.partition(|cell| table::clue(cell).is_some())
}

/// Whether a line with letters is more like a row with a slip in it than like a title.
pub(super) fn is_mistyped_row(line: &str, layout: Layout, width: Option<usize>) -> bool {
    // "No. 12" and "Easy 4 x 4" are mostly clues and blanks.
    let is_phrase = match layout {
        Layout::Characters => line.trim().contains(' '),
        _ => line.contains(" x ") && line.split(' ').any(|word| word.len() > 3),
    };
    if is_phrase || !has_letters(line) || line.contains(UNDECODED) {
        return false;
    }
    let cells = layout.cells(line);
    let (sound, slips) = sound_and_slips(&cells);
    let one_letter = slips.iter().all(|slip| *slip == slips[0] && slip.chars().count() == 1);
    if width == Some(cells.len()) {
        one_letter || sound.len() > slips.len()
    } else {
        one_letter && sound.len() >= 3 * slips.len()
    }
}

/// The counts of sound cells and of slips in a text, and whether it is as wide as the grid. `None`
/// if it has another kind of blank.
fn tally(text: &str, body: Lines) -> Option<(usize, usize, bool)> {
    let layout = Layout::of(body);
    let is_usual = |cell: &&str| {
        table::clue(cell) != Some(Clue::Blank) || body.iter().any(|row| row.contains(cell))
    };
    let cells = layout.cells(text);
    let fits = cells.len() == layout.cells(body[body.len() - 1]).len();
    let (sound, slips) = sound_and_slips(&cells);
    sound.iter().all(is_usual).then_some((sound.len(), slips.len(), fits))
}

fn is_prose(line: &str) -> bool {
    has_letters(line) && !line.contains(UNDECODED)
}

/// Whether a title could yet be the grid's first row, with several slips in it.
pub(super) fn is_like_row(title: &str, body: Lines) -> bool {
    let opens_as_row = title.trim_start().starts_with(|first| table::symbol_clue(first).is_some());
    let is_close = |(sound, slips, fits)| match opens_as_row {
        true => fits || (sound >= slips && sound > 1),
        false => fits && sound >= slips,
    };
    let is_phrase = || Layout::of(body) == Layout::Characters && title.trim().contains(' ');
    is_prose(title) && !is_phrase() && tally(title, body).is_some_and(is_close)
}

/// The row that a line of words begins or ends with.
pub(super) fn row_within<'a>(line: &'a str, body: Lines) -> Option<&'a str> {
    let mut parts = Some(line).filter(|line| is_prose(line))?.split(table::is_letter);
    let ends = [parts.next(), parts.next_back()].into_iter().flatten();
    let mut ends = ends.map(|end| end.trim_matches([' ', ':', '=', '#', '/', '(']));
    ends.find(|end| matches!(tally(end, body), Some((3.., 0, true))))
}

pub(super) fn is_underline(line: &str, rows: Lines) -> bool {
    let length = |line: &str| line.trim().chars().count();
    frame::STROKES.into_iter().any(|stroke| {
        line.contains(stroke)
            && line.trim().chars().all(|symbol| symbol == stroke)
            && rows.iter().all(|row| !row.contains(stroke) && length(row) != length(line))
    })
}
