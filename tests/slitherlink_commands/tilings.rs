//! The commands on tilings other than squares.

use serde_json::{Value, json};

use super::{feed, run};

fn honeycomb() -> Value {
    run("generate 5x4 --tiling honeycomb --grade medium --seed 1").object()
}

#[test]
fn a_generated_record_is_read_back_by_every_command() {
    let made = honeycomb();
    assert_eq!((&made["tiling"], &made["size"]), (&json!("honeycomb"), &json!([5, 4])));
    assert_eq!(made["faces"].as_array().unwrap().len(), 20);

    let solved = feed("solve - --json", made.to_string()).object();
    assert_eq!((&solved["verdict"], &solved["inside"]), (&json!("unique"), &made["inside"]));
    assert_eq!(feed("grade - --json", solved.to_string()).object()["grade"], "medium");

    let id = feed("convert - --to loopy", made.to_string()).out;
    assert!(id.starts_with("5x4t2:"));
    assert_eq!(feed("convert - --to json", id).object()["clues"], made["clues"]);
}

#[test]
fn steps_and_hints_name_faces_and_edges() {
    let mut made = honeycomb();
    let is_place = |place: &Value| matches!(place.as_array().unwrap()[..], [ref tag, _] if tag == "face" || tag == "edge");
    for strategy in ["textbook", "human", "learning"] {
        let steps =
            feed(&format!("trace - --json --strategy {strategy}"), made.to_string()).objects();
        assert_eq!(steps.last().unwrap()["kind"], "solution");
        for step in steps {
            assert!(step["premises"].as_array().unwrap().iter().all(is_place));
            assert!(step["beats"][0]["shows"].as_array().unwrap().iter().all(is_place));
            assert!(step["changes"].as_array().unwrap().iter().all(|it| it["at"][0] == "edge"));
        }
    }
    let hint = feed("hint - --json --goal line", made.to_string()).object();
    let line = hint["changes"].as_array().unwrap().iter().find(|it| it["to"] == "line").unwrap();
    made["crosses"] = json!([line["at"]]);
    assert_eq!(feed("hint - --json", made.to_string()).object()["mistakes"], made["crosses"]);
}

#[test]
fn a_batch_mixes_tilings_and_keeps_ids() {
    let lines = [
        r#"{"id": "a", "tiling": "honeycomb", "size": [2, 1], "clues": [6, 1]}"#,
        r#"{"id": "b", "clues": ["33"]}"#,
        r#"{"id": "c", "tiling": "honeycomb", "size": [2, 1], "clues": [7, 1]}"#,
    ];
    let ran = feed("solve --batch", lines.join("\n"));
    assert!(
        ran.out.starts_with("a\tunique\t10\nb\tunique\t11\n{\"id\":\"c\",\"error\""),
        "{ran:?}"
    );
    assert_eq!(ran.status, 2);
}

#[test]
fn a_loop_or_a_technique_can_be_asked_for() {
    let made = honeycomb();
    let again =
        feed("generate 5x4 --tiling honeycomb --seed 2 --loop -", made.to_string()).object();
    assert!(again["inside"] == made["inside"] && again["clues"] != made["clues"]);
    feed("generate 5x4 --tiling cairo --loop -", made.to_string()).assert_refused("another tiling");

    let made = run("generate 6x6 --tiling cairo --technique corner-relay --seed 1").out;
    assert!(feed("grade - --json", made).object()["techniques"]["corner-relay"].is_number());
}

#[test]
fn what_only_squares_have_is_refused_by_name() {
    run("generate 5x5 --tiling kagome --to puzzlink").assert_refused("kagome");
    run("generate 5x5 --tiling kagome --symmetry rotate").assert_refused("square board");
    run("generate 5x5 --tiling kagome --technique corner-three").assert_refused("one-corner");
    run("generate 101x100 --tiling honeycomb").assert_refused("10000 cells");
}
