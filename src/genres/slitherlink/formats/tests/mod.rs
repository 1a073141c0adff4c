//! The readers and writers, tried on shared vectors, on marks, on grids as typed, and on noise.

mod carried;
mod kept;
mod marks;
mod properties;
mod stored;
mod typed;

use serde_json::Value;

use super::{import::Import, read};

fn vectors() -> Vec<Value> {
    let lines = include_str!("../../../../../tests/data/vectors.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The text of the vector with that format whose note starts so.
fn vector(format: &str, note: &str) -> String {
    let is_wanted =
        |v: &Value| v["format"] == format && v["note"].as_str().unwrap().starts_with(note);
    vectors().into_iter().find(is_wanted).unwrap()["text"].as_str().unwrap().into()
}

#[track_caller]
fn accepted(text: &str) -> Import {
    let import = read(text).unwrap_or_else(|error| panic!("{text:?} was refused: {error}"));
    // Putting a message into words checks its key and its arguments.
    for message in import.warnings.iter().chain([&import.format]) {
        assert!(!message.to_string().is_empty());
    }
    import
}

#[track_caller]
fn clues(text: &str) -> String {
    accepted(text).puzzle.clue_rows().join("/")
}

#[track_caller]
fn assert_refused(text: &str, gist: &str) {
    let shown: String = text.chars().take(200).collect();
    match read(text) {
        Ok(import) => panic!("{shown:?} was read as {:?}", import.puzzle.clue_rows()),
        Err(error) => assert!(error.to_string().contains(gist), "{shown:?}: {error}"),
    }
}

/// A vector gives the gist of an error. Where ours is worded otherwise, these are our words.
fn our_words(gist: &str) -> &str {
    match gist {
        "variant: every dot must be visited" => "must visit every dot",
        "width 0" => "0×4 board has no cells",
        "missing size" => "size is missing",
        "size limit" => "limit of 256×256",
        "random seed; ask for the Game ID" => "Copy the Game ID",
        "non-square grid" => "not square",
        "row 1 has 4 cells, expected 5" => "row 1 has 4 cells, and should have 5",
        "header 6 6 against 4 rows of 5" => "“6 6” does not fit the grid, which has 4 rows of 5",
        _ => gist,
    }
}

#[test]
fn every_vector_is_read_or_refused_as_it_says() {
    let vectors = vectors();
    assert_eq!(vectors.len(), 125);
    for vector in vectors {
        let [text, note] = ["text", "note"].map(|field| vector[field].as_str().unwrap());
        if let Some(gist) = vector["error"].as_str() {
            assert_refused(text, our_words(gist));
            continue;
        }
        let import = accepted(text);
        assert_eq!(vector["clues"], Value::from(import.puzzle.clue_rows()), "{note}");
        let may_warn = note.contains("all-blank first row");
        assert_eq!(!import.warnings.is_empty(), note.contains("(warn") || may_warn, "{note}");
        let label = match vector["format"].as_str().unwrap() {
            "puzzlekit" => "text",
            "ascii" => "drawing",
            "text" if text.contains('[') => "array",
            label => label,
        };
        assert_eq!(import.format.key, format!("format.{label}"), "{note}");
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    let side = "limit of 256×256";
    for text in [
        "slither/257/1/".into(),
        "slither/99999999999999999999999/2/".into(),
        "1x257t0:a".into(),
        "pzprv3\nslither\n4000000000\n4000000000\n".into(),
        "size 100000\nproblem\n1".into(),
        "1".repeat(257),
        "1".repeat(4 << 20),
        "1\n".repeat(257),
        "1\n".repeat(2 << 20),
        "1,".repeat(2 << 20),
        format!("[{}]", "[1],".repeat(300)),
        format!("{{\"clues\":[\"{}\"]}}", ".".repeat(257)),
        format!("{{\"clues\":[{}\"\"]}}", "\".\",".repeat(1 << 19)),
        format!("{0}+\n\n{0}+", "+ ".repeat(257)),
        "+ +\n\n".repeat(1000) + "+ +",
        marks::penpa_link("square,300,300\n[0,0,0,0]\n\n{zN:{}}"),
    ] {
        assert_refused(&text, side);
    }
    assert_eq!(accepted(&(".".repeat(256) + "\n").repeat(256)).puzzle.clues.len(), 256 * 256);
    assert_refused(&" ".repeat((4 << 20) + 1), "limit of 4 MiB");
    assert_refused(&marks::penpa_link(&" ".repeat((16 << 20) + 1)), "limit of 16 MiB");

    let nested = |depth| format!("{}1,2{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(clues(&nested(64)), "12");
    assert_refused(&nested(65), "limit of 64 deep");
    assert_refused(&"[".repeat(1 << 20), "limit of 64 deep");
    assert_refused(&format!("{{\"clues\":[\"1\"],\"x\":{}}}", nested(64)), "limit of 64 deep");
}
