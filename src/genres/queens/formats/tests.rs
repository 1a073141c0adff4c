use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::Value;

use super::{Setup, read_all, setup::Entry};
use crate::{
    queens::{
        Board,
        board::symbol,
        review::{Judgement, Review},
    },
    testkit::seeded,
};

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

#[test]
fn no_right_answer_is_called_wrong() {
    for line in include_str!("../../../../tests/data/queens-printed.jsonl").lines() {
        let vector: Value = serde_json::from_str(line).unwrap();
        match Review::of_text(vector["text"].as_str().unwrap(), None) {
            Ok(review) => assert!(review.is_faultless(), "{line}: {}", review.summary),
            Err(_) => assert_eq!(vector["expect"], "read-or-refused", "{line}"),
        }
    }
}

type Style = fn(usize, &[usize]) -> String;

fn each(columns: &[usize], between: &str, write: impl Fn(usize, usize) -> String) -> String {
    columns.iter().enumerate().map(|(row, &col)| write(row, col)).collect::<Vec<_>>().join(between)
}

fn row(all: &[usize], col: usize, [queen, empty, between]: [&str; 3]) -> String {
    each(all, between, |at, _| if at == col { queen } else { empty }.into())
}

fn grid(all: &[usize], symbols: [&str; 3]) -> String {
    each(all, "\n", |_, col| row(all, col, symbols))
}

fn list(all: &[usize], between: &str) -> String {
    each(all, between, |_, col| (col + 1).to_string())
}

/// Ways to print solution number `k`.
const STYLES: &[Style] = &[
    |_, b| grid(b, ["X", ".", " "]) + "\n",
    |_, b| grid(b, ["X", "O", ""]) + "\n",
    |_, b| grid(b, ["Q", "X", " "]),
    |_, b| grid(b, ["Q", "+", " "]) + "\n=====",
    |_, b| grid(b, ["Q", "-", ""]) + "\n" + &"-".repeat(b.len()),
    |_, b| grid(b, ["Q", "*", "\t"]) + "\n********************",
    |_, b| grid(b, ["👑", "⬜\u{fe0f}", ""]) + "\n",
    |_, b| grid(b, ["●", "○", " "]) + "\n",
    |_, b| grid(b, ["\u{1b}[31mQ\u{1b}[0m", ".", " "]) + "\n",
    |_, b| grid(b, ["8", "0", " "]) + "\n",
    |_, b| grid(b, ["[Q]", "[ ]", ""]) + "\n",
    |_, b| grid(b, ["true", "false", " "]) + "\n",
    |k, b| format!("第{k}种解法：\n{}", grid(b, ["皇", "口", " "])),
    |k, b| format!("Lösung {k}\n{}", grid(b, ["D", "_", " "])),
    |k, b| format!("{k}-\n{}\n", grid(b, ["1", "0", "  "])),
    |k, b| format!("{k}\n{}", grid(b, ["Q", ".", ""])),
    |k, b| format!("Solution {k}/92 (found at 0.01 s)\n{}", grid(b, ["1", "0", ""])),
    |k, b| format!("No. {k}: {b:?}\n{}\n", grid(b, ["1", "0", " "])),
    |_, b| each(b, "\n", |r, c| row(b, c, [&(r + 1).to_string(), "0", " "])) + "\n",
    |_, b| each(b, "\n", |r, c| row(b, c, [&format!("Q{}", r + 1), "--", " "])) + "\n",
    |_, b| each(b, "\n", |r, c| format!("Row {r}: {}", row(b, c, ["Q", ".", " "]))) + "\n",
    |_, b| each(b, "\n", |r, c| format!("{} | {} |", b.len() - r, row(b, c, ["Q", " ", " | "]))),
    |_, b| each(b, "\n", |_, c| format!("|{}|\n-----------------", row(b, c, ["_Q_", "___", "|"]))),
    |_, b| each(b, "\n", |_, c| format!("['{}']", row(b, c, ["Q", " ", "', '"]))) + "\n",
    |_, b| format!("['{}']", each(b, "', '", |_, c| row(b, c, ["Q", ".", " "]))),
    |_, b| format!("['{}']", each(b, "', '", |_, c| row(b, c, ["Q", " ", ""]))),
    |_, b| each(b, " ", |_, c| row(b, c, ["Q", ".", ""])),
    |_, b| each(b, " ", |_, c| row(b, c, ["1", "0", " "])),
    |k, b| format!("{k}\t{}", list(b, " ")),
    |k, b| format!("{k}. {}", list(b, ", ")),
    |k, b| format!("Solution {k}  {}", list(b, " ")),
    |k, b| format!("Решение №{k} -> {} ok", list(b, "-")),
    |k, b| format!("[{k}] {}", list(b, "\t")),
    |_, b| format!("Qs = [{}] ;", list(b, ",")),
    |_, b| format!("q = array1d(1..{}, [{}]);\n----------", b.len(), list(b, ", ")),
    |_, b| format!("[\n  {}\n]", list(b, ",\n  ")),
    |_, b| list(b, "\n") + "\n",
    |_, b| each(b, " ", |_, c| format!("{c}.000e+00")),
    |k, b| format!("Answer: {k}\n{}", each(b, " ", |r, c| format!("queen({},{})", r + 1, c + 1))),
    |_, b| format!("S = [{}] ;", each(b, ", ", |r, c| format!("{}/{}", r + 1, c + 1))),
    |_, b| format!("[{}]", each(b, ",", |r, c| format!("{}-{}", r + 1, c + 1))),
    |_, b| format!("{{{}}}", each(b, ", ", |r, c| format!("{r}: {c}"))),
    |_, b| format!("[{}]", each(b, ",", |r, c| format!("{{\"row\":{r},\"col\":{c}}}"))),
    |k, b| {
        format!("Solution {k}\n{}", each(b, "\n", |r, c| format!("Queen {} -> column {c}", r + 1)))
    },
    |_, b| each(b, "\n", |r, c| format!("Queen {} is at ({r}, {c})", r + 1)) + "\n",
    |_, b| each(b, "\n", |r, c| format!("{r} {c}")),
    |_, b| each(b, " ", |r, c| format!("{}{}", char::from(b'a' + c as u8), b.len() - r)),
];

/// What programs print before and after their solutions.
const CHATTER: [(&str, &str); 6] = [
    ("", ""),
    ("Enter the number of queens: ", "\nTotal: 10\nTime: 0.0010\n"),
    ("请输入皇后个数：\n", "\n共有 4 种解法，耗时 1ms\n"),
    (
        "clingo version 5.4.0\nSolving...\n",
        "\nModels : 2\nCalls : 1\nTime : 0.003s (Solving: 0.00s)\n",
    ),
    (
        "[INFO] 2024-01-02 10:00:01 start (N=5)\n==========\n",
        "\n\n10\n0.001\nreal\t0m0.003s\nfalse.\n",
    ),
    (
        "*** N-Queens ***\n\n",
        "\n--- 0.01 seconds ---\nN 8 92 15720\nProcess finished with exit code 0",
    ),
];

#[test]
fn a_list_is_marked_alike_however_it_is_printed() {
    let mut misread = Vec::new();
    for size in [4, 5] {
        let right: Vec<_> = Board::new(size).unwrap().solutions().unwrap().collect();
        let mut wrong = right.clone();
        wrong[1].swap(0, 1);
        for (lists, faults) in
            [(&right[..], 0), (&right[..1], 0), (&wrong[..], 1), (&wrong[1..2], 1)]
        {
            for (style, (before, after)) in
                STYLES.iter().flat_map(|it| CHATTER.map(|chatter| (it, chatter)))
            {
                let printed: Vec<_> =
                    lists.iter().zip(1..).map(|(board, k)| style(k, board)).collect();
                let text = format!("{before}{}{after}", printed.join("\n"));
                let is_marked = Review::of_text(&text, None).is_ok_and(|review| {
                    let read = review.boards.iter().map(|board| board.setup.clone());
                    read.eq(lists.iter().map(|columns| Some(Setup::of_columns(columns))))
                        && review.count(Judgement::Wrong) == faults
                });
                misread.extend((!is_marked).then_some(text));
            }
        }
    }
    assert!(misread.is_empty(), "{} misread: {misread:#?}", misread.len());
}

#[test]
fn a_size_or_an_empty_board_is_no_answer_and_a_damaged_list_is_not_passed_over() {
    let review = |text| Review::of_text(text, None).unwrap();
    assert!(review("4 2 4 1 3\n5 1 3 5 2 4").is_faultless());
    assert!(review("Start\n0000\n0000\n0000\n0000\nEnd\n0100\n0001\n1000\n0010").is_faultless());
    assert!(review(",3,0,2\n2,0,3,1").is_undecided());
    assert!(review("#REF!,3,0,2\n2,0,3,1").is_undecided());
}

#[test]
fn what_holds_no_board_is_not_called_wrong() {
    let figures = [
        "92",
        "8 92",
        "1 2 4 1 3",
        "Total: 1",
        "1234",
        "N=4: 2\nN=5: 10\nN=6: 4",
        "1 1\n2 0\n3 0\n4 2",
        "....",
    ];
    for text in CHATTER
        .map(|(before, after)| [before, after].concat())
        .iter()
        .map(String::as_str)
        .chain(figures)
    {
        let refusal = Review::of_text(text, None).err().map(|error| error.to_string());
        assert!(refusal.is_some_and(|it| it.starts_with("I could not read this")), "{text}");
    }
}

#[test]
fn a_pasted_answer_is_held_to_the_open_board() {
    let pasted = |text, open| {
        let (review, is_answer) =
            Review::of_pasted(text, &super::link::read_path(open).unwrap()).unwrap();
        (is_answer, review.is_faultless(), review.warnings.len())
    };
    assert_eq!(pasted("2 4 1 3", "4/1x"), (true, false, 0));
    assert_eq!(pasted("3 1 4 2", "4/1x"), (true, true, 0));
    assert_eq!(pasted("2 4 1 3\n3 1 4 2", "4/1Q"), (true, false, 0));
    assert_eq!(pasted("2 4 1 3\n3 1 4 2", "4/1Q5QQ5Q"), (true, true, 0));
    assert_eq!(pasted("2 4 1 3\n3 1 4 2", "8"), (true, true, 1));
    for board in ["6", "2 4 1 3", "..x./..../..../...."] {
        assert!(!pasted(board, "4").0, "{board}");
    }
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
