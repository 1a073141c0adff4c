//! Grids as people type and save them give the same puzzle, or a message that says what is wrong.

use super::{accepted, assert_refused, clues};

const GRID: &str = "322.3/....2/120.3/.33..";

fn spelt(blank: &str, separator: &str, row: impl Fn(String) -> String) -> String {
    let cell = |symbol: char| if symbol == '.' { blank.into() } else { symbol.to_string() };
    let cells = |line: &str| line.chars().map(cell).collect::<Vec<_>>().join(separator);
    GRID.split('/').map(|line| row(cells(line))).collect()
}

#[test]
fn separators_blanks_line_ends_and_titles_combine() {
    let titles = [
        "",
        "Puzzle 12 (easy), by Ann\n\n",
        "数回：第１题\n",
        "No. 1\n=====\n",
        "4 5\n",
        "Easy [1]\n",
        "2024/03/01\n",
        "（1）\n",
    ];
    for separator in
        ["", " ", "  ", "\u{3000}", "\u{a0}", "\t", ",", ", ", ";", "|", " | ", "，", "、", "；"]
    {
        for blank in
            [".", "-", "_", "x", "X", "*", "·", "。", "－", "—", "×", "-1", "None", "NULL", ""]
        {
            let is_word = blank.chars().count() != 1;
            let is_space = separator.trim_matches([' ', '\u{3000}', '\u{a0}']).is_empty();
            if (is_word && separator.is_empty()) || (blank.is_empty() && is_space) {
                continue;
            }
            for end in ["\n", "\r\n", "\r", "\n\n", " \n", "\u{2028}"] {
                for title in titles {
                    let text = title.to_string() + &spelt(blank, separator, |row| row + end);
                    assert_eq!(clues(&text), GRID, "{text:?}");
                }
            }
        }
    }
}

#[test]
fn quotes_frames_and_padding_are_not_cells() {
    for text in [
        spelt("", "\",\"", |row| format!("\"{row}\"\n")),
        spelt(".", "", |row| format!("“{row}”，\n")),
        spelt(".", "", |row| format!("\t{row}\t\n")),
        spelt(".", " ", |row| format!("\t{row}\n")),
        spelt(".", ",", |row| format!("{row},\n")),
        spelt(".", ",", |row| format!(",{row}\n")) + ",,,,,\n",
        spelt("", ",", |row| format!("{row};\n")),
        spelt(".", " ", |row| format!("{row}; ")),
        spelt(".", " ", |row| format!("{row} / ")),
        spelt(".", "", |row| format!("{row} ")),
        spelt(".", "", |row| format!("{row},")),
        spelt(" ", " | ", |row| format!("| {row} |\n")).replacen('\n', "\n|---|---|---|---|---|\n", 1),
        spelt("", ",", |row| row + "\n").replace('3', "3.0"),
        format!("sep=;\nMy puzzle;;;;\n;;;;\nby me;;;;\n{}", spelt("", ";", |row| row + "\n")),
        format!("A,B,C,D,E\n{}", spelt("", ",", |row| row + "\n")),
        "Mine\n----\n322.3\n….2\n120.3\n.33..\n\nSource: my notebook\n".into(),
        "5×4:\n322.3\n....2\n120.3\n.33..".into(),
        "4,5\n322.3\n....2\n120.3\n.33..".into(),
        "4\n5\n322.3\n....2\n120.3\n.33..".into(),
        "No. 1\n#1\n322.3\n....2\n120.3\n.33..".into(),
        r"322.3\n....2\n120.3\n.33..\n".into(),
        spelt("#N/A", ",", |row| row + "\n"),
        "Mine\npzprv3\nslither\n4\n5\n".to_string() + &spelt(".", " ", |row| row + "\n"),
        "Mine\n322.3/....2/120.3/.33..".into(),
        "```322.3/....2/120.3/.33..```".into(),
        "Game ID: 5x4t0:322a3d2120a3a33b.".into(),
        "https://x.example/app/#/slitherlink/5/4/327dh212583d?strategy=human&step=3".into(),
        "Mine\n\n  + + + + + +\n   3 2 2   3\n  + + + + + +\n           2\n  + + + + + +\n   1 2 0   3\n  + + + + + +\n     3 3\n  + + + + + +\n".into(),
    ] {
        assert_eq!(clues(&text), GRID, "{text:?}");
    }
    assert_eq!(clues("3\n212\n1.1\n212"), "212/1.1/212");
    assert_eq!(clues("No. 12\n3....3"), "3....3");
    assert_eq!(accepted("Easy 4 x 1\n3 . . 3").warnings, []);
    assert_eq!(clues("2024-03-01\n3........3"), "3........3");
    assert_eq!(clues("2024-03-01\n3 - 3"), "3.3");
    assert_eq!(clues("2021-03-01\n3--------3"), "2021.03.01/3........3");
    assert_eq!(clues("  33\n  22"), "33/22");
    assert_eq!(clues("33 3\n    \n2 11"), "33.3/..../2.11");
    assert_eq!(accepted("My puzzle,,\n1,,2\n,3,").title.unwrap(), "My puzzle");
}

#[test]
fn arrays_come_from_many_languages() {
    for code in [
        "int[][] p = new int[][] { new int[] {3, -1}, /* top */ new int[] {-1, 2}, };",
        "int p[2][2] = {\n {3, -1}, // row [1], first\n {-1, 2}\n};",
        "new int[2][2]{{3,-1},{-1,2}}",
        "let p: [[i8; 2]; 2] = [[3, -1,], [-1, 2,],];",
        "np.array([[3, nan], [nan, 2]], dtype=float)",
        "p := [][]string{{\"3\", \"\"}, {\" \", \"2\"}}",
        "char *p[] = {\"3.\", \".2\"};",
        "['3 .', '. 2']",
        "[3, -1],\n[-1, 2]",
        "[[ 3. -1.]\n [-1.  2.]]",
        "p = [3 -1; -1 2];",
        "int p[] = {\n  3, -1,\n  -1, 2,\n};",
        "【【3，-1】，【-1，2】】",
    ] {
        assert_eq!(clues(code), "3./.2", "{code}");
    }
    assert_refused("[[3, -1], [-1, 2]", "cut off");
    assert_refused("[[3, -1], [], [1, 1]]", "row 2 has 0 cells");
    assert_refused("[[3, -1], [2], [1, 1]]", "row 2 has 1 cell,");
}

#[test]
fn a_slip_is_an_error_and_never_a_title() {
    for (text, gist) in [
        ("32o.3\n....2\n120.3", "“o” at row 1, column 3"),
        ("322.3\n....2\n12O.3", "“O” at row 3, column 3"),
        ("322.3\n..l.2\n120.3", "“l” at row 2, column 3"),
        ("32o.33\n....2\n120.3", "“o” at row 1, column 3"),
        ("#12\n321\n#3#", "“#” at row 1, column 1"),
        ("PK\u{3}\u{4}\0\n33", "not a text file"),
        ("Mine\npzprv3\nnurikabe\n1\n2\n1 .", "“nurikabe”"),
        ("#REF!,2,2\n1,,3", "“#REF!” at row 1, column 1"),
        ("3 two .\n1 . 3", "“two” at row 1, column 2"),
        ("3nnn\n1223\n2222", "“n” at row 1, column 2"),
        (",,l\n1,2,3\n,,", "“l” at row 1, column 3"),
        ("3 2 .\n. 12 .\n1 1 1", "clue 12 at row 2, column 2"),
        ("32.3\n....2\n120.3", "row 1 has 4 cells, and should have 5"),
        ("322\n22\n123", "row 2 has 2 cells"),
        ("3.2\n. 1", "space or a quote at row 2, column 2"),
        ("3 2 2\n1 2\n2 2 2", "spaces in row 2"),
        ("3 2 2   3\n        2\n1 2 0   3", "spaces in row 2"),
        ("3.\n.3\nSolution\n11\n01", "“S” at row 3, column 1"),
    ] {
        assert_refused(text, gist);
    }
}

#[test]
fn whatever_is_assumed_is_said() {
    for (text, read_as, key) in [
        ("2 2\n2 2\n2 2", "22/22", "header-assumed"),
        ("3.\n.3\n\n1.\n.1", "3./.3/1./.1", "blocks-joined"),
        ("3,,\n,3,", "3../.3.", "margins-kept"),
        ("3,.,\n.,3,", "3./.3", "margins-dropped"),
        ("Title\n---\n2--\n--2", "2../..2", "spacer-dropped"),
        ("3   2\n  1 2 \n3 3", "32/12/33", "uneven-spaces"),
        ("3.\n.3\nby Ann", "3./.3", "footnote"),
        ("a = [[3,3]]\nb = [[1,1]]", "33", "several"),
        ("[[[3,3]], [[1,1]]]", "33", "several"),
        ("{clues: [[3,3]], inside: [[1,1]]}", "33", "several"),
        ("slither/2/1/33\nslither/1/1/4", "33", "several"),
        ("3x3t0:i\n3x3t0:d4d", ".../.../...", "several"),
        ("Mine\n\t\n2\t\n\t1", "2./.1", "spacer-dropped"),
        ("inf,,2\n1,,3", "1.3", "title-assumed"),
        ("---\n3.3\n1.1\n---", "3.3/1.1", "rule-dropped"),
        ("|3| |3|\n|-|-|-|\n|1| |1|", "3.3/1.1", "rule-dropped"),
        (",0,1,2\n0,3,,3\n1,,2,\n2,1,,1", "3.3/.2./1.1", "numbering-dropped"),
        ("  1 2 3\n1 3 . 3\n2 . 2 .\n3 1 . 1", "3.3/.2./1.1", "numbering-dropped"),
        ("1,2,3,4,5\n3,,,,3", "3...3", "numbering-dropped"),
        ("0,1,2,3\n3,,,3", "3..3", "numbering-dropped"),
        ("┌───┬───┐\n│ 3 │   │\n├───┼───┤\n│   │ 2 │\n└───┴───┘", "3./.2", "drawing-table"),
        ("[3,2,-1,1]", "32.1", "array-flat"),
    ] {
        assert_eq!(clues(text), read_as);
        let keys: Vec<_> = accepted(text).warnings.into_iter().map(|warning| warning.key).collect();
        assert_eq!(keys, [format!("formats.{key}")], "{text:?}");
    }
}
