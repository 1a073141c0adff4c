//! `gridtrace queens`, run as a program.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridtrace");
const FROZEN_CHECKPOINT: &str = include_str!("../data/checkpoints/version-1.json");

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    errors: String,
}

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).arg("queens").args(arguments.split(' '));
    command
}

fn run_in(folder: &Path, arguments: &str) -> Ran {
    let output = command(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap();
    Ran { status, out: text(output.stdout), errors: text(output.stderr) }
}

fn run(arguments: &str) -> Ran {
    run_in(Path::new("."), arguments)
}

fn objects(arguments: &str) -> Vec<Value> {
    let out = run(&format!("{arguments} --json")).out;
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn count(arguments: &str) -> u64 {
    run(&format!("count {arguments}")).out.trim().parse().unwrap()
}

#[test]
fn list_prints_the_textbook_lines() {
    let expected = "0 2 4 1 3\n0 3 1 4 2\n1 3 0 2 4\n1 4 2 0 3\n2 0 3 1 4\n\
                    2 4 1 3 0\n3 0 2 4 1\n3 1 4 2 0\n4 1 3 0 2\n4 2 0 3 1\nsum = 10\n";
    assert_eq!(run("list 5").out, expected);
    assert_eq!(run("list 8 --limit 1").out, "0 4 7 5 2 6 1 3\nsum = 1\n");
}

#[test]
fn fundamental_solutions_are_one_of_each_class() {
    for (size, classes) in [(1, 1), (4, 1), (5, 2), (6, 1), (7, 6), (8, 12), (9, 46), (10, 92)] {
        assert_eq!(objects(&format!("list {size} --fundamental")).len(), classes, "N = {size}");
    }
    // The least of its class is ruled out, so the one that is left stands for it.
    assert_eq!(run("list .x../..../..../.... --fundamental").out, "2 0 3 1\nsum = 1\n");
}

#[test]
fn json_has_the_promised_fields() {
    assert_eq!(objects("list 4 --limit 1"), [json!({ "columns": [1, 3, 0, 2] })]);
    assert_eq!(objects("solve ..Q./..../..../...."), [json!({ "columns": [2, 0, 3, 1] })]);
    assert_eq!(objects("solve 3"), [json!({ "columns": null })]);
    assert_eq!(objects("count 8"), [json!({ "count": "92" })]);
    let text = "Nothing attacks row 1, column 1, so a queen goes there.";
    let first = json!({
        "kind": "guess", "depth": 1, "reason": "safe", "premises": [],
        "changes": [{ "at": ["cell", 0, 0], "from": "empty", "to": "queen" }],
        "text": text, "outline": [{ "text": text, "shows": [["cell", 0, 0]] }],
    });
    assert_eq!(objects("trace 4 --limit 1"), [first]);
}

#[test]
fn running_out_of_time_is_no_answer() {
    let ran = run("solve ..Q./..../..../.... --timeout 0 --json");
    let object: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, object), (3, json!({ "columns": null, "verdict": "unknown" })));
    assert_eq!(run("solve ..Q./..../..../.... --timeout 60").out, "2 0 3 1\n");
    assert_eq!(run("solve 8 --timeout soon").status, 2);
}

#[test]
fn a_list_that_runs_out_of_time_has_no_sum() {
    let ran = run("list 20 --timeout 0.2");
    assert!(ran.status == 3 && !ran.out.contains("sum"), "{ran:?}");
    assert!(ran.errors.contains(&format!("after {} solution", ran.out.lines().count())), "{ran:?}");
    assert_eq!(objects("list 8 --timeout 0"), [json!({ "columns": null, "verdict": "unknown" })]);
    assert_eq!(run("list 4 --timeout 60").out, "1 3 0 2\n2 0 3 1\nsum = 2\n");
}

#[test]
fn two_and_three_say_that_there_is_no_solution() {
    for (verb, status) in [("list", 1), ("solve", 1), ("trace", 1), ("count", 0)] {
        for size in [2, 3] {
            let ran = run(&format!("{verb} {size}"));
            assert_eq!(ran.status, status, "{ran:?}");
            assert!((ran.out + &ran.errors).contains("There is no solution"), "{verb} {size}");
        }
    }
    assert_eq!(run("trace 3 --strategy repair").status, 3, "giving up proves nothing");
}

#[test]
fn bad_input_is_refused_by_name() {
    for (arguments, expected) in [
        ("list 0", "at least 1"),
        ("solve eight", "“eight” is not a whole number"),
        ("solve -4", "“-4” is not a whole number"),
        ("list 65", "limit of 64"),
        ("trace 65", "limit of 64"),
        ("count 29", "limit of 28"),
        ("solve 1000001", "limit of 1000000"),
        ("count Q./.Q", "row 1, column 1 and row 2, column 2"),
        ("count 8 --shard 0/2", "K from 1 to M"),
        ("count 8 --shard 3/2", "K from 1 to M"),
        ("count 8 --threads 0", "--threads"),
        ("count 8 --checkpoint no/such/folder.json", "no/such/folder.json"),
    ] {
        let ran = run(arguments);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.errors.contains(expected), "{ran:?}");
    }
}

#[test]
fn a_board_comes_from_a_file_or_standard_input() {
    let (folder, rows) = (tempfile::tempdir().unwrap(), "..Q.\r\n....\r\n....\r\n....\r\n");
    fs::write(folder.path().join("board.txt"), rows).unwrap();
    assert_eq!(run_in(folder.path(), "solve board.txt").out, "2 0 3 1\n");

    let mut piped = command(folder.path(), "count -");
    let mut child = piped.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(rows.as_bytes()).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"1\n");
}

#[test]
fn a_closed_pipe_ends_an_endless_trace_quietly() {
    let mut endless = command(Path::new("."), "trace 40");
    let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn threads_and_shards_do_not_change_the_total() {
    for threads in [1, 2, 7] {
        assert_eq!(count(&format!("11 --threads {threads}")), 2_680);
    }
    assert_eq!((1..=5).map(|k| count(&format!("11 --shard {k}/5"))).sum::<u64>(), 2_680);
}

#[test]
fn a_count_that_is_killed_resumes_to_the_same_total() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |name: &str| {
        let record: Value =
            serde_json::from_slice(&fs::read(folder.path().join(name)).ok()?).unwrap();
        Some((record["done"].as_u64()?, record["jobs"].as_u64()?))
    };
    // Whatever the machine's speed, some board takes long enough to be caught half done.
    for (size, total) in [(15, 2_279_184), (16, 14_772_512), (17, 95_815_104), (18, 666_090_624)] {
        let name = format!("{size}.json");
        let arguments = format!("count {size} --checkpoint {name}");
        let mut child = command(folder.path(), &arguments).stdout(Stdio::null()).spawn().unwrap();
        while child.try_wait().unwrap().is_none() && saved(&name).is_none_or(|(done, _)| done == 0)
        {
            std::thread::sleep(Duration::from_millis(5));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        let (done, jobs) = saved(&name).unwrap();
        if done < jobs {
            assert_eq!(run_in(folder.path(), &arguments).out, format!("{total}\n"));
            return assert_eq!(saved(&name), Some((jobs, jobs)));
        }
    }
    panic!("every count ended before it could be killed");
}

/// It was saved part of the way through, so this also holds the jobs to their order.
#[test]
fn a_checkpoint_of_version_1_still_resumes() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("saved.json"), FROZEN_CHECKPOINT).unwrap();
    assert_eq!(run_in(folder.path(), "count 13 --checkpoint saved.json").out, "73712\n");
}

#[test]
fn a_file_that_is_not_this_counts_checkpoint_is_refused_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.json");
    let edited = |from, to| FROZEN_CHECKPOINT.replace(from, to);
    for (job, contents, expected) in [
        ("12", FROZEN_CHECKPOINT.into(), "another job: shard 1/1 of board 13"),
        ("13 --shard 1/2", FROZEN_CHECKPOINT.into(), "another job"),
        ("13", edited(r#""version":1"#, r#""version":2"#), "version 2"),
        ("13", edited(r#""count":""#, r#""count":"1"#), "damaged"),
        ("13", FROZEN_CHECKPOINT[..40].into(), "damaged"),
        ("13", "A shopping list".into(), "not a checkpoint"),
    ] {
        fs::write(&path, &contents).unwrap();
        let ran = run_in(folder.path(), &format!("count {job} --checkpoint saved.json"));
        assert!(ran.status == 2 && ran.errors.contains(expected), "{ran:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), contents);
    }
}

#[test]
fn the_recipe_for_gnu_parallel_adds_up() {
    if Command::new("parallel").arg("--version").output().is_err() {
        let note = b"GNU parallel is not installed, so its recipe is left out.\n";
        return std::io::stderr().write_all(note).unwrap();
    }
    let recipe = "parallel --halt now,fail=1 \
        gridtrace queens count 12 --threads 1 --shard {}/8 --checkpoint 12-{}.json \
        ::: $(seq 8) > counts.txt && echo $(($(paste -sd+ counts.txt)))";
    let folder = tempfile::tempdir().unwrap();
    let programs = Path::new(PROGRAM).parent().unwrap().display();
    let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    let mut shell = Command::new("bash");
    shell.args(["-c", recipe]).current_dir(&folder).env("PATH", path).env("HOME", folder.path());
    let output = shell.output().unwrap();
    assert_eq!(output.stdout, b"14200\n", "{output:?}");
}
