//! Turns a file's bytes into text. `www/platform/decode.ts` does the same for the page.
//!
//! Detectors that look for a language take a grid of `·` or `×` for Russian, so the encoding
//! chosen is the one under which the bytes look most like a grid.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const GRID_SYMBOLS: &str = "\t\n\r\u{a0}\u{3000}·•×–—―‐−…。、□“”‘’";

pub(super) fn decode(bytes: &[u8]) -> String {
    let is_utf8 = str::from_utf8(bytes).is_ok() && !bytes.contains(&0);
    let all = [UTF_8, WINDOWS_1252, GBK, SHIFT_JIS, BIG5, EUC_KR, UTF_16LE, UTF_16BE];
    let candidates = if is_utf8 { &all[..1] } else { &all };
    // A byte order mark overrules each candidate. Of equals, the first is taken.
    let readings = candidates.iter().map(|encoding| encoding.decode(bytes).0);
    readings.min_by_key(|text| text.chars().map(oddness).sum::<u32>()).unwrap_or_default().into()
}

fn oddness(symbol: char) -> u32 {
    match symbol {
        ' '..='~' | '！'..='～' | 'ぁ'..='ー' => 0,
        _ if GRID_SYMBOLS.contains(symbol) => 0,
        _ if symbol.is_control() || symbol == char::REPLACEMENT_CHARACTER => 3,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use base64::{Engine, engine::general_purpose::STANDARD};

    #[test]
    fn grids_come_out_as_they_were_saved() {
        for line in include_str!("../../tests/data/encodings.jsonl").lines() {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            let bytes = STANDARD.decode(case["base64"].as_str().unwrap()).unwrap();
            assert_eq!(super::decode(&bytes), case["text"], "{}", case["encoding"]);
        }
    }
}
