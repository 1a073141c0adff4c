//! The numbers of a text, each with what parts it from the last. Data repeats its gaps; chatter does not.

use super::setup::{Entry, SQUARE_LIMIT, Setup};
use crate::{Mark, base::message::Message, queens::square::Square};

/// Stands for the column of a row that has no queen yet.
pub(super) const NO_QUEEN: i64 = -1;

pub(super) struct Number<'a> {
    /// `i64::MAX` if it is a fraction or too long.
    pub(super) value: i64,
    pub(super) digits: &'a str,
    /// The text since the last number, and up to the next.
    pub(super) before: &'a str,
    pub(super) after: &'a str,
    pub(super) line: &'a str,
}

impl Number<'_> {
    /// Whether the same thing stands before both, but for padding.
    pub(super) fn has_gap_of(&self, other: &Self) -> bool {
        let is_written = |symbol: &char| !matches!(symbol, ' ' | '\t');
        self.before.chars().filter(is_written).eq(other.before.chars().filter(is_written))
    }

    pub(super) fn starts_line(&self) -> bool {
        self.before.contains('\n')
    }
}

pub(super) fn in_text(text: &str) -> Vec<Number<'_>> {
    let bytes = text.as_bytes();
    let end_of_digits =
        |from: usize| from + bytes[from..].iter().take_while(|it| it.is_ascii_digit()).count();
    let mut numbers: Vec<Number> = Vec::new();
    let (mut last_end, mut line_start) = (0, 0);
    for line in text.split_inclusive('\n') {
        let mut at = line_start;
        line_start += line.len();
        while let Some(skipped) = bytes[at..line_start].iter().position(u8::is_ascii_digit) {
            let mut start = at + skipped;
            let whole = end_of_digits(start);
            let has_fraction = matches!(bytes[whole..], [b'.', b'0'..=b'9', ..]);
            at = if has_fraction { end_of_digits(whole + 1) } else { whole };
            if matches!(bytes[at..], [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..]) {
                at = end_of_digits(at + 2);
            }
            let digits = &text[start..at];
            // NumPy and sheets may write 3 as `3.000e+00`, but `0.000` is a time.
            let is_whole = |it: &f64| {
                it.fract() == 0.0
                    && (!has_fraction || digits.ends_with(".0") || digits.contains(['e', 'E']))
            };
            let mut value = digits.parse().ok().filter(is_whole).map_or(i64::MAX, |it| it as i64);
            // The dashes of `1-3-0-2` and `1--3` are no signs.
            let gap = &text[last_end..start];
            if gap
                .strip_suffix('-')
                .is_some_and(|rest| !rest.ends_with('-') && (!rest.is_empty() || last_end == 0))
            {
                (start, value) = (start - 1, -value);
            }
            let before = &text[last_end..start];
            if let Some(last) = numbers.last_mut() {
                last.after = before;
            }
            numbers.push(Number { value, digits, before, after: &text[at..], line });
            last_end = at;
        }
    }
    numbers
}

/// The numbers that could count something: whole ones, with no unit of time after them.
pub(super) fn counts(text: &str) -> Vec<u64> {
    let mut counts: Vec<u64> = Vec::new();
    for number in in_text(text).iter().filter(|it| !it.digits.contains('.')) {
        let unit =
            number.after.trim_start_matches(' ').split(|it: char| !it.is_alphabetic()).next();
        let is_time = unit.is_some_and(|unit| {
            ["s", "ms", "ns", "us", "µs", "μs"].contains(&unit)
                || ["sec", "sek", "seg", "milli", "micro", "nano", "秒", "毫秒"]
                    .iter()
                    .any(|it| unit.starts_with(it))
        });
        let Some(value) = number.digits.parse().ok().filter(|_| !is_time) else { continue };
        match counts.last_mut() {
            // The second group of 14,200.
            Some(last)
                if number.before == ","
                    && number.digits.len() == 3
                    && (2..1_000_000).contains(last)
                    && number.line.contains(' ') =>
            {
                *last = *last * 1000 + value
            }
            _ => counts.push(value),
        }
    }
    counts
}

/// Whether numbers count from 0 or from 1, if they say. A whole text counts one way, so that one
/// faulty board cannot change how it is read.
pub(super) fn first_number<'a>(
    boards: impl Iterator<Item = (usize, &'a [i64])> + Clone,
) -> Option<i64> {
    let from_zero = boards.clone().filter(|(_, numbers)| numbers.contains(&0)).count();
    let from_one = boards.filter(|&(size, numbers)| numbers.contains(&(size as i64))).count();
    (from_zero + from_one > 0).then_some(i64::from(from_one > from_zero))
}

/// The row or column that the number at `place` of a list names.
pub(super) fn on_board(
    number: i64,
    place: usize,
    first: i64,
    size: usize,
) -> Result<usize, Message> {
    let at = usize::try_from(number.saturating_sub(first)).ok().filter(|&at| at < size);
    at.ok_or_else(|| {
        let (found, first) = (number.to_string(), first as usize);
        let last = first + size - 1;
        message!("queens.off-board", found = found, place = place + 1, first = first, last = last)
    })
}

pub(super) fn with_queens(
    size: usize,
    queens: impl Iterator<Item = Result<(usize, usize), Message>>,
) -> Entry {
    if size > SQUARE_LIMIT {
        return Err(message!("queens.marked-limit", size = size, limit = SQUARE_LIMIT));
    }
    let marks = queens.map(|queen| queen.map(|(row, col)| (Square::new(row, col), Mark::Queen)));
    let mut marks = marks.collect::<Result<Vec<_>, _>>()?;
    marks.sort_by_key(|&(square, _)| square);
    marks.dedup();
    Ok(Setup { size, marks })
}

/// How many rows or columns these numbers reach over.
pub(super) fn span(numbers: &[i64]) -> usize {
    let highest = numbers.iter().max().map_or(0, |&highest| highest.clamp(0, i32::MAX.into()));
    highest as usize + usize::from(numbers.contains(&0))
}

/// Whether these are each of 0 to N − 1, or of 1 to N, once.
pub(super) fn is_permutation(numbers: &[i64]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    matches!(sorted.first(), Some(0 | 1))
        && sorted.windows(2).all(|two| two[0] == two[1].saturating_sub(1))
}
