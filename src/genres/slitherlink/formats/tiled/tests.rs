use proptest::prelude::*;

use super::*;
use crate::slitherlink::{
    formats,
    formats::{AnyPuzzle, position},
    geometry::{
        shape::Shape,
        tiling::{Patch, Tiling},
    },
};

const HONEYCOMB: &str = "3x3t2:a304d5";

fn tiled(text: &str) -> Puzzle<Tiled> {
    match formats::read_any(text).unwrap().puzzle {
        AnyPuzzle::Tiled(puzzle) => puzzle,
        AnyPuzzle::Square(_) => panic!("{text} was read as squares"),
    }
}

fn written(puzzle: &Puzzle<Tiled>, format: Format) -> Export {
    write_titled(puzzle, format, None).unwrap()
}

/// Every kind of clue and mark, in an order that the numbers choose.
fn filled(tiling: Tiling, width: usize, height: usize, numbers: &[usize]) -> Puzzle<Tiled> {
    let mesh = Mesh::new(Patch::new(tiling, width, height)).unwrap();
    let mut numbers = numbers.iter().cycle();
    let mut below = |count: usize| numbers.next().unwrap() % count;
    let mut puzzle = Puzzle::blank(Tiled::new(mesh.clone()));
    for cell in mesh.cells() {
        let count = Clue::Count(below(mesh.sides(cell).len() + 1) as u8);
        puzzle.clues[cell] = [Clue::Blank, Clue::Blank, Clue::Hidden, count, count][below(5)];
        puzzle.shades[cell] = formats::position::SHADES[below(3)];
    }
    puzzle.edges.fill_with(|| formats::position::EDGE_MARKS[below(3)]);
    puzzle
}

proptest! {
    #![proptest_config(crate::testkit::seeded::config(8))]

    #[test]
    fn records_and_links_hold_everything(
        width in 3..6_usize,
        height in 3..6_usize,
        numbers in prop::collection::vec(0..1000_usize, 37),
    ) {
        for tiling in Tiling::all().skip(1) {
            let puzzle = filled(tiling, width, height, &numbers);
            let record = written(&puzzle, Format::Json).text;
            let value: serde_json::Value = serde_json::from_str(&record).unwrap();
            let position = position::write(&puzzle);
            let (route, marks) = position.rsplit_once('/').unwrap();
            let link = format!("See https://example.org/#/slitherlink/{route}?marks={marks}.");
            for text in [record, format!("{value:#}"), link] {
                prop_assert_eq!(&tiled(&text), &puzzle);
            }
        }
    }
}

#[test]
fn the_frozen_spellings_give_one_puzzle() {
    let puzzle = tiled(HONEYCOMB);
    assert_eq!(route(&puzzle), "honeycomb/3/3/a304d5");
    assert_eq!(written(&puzzle, Format::Loopy).text, HONEYCOMB);
    let clues = "[null,3,0,4,null,null,null,null,5]";
    assert_eq!(tiled(&format!(r#"{{"tiling":"honeycomb","size":[3,3],"clues":{clues}}}"#)), puzzle);
    assert_eq!(route(&tiled("3x3t1:3q")), "triangular.1/3/3/3q");
    assert_eq!(route(&tiled("3x3t1:0_3r")), "triangular/3/3/3r");
    assert_eq!(
        read_route("dodecagonal/2/2/B_d").unwrap().clues[..2],
        [Clue::Count(11), Clue::Hidden]
    );
}

#[test]
fn a_save_file_gives_its_clues_and_says_that_its_moves_are_lost() {
    let save = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Loopy\n\
                CPARAMS :7:3x3t2de\nDESC    :6:a304d5\nSTATEPOS:1:2\nMOVE    :2:0y\n";
    let import = read(save).unwrap().unwrap();
    assert_eq!(import.puzzle, tiled(HONEYCOMB));
    assert_eq!(tiled(save), import.puzzle);
    assert!(import.warnings[0].to_string().contains("moves"));
}

#[test]
fn a_list_may_mix_tilings() {
    let record = written(&tiled(HONEYCOMB), Format::Json).text;
    let shapes = |text: &str| -> Vec<_> {
        let imports = formats::read_all_any(text).map(Result::ok);
        imports.map(|import| import.map(|it| matches!(it.puzzle, AnyPuzzle::Tiled(_)))).collect()
    };
    assert_eq!(shapes(&format!("{HONEYCOMB}\n3x3t1:0_3r")), [Some(true); 2]);
    assert_eq!(shapes(&format!("3x3t0:i\n{HONEYCOMB}\n3x3t2:7h")), [Some(false), Some(true), None]);
    assert_eq!(shapes(&format!("{record}\n{{\"clues\":[\"33\"]}}")), [Some(true), Some(false)]);
}

#[test]
fn a_refusal_names_its_cause() {
    let record = |rest: &str| format!(r#"{{"tiling":"honeycomb","size":[2,1],{rest}}}"#);
    let cases = [
        (record(r#""clues":[null,7]"#), "7 is too large for cell 2, which has 6 edges"),
        (record(r#""clues":[-1,0]"#), "-1 cannot be the clue of cell 1"),
        (record(r#""clues":[1]"#), "has 2 cells, but “clues” has 1"),
        (record(r#""clues":"12""#), "wrong or repeated value at line 1"),
        (record(r#""clues":[1,1],"faces":[[0,1,2]]"#), "not those of a 2×1 honeycomb"),
        (record(r#""clues":[1,1],"lines":[["edge",11]]"#), "Entry 1 of “lines”"),
        (record(r#""clues":[1,1],"lines":[["edge",0]],"crosses":[["edge",0]]"#), "12 o’clock"),
        (record(r#""clues":[1,1],"shading":[0,2]"#), "“shading”"),
        (record(r#""clues":[1,1],"variant":1"#), "no variant 1"),
        (record(r#""clues":[1,"#), "not valid JSON"),
        (r#"{"tiling":"honeycomb","clues":[]}"#.into(), "“size”"),
        (r#"{"tiling":"hex","size":[1,1],"clues":[1]}"#.into(), "no tiling called “hex”"),
        ("999999x999999t2:a".into(), "limit of 10000 cells"),
        ("3x3t2:h".into(), "cover 8 of the 9 cells"),
        ("3x3t2:j".into(), "more than the 9 cells"),
        ("3x3t2:a%h".into(), "cell 2"),
        ("3x3t1:0_4r".into(), "which has 3 edges"),
        ("4x4t11:G-602,971,108_4c".into(), "penrose-kites"),
        ("4x4t12:G-602,971,108_4c".into(), "penrose-rhombs"),
        ("4x4t16:a".into(), "t16"),
    ];
    for (text, cause) in cases {
        let refusal = formats::read_any(&text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn what_has_only_squares_says_so() {
    let puzzle = tiled(HONEYCOMB);
    let link = format!("https://example.org/#/slitherlink/{}", route(&puzzle));
    for text in [HONEYCOMB, &link, &written(&puzzle, Format::Json).text] {
        assert!(Puzzle::parse(text).unwrap_err().to_string().contains("honeycomb"), "{text}");
    }
    for format in [Format::Puzzlink, Format::Pzprv3, Format::Text, Format::Ascii] {
        let refusal = write_titled(&puzzle, format, None).unwrap_err().to_string();
        assert!(refusal.contains("only square") && refusal.contains("honeycomb"));
    }
    let penrose = read_route("penrose-kites/4/4/").unwrap();
    assert!(
        write_titled(&penrose, Format::Loopy, None).unwrap_err().to_string().contains("penrose")
    );
    assert_eq!(written(&read_route("cairo/3/3/").unwrap(), Format::Loopy).warnings.len(), 1);
}

#[test]
fn a_clue_has_room_within_its_face() {
    for tiling in Tiling::all() {
        let mesh = Tiled::new(Mesh::new(Patch::new(tiling, 4, 4)).unwrap());
        for cell in mesh.cells() {
            let (([x, y], radius), corners) = (mesh.incircle(cell), mesh.outline(cell));
            assert!(radius > 0.3, "{tiling:?}: {radius}");
            for (&[a, b], &[c, d]) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let depth = ((c - a) * (y - b) - (d - b) * (x - a)) / (c - a).hypot(d - b);
                assert!(depth > 0.8 * radius, "{tiling:?}: {depth} of {radius}");
            }
        }
    }
    assert!(written(&read_route("dodecagonal/2/2/Be").unwrap(), Format::Svg).text.contains(">11<"));
}
