//! The Python listings, run under a tracer, are the oracle for lines, variables, calls and parents.

use std::process::Command;

use serde_json::{Value, json};

use crate::{
    Kind, Step,
    base::{lab::Inspect, solver::Solver},
    queens::{self, play::Draft, watch::Watched},
    slitherlink::{
        Layer, Puzzle,
        textbook::forest::{Forest, ForestEffect},
    },
};

/// What the program holds before each step, or `None` without Python.
fn follow(arguments: &[&str]) -> Option<Vec<Value>> {
    let mut python = Command::new("python3");
    python.current_dir(env!("CARGO_MANIFEST_DIR")).arg("tests/listings/follow.py").args(arguments);
    let output = python.output().inspect_err(|_| eprintln!("No Python was found.")).ok()?;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let moments = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    Some(moments.map(Result::unwrap).collect())
}

fn assert_same_calls<S: Inspect>(solver: &S, step: &Step<S::Reason>, moment: &Value) {
    let (ours, theirs) = (solver.stack(step).calls, moment["calls"].as_array().unwrap());
    assert_eq!(ours.len(), theirs.len(), "{ours:?} {moment}");
    for (call, frame) in ours.iter().zip(theirs) {
        assert_eq!(json!([call.function, call.line]), json!([frame["function"], frame["line"]]));
        for (name, value) in &call.variables {
            assert_eq!(json!(value), frame["locals"][name], "{name} in {moment}");
        }
    }
}

#[test]
fn the_queens_listing_takes_our_steps() {
    for board in ["5", "x...../....../...Q../....../....../.....x"] {
        let Some(moments) = follow(&["listings/queens.py", board]) else { return };
        let mut solver = Watched::new(Draft::parse(board).unwrap(), queens::Strategy::Textbook);
        for moment in &moments {
            let step = solver.next_step().unwrap();
            assert_same_calls(&solver, &step, moment);
        }
        assert_eq!(solver.next_step(), None);
    }
}

fn links(forest: &Forest) -> Vec<((u16, u16), (u16, u16))> {
    forest.dots.iter().map(|dot| (dot.dot, dot.parent)).filter(|(dot, up)| dot != up).collect()
}

/// The step's unions lead from one forest to the other, and its finds follow the parents.
fn assert_operations_fit(before: &Forest, after: &Forest) {
    let mut parents: std::collections::BTreeMap<_, _> = links(before).into_iter().collect();
    for operation in &after.operations {
        if let (ForestEffect::Undone, Some((child, root))) = (operation.effect, operation.union) {
            assert_eq!(parents.remove(&child), Some(root));
        }
        for find in &operation.finds {
            let way = std::iter::successors(Some(find[0]), |dot| parents.get(dot).copied());
            assert_eq!(*find, way.collect::<Vec<_>>());
        }
        let [first, second] = operation.finds.each_ref().map(|find| find.last());
        assert_eq!(first == second, operation.union.is_none());
        match operation.effect {
            ForestEffect::Drawn => parents.extend(operation.union),
            ForestEffect::Refused => assert_eq!(first, second),
            ForestEffect::Undone => {}
        }
    }
    assert_eq!(parents.into_iter().collect::<Vec<_>>(), links(after));
}

#[test]
fn the_slitherlink_listing_takes_our_steps_with_our_union_find() {
    let cases: [(&str, &str, &[Layer]); 5] = [
        ("3..2./.2..1/..2../1...3", "", &[]),
        ("3.3./..../.3.3", "", &[]),
        ("2.3/.2./3..", "clues", &[Layer::Clues]),
        ("3.3/.2./3.2", "vertices", &[Layer::Vertices]),
        ("3.3/...", "clues,loops", &[Layer::Clues, Layer::Loops]),
    ];
    for (board, names, without) in cases {
        let Some(moments) = follow(&["listings/slitherlink.py", board, names]) else { return };
        let mut solver = Puzzle::drawn(board).textbook_steps(without).0;
        let mut before = solver.forest(None).unwrap();
        for moment in &moments {
            let step = solver.next_step().unwrap();
            assert_same_calls(&solver, &step, moment);

            type Dot = (String, u16, u16);
            let theirs: Vec<(Dot, Dot)> = serde_json::from_value(moment["parent"].clone()).unwrap();
            let mut theirs: Vec<_> = theirs.iter().map(|(a, b)| ((a.1, a.2), (b.1, b.2))).collect();
            theirs.sort();
            assert_eq!(links(&before), theirs);
            let after = solver.forest(Some(&step)).unwrap();
            assert_operations_fit(&before, &after);
            if step.reason() == "early-loop" {
                assert_eq!(
                    (step.kind, after.operations[0].effect),
                    (Kind::Deduce, ForestEffect::Refused)
                );
            }
            before = after;
        }
        assert_eq!(solver.next_step(), None);
    }
}
