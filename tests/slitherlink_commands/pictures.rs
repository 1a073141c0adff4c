use std::fs;

use serde_json::Value;

use super::{feed, run};

const FOLDER: &str = "tests/data/pictures";

fn file(name: &str) -> Vec<u8> {
    fs::read(format!("{FOLDER}/{name}")).unwrap()
}

fn places(record: &Value, field: &str) -> Vec<String> {
    let mut places: Vec<_> =
        record[field].as_array().into_iter().flatten().map(Value::to_string).collect();
    places.sort();
    places
}

#[test]
fn a_sample_of_each_kind_is_read_exactly_and_without_a_warning() {
    let index = String::from_utf8(file("index.jsonl")).unwrap();
    let oblongs: Vec<&str> = index.lines().filter(|line| line.contains("-3.")).collect();
    assert_eq!(oblongs.len(), 7);
    for line in oblongs {
        let truth: Value = serde_json::from_str(line).unwrap();
        let name = truth["file"].as_str().unwrap();
        let ran = run(&format!("convert {FOLDER}/{name} --to json"));
        let read = ran.object();
        assert_eq!((&read["clues"], ran.errors.as_str()), (&truth["clues"], ""), "{name}");
        for field in ["lines", "crosses"] {
            assert_eq!(places(&read, field), places(&truth, field), "{field} of {name}");
        }
    }
}

#[test]
fn a_photograph_is_turned_as_its_tag_says() {
    let plain = file("tilted-print-1.jpg");
    let tagged = |tag: u8| {
        let exif = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        feed("solve -", [&plain[..2], exif, &[tag, 0, 0, 0, 0, 0, 0], &plain[2..]].concat())
    };
    assert!(tagged(1).out.contains("unique"));
    // Tag 2 mirrors it, and mirrored digits are no clues.
    assert_ne!(tagged(2).out, tagged(1).out);
}

#[test]
fn stray_bytes_in_a_jpeg_do_no_harm() {
    let plain = file("tilted-print-1.jpg");
    let tables = plain.windows(2).position(|marker| marker == b"\xff\xdb").unwrap();
    let strayed = [&plain[..tables], &[0; 9], &plain[tables..], b"more"].concat();
    assert!(feed("solve -", strayed).out.contains("unique"));
}

#[test]
fn damaged_and_oversized_pictures_are_refused() {
    let (png, jpeg) = (file("loopy-print-1.png"), file("tilted-print-1.jpg"));
    for whole in [&png, &jpeg] {
        for length in [12, 200, whole.len() / 2] {
            feed("solve -", &whole[..length]).assert_refused("damaged");
        }
    }
    let mut vast = jpeg.clone();
    let frame = vast.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    vast[frame + 5..frame + 9].copy_from_slice(&[0x20, 0, 0x20, 0]);
    feed("solve -", vast).assert_refused("8192×8192, past the limit of 64 million pixels");
    feed("solve -", [png, vec![0; 32 << 20]].concat()).assert_refused("32 MiB");
    feed("solve -", *b"GIF89a\x01\0\x01\0").assert_refused("neither a PNG nor a JPEG");
}

#[test]
fn a_grid_that_is_no_puzzle_does_not_hide_one() {
    let read = run(&format!("convert {FOLDER}/beside-text.png --to json")).object();
    assert_eq!(read["clues"][0], "3....2.");
    assert_eq!(read["clues"][6], ".23.21.");
}
