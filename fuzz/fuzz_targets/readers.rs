//! Any text is read as a puzzle that can be written and read again, or is refused in words.

#![no_main]

use gridtrace::slitherlink::Puzzle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Puzzle::parse(&String::from_utf8_lossy(bytes)) {
        Ok(puzzle) => {
            let again = Puzzle::parse(&puzzle.clue_rows().join("\n"));
            assert_eq!(again, Ok(puzzle.without_marks()));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
});
