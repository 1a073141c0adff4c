//! The page's own links: `…#/queens/N` or `…#/queens/N/BODY`.
//!
//! In reading order, BODY has `Q` for a queen, `x` for a blocked square and a number for that many
//! empty squares. Links that have been shared hold it, so it can only ever be added to.

use super::setup::{Entry, SQUARE_LIMIT, Setup};
use crate::{Mark, queens::square::Square};

pub(super) fn read(text: &str) -> Option<Vec<Entry>> {
    let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    let is_end = |symbol: char| symbol.is_whitespace() || "?&)]>\",.。".contains(symbol);
    let paths = text.split("#/queens/").skip(1).filter_map(|rest| rest.split(is_end).next());
    Some(paths.map(read_path).collect::<Vec<_>>()).filter(|boards| !boards.is_empty())
}

/// Reads `N` or `N/BODY`.
pub(crate) fn read_path(path: &str) -> Entry {
    let (size, body) = path.split_once('/').unwrap_or((path, ""));
    if size.is_empty() || !size.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(message!("queens.not-a-size", text = size.replace(char::is_control, "")));
    }
    let mut setup = Setup::empty(size.parse().unwrap_or(usize::MAX));
    if !(1..=SQUARE_LIMIT).contains(&setup.size) {
        return Ok(setup);
    }
    let size = setup.size;
    let mut at = 0_usize;
    let mut gap = 0_usize;
    for (index, byte) in body.trim_end_matches('/').bytes().enumerate() {
        let damaged = || message!("queens.bad-path", position = index + 1);
        let mark = match byte {
            b'0'..=b'9' if gap < size * size => {
                gap = gap.saturating_mul(10).saturating_add((byte - b'0').into());
                continue;
            }
            b'Q' => Mark::Queen,
            b'x' => Mark::Blocked,
            _ => return Err(damaged()),
        };
        let square = at.checked_add(gap).filter(|&sum| sum < size * size).ok_or_else(damaged)?;
        setup.marks.push((Square::new(square / size, square % size), mark));
        (at, gap) = (square + 1, 0);
    }
    Ok(setup)
}
