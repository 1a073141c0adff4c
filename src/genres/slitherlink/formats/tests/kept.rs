//! Files as people keep them: other programs' formats, odd habits, and several puzzles in one.

use serde_json::{Value, json};

use crate::slitherlink::formats::{AnyPuzzle, read, read_all_any, record::Written};

pub(super) fn kept_vectors() -> impl Iterator<Item = Value> {
    let lines = include_str!("../../../../../tests/data/kept.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap())
}

/// In `puzzles`, one that is refused is given as `!` and the gist of its error.
fn check(vector: &Value) -> Result<(), String> {
    let text = vector["text"].as_str().unwrap();
    let expect =
        |holds: bool, found: &dyn std::fmt::Debug| holds.then_some(()).ok_or(format!("{found:?}"));
    let says =
        |field: &str, words: &str| vector[field].as_str().is_some_and(|gist| words.contains(gist));
    match read(text) {
        Err(error) => expect(says("error", &error.to_string()), &error.to_string())?,
        Ok(import) => {
            let warnings: String = import.warnings.iter().map(ToString::to_string).collect();
            expect(
                says("warning", &warnings) || warnings.is_empty() && vector["warning"].is_null(),
                &warnings,
            )?;
            let record = json!(Written::new(&import.puzzle));
            let is_read = |rows: &&Value| !rows.as_str().unwrap().starts_with('!');
            let first = vector["puzzles"].as_array().and_then(|all| all.iter().find(is_read));
            expect(first == Some(&import.puzzle.clue_rows().join("/").into()), &record)?;
            expect(
                ["lines", "crosses"].iter().all(|field| record[field] == vector[field]),
                &record,
            )?;
        }
    }
    let Some(expected) = vector["puzzles"].as_array() else { return Ok(()) };
    let all: Vec<_> = read_all_any(text).collect();
    expect(all.len() == expected.len(), &all.len())?;
    for (index, (entry, expected)) in
        all.iter().zip(expected.iter().filter_map(Value::as_str)).enumerate()
    {
        match entry {
            Ok(import) => {
                let AnyPuzzle::Square(puzzle) = &import.puzzle else { panic!("{text} is tiled") };
                expect(puzzle.clue_rows().join("/") == expected, &puzzle.clue_rows())?;
                let title = vector["titles"].get(index);
                expect(title.is_none_or(|title| *title == json!(import.title)), &import.title)?;
            }
            Err(error) => expect(
                expected.starts_with('!') && error.to_string().contains(&expected[1..]),
                error,
            )?,
        }
    }
    Ok(())
}

#[test]
fn every_vector_is_read_or_refused_as_it_says() {
    let fault = |vector: Value| Some(format!("{}: {}", vector["note"], check(&vector).err()?));
    let faults: Vec<String> = kept_vectors().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_text_with_too_many_puzzles_says_so() {
    let text: String = (0..6000).map(|index| format!("slither/2/1/3{}\n", index % 4)).collect();
    assert!(read(&text).unwrap().warnings[0].to_string().contains("more than 5000"));
    let all: Vec<_> = read_all_any(&text).collect();
    assert_eq!(all.iter().flatten().count(), 5000);
    assert!(all[5000].as_ref().unwrap_err().to_string().contains("limit of 5000"));
}
