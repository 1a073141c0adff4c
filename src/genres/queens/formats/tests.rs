use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::Value;

use super::{Setup, read_all, setup::Entry};
use crate::{queens::board::symbol, testkit::seeded};

fn drawn(setup: &Setup) -> String {
    let marks = setup.all_marks();
    let rows = marks.chunks(setup.size).map(|row| row.iter().copied().map(symbol).collect());
    rows.collect::<Vec<String>>().join("/")
}

/// In `boards`, a faulty one is given as `!` and the gist of its error.
fn is_read_as_it_says(vector: &Value) -> bool {
    let (boards, warnings) = match read_all(vector["text"].as_str().unwrap()) {
        Ok(listing) => (listing.boards, listing.warnings),
        Err(error) => (vec![Err(error)], Vec::new()),
    };
    let expected = vector["boards"].as_array().unwrap();
    let agrees = |(board, expected): (&Entry, &str)| match board {
        Ok(setup) => drawn(setup) == expected,
        Err(error) => expected.strip_prefix('!').is_some_and(|it| error.to_string().contains(it)),
    };
    boards.len() == expected.len()
        && boards.iter().zip(expected.iter().filter_map(Value::as_str)).all(agrees)
        && warnings.is_empty() == vector["warns"].is_null()
}

#[test]
fn every_vector_is_read_or_refused_as_it_says() {
    let lines = include_str!("../../../../tests/data/queens-vectors.jsonl").lines();
    let vectors = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let wrong = vectors.filter(|vector| !is_read_as_it_says(vector));
    assert_eq!(wrong.map(|vector| vector["note"].to_string()).collect::<Vec<_>>(), [""; 0]);
}

proptest! {
    #![proptest_config(seeded::config(300))]

    #[test]
    fn a_list_is_read_back_however_it_is_printed(
        orders in (4..13_usize).prop_flat_map(|size| {
            vec(Just((0..size).collect::<Vec<_>>()).prop_shuffle(), 1..4)
        }),
        (empty, queen) in select(&[(".", "Q"), ("0", "1"), ("_", "Q"), ("-", "q")][..]),
        between in select(&["", " ", ", ", "\t", " | "][..]),
        gap in select(&["\n", "\n\n", "\nNext:\n"][..]),
    ) {
        let rows = |order: &Vec<usize>, empty, queen, between| -> Vec<String> {
            let row = |&at| (0..order.len()).map(|col| if col == at { queen } else { empty }).collect();
            order.iter().map(row).map(|row: Vec<&str>| row.join(between)).collect()
        };
        let each = |write: &dyn Fn(&Vec<usize>) -> String| orders.iter().map(write).collect::<Vec<_>>();
        let expected = each(&|order| rows(order, ".", "Q", "").join("/"));
        for text in [
            each(&|order| rows(order, empty, queen, between).join("\n")).join(gap),
            format!("[{}]", each(&|order| format!("{:?}", rows(order, empty, queen, ""))).join(",")),
            format!("{orders:#?}"),
            each(&|order| order.iter().map(|col| format!("{} ", col + 1)).collect()).join(gap),
            each(&|order| format!("{:?}", order.iter().enumerate().collect::<Vec<_>>())).join(gap),
        ] {
            let boards = read_all(&text).unwrap().boards;
            let boards: Vec<_> = boards.iter().map(|board| drawn(board.as_ref().unwrap())).collect();
            assert_eq!(boards, expected, "{text}");
        }
    }
}
