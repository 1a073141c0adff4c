//! Reading boards as people type them and as their programs print them: one, or a whole list.

mod axes;
mod fen;
pub(super) mod link;
mod numbers;
mod outline;
mod rows;
mod setup;
mod symbols;
#[cfg(test)]
mod tests;

use crate::base::message::Message;
pub(crate) use setup::{Listing, Setup};

const TEXT_LIMIT_MIB: usize = 4;

/// Every board in the text. One that is faulty does not spoil the others.
pub(crate) fn read_all(source: &str) -> Result<Listing, Message> {
    if source.len() > TEXT_LIMIT_MIB << 20 {
        return Err(message!("queens.text-limit", limit = TEXT_LIMIT_MIB));
    }
    let untrimmed = normalise(source);
    let text = untrimmed.trim();
    let listing = if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
        Listing::of(vec![Ok(Setup::empty(text.parse().unwrap_or(usize::MAX)))])
    } else if let Some(boards) = link::read(text).or_else(|| fen::read(text)) {
        Listing::of(boards)
    } else {
        let blocks = outline::blocks(&untrimmed);
        numbers::read(&blocks).unwrap_or_else(|| Listing::of(rows::read(&blocks)))
    };
    if listing.boards.is_empty() { Err(message!("queens.no-board")) } else { Ok(listing) }
}

/// The first board in the text, and what was assumed or left out.
pub(crate) fn read(source: &str) -> Result<(Setup, Vec<Message>), Message> {
    let Listing { mut boards, mut warnings } = read_all(source)?;
    if boards.len() > 1 {
        warnings.push(message!("queens.several", count = boards.len()));
    }
    Ok((boards.swap_remove(0)?, warnings))
}

/// One spelling for what editors, keyboards and languages write in several.
fn normalise(source: &str) -> String {
    let plain = |symbol| match symbol {
        '\r' | '\u{2028}' => '\n',
        '“' | '”' | '‘' | '’' | '\'' => '"',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    };
    let text: String = source.replace("\r\n", "\n").chars().map(plain).collect();
    let spellings = [("\u{feff}", ""), ("\u{200b}", ""), ("`", ""), ("…", "...")];
    let truths = [("true", "1"), ("True", "1"), ("false", "0"), ("False", "0")];
    spellings.into_iter().chain(truths).fold(text, |text, (from, to)| text.replace(from, to))
}
