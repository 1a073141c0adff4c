use std::fs;

use super::{
    Scan,
    clues::Guess,
    witness::{Testimony, testify},
};
use crate::{
    Mark, Place,
    slitherlink::{Puzzle, exact::only_solution, geometry::grid::Cell, puzzle::Clue},
    vision::{
        affine::Point,
        decode::decode,
        lattice::board_between,
        picture::Picture,
        raster::{ColourRaster, Raster},
        sketch::Sketch,
    },
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/pictures");
/// 12×8, with cells of 32 pixels from (16, 16).
const LOOPY: &str = "loopy-window-3.png";

fn sample(name: &str) -> (ColourRaster, Puzzle) {
    let index = fs::read_to_string(format!("{FOLDER}/index.jsonl")).unwrap();
    let record = index.lines().find(|line| line.contains(name)).unwrap();
    (
        decode(&fs::read(format!("{FOLDER}/{name}")).unwrap()).unwrap().colours,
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
    super::scan(&decode(&png(raster, 1)).unwrap()).map_err(|error| error.0.key.into())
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
        let upright = decode(&png(&stored, tag)).unwrap().colours;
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
    let picture = Picture::new(raster);
    let corners = [(21.0, 12.0), (396.0, 20.0), (405.0, 275.0), (12.0, 268.0)];
    let [a, b, c, d] = corners.map(|(x, y)| Point::new(x, y));
    let framed = |corners| board_between(&picture.brightness, corners, 8, 12);
    let scan = super::scan_at(&picture, framed([a, b, c, d]).unwrap());
    assert_eq!(scan.puzzle, puzzle);
    assert!((scan.placement.corners()[2] - Point::new(400.5, 272.5)).length() < 2.0);
    let crossed = framed([a, c, b, d]).err().unwrap();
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
            contrast: 200.0,
        };
        testify(&misread, &misread.grid.cells().map(guess).collect::<Vec<_>>())
    };
    assert!(matches!(testimony(0.3), Testimony::Unique(_, mended) if mended == [Cell(12)]));
    assert!(matches!(testimony(0.0001), Testimony::Impossible(clash) if clash.contains(&Cell(12))));
}

/// The top left corner of a redrawn board, whose cells are 40 pixels wide.
const CORNER: Point = Point::new(60.0, 50.0);
const BLACK: [u8; 3] = [0; 3];

fn at(x: f32, y: f32) -> Point {
    CORNER + Point::new(x, y) * 40.0
}

/// Prints the clues of `LOOPY`, at a share of their size, each where `middle` puts its cell.
fn print_clues(sketch: &mut Sketch, size: f32, middle: impl Fn(f32, f32) -> Point) {
    let (raster, _) = sample(LOOPY);
    for (x, y) in (0..96).map(|cell| ((cell % 12) as f32, (cell / 12) as f32)) {
        let (middle, reach) = (middle(x, y), Point::new(12.0, 12.0) * size);
        sketch.paint(&[middle - reach, middle + reach], BLACK, |point| {
            let source = Point::new(x + 1.0, y + 1.0) * 32.0 + (point - middle) * size.recip();
            1.0 - raster.sample(source)[1] / 220.0
        });
    }
}

/// The puzzle of `LOOPY` with dots and no marks, as a book prints it.
fn dotted(off_centre: f32) -> (Sketch, Puzzle) {
    let mut sketch = Sketch::new(600, 420, [215; 3]);
    print_clues(&mut sketch, 1.0, |x, y| at(x + 0.5 + off_centre * (x % 2.0), y + 0.5));
    for dot in (0..13 * 9).map(|dot| at((dot % 13) as f32, (dot / 13) as f32)) {
        sketch.line(dot, dot, 4.0, BLACK);
    }
    (sketch, sample(LOOPY).1.clues_only())
}

#[test]
fn a_frame_a_moire_or_specks_make_no_marks() {
    let spoilers: [fn(&mut Sketch); 3] = [
        |sketch| {
            let corners = [(-0.19, -0.19), (12.19, -0.19), (12.19, 8.19), (-0.19, 8.19)];
            sketch.outline(&corners.map(|(x, y)| at(x, y)), 2.0, BLACK);
        },
        |sketch| {
            let wave = |Point { x, y }| 0.04 * (0.33 * (x + y)).cos().max((0.353 * (x - y)).cos());
            sketch.paint(&[at(-2.0, -2.0), at(14.0, 10.0)], BLACK, wave);
        },
        |sketch| {
            for (x, y) in [(2.5, 3.0), (7.0, 1.5), (9.55, 6.0), (4.0, 6.45)] {
                sketch.line(at(x, y), at(x + 0.04, y + 0.03), 3.0, [150; 3]);
            }
        },
    ];
    for spoil in spoilers {
        let (mut sketch, puzzle) = dotted(0.0);
        spoil(&mut sketch);
        assert_eq!(scan(&sketch.0).unwrap().puzzle, puzzle);
    }
}

#[test]
fn a_first_move_is_kept() {
    let (mut sketch, mut puzzle) = dotted(0.0);
    sketch.cross(at(2.5, 3.0), 4.0, 1.5, [110; 3]);
    puzzle.edges[puzzle.grid.horizontal(3, 2)] = Mark::Cross;
    assert_eq!(scan(&sketch.0).unwrap().puzzle, puzzle);
    let (mut sketch, mut puzzle) = dotted(0.0);
    sketch.line(at(2.0, 3.0), at(3.0, 3.0), 3.0, BLACK);
    puzzle.edges[puzzle.grid.horizontal(3, 2)] = Mark::Line;
    assert_eq!(scan(&sketch.0).unwrap().puzzle, puzzle);
}

#[test]
fn digits_may_stand_off_centre() {
    let (sketch, puzzle) = dotted(0.13);
    let scan = scan(&sketch.0).unwrap();
    assert_eq!((warnings(&scan), scan.puzzle), (String::new(), puzzle));
}

#[test]
fn a_shaded_board_with_bold_lines_and_no_dots_is_read_whole() {
    let mut puzzle = sample(LOOPY).1.clues_only();
    let (grid, solution) = (puzzle.grid, only_solution(&puzzle).unwrap());
    let mut sketch = Sketch::new(600, 420, [140, 205, 235]);
    for cell in grid.cells().filter(|&cell| solution.inside[cell]) {
        let (y, x) = grid.cell_position(cell);
        let corner = at(x as f32, y as f32);
        sketch.paint(&[corner, corner + Point::new(40.0, 40.0)], [10, 125, 20], |_| 1.0);
    }
    print_clues(&mut sketch, 0.9, |x, y| at(x + 0.5, y + 0.5));
    for edge in grid.edges() {
        let [from, to] = grid
            .ends(edge)
            .map(|end| grid.vertex_position(end))
            .map(|(y, x)| at(x as f32, y as f32));
        puzzle.edges[edge] = if solution.has_line(edge) { Mark::Line } else { Mark::Cross };
        match puzzle.edges[edge] {
            Mark::Line => sketch.line(from, to, 8.0, BLACK),
            _ => sketch.cross((from + to) * 0.5, 4.5, 1.3, [255, 0, 0]),
        }
    }
    assert_eq!(scan(&sketch.0).unwrap().puzzle, puzzle);
}

#[test]
fn another_tiling_is_refused_as_that() {
    // Hexagons, and the same corners joined as triangles.
    for sides in [6_u8, 3] {
        let mut sketch = Sketch::new(640, 480, [255; 3]);
        let middle =
            |x: f32, y: f32| CORNER + Point::new(45.0 * x, 52.0 * y + 26.0 * (x % 2.0) - 10.0);
        print_clues(&mut sketch, 1.0, middle);
        for middle in (0..96).map(|cell| middle((cell % 12) as f32, (cell / 12) as f32)) {
            let corner = |index: u8| {
                let (sine, cosine) =
                    (std::f32::consts::TAU * f32::from(index) / f32::from(sides)).sin_cos();
                middle + Point::new(cosine, sine) * 30.0
            };
            let corners: Vec<Point> = (0..sides).map(corner).collect();
            sketch.outline(&corners, 1.2, [170; 3]);
            corners.iter().for_each(|&dot| sketch.line(dot, dot, 5.0, [80; 3]));
        }
        assert_eq!(scan(&sketch.0).err().unwrap(), "picture.not-squares");
    }
}

#[test]
fn a_photograph_of_fifty_million_pixels_is_read() {
    let (Sketch(small), puzzle) = dotted(0.0);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 8160, 6144);
    encoder.set_compression(png::Compression::Fastest);
    let row = |y: usize| {
        (0..8160).map(|x| small.pixel(x / 14, y.min(419))[0]).collect::<Vec<_>>().repeat(14)
    };
    let rows: Vec<Vec<u8>> = (0..439).map(row).collect();
    encoder.write_header().unwrap().write_image_data(&rows.concat()[..8160 * 6144]).unwrap();
    assert_eq!(super::scan(&decode(&file).unwrap()).unwrap().puzzle, puzzle);
}
