//! Takes the numbers or letters off a board whose rows and columns are labelled.

use super::symbols::{is_separator, mark_of, words};

/// A row's number, and its squares.
fn labelled(line: &str) -> Option<(usize, &str)> {
    let (label, squares) = line.trim_start().split_once(is_separator)?;
    let is_square = |symbol| is_separator(symbol) || mark_of(symbol).is_some();
    Some((label.parse().ok()?, squares)).filter(|_| squares.chars().all(is_square))
}

/// Whether a line counts `size` columns, as `1 2 3 4` or `a b c d`.
fn is_ruler(line: &str, size: usize) -> bool {
    let counts =
        |first| words(line).map(|word| word.parse().ok()).eq((first..first + size).map(Some));
    let letters = ('a'..='z').take(size).map(String::from);
    counts(0) || counts(1) || words(line).map(str::to_ascii_lowercase).eq(letters)
}

/// The rows of the board that these lines start with, if their labels count up or down.
fn board_at<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let width = |squares: &str| squares.chars().filter(|&symbol| !is_separator(symbol)).count();
    let (first, squares) = labelled(lines.first()?)?;
    let size = Some(width(squares)).filter(|&size| size > 2)?;
    let row = |(index, line): (usize, &&'a str)| {
        let (label, squares) = labelled(line)?;
        (label.abs_diff(first) == index && width(squares) == size).then_some(squares)
    };
    lines.get(..size)?.iter().enumerate().map(row).collect()
}

/// The lines of a text, with each labelled board in it left as a block of bare rows.
pub(super) fn unlabelled_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    let places: Vec<usize> = (0..lines.len()).filter(|&at| !lines[at].trim().is_empty()).collect();
    let filled: Vec<&str> = places.iter().map(|&at| lines[at]).collect();
    let mut start = 0;
    while start < filled.len() {
        let Some(rows) = board_at(&filled[start..]) else {
            start += 1;
            continue;
        };
        let end = start + rows.len();
        for beside in start.checked_sub(1).into_iter().chain([end]) {
            if filled.get(beside).is_some_and(|line| is_ruler(line, rows.len())) {
                lines[places[beside]] = "";
            }
        }
        let span = &mut lines[places[start]..=places[end - 1]];
        span.fill("");
        span[..rows.len()].copy_from_slice(&rows);
        start = end;
    }
    lines
}
