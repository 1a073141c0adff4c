//! What every reader needs of a text: its limits, one spelling for each character, and numbers.

use crate::{Error, base::message::Message};

pub(crate) const MAX_TEXT_BYTES: usize = 4 << 20;
const MAX_NESTING: usize = 64;

/// What a decoder puts for bytes that are not UTF-8.
pub(crate) const UNDECODED: char = char::REPLACEMENT_CHARACTER;

pub(crate) fn not_utf8() -> Error {
    message!("formats.encoding").into()
}

pub(crate) fn too_long() -> Error {
    message!("formats.too-long", limit = MAX_TEXT_BYTES >> 20).into()
}

/// Undoes what editors, keyboards and chat programs do to a text. Tabs are left alone.
pub(crate) fn normalise(source: &str) -> Result<String, Error> {
    if source.len() > MAX_TEXT_BYTES {
        return Err(too_long());
    }
    // With no early way out this takes a vector at a time, and settles it for nearly every record.
    let is_plain = source.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\n'));
    let mut text = if is_plain { source.to_owned() } else { respelled(source)? };
    if text.contains("```") || text.contains("~~~") {
        text = without_fences(&text);
    }
    if text.bytes().all(|byte| matches!(byte, b' ' | b'\n')) {
        return Err(message!("formats.empty").into());
    }
    Ok(text)
}

fn respelled(source: &str) -> Result<String, Error> {
    let mut text = String::with_capacity(source.len());
    let mut symbols = source.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\r' if matches!(symbols.peek(), Some('\n' | '\r')) => {}
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            // Byte order marks, zero-width and direction marks, and the end-of-file mark of DOS.
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => {}
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => text.push(' '),
            '！'..='～' => text.push(char::from((u32::from(symbol) - 0xfee0) as u8)),
            '“' | '”' => text.push('"'),
            '‘' | '’' => text.push('\''),
            '、' => text.push(','),
            '【' => text.push('['),
            '】' => text.push(']'),
            '−' | '–' | '‒' | '﹣' | '⎯' | '─' | '━' | '═' | '┄' | '┈' | '╌' => {
                text.push('-')
            }
            '│' | '┃' | '║' | '¦' | '∣' | '┆' | '┊' | '╎' => text.push('|'),
            '✕' | '✗' | '╳' | '⨯' => text.push('×'),
            // The corners and junctions of box drawings.
            '┌'..='╋' | '╒'..='╰' => text.push('+'),
            '\0' => return Err(not_text(source)),
            // A terminal's colour codes run up to a letter.
            '\u{1b}' if symbols.next_if(|next| "[(".contains(*next)).is_some() => {
                while symbols.next_if(|next| ('0'..='?').contains(next)).is_some() {}
                symbols.next_if(char::is_ascii_alphabetic);
            }
            // The second byte of a character in Shift JIS, Big5 or GBK may look like a bracket.
            UNDECODED if symbols.next_if(|next| "@[\\]^_`{|}~".contains(*next)).is_some() => {
                text.extend([UNDECODED; 2]);
            }
            '…' => text.push_str("..."),
            _ => text.push(symbol),
        }
    }
    Ok(text)
}

/// Every other byte of UTF-16 is zero, and so are long runs in a spreadsheet's file.
fn not_text(source: &str) -> Error {
    let is_utf16 =
        4 * source.matches('\0').count() > source.chars().count() && !source.contains("\0\0\0\0");
    if is_utf16 { not_utf8() } else { message!("formats.binary").into() }
}

/// Drops Markdown's fence lines, and the backticks round code that is fenced within one line.
fn without_fences(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for line in text.lines() {
        let bare = line.trim();
        let name = bare.trim_start_matches(['`', '~']);
        if bare.len() - name.len() < 3 {
            kept.push_str(line);
        } else if name.ends_with('`') {
            kept.push_str(name.trim_end_matches('`'));
        } else {
            continue;
        }
        kept.push('\n');
    }
    kept
}

/// Refuses brackets nested past the limit. Those within double quotes do not count.
pub(crate) fn check_nesting(text: &str) -> Result<(), Error> {
    // Counting is many times quicker than scanning, and settles it for nearly every record.
    if text.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count() <= MAX_NESTING {
        return Ok(());
    }
    let (mut depth, mut quoted) = (0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => quoted = !quoted,
            b'\\' if quoted => _ = bytes.next(),
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_NESTING {
            return Err(message!("formats.too-deep", limit = MAX_NESTING).into());
        }
    }
    Ok(())
}

/// Splits the leading digits off a text. A huge number saturates, and so fails any limit.
pub(crate) fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let append = |sum: u32, digit: u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
    (!digits.is_empty()).then(|| (digits.bytes().fold(0, append) as usize, rest))
}

pub(crate) fn number(text: &str) -> Option<usize> {
    leading_number(text.trim()).and_then(|(number, rest)| rest.is_empty().then_some(number))
}

/// Two numbers, and what stands between them besides spaces.
pub(crate) fn size_header(line: &str) -> Option<(usize, usize, &str)> {
    let (one, rest) = leading_number(line.trim().trim_end_matches([',', ';', ':']))?;
    let (between, rest) = split_run(rest, |symbol| " \txX×*,;".contains(symbol));
    let other = number(rest)?;
    let padded = line.ends_with([',', ';', '\t']) || line.starts_with('\t');
    let separator = if padded { "," } else { between.trim_matches(' ') };
    (separator.chars().count() <= 1).then_some((one, other, separator))
}

/// Splits a text where its leading run of characters that `belong` ends.
pub(crate) fn split_run(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|symbol| !belongs(symbol)).unwrap_or(text.len()))
}

/// What may stand round a link or a game ID in prose, Markdown, HTML, JSON or a table.
pub(crate) fn is_delimiter(symbol: char) -> bool {
    symbol.is_whitespace() || "\"'`<>()[],;|*!。".contains(symbol)
}

/// More of a link or game ID that mail or a PDF has broken: a run of symbols that `belong`, after
/// spaces or one line break, with nothing but a query after it on its line. Also gives the rest.
pub(crate) fn after_break(rest: &str, belongs: fn(char) -> bool) -> Option<(&str, &str)> {
    let rest = rest.trim_start_matches(' ');
    let next = rest.strip_prefix('\n').unwrap_or(rest).trim_start_matches([' ', '\t', '>']);
    let (run, after) = split_run(next, belongs);
    let end = after.trim_start_matches([' ', '/', '>', ')', '.']);
    (!run.is_empty() && (end.is_empty() || end.starts_with(['\n', '?']))).then_some((run, after))
}

/// Undoes the `%2F` of a link.
pub(crate) fn percent_decoded(text: &str) -> std::borrow::Cow<'_, str> {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy()
}

/// As much of a user's text as a message should quote.
pub(crate) fn excerpt(text: &str) -> String {
    shortened(text, 24)
}

/// The warning that a text goes on after its puzzle.
pub(crate) fn ignored_from(rest: &str) -> Message {
    message!("formats.footnote", found = excerpt(rest.trim()))
}

/// A title fit to show, if there is one.
pub(crate) fn title(text: &str) -> Option<String> {
    Some(shortened(text.trim(), 120)).filter(|title| !title.is_empty() && !text.contains(UNDECODED))
}

/// Control characters are replaced, because a terminal would obey them and XML forbids them.
fn shortened(text: &str, length: usize) -> String {
    let mut symbols = text.chars().map(|symbol| match symbol {
        '\t' | '\n' => ' ',
        _ if symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}') => {
            char::REPLACEMENT_CHARACTER
        }
        _ => symbol,
    });
    let mut short: String = symbols.by_ref().take(length).collect();
    short.extend(symbols.next().map(|_| '…'));
    short
}
