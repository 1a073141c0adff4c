//! `--batch`: a result for each line, in order, whatever the other lines hold.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use super::{LINK, feed, finish, oracle, run, start};

#[test]
fn every_small_board_gets_the_verdict_of_the_oracle() {
    let loops = oracle::all_loops(2, 3);
    let boards: Vec<Vec<String>> = (0..5_usize.pow(6))
        .map(|code| {
            let cell = |index| char::from(b".0123"[code / 5_usize.pow(index) % 5]);
            vec![(0..3).map(cell).collect(), (3..6).map(cell).collect()]
        })
        .collect();
    let line = |(id, clues)| format!("{}\n", json!({ "id": id, "clues": clues }));
    let ran =
        feed("solve --batch - --json", boards.iter().enumerate().map(line).collect::<String>());
    let results = ran.objects();
    assert_eq!((ran.status, results.len()), (0, boards.len()));
    for (id, (clues, result)) in boards.iter().zip(results).enumerate() {
        let fitting = loops.iter().filter(|each| each.meets(clues));
        let fitting: Vec<Value> = fitting.map(|each| json!(each.inside_rows())).collect();
        let count = fitting.len().min(2);
        assert_eq!(result["id"], id);
        assert_eq!(result["verdict"], ["none", "unique", "multiple"][count], "{clues:?}");
        for (index, field) in ["inside", "other"].into_iter().enumerate() {
            assert!(if index < count {
                fitting.contains(&result[field])
            } else {
                result[field].is_null()
            });
        }
        assert!(count == 0 || result["inside"] != result["other"]);
    }
}

#[test]
fn a_bad_line_gives_an_error_and_the_rest_go_on() {
    let lines = [
        "\u{feff}{\"id\":\"a\",\"clues\":[\"33\"]}".into(),
        r#"{"id":"b","clues":["37"]}"#.into(),
        r#"{"id":3,"clues":7}"#.into(),
        String::new(),
        "{\"clues\":".into(),
        ".".repeat(5 << 20),
        "322.3".into(),
        LINK.into(),
        "3x3t0:d4d".to_string(),
    ];
    let ran = feed("solve --batch - --json", lines.join("\r\n"));
    let brief = |result: &Value| json!([result["id"], result["verdict"], result["line"]]);
    let expected = json!([
        ["a", "unique", null],
        ["b", null, 2],
        [3, null, 3],
        [null, null, 5],
        [null, null, 6],
        [null, null, 7],
        [null, "unique", null],
        [null, "unique", null],
    ]);
    assert_eq!((ran.status, ran.objects().iter().map(brief).collect()), (2, expected));
    assert!(ran.objects()[1]["error"].as_str().unwrap().contains("row 1, column 2"));
    assert!(ran.objects()[4]["error"].as_str().unwrap().contains("4 MiB"));
}

#[test]
fn neither_no_solution_nor_a_timeout_is_a_failure() {
    let input = "{\"id\":\"a\",\"clues\":[\"0\"]}\n{\"id\":\"b\",\"clues\":[\"33\"]}";
    let ran = feed("solve --batch", input);
    assert_eq!((ran.status, ran.out.as_str()), (0, "a\tnone\nb\tunique\t11\n"));
    let ran = feed("solve --batch --timeout 0", input);
    assert_eq!((ran.status, ran.out.as_str()), (0, "a\tunknown\nb\tunknown\n"));
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut child = start("slitherlink convert --batch - --to text");
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("slither/2/1/33", "33"), ("3x3t0:d4d", ".../.4./...")] {
        writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert_eq!(finish(child).status, 0);
}

#[test]
fn a_file_of_records_survives_a_round_trip_through_links() {
    let links = run("convert --batch tests/data/loopy.jsonl --to puzzlink").out;
    let back = feed("convert --batch - --to json", links).objects();
    let records: Vec<&str> = include_str!("../data/loopy.jsonl").lines().collect();
    assert_eq!(back.len(), records.len());
    for (record, back) in records.into_iter().zip(back) {
        assert_eq!(serde_json::from_str::<Value>(record).unwrap()["clues"], back["clues"]);
    }
}

#[test]
fn every_line_ending_gives_the_same_lines() {
    // Enough lines for some ending to be split between two reads.
    let text = "1x1t0:4\n".repeat(30_000) + "\nnonsense";
    let results = |ending| {
        let ran = feed("convert --batch - --to loopy --json", text.replace('\n', ending));
        ran.objects()
    };
    let expected = results("\n");
    assert_eq!((expected.len(), &expected[30_000]["line"]), (30_001, &json!(30_002)));
    assert_eq!(results("\r\n"), expected);
    assert_eq!(results("\r"), expected);
}

#[test]
fn an_id_comes_back_exactly_as_it_was_written() {
    for id in ["12345678901234567890123", "1.10", "-0", "1e400", r#"{"b":1,"a":[2.50]}"#] {
        let lines = format!("{{\"id\":{id},\"clues\":[\"33\"]}}\n{{\"id\":{id},\"clues\":7}}\n");
        let opening = format!("{{\"id\":{id},");
        assert_eq!(feed("grade --batch --json", lines.clone()).out.matches(&opening).count(), 2);
        assert!(feed("grade --batch", lines).out.starts_with(&format!("{id}\teasy\n")));
    }
}

#[test]
fn only_an_empty_line_goes_without_a_result() {
    let text = "# Week 3: easy\n```\n1x1t0:4\n\n// from 12/03\n,,\n#/slitherlink/2/1/33\n";
    let results = feed("solve --batch --json", text).objects();
    let are_errors: Vec<_> = results.iter().map(|result| result["error"].is_string()).collect();
    assert_eq!(are_errors, [true, true, false, true, true, false]);
}

#[test]
fn what_is_no_batch_is_told_what_one_is() {
    for text in
        ["[\n{\n\"clues\": [\n\"33\"\n]\n}\n]", "322.3\n....2", "SAVEFILE:1:x\nGAME :5:Loopy"]
    {
        let results = feed("solve --batch", text).objects();
        let is_told = |result: &Value| result["error"].as_str().unwrap().contains("on each line");
        assert!(
            results.len() == text.lines().count() && results.iter().all(is_told),
            "{results:?}"
        );
    }
    run("solve --batch tests/data/pictures/loopy-print-1.png").assert_refused("is a picture");
}
