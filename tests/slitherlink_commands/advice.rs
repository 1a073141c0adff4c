//! `hint` and `grade`

use serde_json::{Value, json};

use super::{LINK, feed, run};

fn hint(record: &Value) -> Value {
    feed("hint - --json", record.to_string()).object()
}

#[test]
fn following_the_hints_solves_the_puzzle() {
    let mut record = json!({ "clues": ["212", "1.1", "212"], "lines": [], "crosses": [] });
    for _ in 0..24 {
        let hint = hint(&record);
        if hint["status"] == "solved" {
            break;
        }
        assert_eq!(hint["status"], "move");
        for change in hint["changes"].as_array().unwrap() {
            let field = if change["to"] == "line" { "lines" } else { "crosses" };
            record[field].as_array_mut().unwrap().push(change["at"].clone());
        }
    }
    assert_eq!(hint(&record)["status"], "solved");
    assert_eq!(record["lines"].as_array().unwrap().len(), 12);
}

#[test]
fn a_hint_says_what_stands_in_its_way() {
    let wrong = json!({ "clues": ["33"], "lines": [["h", 0, 0], ["v", 0, 1]] });
    assert_eq!(hint(&wrong)["mistakes"], json!([["v", 0, 1]]));
    let text = feed("hint -", wrong.to_string()).out;
    assert!(text.contains("The mark on the left edge of row 1, column 2 is wrong."), "{text}");
    for (puzzle, status, exit) in [("../..", "ambiguous", 0), ("0", "impossible", 1)] {
        let ran = run(&format!("hint {puzzle} --json"));
        assert_eq!((&ran.object()["status"], ran.status), (&json!(status), exit));
    }
}

#[test]
fn only_a_unique_puzzle_has_a_grade() {
    let report = run(&format!("grade {LINK} --json")).object();
    let text = run(&format!("grade {LINK}")).out;
    assert_eq!(
        text.lines().next().unwrap(),
        format!("Grade: {}", report["grade"].as_str().unwrap())
    );
    assert!(
        report["techniques"].as_object().unwrap().values().all(|count| count.as_u64() > Some(0))
    );
    let faulty = [("../..", 0, "multiple", "more than one"), ("0", 1, "none", "no solution")];
    for (puzzle, exit, verdict, gist) in faulty {
        let expected = json!({
            "grade": null, "techniques": {}, "lookahead": 0, "searched": false,
            "difficulty": null, "verdict": verdict,
        });
        assert_eq!(run(&format!("grade {puzzle} --json")).object(), expected);
        let ran = run(&format!("grade {puzzle}"));
        assert!(ran.status == exit && ran.out.contains(gist), "{ran:?}");
    }
}

#[test]
fn difficulty_orders_puzzles_by_grade_and_within_one() {
    for (whole, grade) in (1..).zip(["easy", "medium", "hard", "expert"]) {
        let puzzles = run(&format!("generate 7x7 --grade {grade} --seed 1 --count 5 --json")).out;
        let reports = feed("grade --batch - --json", puzzles).objects();
        let numbers: Vec<_> = reports.iter().map(|r| r["difficulty"].as_f64().unwrap()).collect();
        assert!(numbers.iter().all(|&number| number as u8 == whole), "{grade}: {numbers:?}");
        assert!(numbers.iter().any(|&number| number != numbers[0]), "{grade}: {numbers:?}");
    }
}

#[test]
fn a_hint_can_be_asked_to_lead_to_a_line() {
    let has_line = |hint: &Value| {
        hint["changes"].as_array().unwrap().iter().any(|change| change["to"] == "line")
    };
    assert!(!has_line(&run("hint 0110/1331/0110 --json").object()));
    let hint = run("hint 0110/1331/0110 --goal line --json").object();
    assert!(has_line(&hint));
    let text = run("hint 0110/1331/0110 --goal line").out;
    for card in hint["outline"].as_array().unwrap() {
        assert!(text.contains(card["text"].as_str().unwrap()), "{text}");
    }
    let text = run("hint 0110/1331/0110 --goal line --beats").out;
    for beat in hint["beats"].as_array().unwrap() {
        assert!(text.contains(beat["text"].as_str().unwrap()), "{text}");
    }
    run("hint 33 --goal cross").assert_refused("move, line");
}

#[test]
fn running_out_of_time_is_no_answer() {
    let puzzle = run("generate 60x60 --grade easy --seed 1").out;
    for (command, field) in [("hint", "status"), ("grade", "verdict")] {
        let ran = feed(&format!("{command} - --timeout 0.000001 --json"), puzzle.clone());
        assert_eq!((&ran.object()[field], ran.status), (&json!("unknown"), 3));
    }
}

#[test]
fn both_take_a_batch() {
    let input = "{\"id\":1,\"clues\":[\"0\"]}\n{\"id\":2,\"clues\":[\"4\"]}";
    assert_eq!(feed("grade --batch -", input).out, "1\tnone\n2\teasy\n");
    let hints = feed("hint --batch - --json", input).objects();
    let brief: Value = hints.iter().map(|hint| json!([hint["id"], hint["status"]])).collect();
    assert_eq!(brief, json!([[1, "impossible"], [2, "move"]]));
}
