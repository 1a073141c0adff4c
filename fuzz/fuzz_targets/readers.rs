//! Any text is read as a puzzle that can be written and read again, or is refused in words.

#![no_main]

use gridtrace::{Error, queens::Board, slitherlink::Puzzle};

fn check_refusal(error: Error) {
    assert!(!error.to_string().contains(char::is_control), "{error:?}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match Puzzle::parse(&text) {
        Ok(puzzle) => {
            let rows = puzzle.clue_rows();
            // A slash tells a board of one row from a square on one line.
            let again =
                Puzzle::parse(&if rows.len() == 1 { rows.concat() + "/" } else { rows.join("\n") });
            assert_eq!(again, Ok(puzzle.without_marks()));
        }
        Err(error) => check_refusal(error),
    }
    Board::parse(&text).map_or_else(check_refusal, drop);
});
