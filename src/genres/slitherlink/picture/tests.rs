use std::fs;

use super::{
    Picture, Scan,
    clues::Guess,
    witness::{Testimony, testify},
};
use crate::{
    Place,
    slitherlink::{Puzzle, geometry::grid::Cell, puzzle::Clue},
    vision::{
        affine::Point,
        decode::decode,
        raster::{ColourRaster, Raster},
    },
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/pictures");
/// 12×8, with cells of 32 pixels from (16, 16).
const LOOPY: &str = "loopy-window-3.png";

fn sample(name: &str) -> (ColourRaster, Puzzle) {
    let index = fs::read_to_string(format!("{FOLDER}/index.jsonl")).unwrap();
    let record = index.lines().find(|line| line.contains(name)).unwrap();
    (
        decode(&fs::read(format!("{FOLDER}/{name}")).unwrap()).unwrap(),
        Puzzle::parse(record).unwrap(),
    )
}

fn png(raster: &ColourRaster, orientation: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, raster.width as u32, raster.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().unwrap();
    let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation][..], &[0; 7]];
    writer.write_chunk(png::chunk::eXIf, &exif.concat()).unwrap();
    writer.write_image_data(raster.pixels.as_flattened()).unwrap();
    writer.finish().unwrap();
    file
}

fn scan(raster: &ColourRaster) -> Result<Scan, String> {
    Picture::open(&png(raster, 1)).unwrap().scan().map_err(|error| error.0.key.into())
}

fn warnings(scan: &Scan) -> String {
    scan.doubts.warnings.iter().map(ToString::to_string).collect()
}

/// Paints a cell of `LOOPY`, within its sides, from its own coordinates.
fn with_cell(
    raster: &ColourRaster,
    row: usize,
    col: usize,
    paint: impl Fn(usize, usize) -> [u8; 3],
) -> ColourRaster {
    Raster::from_fn(raster.width, raster.height, |x, y| {
        match (x.wrapping_sub(16 + 32 * col), y.wrapping_sub(16 + 32 * row)) {
            (x @ 4..28, y @ 4..28) => paint(x, y),
            _ => raster.pixel(x, y),
        }
    })
}

#[test]
fn each_orientation_tag_is_honoured() {
    let stored = Raster::from_fn(3, 2, |x, y| [b"abcdef"[3 * y + x]; 3]);
    let seen = [
        "abc/def", "cba/fed", "fed/cba", "def/abc", "ad/be/cf", "da/eb/fc", "fc/eb/da", "cf/be/ad",
    ];
    for (tag, expected) in (1..).zip(seen) {
        let upright = decode(&png(&stored, tag)).unwrap();
        let row = |row: &[[u8; 3]]| row.iter().map(|pixel| char::from(pixel[0])).collect();
        let rows: Vec<String> = upright.pixels.chunks(upright.width).map(row).collect();
        assert_eq!(rows.join("/"), expected, "tag {tag}");
    }
}

#[test]
fn a_picture_on_its_side_or_in_negative_reads_the_same() {
    let (raster, puzzle) = sample("puzzlink-played-3.png");
    let Raster { width, height, .. } = raster;
    let turned = Raster::from_fn(height, width, |x, y| raster.pixel(y, height - 1 - x));
    let negative = Raster::from_fn(width, height, |x, y| raster.pixel(x, y).map(|value| !value));
    assert_eq!(scan(&turned).unwrap().puzzle, puzzle);
    assert_eq!(scan(&negative).unwrap().puzzle, puzzle);
}

#[test]
fn rough_corners_and_a_size_are_enough() {
    let (raster, puzzle) = sample(LOOPY);
    let picture = Picture::open(&png(&raster, 1)).unwrap();
    let corners = [(21.0, 12.0), (396.0, 20.0), (405.0, 275.0), (12.0, 268.0)];
    let [a, b, c, d] = corners.map(|(x, y)| Point::new(x, y));
    let scan = picture.scan_between([a, b, c, d], puzzle.grid).unwrap();
    assert_eq!(scan.puzzle, puzzle);
    assert!((scan.corners[2] - Point::new(400.5, 272.5)).length() < 2.0);
    let crossed = picture.scan_between([a, c, b, d], puzzle.grid).err().unwrap();
    assert_eq!(crossed.0.key, "picture.crossed-corners");
}

#[test]
fn a_clear_clue_that_is_wrong_is_kept_and_named() {
    let (raster, _) = sample(LOOPY);
    // The 0 of row 5 is copied into row 2, beside a 3 that cannot have it there.
    let edited = with_cell(&raster, 1, 2, |x, y| raster.pixel(16 + 320 + x, 16 + 128 + y));
    let scan = scan(&edited).unwrap();
    assert_eq!(scan.puzzle.clue_rows()[1], "2203...22.32");
    assert!(warnings(&scan).contains("no solution"), "{}", warnings(&scan));
    assert!(warnings(&scan).contains("row 2, column 3"));
    assert!(scan.doubts.places.contains(&Place::Cell(1, 2)));
}

#[test]
fn a_blot_is_doubtful() {
    let (raster, _) = sample(LOOPY);
    let is_inked = |x: usize, y: usize| x.abs_diff(y) < 3 || (x + y).abs_diff(31) < 3;
    let blotted = with_cell(&raster, 3, 2, |x, y| if is_inked(x, y) { [0; 3] } else { [230; 3] });
    assert!(warnings(&scan(&blotted).unwrap()).contains("row 4, column 3"));
}

#[test]
fn of_two_puzzles_the_larger_is_read_with_a_warning() {
    let ((large, puzzle), (small, _)) = (sample(LOOPY), sample("loopy-window-1.png"));
    let both = Raster::from_fn(760, large.height, |x, y| match x {
        _ if x < large.width => large.pixel(x, y),
        500..757 if y < small.height => small.pixel(x - 500, y),
        _ => [230; 3],
    });
    let scan = scan(&both).unwrap();
    assert_eq!(scan.puzzle, puzzle);
    assert!(warnings(&scan).contains("more than one puzzle"));
}

#[test]
fn pictures_without_a_puzzle_are_refused() {
    let refusal = |width, height, grey: fn(usize, usize) -> usize| {
        scan(&Raster::from_fn(width, height, |x, y| [grey(x, y) as u8; 3])).err().unwrap()
    };
    assert_eq!(refusal(1, 1, |_, _| 0), "picture.no-grid");
    assert_eq!(refusal(3000, 2, |x, _| x), "picture.no-grid");
    assert_eq!(refusal(200, 200, |x, y| (x * 7919 + y * y * 104_729) % 251), "picture.no-grid");
    let squared = |x, y| if x % 30 == 15 || y % 30 == 15 { 90 } else { 255 };
    assert_eq!(refusal(240, 240, squared), "picture.no-clues");
}

#[test]
fn the_witness_takes_a_runner_up_only_if_it_is_plausible() {
    let misread = Puzzle::drawn("322.3/....2/123.3/.33..");
    let testimony = |odds: f32| {
        let guess = |cell: Cell| Guess {
            best: (misread.clues[cell], 0.6),
            runner_up: (Clue::Count(0), if cell == Cell(12) { odds } else { 0.0 }),
            is_foreign: false,
        };
        testify(&misread, &misread.grid.cells().map(guess).collect::<Vec<_>>())
    };
    assert!(matches!(testimony(0.3), Testimony::Unique(_, mended) if mended == [Cell(12)]));
    assert!(matches!(testimony(0.0001), Testimony::Impossible(clash) if clash.contains(&Cell(12))));
}
