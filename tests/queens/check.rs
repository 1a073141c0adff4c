//! `gridtrace queens check`, held to the oracle's solutions.

use proptest::{collection::vec, prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::{oracle, seeded};

fn check(arguments: &[&str]) -> (i32, String) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gridtrace"));
    let output = command.args(["queens", "check"]).args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn solutions(size: usize) -> Vec<Vec<usize>> {
    oracle::solutions(&vec![vec![b'.'; size]; size])
}

proptest! {
    #![proptest_config(seeded::config(40))]

    #[test]
    fn finds_what_is_wrong_repeated_and_missing(
        size in 4..8_usize,
        picks in vec((any::<Index>(), any::<Option<Index>>()), 2..12),
    ) {
        let all = solutions(size);
        let list: Vec<Vec<usize>> = picks.iter().map(|(pick, swap)| {
            let mut columns = pick.get(&all).clone();
            columns.swap(0, swap.map_or(0, |at| at.index(size)));
            columns
        }).collect();
        let (status, out) = check(&[&format!("{list:?}"), "--json"]);
        let review: Value = serde_json::from_str(&out).unwrap();

        let listed = |field: &str| -> Value {
            review[field].as_array().unwrap().iter().map(|fault| fault["index"].clone()).collect()
        };
        let (right, wrong): (Vec<_>, Vec<_>) = (0..list.len()).partition(|&at| all.contains(&list[at]));
        let repeated: Vec<_> = right.into_iter().filter(|&at| list[..at].contains(&list[at])).collect();
        let missing: Vec<_> = all.iter().filter(|columns| !list.contains(columns)).collect();
        assert_eq!([listed("wrong"), listed("repeated")], [json!(wrong), json!(repeated)]);
        assert_eq!(review["missing"], json!(missing));
        assert_eq!(status == 0, wrong.len() + repeated.len() + missing.len() == 0);
    }
}

#[test]
fn says_it_in_words() {
    let eight = format!("{:?}", solutions(8));
    for (arguments, status, words) in [
        (&[eight.as_str()][..], 0, "All 92 solutions for 8 queens are here, each once.\n"),
        (&["2 4 1 3"], 0, "This is a solution"),
        (&["1 2 4 3"], 1, "row 1, column 1 and row 2, column 2 clash: they share a diagonal"),
        (&[".Q../..../..../...."], 1, "has 1 queen, and needs 4"),
        (
            &["2413\n2413"],
            1,
            "Board 2: This is a solution, but the same as board 1.\nMissing: 2 0 3 1\n",
        ),
        (&["2 4 1 3\n3 1 4 2\n1 3 5 2 4"], 0, "All 3 boards are solutions, for N = 4, 5."),
        (&["2 4 1 3\n3 1 4 2\n1 3 5 2 4", "--board", "4"], 1, "Board 3: This board has 5 rows"),
        (&[".Q../...Q/Q.../..Q.\n..Q./Q../...Q/.Q.."], 2, "Board 2: I could not read this."),
        (&["2413", "--board", "..../Q.../..../...."], 1, "the fixed queen at row 2, column 1"),
        (&["92"], 2, ""),
        (&["0 2 4 1 3\n1 4 2 0 3"], 1, "These are the 2 fundamental solutions. The other 8"),
        (
            &["2413\n3142", "--board", ".x../..../..../...."],
            1,
            "Board 1: This board has a queen on",
        ),
        (&["[[0,1,2,3,4,5,6,7,8,9,10,11,12,13],[0,1,2]]", "--board", "14"], 1, "only up to N = 13"),
        (&["missing.txt"], 2, ""),
    ] {
        let ran = check(arguments);
        assert!(ran.0 == status && ran.1.contains(words), "{arguments:?}: {ran:?}");
    }
}
