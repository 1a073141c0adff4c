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
    assert!(text.contains("The mark on the left side of row 1, column 2 is wrong."), "{text}");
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
    for (puzzle, exit, gist) in [("../..", 0, "more than one"), ("0", 1, "no solution")] {
        let expected =
            json!({ "grade": null, "techniques": {}, "lookahead": 0, "searched": false });
        assert_eq!(run(&format!("grade {puzzle} --json")).object(), expected);
        let ran = run(&format!("grade {puzzle}"));
        assert!(ran.status == exit && ran.out.contains(gist), "{ran:?}");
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
