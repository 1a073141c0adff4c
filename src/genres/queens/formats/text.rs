//! One spelling for what editors, keyboards, terminals and languages write in several.

use super::symbols::{CLOSERS, OPENERS};
use crate::judge::printed::without_colours;

const SPELLINGS: [(&str, &str); 12] = [
    ("\\r\\n", "\n"),
    ("\\n", "\n"),
    ("\\t", "\t"),
    ("…", "..."),
    ("true", "1"),
    ("True", "1"),
    ("false", "0"),
    ("False", "0"),
    ("None,", "-1,"),
    (", None", ", -1"),
    ("np.int64", ""),
    ("np.int32", ""),
];

pub(super) fn normalise(source: &str) -> String {
    let text: String =
        without_colours(source).replace("\r\n", "\n").chars().filter_map(plain).collect();
    let text = SPELLINGS.into_iter().fold(text, |text, (from, to)| text.replace(from, to));
    unwrapped(&text)
}

fn plain(symbol: char) -> Option<char> {
    Some(match symbol {
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '`' => return None,
        '\r' | '\u{2028}' => '\n',
        '\u{a0}' | '\u{3000}' => ' ',
        '“' | '”' | '‘' | '’' | '\'' => '"',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '│' | '┃' | '║' => '|',
        '─' | '━' | '═' | '−' | '–' | '—' => '-',
        '┌'..='╬' => '+',
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    })
}

/// Puts a list that was spread over lines back on one, without its comments.
fn unwrapped(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut depth = 0_usize;
    for line in text.lines() {
        let line = line.split_once(" //").map_or(line, |(code, _)| code);
        if depth > 0 && line.trim_start().starts_with(CLOSERS) {
            joined.truncate(joined.trim_end().len());
        }
        depth =
            (depth + line.matches(OPENERS).count()).saturating_sub(line.matches(CLOSERS).count());
        joined.push_str(line);
        let end = line.trim_end();
        if depth == 0 || !(end.ends_with(',') || end.ends_with(OPENERS)) {
            joined.push('\n');
        }
    }
    joined
}
