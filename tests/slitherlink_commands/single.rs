//! One puzzle at a time: where it comes from, what is printed, and the exit status.

use std::{collections::HashMap, fs, io::Read};

use serde_json::{Value, json};

use super::{LINK, feed, finish, run, start};

#[test]
fn solve_draws_the_loop_and_gives_the_verdict() {
    let ran = run("solve 33");
    assert_eq!(ran.out, "+---+---+\n| 3   3 |\n+---+---+\n\nThe solution is unique.\n");
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""));

    let mut object = run(&format!("solve {LINK} --json")).object();
    assert!(object["micros"].take().is_u64());
    let expected = json!({
        "rows": 4, "cols": 5, "clues": ["322.3", "....2", "120.3", ".33.."], "verdict": "unique",
        "inside": ["10111", "10100", "11111", "10100"], "other": null, "micros": null,
    });
    assert_eq!(object, expected);
}

#[test]
fn each_verdict_has_its_exit_status() {
    for (arguments, verdict, status) in
        [("../..", "multiple", 0), ("0", "none", 1), ("33 --timeout 0", "unknown", 3)]
    {
        let ran = run(&format!("solve {arguments} --json"));
        assert_eq!((&ran.object()["verdict"], ran.status), (&json!(verdict), status));
        assert_eq!(ran.object()["inside"].is_null(), verdict != "multiple");
        assert_eq!(run(&format!("solve {arguments}")).status, status);
    }
}

#[test]
fn marks_count_only_with_from_marks() {
    let verdict = |record: &str, flag| feed(&format!("solve - --json{flag}"), record).object();
    let wrong = r#"{"clues":["33"],"lines":[["v",0,1]]}"#;
    assert_eq!(verdict(wrong, "")["verdict"], "unique");
    assert_eq!(verdict(wrong, " --from-marks")["verdict"], "none");
    let deciding = r#"{"clues":[".."],"crosses":[["v",0,0]]}"#;
    assert_eq!(verdict(deciding, " --from-marks")["inside"], json!(["01"]));
}

#[test]
fn a_puzzle_is_a_file_or_standard_input_or_its_own_text() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle.txt");
    let text = "数回\r\n－３\r\n３－\r\n";
    let utf16 =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::write(&file, utf16).unwrap();
    assert_eq!(run(&format!("convert {} --to text", file.display())).out, ".3\n3.\n");
    assert_eq!(feed("convert - --to text", text).out, ".3\n3.\n");
    assert_eq!(run("convert -3/3- --to text").out, ".3\n3.\n");
}

#[test]
fn another_encoding_spoils_only_what_is_written_in_it() {
    assert_eq!(feed("convert - --to text", b"R\xe4tsel\n.3\n3.\n").out, ".3\n3.\n");
    feed("convert - --to text", b"\xb73\n3\xb7\n").assert_refused("save it as UTF-8");
}

#[test]
fn a_name_goes_into_a_record_and_comes_out_of_it() {
    let record = feed("convert - --to json", "Monday\n.3\n3.\n").out;
    assert_eq!(feed("convert - --to json", record).object()["name"], "Monday");
}

#[test]
fn a_tiling_may_be_named_in_capitals() {
    let made = run("generate 3x3 --tiling Honeycomb --seed 1 --json").object();
    assert_eq!(made["tiling"], "honeycomb");
}

#[test]
fn bad_input_and_usage_are_refused_with_the_cause() {
    run("solve 3.5/... --json").assert_refused("clue 5 at row 1, column 3");
    run("solve no-such-file.txt").assert_refused("Cannot read no-such-file.txt");
    run("solve puzzles/12").assert_refused("no file “puzzles/12”");
    run("solve --jsno").assert_refused("no such option");
    run("trace --jsno 33").assert_refused("--jsno");
    run("solve tests/data").assert_refused("Cannot read tests/data");
    run("solve slither/300/300/").assert_refused("256×256");
    feed("solve -", vec![b'.'; 5 << 20]).assert_refused("4 MiB");
    feed("solve -", "").assert_refused("empty");
    run("solve").assert_refused("<PUZZLE>");
    run("solve 33 --timeout soon").assert_refused("number of seconds");
    run("convert 33 --to png").assert_refused("puzzlink, pzprv3, loopy");
}

#[test]
fn convert_writes_each_format_and_warns_on_standard_error() {
    for format in ["puzzlink", "pzprv3", "loopy", "text", "ascii", "json"] {
        let written = run(&format!("convert {LINK} --to {format}"));
        assert_eq!(written.errors, "");
        assert_eq!(feed("convert - --to puzzlink", written.out).out.trim(), LINK);
    }
    assert!(run("convert 33 --to svg").out.starts_with("<svg "));
    let lossy = feed("convert - --to text --json", r#"{"clues":["33"],"lines":[["h",0,0]]}"#);
    assert_eq!(lossy.object(), json!({ "format": "text", "text": "33" }));
    assert!(lossy.errors.starts_with("warning: This format holds no lines"), "{lossy:?}");
}

#[test]
fn a_trace_replays_to_the_first_solution() {
    for strategy in ["textbook", "human"] {
        let steps = run(&format!("trace 212/1.1/212 --strategy {strategy} --json")).objects();
        let mut board = HashMap::<String, Value>::new();
        for change in steps.iter().flat_map(|step| step["changes"].as_array().unwrap()) {
            let before = board.insert(change["at"].to_string(), change["to"].clone());
            assert_eq!(before.unwrap_or(json!("unknown")), change["from"]);
        }
        assert_eq!(board.values().filter(|&mark| mark == "line").count(), 12);
        let solution = steps.iter().position(|step| step["kind"] == "solution");
        assert_eq!(solution, Some(steps.len() - 1));
    }
    assert_eq!(run("trace 212/1.1/212 --limit 3").out.lines().count(), 3);
    assert_eq!(run("trace 0").status, 1);
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for arguments in ["trace slither/100/100/ --json", "solve slither/100/100/"] {
        let mut child = start(&format!("slitherlink {arguments}"));
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let ran = finish(child);
        assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        let script = finish(start(&format!("completions {shell}"))).out;
        assert!(script.contains("slitherlink") && script.contains("from-marks"), "{shell}");
    }
}

#[test]
fn a_missing_command_is_answered_with_those_that_may_come() {
    run("212/1.1/212").assert_refused("the commands here are solve, trace, hint");
    super::finish(super::start("solve 33")).assert_refused("here are queens, slitherlink");
}
