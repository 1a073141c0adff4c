//! Lines, crosses, shading and titles, in each format that has them.

use base64::{Engine, engine::general_purpose::STANDARD};

use super::{accepted, assert_refused, clues, vector};
use crate::slitherlink::{
    check::is_solved,
    formats::{Format, write, write_titled},
};

pub(super) fn penpa_link(sheet: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(sheet.as_bytes(), 1);
    format!("https://swaroopg92.github.io/penpa-edit/#m=edit&p={}", STANDARD.encode(packed))
}

/// The record of what was read, from its marks on.
fn marks(text: &str) -> String {
    let record = write(&accepted(text).puzzle, Format::Json).text.replace('"', "");
    record.split_once("],").map_or("", |(_, marks)| marks).trim_end_matches('}').into()
}

#[test]
fn part_played_boards_keep_their_marks() {
    let corner = "lines:[[h,0,0],[v,0,0]],crosses:[[h,1,0]]";
    assert_eq!(marks(&vector("loopy-save", "3 live moves")), corner);
    assert_eq!(marks(&vector("ascii", "Loopy Copy, part-played")), corner);
    assert_eq!(
        marks(&vector("pzprv3", "2 lines, 1 cross")),
        "lines:[[h,0,0],[v,0,0]],crosses:[[h,2,2]],shading:[10...,.....,.....,.....]"
    );
    assert_eq!(
        marks(&vector("penpa", "edit link")),
        "lines:[[h,0,0],[h,0,1],[v,0,0]],crosses:[[h,2,2]]"
    );
    assert_eq!(marks(&vector("janko", "older")), "");
}

#[test]
fn a_share_link_keeps_its_progress() {
    let link = |query| format!("[Look](https://x.example/#/slitherlink/2/1/33?{query}).");
    assert_eq!(marks(&link("marks=17")), "lines:[[h,0,0]],crosses:[[h,0,1]]");
    assert_eq!(marks(&link("step=2&marks=11")), "lines:[[h,0,0]]");
    assert_eq!(marks(&link("step=2")), "");
    assert_refused(&link("marks=1qqqqq"), "damaged");
    assert_refused(&link("marks=27"), "newer");
}

#[test]
fn solved_boards_are_the_same_in_every_format() {
    let solved = accepted(&vector("pzprv3", "solved")).puzzle;
    assert!(is_solved(&solved));
    for (format, note) in [
        ("loopy-save", "with SOLVE"),
        ("pzprv3", "old header"),
        ("pzprv3", "slashes"),
        ("pzprv3", "whole file inside a URL"),
        ("ascii", "Loopy Copy, solved"),
    ] {
        assert_eq!(accepted(&vector(format, note)).puzzle, solved, "{note}");
    }
    assert!(is_solved(&accepted(&vector("ascii", "plus corners, pitch 4")).puzzle));
    assert_eq!(write(&solved, Format::Pzprv3).text + "\n", vector("pzprv3", "solved"));
}

#[test]
fn a_save_file_honours_restarts_and_refuses_damage() {
    let save = |tail: &str| {
        format!(
            "SAVEFILE:1:x\nGAME    :5:Loopy\nCPARAMS :5:3x3t0\nDESC    :1:i\nSTATEPOS:1:4\n{tail}"
        )
    };
    assert_eq!(marks(&save("MOVE    :2:0y\nRESTART :1:i\nMOVE    :2:1n")), "crosses:[[v,0,1]]");
    assert_refused(&save("MOVE    :2:0y\nMOVE    :3:24y\nMOVE    :2:1n"), "line 7");
    assert_refused(&save("MOVE    :2:0y\nMOVE    :2:1y\nMOVE    :4:1n"), "line 8");
    assert_refused(&save("MOVE    :2:0y"), "cut off");
}

#[test]
fn penpa_margins_shift_marks_and_other_drawings_are_reported() {
    let link = |problem: &str, cells: &str| {
        let head = "square,3,2,38,0,1,1,0,0,0,0,0,0,0,0,Title: PuzZzZle%2C one\n[1,0,1,0]\n";
        penpa_link(&format!("{head}\n{{{problem}}}\n{{zE:{{\"65,66\":3,\"151\":98}}}}\n{cells}"))
    };
    let plain = link("zN:{\"25\":[\"2\",1,\"1\"]}", "[24,1]");
    assert_eq!(clues(&plain), ".2");
    assert_eq!(marks(&plain), "lines:[[h,1,0]],crosses:[[v,0,2]]");
    assert_eq!(accepted(&plain).title.unwrap(), "Puzzle, one");
    assert_eq!(accepted(&link("zN:{},zY:{\"24\":[1,\"circle_L\",1]}", "")).warnings.len(), 1);
    assert_refused(&link("zN:{}", "[24]"), "cells removed");
    assert_refused(&link("zN:{\"25\":[\"x\",1,\"1\"]}", ""), "“x” at row 1, column 2");
    assert_refused(&penpa_link("hex,5,5"), "“hex” grid");
    assert_eq!(
        clues("https://x.example/penpa-edit/#m=solve&p=https://puzz.link/p?slither/1/1/e"),
        "4"
    );
}

#[test]
fn damaged_marks_are_refused_with_their_place() {
    let cut = "pzprv3\nslither\n1\n2\n3 3\n1 0 1\n1 1\n1";
    assert_refused(cut, "horizontal edges of this file are damaged or cut off at row 2, column 2");
    assert_refused(r#"{"clues":["33"],"lines":[["h",0,0],["h",0,2]]}"#, "Entry 2 of “lines”");
    assert_refused(r#"{"clues":["33"],"crosses":[["cell",0,0]]}"#, "Entry 1 of “crosses”");
    let both = r#"{"clues":["33"],"lines":[["v",0,2]],"crosses":[["v",0,2]]}"#;
    assert_refused(both, "the right edge of row 1, column 2");
    assert_refused("+---+\n|  3 |\n+---+", "“|” at line 2, column 6");
    assert_refused("+ + +\n 3 7\n+ + +", "clue 7 at row 1, column 2");
    assert_refused("+ + +\n 3 3\n+ + +\n 1 1", "breaks off at line 4");
}

#[test]
fn a_record_is_not_mistaken_for_what_its_strings_hold() {
    assert_eq!(
        clues(r#"{"id":"“a”","from":"https://puzz.link/p?slither/1/1/e","clues":["33"]}"#),
        "33"
    );
    assert_eq!(clues("｛“clues”：［“33”］｝"), "33");
}

/// Saved games and share links hold records, so this one must always read the same.
#[test]
fn the_record_format_is_frozen() {
    let record = r#"{"rows":1,"cols":3,"clues":["3?."],"lines":[["h",1,0]],"crosses":[["v",0,3]],"shading":["1.0"]}"#;
    let puzzle = accepted(record).puzzle;
    assert_eq!(write(&puzzle, Format::Json).text, record);
    assert_eq!(write(&puzzle, Format::Ascii).text, "+   +   +   +\n  3   ?     x\n+---+   +   +");
}

#[test]
fn a_title_reaches_a_picture_only_as_text() {
    let import = accepted("</text><script>alert('&')\u{1b}</script>\n3.\n.3");
    let svg = write_titled(&import.puzzle, Format::Svg, import.title.as_deref()).text;
    assert!(svg.contains("&#60;/text&#62;&#60;script&#62;alert(&#39;&#38;&#39;)\u{fffd}"), "{svg}");
    assert_eq!(svg.matches("</text>").count(), 3);
}
