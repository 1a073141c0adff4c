//! Links, game IDs, save files and records, as mail, chat, sheets and scripts carry them.

use crate::slitherlink::formats::{AnyPuzzle, read_all_any, read_any};

const SQUARE: &str = "5x4t0:322a3d2120a3a33b";
const TRIANGLES: &str = "3x3t1:0_a2a2b1a1b000b1a2";
const HONEYCOMB: &str = "3x3t2:a304d5";
const OTHER_HONEYCOMB: &str = "4x4t2:c44a44b42a530";
const LINK: &str = "https://puzz.link/p?slither/3/3/2126121c";
const RECORD: &str =
    r#"{"tiling":"honeycomb","size":[3,3],"clues":[null,3,0,4,null,null,null,null,5]}"#;

/// The text holds just the puzzles that the clean ones do, and gets no warning.
#[track_caller]
fn assert_same(text: &str, clean: &[&str]) {
    let found: Vec<_> = read_all_any(text)
        .map(|import| import.unwrap_or_else(|error| panic!("{text:?}: {error}")))
        .inspect(|import| assert!(import.warnings.is_empty(), "{text:?}: {:?}", import.warnings))
        .map(|import| import.puzzle)
        .collect();
    let clean: Vec<AnyPuzzle> = clean.iter().map(|text| read_any(text).unwrap().puzzle).collect();
    assert_eq!(found, clean, "{text:?}");
}

#[track_caller]
fn assert_refused(text: &str, gist: &str) {
    let refusal = read_any(text).unwrap_err().to_string();
    assert!(refusal.contains(gist), "{text:?}: {refusal}");
}

fn save(id: &str) -> String {
    let (parameters, description) = id.split_once(':').unwrap();
    format!(
        "SAVEFILE:1:x\nGAME    :5:Loopy\nCPARAMS :5:{parameters}\nDESC    :{}:{description}\n\
         STATEPOS:1:1\n",
        description.len()
    )
}

#[test]
fn a_game_id_is_found_in_whatever_surrounds_it() {
    for id in [SQUARE, TRIANGLES, HONEYCOMB] {
        for frame in [
            "Game ID:@",
            "题目：@",
            "**@**",
            "Try @!",
            "Stuck on @?",
            "Monday,@,hard",
            "\"Monday\";\"@\"",
            "| 1 |@|",
            "[\"@\"]",
            "<a href=\"https://x.example/js/loopy.html#@\">this</a>",
            "@\nthanks",
            "@\n2",
        ] {
            assert_same(&frame.replace('@', id), &[id]);
        }
        for (clean, typed) in [("x", "X"), ("x", "×"), (":", ": ")] {
            assert_same(&id.replacen(clean, typed, 1), &[id]);
        }
    }
}

#[test]
fn clues_may_be_wrapped_anywhere() {
    for (head, clues, query) in [
        ("5x4t0:", "322a3d2120a3a33b", ""),
        ("3x3t1:", "0_a2a2b1a1b000b1a2", ""),
        ("https://puzz.link/p?slither/5/4/", "327dh212583d", ""),
        ("https://x.example/#/slitherlink/5/4/", "327dh212583d", "?marks=17"),
        ("https://x.example/#/slitherlink/triangular/3/3/", "a2a2b1a1b000b1a2", "?marks=17"),
    ] {
        let clean = [head, clues, query].concat();
        for gap in ["\n", " \r\n", "\n    ", "\n> "] {
            for (start, end) in (0..clues.len()).map(|at| clues.split_at(at)) {
                assert_same(&[head, start, gap, end, query].concat(), &[&clean]);
            }
        }
    }
}

#[test]
fn a_word_does_not_complete_a_game_id() {
    assert_refused("5x4t0:322a3d2120a3a33\naa", "covers 18 of");
    assert_refused("5x4t0:322a3d2120a3a33 b team", "covers 18 of");
}

#[test]
fn a_tiled_link_may_be_percent_encoded() {
    assert_same("https://x.example/r?u=%23%2Fslitherlink%2Fhoneycomb%2F3%2F3%2Fa304d5", &[RECORD]);
}

#[test]
fn no_puzzle_of_several_is_lost() {
    let all = [SQUARE, LINK, HONEYCOMB];
    for text in [all.join(" "), all.join(","), format!("{all:?}"), format!("{all:#?}")] {
        assert_same(&text, &all);
    }
    assert_same(&format!("[{LINK}]({LINK})"), &[LINK]);
    assert_same(&(save(HONEYCOMB) + &save(OTHER_HONEYCOMB)), &[HONEYCOMB, OTHER_HONEYCOMB]);
    let after_damage = read_all_any(&format!("5x4t0:322a\n{LINK}\n{SQUARE}"));
    assert_eq!(after_damage.map(|it| it.is_ok()).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn a_file_may_stand_under_a_title() {
    let played = "{\n  \"clues\": [\"33\"],\n  \"lines\": [[\"h\", 0, 0]]\n}";
    for file in [&save(SQUARE), &save(HONEYCOMB), RECORD, played] {
        let text = format!("My game:\n\n{file}");
        assert_same(&text, &[file]);
        assert_eq!(read_any(&text).unwrap().title.unwrap(), "My game");
    }
    assert_refused("My game\n{\"clues\":[\"33\"],}", "line 2, column 17");
}

#[test]
fn a_tiled_record_may_come_from_a_data_frame() {
    for (clean, written) in [
        ("3,0,4", "3.0,0.0,4.0"),
        ("3,0,4", r#""3","0","4""#),
        ("null", r#""""#),
        ("null", r#"".""#),
        ("}", r#","lines":null,"crosses":null,"shading":null,"variant":null}"#),
    ] {
        assert_same(&RECORD.replace(clean, written), &[HONEYCOMB]);
    }
    assert_refused(&RECORD.replace("3,0,4", "3.5,0,4"), "3.5 cannot be the clue of cell 2");
    assert_refused(&RECORD.replace("\"tiling\":\"honeycomb\",", ""), "needs its “tiling”");
}

#[test]
fn a_backup_is_refused_by_name() {
    assert_refused(include_str!("../../../../../tests/data/backup-v1.json"), "Restore a backup");
}
