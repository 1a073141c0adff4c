use proptest::prelude::*;

use super::*;
use crate::{
    stars::testkit::{patterned, random_position},
    testkit::seeded,
};

const ROWS: [&str; 5] = ["AABBB", "AABBC", "DABCC", "DDECC", "DEEEC"];

fn refusal(text: &str) -> String {
    read(text, None).map(|import| import.puzzle).unwrap_err().to_string()
}

#[test]
fn every_spelling_gives_the_same_board() {
    let texts = [
        "AABBB\nAABBC\nDABCC\nDDECC\nDEEEC",
        "\u{feff}wwWWW\r\nwwWWc\r\n1wWcc\r\n112cc\r\n1222c\r\n",
        "AABBB/AABBC/DABCC/DDECC/DEEEC",
        "AABBB-AABBC-DABCC-DDECC-DEEEC",
        "AABBBAABBCDABCCDDECCDEEEC",
        "AABBB\n\nAABBC\n\nDABCC\n\nDDECC\n\nDEEEC",
        "Queens #12\nAABBB\nAABBC\nDABCC\nDDECC\nDEEEC\nGood luck, all!",
        "Today\nAABBB\nAABBC\nDABCC\nDDECC\nDEEEC",
        "# My board\n```\nA A B B B\nA A B B C\nD A B C C\nD D E C C\nD E E E C\n```",
        "sep=;\nA;A;B;B;B;\nA;A;B;B;C;\nD;A;B;C;C;\nD;D;E;C;C;\nD;E;E;E;C;\n;;;;;",
        "|A|A|B|B|B|\n|--|--|--|--|--|\n|A|A|B|B|C|\n|D|A|B|C|C|\n|D|D|E|C|C|\n|D|E|E|E|C|",
        "🟥🟥🟦🟦🟦\n🟥🟥🟦🟦🟩\n🟨🟥🟦🟩🟩\n🟨🟨⬜\u{fe0f}🟩🟩\n🟨⬜⬜⬜🟩",
        "board = [[0,0,1,1,1],[0,0,1,1,2],[3,0,1,2,2],[3,3,4,2,2],[3,4,4,4,2]]",
        "int b[5][5] = {\n{10,10,1,1,1},\n{10,10,1,1,2},\n{3,10,1,2,2},\n{3,3,4,2,2},\n{3,4,4,4,2}};",
        "[\n 'AABBB',\n 'AABBC',\n 'DABCC',\n 'DDECC',\n 'DEEEC',\n]",
        "5 5 1\n1 1 2 2 2\n1 1 2 2 3\n4 1 2 3 3\n4 4 5 3 3\n4 5 5 5 3",
        "5 1\nAABBB\nAABBC\nDABCC\nDDECC\nDEEEC",
        "5\nAABBB\nAABBC\nDABCC\nDDECC\nDEEEC",
        "5x1.AABBBAABBCDABCCDDECCDEEEC",
        "Try (https://puzz.link/p?starbattle/5/5/1/8nj91ica).",
        "http://pzv.jp/p.html?starbattle%2F5%2F5%2F1%2F8nj91ica",
        "https://puzz.link/p?starbattle/5/5/1/8nj9\n1ica",
        "https://example.org/#/stars/1/AABBB-AABBC-DABCC-DDECC-DEEEC?mode=play",
        "pzprv3\nstarbattle\n5\n5\n1\n5\n0 0 1 1 1\n0 0 1 1 2\n3 0 1 2 2\n3 3 4 2 2\n3 4 4 4 2\n",
        r#"{"id": 7, "stars": 1, "regions": ["AABBB", "AABBC", "DABCC", "DDECC", "DEEEC"]}"#,
        r#" {"regions": [[0,0,1,1,1],[0,0,1,1,2],[3,0,1,2,2],[3,3,4,2,2],[3,4,4,4,2]]}"#,
    ];
    for text in texts {
        let puzzle = read(text, None).unwrap_or_else(|error| panic!("{text}: {error}")).puzzle;
        assert_eq!(
            (puzzle.region_rows(), puzzle.stars),
            (ROWS.map(String::from).to_vec(), 1),
            "{text}"
        );
        assert!(recognises(text), "{text}");
    }
}

#[test]
fn marks_and_cells_in_no_region_are_read() {
    let puzzle =
        read("AABBB\nAABBC\nDABCC\nDDECC\nDEEEC\n\nQx...\n.....\n.....\n.....\n....x", None)
            .unwrap()
            .puzzle;
    assert_eq!(mark_rows(&puzzle, &puzzle.marks), ["*x...", ".....", ".....", ".....", "....x"]);
    let puzzle = read("4 4 1\n# 1 1 2\n3 1 2 2\n3 3 @ 2\n3 4 4 4", None).unwrap().puzzle;
    assert_eq!(puzzle.region_rows(), [".AAB", "CABB", "CC.B", "CDDD"]);
    assert_eq!(route(&puzzle), "1/_AAB-CABB-CC_B-CDDD");
}

#[test]
fn bad_input_is_refused_by_cause_and_still_recognised() {
    let cases = [
        ("AABBB\nAABBC\nDABCC\nDDDCC\nDDDDC", "4 regions, but a 5×5 board needs 5"),
        ("AABBB\nAABBC\nDABC\nDDECC\nDEEEC", "row 3 has 4 cells"),
        ("AABB\nAABBC\nDABCC\nDDECC\nDEEEC", "row 1 has 4 cells"),
        ("AABBB\nAABBC\nDABCC\nDDECC\nDEEECC", "row 5 has 6 cells"),
        ("AABBB\nAABBC\nDABCC\nDDECC", "4 rows and 5 columns"),
        ("AABBB\nAABBC\nDABCC\nDDECC\nDEEEC\nDEEEC", "6 rows and 5 columns"),
        ("AABBB\nAABBC\nDA?CC\nDDECC\nDEEEC", "“?” at row 3, column 3"),
        ("6 6 1\nAABBB\nAABBC\nDABCC\nDDECC\nDEEEC", "5 rows, but its size says 6"),
        ("AABBB\nAABBC\nDABCC\nDDECC\nDEEEC\n\nQx...\n.....\n.....", "marks under the regions"),
        ("https://puzz.link/p?starbattle/5/5/1/8nj91", "cut off"),
        ("https://puzz.link/p?starbattle/5/5", "cut off"),
        ("https://puzz.link/p?starbattle/5/6/1/8nj91ica", "6 rows and 5 columns"),
        ("https://puzz.link/p?starbattle/999/999/1/0", "limit of 32×32"),
        ("#/stars/1/AABBB-AABBC-DABCC-DD", "cut off"),
        ("#/stars/9/AABBB-AABBC-DABCC-DDECC-DEEEC", "limit of 8"),
        ("5x1.AABBBAABBCDABCC", "cut off"),
        ("pzprv3\nstarbattle\n5\n5\n1\n5\n0 0 1 1 1", "1 row, but its size says 5"),
        (r#"{"stars": 1, "regions": ["AB", "AB"], "placed": [[0, 2]]}"#, "Entry 1 of “placed”"),
        (r#"{"stars": 1, "regions": ["AB", "#, "not valid JSON"),
    ];
    for (text, cause) in cases {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
        assert!(recognises(text), "{text}");
    }
    assert!(refusal("What a nice day").contains("not a Star Battle"));
    assert!(
        refusal(&patterned(33, 1, |_, _| 0).region_rows().join("\n")).contains("limit of 32×32")
    );
}

#[test]
fn other_genres_are_not_taken_for_it() {
    let texts = [
        "212/1.1/212",
        "3..1\n..2.\n0...\n....",
        "3223\n2102\n2013\n3223",
        "x3x1x\n2xx0x\nx2xx3\n1xx2x\nx3x1x",
        ".Q..\n...Q\nQ...\n..Q.",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
        "[[0,2,4,1,3],[0,3,1,4,2],[1,3,0,2,4],[1,4,2,0,3],[2,0,3,1,4]]",
        "1 3 5 7 2 4 6\n1 4 7 3 6 2 5\n1 5 2 6 3 7 4\n1 6 4 2 7 5 3\n2 4 1 7 5 3 6\n2 4 6 1 3 5 7\n2 5 1 4 7 3 6",
        "https://puzz.link/p?slither/5/5/cbcbcddad",
        "5x5t0:a3b2c1d0e2e",
        r#"{"clues": ["212", "1.1", "212"]}"#,
    ];
    for text in texts {
        assert!(!recognises(text), "{text}");
    }
}

#[test]
fn several_puzzles_are_each_read() {
    let grid = ROWS.join("\n");
    let record = write(&Puzzle::drawn(1, &ROWS.join("/")), Format::Json, None).unwrap().text;
    let line = "5x1.AABBBAABBCDABCCDDECCDEEEC";
    for text in [
        format!("One\n{grid}\n\nTwo\n{grid}"),
        format!("{record}\n{record}"),
        format!("[{record},{record}]"),
        format!("{line}\n{line}"),
    ] {
        assert_eq!(
            read_all(&text, None).map(|it| it.unwrap().puzzle.region_rows()).collect::<Vec<_>>(),
            [ROWS; 2]
        );
        assert!(read(&text, Some(1)).unwrap().warnings[0].to_string().contains("2 puzzles"));
    }
}

#[test]
fn the_least_number_of_stars_that_is_unique_is_chosen() {
    use crate::stars::testkit::{oracle, random_board};

    let mut seen = [0; 3];
    for mut puzzle in (0..400).map(random_board).filter(|puzzle| puzzle.side < 10) {
        let import = read(&puzzle.region_rows().join("\n"), None).unwrap();
        let least = (1..=2).find(|&stars| {
            puzzle.stars = stars;
            oracle(&puzzle, 2).len() == 1
        });
        assert_eq!(import.puzzle.stars, least.unwrap_or(1));
        assert!(
            import.warnings[0].to_string().contains(&format!("taken as {}", import.puzzle.stars))
        );
        seen[usize::from(least.unwrap_or(0))] += 1;
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

proptest! {
    #![proptest_config(seeded::config(150))]

    #[test]
    fn what_is_written_reads_back(seed: u64) {
        let puzzle = random_position(seed);
        for format in [Format::Json, Format::Text, Format::Pzprv3] {
            let text = write(&puzzle, format, None).unwrap().text;
            prop_assert_eq!(&read(&text, None).unwrap().puzzle, &puzzle);
        }
        prop_assert_eq!(read_route(&route(&puzzle)).unwrap().puzzle, puzzle.clues_only());
        if let Ok(link) = write(&puzzle, Format::Puzzlink, None) {
            prop_assert_eq!(read(&link.text, None).unwrap().puzzle, puzzle.clues_only());
        }
    }

    #[test]
    fn a_damaged_text_never_panics(seed: u64, at: usize, noise in "[A-C0-9x#/\\-\\[\\]\n ,é]{0,6}", format in 0..4usize) {
        let Ok(export) = write(&random_position(seed), FORMATS[format], None) else { return Ok(()) };
        let (before, after) = export.text.split_at(at % export.text.len());
        for text in [format!("{before}{noise}"), format!("{before}{noise}{after}"), noise] {
            recognises(&text);
            prop_assert!(read_all(&text, Some(1)).count() > 0);
        }
    }
}

#[test]
fn a_picture_keeps_its_title_as_text() {
    let svg = write(&Puzzle::drawn(1, &ROWS.join("/")), Format::Svg, Some("<b>")).unwrap().text;
    assert!(svg.starts_with("<svg") && svg.contains("&#60;b&#62;") && !svg.contains("<b>"));
}
