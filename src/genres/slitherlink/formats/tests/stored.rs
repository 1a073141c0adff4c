//! Texts as people store them, and the rule for those that can be read in two ways.

use serde_json::{Value, json};

use super::{accepted, assert_refused, clues, marks::penpa_link};
use crate::slitherlink::{
    Puzzle,
    formats::{Format, read, read_all_any, read_any, write, write_any},
};

/// Each has exactly one solution. The last stays so with a blank row above it.
const PROPER: [&str; 4] = [
    "..3./1.12/113./...3",
    ".21..3/2..2../2.011./..2..2/.2.1.2",
    "....3/..2.1/.1.11/2.1.2/.3.1.",
    "212/1.1/212",
];

fn spelt(rows: &str, blank: &str, separator: &str, end: &str) -> String {
    let cell = |symbol: char| if symbol == '.' { blank.into() } else { symbol.to_string() };
    let row = |row: &str| row.chars().map(cell).collect::<Vec<_>>().join(separator);
    rows.split('/').map(row).collect::<Vec<_>>().join(end)
}

fn warnings(text: &str) -> String {
    accepted(text).warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn every_stored_text_does_as_it_expects() {
    let stored = include_str!("../../../../../tests/data/stored.jsonl");
    let wild = include_str!("../../../../../tests/data/wild.jsonl");
    let causes = json!({
        "letter blank": "letters among their clues",
        "run length rows": "letters among their clues",
        "sized places": "(row, column, clue)",
        "row, column, clue triples": "(row, column, clue)",
        "a link that was cut off": "cut off",
        "a Penpa+ link with variant rules": "One clue in each row is false",
        "a Penpa+ link tagged as another genre": "nurikabe",
    });
    for line in stored.lines().chain(wild.lines()) {
        let case: Value = serde_json::from_str(line).unwrap();
        let [note, expect, text] = ["note", "expect", "text"].map(|it| case[it].as_str().unwrap());
        match (expect, causes[note].as_str()) {
            ("loud", Some(cause)) if read(text).is_ok() => assert!(warnings(text).contains(cause)),
            ("loud" | "refused" | "read-or-refused", Some(cause)) => assert_refused(text, cause),
            ("read" | "warn" | "read-or-refused", None) => {
                assert_eq!(json!(accepted(text).puzzle.clue_rows()), case["clues"], "{note}");
                assert!(expect != "warn" || !warnings(text).is_empty(), "{note}");
            }
            _ => panic!("{note} needs its cause"),
        }
    }
}

#[test]
fn a_size_may_share_a_line_with_the_cells_in_either_order() {
    for rows in PROPER {
        let grid = Puzzle::drawn(rows).grid;
        for (one, other) in [(grid.rows, grid.cols), (grid.cols, grid.rows)] {
            for size in ["A B ", "AxB:", "AxB ", "A,B,", "A×B: ", "A B\n", "1\nA B ", "Mine\nAxB;"]
            {
                let size = size.replace('A', &one.to_string()).replace('B', &other.to_string());
                for (blank, separator, end) in [
                    ("-1", " ", " "),
                    (".", "", ""),
                    ("-", ",", ","),
                    (".", "", "/"),
                    (".", "", " "),
                ] {
                    let text = size.clone() + &spelt(rows, blank, separator, end);
                    assert_eq!(clues(&text), rows, "{text:?}");
                }
            }
        }
        for text in
            ["@", "[@]", "int p[] = {@};"].map(|it| it.replace('@', &spelt(rows, "-1", ",", ",")))
        {
            assert_eq!(clues(&text), rows, "{text:?}");
        }
    }
    assert_eq!(clues("4\n4\n-1 -1 3 -1 1 -1 1\n2 1 1 3 -1 -1 -1 -1 3"), PROPER[0]);
    assert_refused("4 4 -1 -1 3 -1 1 -1 1 2 1 1 3 -1 -1 -1", "needs 16 cells, but 14");
    assert_refused("5x4:.32....1.1.01.2.32", "needs 20 cells, but 18");
    assert_refused("4 4 ..3.1.12173....3", "clue 7 at row 3, column 2");
    assert_eq!(clues("1\n4\n..3.\n1.12\n113.\n...3"), PROPER[0]);
    assert_eq!(clues("4 4\n..3.\n1.12\n113.\n...3\n0 0"), PROPER[0]);
}

#[test]
fn a_file_may_have_a_board_on_each_line() {
    let flat = |rows: &str| rows.replace('/', "");
    let text = format!("{}\n{}\n", flat(PROPER[2]), flat("32.2./..12./..23./..3../3.1.1"));
    assert_eq!((clues(&text).as_str(), read_all_any(&text).count()), (PROPER[2], 2));
    let text = format!("5\n{}\n4 4\n{}\n", flat(PROPER[2]), flat(PROPER[0]));
    assert_eq!((clues(&text).as_str(), read_all_any(&text).count()), (PROPER[2], 2));
    let sized = format!("2\n4 4 {0}\n4 4 {0}\n", spelt(PROPER[0], "-1", " ", " "));
    assert_eq!((clues(&sized).as_str(), read_all_any(&sized).count()), (PROPER[0], 2));
}

#[test]
fn a_sheets_spacers_and_margins_are_no_cells() {
    for rows in PROPER {
        for separator in [",", ";", "\t"] {
            let grid = Puzzle::drawn(rows).grid;
            let (body, empty) = (spelt(rows, "", separator, "\n"), separator.repeat(grid.cols - 1));
            for frame in ["Mine_\n_\n@", "Mine_\n_\n_\n@\n_\nby me_", "Mine_\n@\n_\nby me_"] {
                let text = frame.replace('_', &empty).replace('@', &body);
                assert_eq!(clues(&text), rows, "{text:?}");
            }
        }
    }
    assert_eq!(clues(",,,,,\n,,,3,,\n,1,,1,2,\n,1,1,3,,\n,,,,3,\n,,,,,"), PROPER[0]);
    assert_eq!(clues("4,4,,\n,,3,\n1,,1,2\n1,1,3,\n,,,3"), PROPER[0]);
    // The loop needs this blank row.
    assert_eq!(clues("Mine,,\n,,\n2,3,2\n3,2,3\n"), ".../232/323");
}

#[test]
fn of_two_readings_the_proper_puzzle_is_taken() {
    for text in [
        "Puzzle: ..3.\n1.12\n113.\n...3",
        "..3.\n1.12\n113.\n...3 (last row)",
        "0,1,2,3\n,,3,\n1,,1,2\n1,1,3,\n,,,3",
        "1 . . 3 .\n2 1 . 1 2\n3 1 1 3 .\n4 . . . 3",
        "Mine\n----\n--3-\n1-12\n113-\n---3",
        "Puzzle 2024\n..3.\n1.12\n113.\n...3",
        "{-1, -1, 3, -1, 1, -1, 1, 2,\n 1, 1, 3, -1, -1, -1, -1, 3}",
        "..3.\n1.12\n113.\n...3\n\n..3.\n1.12\n113.\n...3",
    ] {
        assert_eq!(clues(text), PROPER[0], "{text:?}");
    }
    assert_eq!(clues("Mine\n---\n232\n323"), ".../232/323");
}

#[test]
fn readings_that_the_solver_cannot_settle_are_both_named() {
    assert_refused("3x4:.2.2........", "4×3 board (.2.2/..../....) or as a 3×4");
    assert_refused("Puzzle: 3..2\n....\n.2..", "4×2 board (..../.2..) or as a 4×3");
    assert_refused("1,2,3\n,,\n,,\n,2,", "3×4 board");
    for title in ["inf,,2\n1,,2", "3 x three\n1 x 2", "20abc2\n2.11", "3abc\n2.11"] {
        assert_refused(title, "a title or a mistyped row");
    }
}

#[test]
fn what_is_not_read_is_refused_for_its_true_cause() {
    for (text, cause) in [
        ("4x4\nb3a\n1a12\n113a\nc3", "letters among"),
        ("9x9\n3b2a1b2\n2a2b1b3\n1c2a2a3", "letters among"),
        ("o o 3 o\n1 o 1 2\n1 1 3 o\no o o 3", "letters among"),
        ("4x4\nr0c2=3\nr1c0=1\nr1c2=1", "(row, column, clue)"),
        ("(0, 2) = 3\n(1, 0) = 1", "(row, column, clue)"),
        ("{'tiling': 'honeycomb', 'size': [2, 1], 'clues': [None, 5]}", "double quotes"),
        ("p = {tiling: \"honeycomb\", size: [2, 1], clues: [null, 5]}", "double quotes"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn a_terminals_colours_are_ignored() {
    let coloured = |text: &str| {
        format!("\u{1b}[1;32m{}\u{1b}(B\u{1b}[m", text.replace('3', "\u{1b}[31m3\u{1b}[0m"))
    };
    for text in ["3.\n.3", "2x2t0:3b3", r#"{"clues":["3.",".3"]}"#, "+ + +\n 3\n+ + +\n   3\n+ + +"]
    {
        assert_eq!(clues(&coloured(text)), "3./.3", "{text:?}");
    }
}

#[test]
fn a_link_that_lacks_clues_is_refused() {
    for site in ["https://puzz.link/p?slither", "https://x.example/#/slitherlink"] {
        for end in ["", "…", " and so on", "?mode=play"] {
            assert_refused(&format!("{site}/5/4/327dh2{end}"), "cut off");
        }
        assert_eq!(clues(&format!("{site}/2/2/")), "../..");
        // A chat has dropped the final `.`, a clue that constrains nothing.
        assert_eq!(clues(&format!("{site}/3/3/2126121")), "212/1.1/21.");
    }
}

#[test]
fn a_text_export_reopens_at_every_size() {
    let strips = (1..=256).flat_map(|length| [(1, length), (length, 1)]);
    let boards = (2..=16).flat_map(|rows| (2..=25).map(move |cols| (rows, cols)));
    for (rows, cols) in strips.chain(boards).chain([(256, 256)]) {
        for cells in ["..3.1.12113....32", "."] {
            let mut cells = cells.chars().cycle();
            let rows: Vec<String> =
                (0..rows).map(|_| cells.by_ref().take(cols).collect()).collect();
            let puzzle = Puzzle::drawn(&rows.join("/"));
            let import = accepted(&write(&puzzle, Format::Text).text);
            assert_eq!((import.puzzle, import.warnings), (puzzle, Vec::new()));
        }
    }
}

#[test]
fn a_record_carries_its_name() {
    for text in ["3x3t0:2121a1212", "3x3t2:a304d5"] {
        let (puzzle, name) = (read_any(text).unwrap().puzzle, "数回 “one” \"<b>\"");
        let record = write_any(&puzzle, Format::Json, Some(name)).unwrap().text;
        let import = read_any(&record).unwrap();
        assert_eq!((import.puzzle, import.title.as_deref()), (puzzle, Some(name)));
    }
    assert_eq!(accepted(r#"{"name":7,"title":"Mine","clues":["33"]}"#).title.unwrap(), "Mine");
}

#[test]
fn a_tiling_may_be_named_in_any_case() {
    let puzzle = |text: &str| read_any(text).unwrap().puzzle;
    assert_eq!(puzzle("x.example/#/slitherlink/HoneyComb/3/3/a304d5"), puzzle("3x3t2:a304d5"));
    assert_eq!(puzzle(r#"{"tiling":"HONEYCOMB","size":[2,1],"clues":[5,5]}"#), puzzle("2x1t2:55"));
    assert_eq!(clues(r#"{"tiling":"Square","clues":["33"]}"#), "33");
}

#[test]
fn undecoded_bytes_spoil_a_row_and_never_a_title() {
    let lossy = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let titles: [&[u8]; 4] = [
        b"R\xe4tsel",
        b"\xca\xfd\xbb\xd8\xa3\xba\xb5\xda1\xcc\xe2",
        b"\x83X\x83\x8a\x83U\x81[\x83\x8a\x83\x93\x83N",
        b"\xb5\xda\xd2\xbb\xcc\xe2",
    ];
    for title in titles.map(lossy) {
        for rows in [PROPER[0], "3..../.....", "..3/..."] {
            for (blank, separator) in [(".", ""), ("", ","), ("-", " ")] {
                let text = format!("{title}\n{}", spelt(rows, blank, separator, "\n"));
                assert_eq!(clues(&text), rows, "{text:?}");
            }
        }
        assert_refused(&format!("{title}\n3.2\n.1\n..."), "uneven");
    }
    let spoilt: [&[u8]; 5] = [
        b"..3.\n1.12\n113.\n\x853",
        b"\xb7\xb73\xb7\n1\xb712\n113\xb7\n\xb7\xb7\xb73",
        b"2.\x85\n3..2.\n.2..3",
        b"[[3, \x96], [\x96, 3]]",
        b"3\0.\0\n\0.\x003\0",
    ];
    for text in spoilt.map(lossy) {
        assert_refused(&text, "save it as UTF-8");
    }
}

#[test]
fn a_penpa_link_tells_what_it_has_besides_a_slitherlink() {
    let link = |layers: &str| {
        let clues = r#"zN:{"14":["3",1,"1"],"15":["3",1,"1"]}"#;
        penpa_link(&format!("square,2,1,38\n[0,0,0,0]\n\n{{zU:{{z_:[[1]]}},{clues},{layers}}}\n"))
    };
    assert_eq!(warnings(&link(r#"zE:{"37,38":2},z6:[]"#)), "");
    assert!(accepted(&link(r#"zE:{"37,38":2}"#)).puzzle.has_marks());
    // Dotted, grey, a wall between the two cells, then cages, free lines and a polygon.
    for layers in [
        r#"zE:{"37,38":12}"#,
        r#"zE:{"37,38":5}"#,
        r#"zE:{"38,44":2}"#,
        "z6:[[14,15]]",
        r#"zF:{"14,15":2}"#,
        "z5:[[37,38,44]]",
    ] {
        assert!(warnings(&link(layers)).contains("left out"), "{layers}");
        assert!(!accepted(&link(layers)).puzzle.has_marks(), "{layers}");
    }
}
