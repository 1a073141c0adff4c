//! Reading boards, and listing, solving and counting them.

use std::cell::Cell;

use gridtrace::queens::{Board, Strategy};
use proptest::{proptest, strategy::Strategy as _};

use crate::{
    oracle::{self, Drawing},
    seeded,
};

fn board(drawing: &Drawing) -> Board {
    Board::parse(&oracle::text(drawing)).unwrap()
}

fn refusal(text: &str) -> String {
    Board::parse(text).unwrap_err().to_string()
}

#[test]
fn list_solve_and_count_agree_with_the_oracle() {
    proptest!(seeded::config(400), |(drawing in oracle::boards(9))| {
        let (board, expected) = (board(&drawing), oracle::solutions(&drawing));
        let text = oracle::text(&drawing);
        assert_eq!(board.solutions().unwrap().collect::<Vec<_>>(), expected, "{text}");
        assert_eq!(board.count().unwrap(), expected.len() as u128, "{text}");
        match board.solve() {
            Some(columns) => assert!(expected.contains(&columns), "{text}"),
            None => assert!(expected.is_empty(), "{text}"),
        }
    });
}

/// Too large for the oracle, and large enough for look-ahead, restarts and 32-bit lanes.
#[test]
fn list_solve_and_count_agree_with_each_other_on_large_sparse_boards() {
    let solvable = Cell::new(0);
    let sparse =
        (13..=22_usize).prop_flat_map(|size| oracle::blocked_boards(size, 100 - 500 / size));
    proptest!(seeded::config(30), |(mut drawing in sparse)| {
        let size = drawing.len();
        if size % 2 == 0 {
            let planted = Board::new(size).unwrap().solve().unwrap();
            planted.iter().enumerate().for_each(|(row, &col)| drawing[row][col] = b'.');
        }
        let (board, text) = (board(&drawing), oracle::text(&drawing));
        let listed: Vec<_> = board.solutions().unwrap().collect();
        assert!(listed.is_sorted() && listed.iter().all(|found| oracle::solves(&drawing, found)));
        assert_eq!(board.count().unwrap(), listed.len() as u128, "{text}");
        assert_eq!(board.solve().is_some(), !listed.is_empty(), "{text}");
        solvable.update(|count| count + usize::from(!listed.is_empty()));
    });
    assert!((15..30).contains(&solvable.get()), "{solvable:?} of 30 boards have a solution");
}

#[test]
fn counts_match_the_published_sequence() {
    // OEIS A000170.
    let known = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2_680, 14_200, 73_712, 365_596];
    for (size, count) in (1..).zip(known) {
        assert_eq!(Board::new(size).unwrap().count().unwrap(), count, "N = {size}");
    }
}

#[test]
fn every_empty_board_but_two_has_a_solution() {
    for size in (1..=200).chain(999_995..=1_000_000) {
        let solution = Board::new(size).unwrap().solve();
        assert_eq!(solution.is_none(), size == 2 || size == 3, "N = {size}");
        assert!(solution.is_none_or(|found| found.len() == size && oracle::is_peaceful(&found)));
    }
}

#[test]
fn a_large_board_with_a_few_marks_is_completed() {
    let mut drawing = vec![vec![b'.'; 200]; 200];
    (drawing[0][0], drawing[77][100], drawing[1][2]) = (b'Q', b'Q', b'x');
    assert!(oracle::solves(&drawing, &board(&drawing).solve().unwrap()));
}

#[test]
fn too_many_rows_for_too_few_columns_is_seen_without_trying_every_order() {
    let mut drawing = vec![vec![b'.'; 60]; 60];
    drawing[..31].iter_mut().for_each(|row| row[30..].fill(b'x'));
    assert_eq!(board(&drawing).solve(), None);
    assert_eq!(board(&drawing).solutions().unwrap().next(), None);
}

fn shaped(size: usize, is_blocked: impl Fn(usize, usize) -> bool) -> Drawing {
    let row = |r| (0..size).map(|c| if is_blocked(r, c) { b'x' } else { b'.' }).collect();
    (0..size).map(row).collect()
}

/// The largest shape that leaves a solution, and the next. HiGHS finds those infeasible too.
#[test]
fn blocked_corners_bands_and_blocks_are_decided() {
    type Shape = fn(usize, usize, usize) -> bool;
    let shapes: [(usize, Shape, usize, usize); 4] = [
        (24, |r, c, k| r + (23 - c) < k, 11, 12),
        (32, |r, c, k| r.max(c) < k, 14, 15),
        (32, |r, c, k| r.abs_diff(c) < k, 6, 8),
        (32, |r, c, k| r < k && (2 * c).abs_diff(31) < k, 14, 16),
    ];
    for (size, blocks, possible, impossible) in shapes {
        let drawing = shaped(size, |r, c| blocks(r, c, possible));
        assert!(oracle::solves(&drawing, &board(&drawing).solve().unwrap()));
        let hopeless = board(&shaped(size, |r, c| blocks(r, c, impossible)));
        assert_eq!((hopeless.solve(), hopeless.solutions().unwrap().next()), (None, None));
    }
}

/// Each crowds its queens onto too few diagonals. A slice is a fixed amount of work.
#[test]
fn crowded_boards_are_decided_promptly_at_any_size() {
    type Shape = fn(usize, usize, usize) -> bool;
    let shapes: [Shape; 3] = [
        |r, c, n| r.max(c) < n / 2,
        |r, c, n| r.abs_diff(c) <= n / 4,
        |r, c, _| r % 2 + c % 2 == 2,
    ];
    for (size, blocks) in [63, 64, 65, 129, 200].into_iter().flat_map(|n| shapes.map(|it| (n, it)))
    {
        let mut slices = 0..1000;
        let answer =
            board(&shaped(size, |r, c| blocks(r, c, size))).solve_while(|| slices.next().is_some());
        assert_eq!(answer.unwrap(), None, "N = {size}");
    }
    let roomy = shaped(80, |r, c| r.max(c) < 32);
    assert!(oracle::solves(&roomy, &board(&roomy).solve().unwrap()));
}

#[test]
fn hopeless_beginnings_are_skipped_promptly() {
    let first = [
        0, 2, 4, 1, 3, 8, 10, 12, 14, 6, 22, 25, 27, 24, 21, 23, 29, 26, 28, 15, 11, 9, 7, 5, 17,
        19, 16, 13, 20, 18,
    ];
    let (mut solutions, mut slices) = (Board::new(30).unwrap().solutions().unwrap(), 0..2000);
    assert_eq!(solutions.next_while(|| slices.next().is_some()).unwrap().unwrap(), first);
    // Here the shares split a queen over the band that the first rows close.
    let (mut solutions, mut slices) = (Board::new(40).unwrap().solutions().unwrap(), 0..3000);
    let found = solutions.next_while(|| slices.next().is_some()).unwrap().unwrap();
    assert!(oracle::is_peaceful(&found));
}

#[test]
fn the_first_solution_of_a_large_board_is_the_first_in_textbook_order() {
    let is_solution = |step: &gridtrace::Step<_>| step.kind() == gridtrace::Kind::Solution;
    let board = Board::new(17).unwrap();
    let mut columns = vec![0; 17];
    for step in board.steps(Strategy::Textbook).unwrap().take_while(|step| !is_solution(step)) {
        if let [gridtrace::Change { at: gridtrace::Place::Cell(row, col), .. }] = *step.changes() {
            columns[usize::from(row)] = col.into();
        }
    }
    assert_eq!(board.solutions().unwrap().next(), Some(columns));
}

#[test]
fn published_blocked_boards_get_their_published_verdicts() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/queens/published/blocked.jsonl");
    let Ok(lines) = std::fs::read_to_string(path) else {
        // Written directly, since the test runner hides what a passing test prints.
        let note = b"The published blocked boards are not beside the checkout: left out.\n";
        return std::io::Write::write_all(&mut std::io::stderr(), note).unwrap();
    };
    assert_eq!(lines.lines().count(), 100);
    for line in lines.lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows = record["board"].as_array().unwrap().iter();
        let drawing: Drawing = rows.map(|row| row.as_str().unwrap().into()).collect();
        let solution = board(&drawing).solve();
        assert_eq!(solution.is_some(), record["solvable"], "{}", record["id"]);
        assert!(solution.is_none_or(|columns| oracle::solves(&drawing, &columns)));
    }
}

#[test]
fn a_board_is_read_however_it_was_typed() {
    let expected = Board::parse(".Q../..../...x/....").unwrap();
    for text in [
        ".Q..\n....\n...x\n....\n",
        "\u{feff}.Q..\r\n....\r\n...x\r\n....\r\n\r\n",
        "\n  . q . .\n  . . . .\n\n  . . . X\t\n  . . . .",
    ] {
        assert_eq!(Board::parse(text).unwrap(), expected, "{text:?}");
    }
    assert_eq!(Board::parse(" 8\n").unwrap(), Board::new(8).unwrap());
}

#[test]
fn a_bad_board_is_refused_with_its_cause_and_place() {
    for (text, expected) in [
        ("", "no board"),
        ("0", "at least 1"),
        ("1000001", "limit of 1000000"),
        ("99999999999999999999999", "limit of 1000000"),
        ("../.?", "“?” at row 2, column 2"),
        (".../../...", "row 2 has 2 squares"),
        ("Q../.../..Q", "row 1, column 1 and row 3, column 3 clash: they share a diagonal"),
        (".Q./.../.Q.", "share a column"),
    ] {
        assert!(refusal(text).contains(expected), "{text}: {}", refusal(text));
    }
    assert!(refusal(&".".repeat(5 << 20)).contains("4 MiB"));
}
