//! `generate`

use serde_json::json;

use super::{LINK, feed, oracle, run};

#[test]
fn the_oracle_finds_only_the_stated_solution() {
    let loops = oracle::all_loops(3, 5);
    let records = run("generate 5x3 --seed 4 --count 20 --json").objects();
    assert_eq!(records.len(), 20);
    for (record, seed) in records.iter().zip(4..) {
        let clues: Vec<String> = serde_json::from_value(record["clues"].clone()).unwrap();
        let fitting = loops.iter().filter(|each| each.meets(&clues));
        let fitting: Vec<_> = fitting.map(|each| each.inside_rows()).collect();
        assert_eq!(
            (json!(fitting), json!(seed)),
            (json!([record["inside"]]), record["seed"].clone())
        );
    }
    assert_eq!(run("generate 5x3 --seed 9 --json").object(), records[5]);
}

#[test]
fn grade_agrees_with_what_was_asked_for() {
    for grade in ["easy", "medium", "hard", "expert"] {
        let asked = format!("generate 8x7 --grade {grade} --seed 1 --count 2 --symmetry rotate");
        let links = run(&format!("{asked} --to puzzlink")).out;
        assert_eq!(feed("grade --batch -", links).out, format!("{grade}\n{grade}\n"));
    }
}

#[test]
fn a_puzzle_needs_the_technique_that_was_asked_for() {
    for name in ["corner-three", "diagonal-chain", "neck", "what-if", "nested-what-if"] {
        let puzzle = run(&format!("generate 6x6 --technique {name} --seed 1")).out;
        let report = feed("grade - --json", puzzle).object();
        assert!(report["techniques"][name].as_u64() > Some(0), "{name}: {report}");
    }
    let ran = run("generate 1x2 --technique neck --seed 1");
    assert!(ran.status == 1 && ran.out.is_empty() && ran.errors.contains("1×2"), "{ran:?}");
    run("generate 6x6 --technique neck --grade easy --seed 1").assert_refused("Hard");
    run("generate 6x6 --technique swordfish").assert_refused("swordfish");
}

#[test]
fn a_random_seed_is_told_so_that_the_puzzle_can_be_made_again() {
    let first = run("generate 6x5");
    let seed = first.errors.split(' ').find(|word| word.parse::<u64>().is_ok()).unwrap();
    assert_eq!(run(&format!("generate 6x5 --seed {seed}")).out, first.out);
    assert_eq!(first.out.lines().map(str::len).collect::<Vec<_>>(), [6; 5]);
}

#[test]
fn a_loop_is_drawn_or_shaded_or_solved_for() {
    let inside = json!(["10111", "10100", "11111", "10100"]);
    let drawing = run(&format!("solve {LINK}")).out.replace("The solution is unique.", "");
    let shaded = json!({ "clues": vec!["....."; 4], "shading": inside }).to_string();
    for board in [&drawing, &shaded, "10111/10100/11111/10100", LINK] {
        assert_eq!(feed("generate 5x4 --seed 1 --loop - --json", board).object()["inside"], inside);
    }
    run("generate 3x1 --loop 101").assert_refused("2 separate loops");
    run("generate 2x2 --loop ../..").assert_refused("shows no loop");
    run(&format!("generate 4x5 --loop {LINK}")).assert_refused("5×4");
}

#[test]
fn what_cannot_be_made_is_told_from_what_may_not_be_asked() {
    let ran = run("generate 1x1 --grade expert --json");
    assert!(ran.status == 1 && ran.out.is_empty() && ran.errors.contains("1×1"), "{ran:?}");
    assert_eq!(run("generate 1x1 --json").object()["grade"], "easy");
    run("generate 101x5").assert_refused("100×100");
    run("generate 999x999").assert_refused("100×100");
    run("generate 0x5").assert_refused("no cells");
    run("generate big").assert_refused("width first");
    run("generate 5x5 --grade brutal").assert_refused("easy, medium, hard, expert");
}
