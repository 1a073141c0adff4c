//! Finds the rows of drawn boards in a text: `.Q..`, `_ Q _ _`, `[0, 1, 0, 0]` or `|   | Q |   |`.

use std::mem::take;

use super::symbols::{CLOSERS, OPENERS, is_queen, is_separator, mark_of, tally, words};
use crate::Mark;

/// The symbol of each square.
pub(super) type Row = Vec<char>;
/// Rows that stand together.
pub(super) type Block = Vec<Row>;

/// A row as it is written, and what it is if its first word turns out to number it.
struct Line {
    whole: Row,
    labelled: Option<(u32, Row)>,
}

/// An empty line, words or an outer bracket end a block.
pub(super) fn blocks(text: &str) -> Vec<Block> {
    // A line of a sheet's separators alone is a row only if empty squares are empty fields.
    let has_empty_fields = text.contains(is_queen) && !text.contains(['.', '_', '-', '0']);
    let mut blocks: Vec<Vec<Line>> = Vec::new();
    let mut block = Vec::new();
    for line in text.lines().filter(|line| !is_border(line)) {
        let fenced = bracketed_squares(line);
        let line = fenced.as_deref().unwrap_or(line);
        if words(line).next().is_none() && !line.contains('|') && !has_empty_fields {
            blocks.push(take(&mut block));
            continue;
        }
        let mut is_open = false;
        let has_brackets = line.contains(OPENERS) || line.contains(CLOSERS);
        for part in line.split_inclusive(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
            let is_enclosed = is_open && part.ends_with(CLOSERS);
            is_open = part.ends_with(OPENERS);
            let inner = part.trim_end_matches(OPENERS).trim_end_matches(CLOSERS);
            if has_brackets && words(inner).next().is_none() {
                if part.ends_with(CLOSERS) {
                    blocks.push(take(&mut block));
                }
            } else if let Some(rows) = several_rows(inner, is_enclosed) {
                blocks.extend([take(&mut block), rows]);
            } else if let Some(row) = row_in(inner) {
                block.push(row);
            } else {
                blocks.push(take(&mut block));
            }
        }
        if line.is_empty() {
            blocks.push(take(&mut block));
        }
    }
    blocks.push(block);
    blocks.retain(|block| !block.is_empty());
    without_labels(blocks)
}

/// Whether a line is like `+---+---+` or `|:-:|:-:|`.
fn is_border(line: &str) -> bool {
    let line = line.trim();
    let is_drawn = line.chars().all(|symbol| "+-=|:".contains(symbol)) && line.contains(['-', '=']);
    let has_corners = line.starts_with(['+', '|']) && line.ends_with(['+', '|']);
    is_drawn && has_corners && (line.matches('+').count() > 1 || line.contains("--"))
}

/// Writes `[ ][Q][ ]` as `| |Q| |`.
fn bracketed_squares(line: &str) -> Option<String> {
    let (label, rest) = line.split_once(OPENERS)?;
    let squares = rest.trim_end().strip_suffix(CLOSERS)?.split(CLOSERS);
    let squares: Vec<&str> =
        squares.map(|it| it.trim().trim_start_matches(OPENERS).trim()).collect();
    let is_row = squares.len() > 1 && squares.iter().all(|square| square.chars().count() < 2);
    (is_row && !rest.starts_with(OPENERS)).then(|| format!("{label} |{}|", squares.join("|")))
}

/// The rows in `".Q", "Q."` or `.Q/Q.`. `None` if the items are single squares or numbers.
fn several_rows(text: &str, is_enclosed: bool) -> Option<Vec<Line>> {
    let text = after_label(text).filter(|_| !is_enclosed).unwrap_or(text);
    let items: Vec<&str> = match () {
        () if text.contains('"') => text.split('"').skip(1).step_by(2).collect(),
        () if text.contains('/') => {
            text.split('/').map(str::trim).filter(|it| !it.is_empty()).collect()
        }
        () if text.contains(',') => {
            text.split(',').map(str::trim).filter(|it| !it.is_empty()).collect()
        }
        () => text.split_whitespace().collect(),
    };
    let is_square = items.iter().all(|item| item.chars().count() == items.len());
    let is_long = |item: &&str| {
        let is_bits = item.starts_with('0') && item.bytes().all(|byte| byte.is_ascii_digit());
        item.chars().count() > 1 && (is_bits || item.parse::<f64>().is_err())
    };
    let is_list = is_square || text.contains('/') || is_enclosed && !is_word_for_each(&items);
    if items.len() < 2 || !is_list || !items.iter().any(is_long) {
        return None;
    }
    let row = |item: &&str| match is_square {
        true => item.replace(' ', ".").chars().collect(),
        false => squares(item),
    };
    let rows: Vec<Row> = items.iter().map(row).collect();
    // Slashes round a square of symbols are sign enough, even if half the rows have a slip.
    let is_plain = is_square && text.contains('/');
    let is_board =
        2 * rows.iter().filter(|row| is_row(row)).count() + usize::from(is_plain) > rows.len();
    is_board.then(|| rows.into_iter().map(|whole| Line { whole, labelled: None }).collect())
}

fn after_label(text: &str) -> Option<&str> {
    let (label, rest) = text.rsplit_once([':', '=', '?', '>'])?;
    // In `..?.` the sign is a slip among the squares.
    let is_squares = label.contains('.') && label.chars().all(|it| ".Qx/".contains(it));
    (!is_squares).then_some(rest)
}

/// The row on a line, which may follow a prompt or have a remark after it.
fn row_in(text: &str) -> Option<Line> {
    let text = text.trim_matches(' ');
    let is_letter = |symbol: char| symbol.is_alphabetic() && mark_of(symbol).is_none();
    let after_words = text.rsplit_once(is_letter).and_then(|(_, rest)| rest.split_once(' '));
    let before_words = text.split_once(is_letter).and_then(|(rest, _)| rest.rsplit_once(' '));
    let beside_words = [after_words.map(|it| it.1), before_words.map(|it| it.0)];
    let is_sure = |part: &&str| {
        let row = squares(part);
        row.len() > 3 && row.iter().any(|&it| it != row[0])
    };
    let is_no_total = |part: &&str| part.trim().len() > 3 || !part.contains(char::is_numeric);
    let parts = after_label(text).filter(is_no_total).into_iter();
    let mut parts = parts.chain([text]).chain(beside_words.into_iter().flatten().filter(is_sure));
    parts.find_map(|part| {
        let line = Line { whole: squares(part), labelled: labelled(part) };
        let is_found = is_row(&line.whole)
            || line.labelled.as_ref().is_some_and(|it| it.1.len() > 2 && is_row(&it.1));
        (is_found && !is_figure(part)).then_some(line)
    })
}

/// Whether a text is a time such as `0.001`, a heading such as `#1`, or the numbers of the columns.
fn is_figure(text: &str) -> bool {
    let text = text.trim();
    let counts = |first| words(text).zip(first..).all(|(word, at)| word.parse() == Ok(at));
    let has_fraction =
        text.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b'.', b'0'..=b'9']));
    match words(text).count() {
        0 => false,
        1 => has_fraction || text.strip_prefix('#').is_some_and(|it| it.parse::<u32>().is_ok()),
        2 => has_fraction && !words(text).all(is_float),
        _ => counts(0) || counts(1),
    }
}

/// NumPy prints 1 as `1.`.
fn is_float(word: &str) -> bool {
    word.starts_with(['0', '1'])
        && word.get(1..2) == Some(".")
        && word.parse().is_ok_and(|it: f64| it == 0.0 || it == 1.0)
}

/// Whether these are squares: known ones but for a slip, or any symbols of which one fills the row.
fn is_row(row: &[char]) -> bool {
    let known = row.iter().filter(|&&symbol| mark_of(symbol).is_some()).count();
    let is_drawn = |symbol: &char| mark_of(*symbol).is_some() || !symbol.is_alphanumeric();
    let counts = tally(row);
    let is_filled = row.len() > 3 && counts.values().any(|count| count + 1 >= row.len());
    let is_chequered = counts.len() < 4 && row.iter().all(is_drawn) && !row.contains(&':');
    !row.is_empty()
        && (known == row.len()
            || row.len() > 2 && known + 1 == row.len()
            || is_filled
            || row.len() > 1 && is_chequered)
}

/// Whether each word is one square, as in `-- Q2 -- --`.
fn is_word_for_each(words: &[&str]) -> bool {
    let longest = words.iter().map(|word| word.chars().count()).max().unwrap_or(0);
    let is_one_square = |word: &&str| {
        let is_numbered = word.trim_start_matches(is_queen).parse::<i32>().is_ok();
        is_numbered || word.chars().all(|symbol| word.starts_with(symbol))
    };
    longest < 4 && longest < words.len() && words.iter().all(is_one_square)
}

fn squares(text: &str) -> Row {
    let items: Vec<&str> = words(text).collect();
    let first = |word: &&str| word.chars().next();
    if !items.is_empty() && items.iter().copied().all(is_float) {
        return items.iter().filter_map(first).collect();
    }
    if let Some(row) = fields(text) {
        return row;
    }
    if is_word_for_each(&items) {
        // Any long number is one unknown symbol.
        let symbol = |word: &&str| {
            if word.parse::<u32>().is_ok_and(|it| it > 9) { Some('9') } else { first(word) }
        };
        return items.iter().filter_map(symbol).collect();
    }
    items.concat().chars().collect()
}

/// Where squares are fenced off from each other, an empty one needs no symbol.
fn fields(text: &str) -> Option<Row> {
    let written = |field: &str| field.chars().filter(|&c| !is_separator(c)).collect::<Row>();
    if let Some(inner) = text.trim().strip_prefix('|').and_then(|row| row.strip_suffix('|')) {
        let square = |field| match written(field)[..] {
            [] => Some('.'),
            [only] => Some(only),
            [left, middle, right] if left == right => Some(middle),
            ref all => all.iter().all(|&it| it == all[0]).then_some(all[0]),
        };
        return inner.contains('|').then(|| inner.split('|').map(square).collect())?;
    }
    let separator = [',', ';', '|', '\t'].into_iter().find(|&it| text.contains(it))?;
    let fields: Vec<Row> = text.split(separator).map(written).collect();
    let is_bare = |field: &Row| match field[..] {
        [] => true,
        [only] => mark_of(only) == Some(Mark::Queen) || mark_of(only) == Some(Mark::Blocked),
        _ => false,
    };
    // The `X` of `X,Q,X,X,` fills the row, so the last field is no square.
    let is_full = fields.iter().filter(|field| field.is_empty()).count() < 2 && fields.len() > 4;
    (fields.len() > 2 && !is_full && fields.iter().all(is_bare))
        .then(|| fields.iter().map(|field| field.first().copied().unwrap_or('.')).collect())
}

/// The number or letter that a row starts with, and its other squares.
fn labelled(text: &str) -> Option<(u32, Row)> {
    let text = text.trim_start();
    let (label, rest) = text.split_at(text.find(is_separator)?);
    let number = match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => u32::from(letter.to_ascii_lowercase() - b'a'),
        _ => label.trim_end_matches('.').parse().ok()?,
    };
    let once = rest.trim_end().strip_suffix(label).filter(|it| !it.contains(char::is_numeric));
    let rest = once.filter(|_| label.parse::<u32>().is_ok()).unwrap_or(rest);
    Some((number, squares(rest.strip_prefix([',', ';', '\t']).unwrap_or(rest))))
}

/// Labels come off wherever three rows or more count up or down.
fn without_labels(mut blocks: Vec<Vec<Line>>) -> Vec<Block> {
    let mut lines: Vec<&mut Line> =
        blocks.iter_mut().flatten().filter(|it| it.labelled.is_some()).collect();
    let label = |line: &Line| line.labelled.as_ref().map_or(0, |it| i64::from(it.0));
    let labels: Vec<i64> = lines.iter().map(|line| label(line)).collect();
    for (start, three) in labels.windows(3).enumerate() {
        let step = three[1] - three[0];
        if step.abs() == 1 && three[2] - three[1] == step {
            for line in &mut lines[start..start + 3] {
                if let Some((_, row)) = line.labelled.take() {
                    line.whole = row;
                }
            }
        }
    }
    blocks.into_iter().map(|block| block.into_iter().map(|line| line.whole).collect()).collect()
}
