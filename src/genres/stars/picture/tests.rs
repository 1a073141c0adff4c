use std::f32::consts::TAU;

use super::{reading::Reading, regions::members_of};
use crate::{
    Mark,
    vision::{
        affine::Point,
        colour::distance,
        decode::decode,
        picture::Picture,
        raster::{ColourRaster, Raster},
        ruled::ruled_boards,
        sketch::Sketch,
    },
};

/// It has one solution.
pub(crate) const BOARD: &str = "AAAAAAA/AAABCCA/AAABBCC/DAABBBE/DFABBBE/FFAGGGG/AAAGGGG";
pub(crate) const MARKS: &str = "x*xx.../xxx..../....*x./x....../.x...../....xx*/*.....x";
const IN_PIECES: &str = "AABBBCC/ADDBECC/AADBEEA/FFDDEAA/FGGDEEB/FGCCCBB/FFGGCCB";

const PALETTE: [[u8; 3]; 7] = [
    [190, 165, 225],
    [255, 200, 150],
    [150, 190, 250],
    [180, 220, 160],
    [222, 222, 222],
    [250, 125, 100],
    [230, 240, 140],
];
const BLACK: [u8; 3] = [10; 3];
const RED: [u8; 3] = [200, 20, 45];

/// How an app draws a board. Lengths but the cell's are in cells.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    cell: f32,
    page: [u8; 3],
    palette: [[u8; 3]; 7],
    ink: [u8; 3],
    ruling: [u8; 3],
    is_dashed: bool,
    /// Of a border between regions. Without, all lines are alike.
    border: Option<f32>,
    /// Five points make a star, and three a crown.
    points: u8,
    star: [u8; 3],
    /// Half the width of a cross. With none it is a dot.
    arm: f32,
    is_hatched: fn(usize, usize) -> bool,
}

pub(crate) const COLOURED: Look = Look {
    cell: 41.3,
    page: [250; 3],
    palette: PALETTE,
    ink: BLACK,
    ruling: [50; 3],
    is_dashed: false,
    border: Some(0.07),
    points: 3,
    star: BLACK,
    arm: 0.08,
    is_hatched: |_, _| false,
};
pub(crate) const PLAIN: Look =
    Look { palette: [[255; 3]; 7], ruling: [150; 3], points: 5, arm: 0.2, ..COLOURED };

/// A phone's screen with the board, a bar of icons above it and a row of buttons below.
pub(crate) fn screenshot(regions: &str, marks: &str, look: Look) -> ColourRaster {
    let Look { cell, ink, .. } = look;
    let [regions, marks] = [regions, marks].map(|rows| rows.replace('/', "").into_bytes());
    let mut sketch = Sketch::new((8.0 * cell) as usize, (13.0 * cell) as usize, look.page);
    let at = |x: f32, y: f32| Point::new(x + 0.47, y + 2.6) * cell;
    for x in [0.0, 1.4, 2.8, 4.2, 5.6] {
        sketch.line(at(x, -2.0), at(x + 0.2, -2.0), 0.4 * cell, [128; 3]);
        let button = [(0.0, 7.4), (1.2, 7.4), (1.2, 8.6), (0.0, 8.6)];
        sketch.outline(&button.map(|(right, y)| at(x + right, y)), 2.0, [128; 3]);
    }
    let cells = (0..49).map(|index| (index, (index % 7) as f32, (index / 7) as f32));
    for (index, x, y) in cells.clone() {
        let (corners, middle) = ([at(x, y), at(x + 1.0, y + 1.0)], at(x + 0.5, y + 0.5));
        let is_hatched = (look.is_hatched)(index / 7, index % 7);
        sketch.paint(&corners, look.palette[usize::from(regions[index] - b'A')], |_| 1.0);
        if is_hatched {
            sketch.paint(&corners, RED, |point| {
                2.0 * (TAU * (point.x + point.y) / (0.25 * cell)).sin() - 0.5
            });
        }
        match marks[index] {
            b'x' => sketch.cross(
                middle,
                look.arm * cell,
                cell * if look.arm > 0.0 { 0.04 } else { 0.16 },
                ink,
            ),
            b'*' => sketch.paint(&corners, if is_hatched { RED } else { look.star }, |point| {
                let Point { x, y } = (point - middle) * cell.recip();
                let inside = match look.points {
                    3 => (0.27 - x.abs()).min(0.2 - y).min(y + 0.1 + 0.12 * (TAU * x / 0.25).cos()),
                    _ => 0.25 + 0.11 * (5.0 * x.atan2(-y)).cos() - x.hypot(y),
                };
                inside * cell + 0.5
            }),
            _ => {}
        }
    }
    for (index, x, y) in cells {
        for (from, step, neighbour) in [
            (at(x + 1.0, y), Point::new(0.0, cell), (x < 6.0).then_some(index + 1)),
            (at(x, y + 1.0), Point::new(cell, 0.0), (y < 6.0).then_some(index + 7)),
        ] {
            let is_border = neighbour.is_some_and(|other| regions[other] != regions[index]);
            if let Some(width) = look.border.filter(|_| is_border) {
                sketch.line(from, from + step, width * cell, ink);
                continue;
            }
            for start in [0.05, 0.25, 0.45, 0.65, 0.85] {
                let (start, length) =
                    if look.is_dashed { (start, 0.1) } else { (start - 0.05, 0.2) };
                sketch.line(from + step * start, from + step * (start + length), 1.0, look.ruling);
            }
        }
    }
    sketch.outline(&[at(0.0, 0.0), at(7.0, 0.0), at(7.0, 7.0), at(0.0, 7.0)], 0.1 * cell, ink);
    sketch.0
}

fn compressed(raster: &ColourRaster, quality: u8) -> Picture {
    let (mut file, Raster { width, height, pixels }) = (Vec::new(), raster);
    let encoder = jpeg_encoder::Encoder::new(&mut file, quality);
    encoder
        .encode(pixels.as_flattened(), *width as u16, *height as u16, jpeg_encoder::ColorType::Rgb)
        .unwrap();
    decode(&file).unwrap()
}

fn read(picture: &Picture) -> Option<Reading> {
    Reading::best(picture, ruled_boards(&picture.brightness))
}

fn assert_reads(regions: &str, look: Look, case: &str) -> Reading {
    let reading = read(&compressed(&screenshot(regions, MARKS, look), 75)).expect(case);
    let drawn: Vec<usize> = regions.replace('/', "").bytes().map(usize::from).collect();
    assert_eq!(members_of(&reading.labels), members_of(&drawn), "{case}");
    let symbol = |&mark: &Mark| {
        if mark == Mark::Star {
            '*'
        } else if mark == Mark::Cross {
            'x'
        } else {
            '.'
        }
    };
    assert_eq!(
        reading.marks.iter().map(symbol).collect::<String>(),
        MARKS.replace('/', ""),
        "{case}"
    );
    assert_eq!((&*reading.unclear_regions, &*reading.unclear_marks), (&[][..], &[][..]), "{case}");
    reading
}

#[test]
fn coloured_boards_are_read_with_their_colours() {
    let mut near = PALETTE;
    near[1] = [182, 160, 214];
    for (case, look) in [
        ("light", COLOURED),
        ("dark", Look { page: [28; 3], ..COLOURED }),
        ("small", Look { cell: 26.7, ..COLOURED }),
        ("large, with gold crowns", Look { cell: 117.0, star: [240, 170, 20], ..COLOURED }),
        ("no borders, and dots", Look { border: None, arm: 0.0, ..COLOURED }),
        ("white lines", Look { border: None, ruling: [255; 3], ..COLOURED }),
        ("near colours", Look { palette: near, border: None, cell: 60.0, ..COLOURED }),
    ] {
        for regions in [BOARD, IN_PIECES] {
            let reading = assert_reads(regions, look, case);
            assert_eq!(reading.colours.len(), 7, "{case}");
            for (read, drawn) in reading.colours.iter().zip(look.palette) {
                assert!(distance(*read, drawn.map(f32::from)) < 8.0, "{case}: {read:?}");
            }
            let corner = reading.placement.corners()[2] * look.cell.recip();
            assert!((corner - Point::new(7.47, 9.6)).length() < 0.08, "{case}: {corner:?}");
        }
    }
}

#[test]
fn bold_borders_alone_are_enough() {
    let light = [230; 3];
    for (case, look) in [
        ("print", PLAIN),
        ("dashes", Look { is_dashed: true, arm: 0.0, ..PLAIN }),
        ("faint lines", Look { ruling: [215; 3], ..PLAIN }),
        (
            "dark",
            Look {
                page: [20; 3],
                palette: [[35; 3]; 7],
                ink: light,
                star: light,
                ruling: [100; 3],
                ..PLAIN
            },
        ),
    ] {
        assert!(assert_reads(BOARD, look, case).colours.is_empty(), "{case}");
    }
}

#[test]
fn hatching_hides_neither_regions_nor_marks() {
    let look = Look { cell: 64.0, ..COLOURED };
    assert_reads(BOARD, Look { is_hatched: |row, col| row == 6 || col == 0, ..look }, "two sides");
    assert_reads(BOARD, Look { is_hatched: |row, col| row > 4 && col > 2, ..look }, "a region");
    assert_reads(BOARD, Look { is_hatched: |row, _| row == 2, border: None, ..look }, "no borders");
}

#[test]
fn a_colour_too_many_and_a_smear_are_doubts() {
    let mut sketch =
        Sketch(screenshot(BOARD, MARKS, Look { cell: 40.0, border: None, ..COLOURED }));
    sketch.paint(&[Point::new(101.0, 266.0), Point::new(137.0, 302.0)], [160, 150, 235], |_| 1.0);
    sketch.line(Point::new(228.0, 124.0), Point::new(250.0, 124.0), 3.0, BLACK);
    let reading = read(&sketch.picture()).unwrap();
    assert_eq!((reading.unclear_regions, reading.unclear_marks), (vec![30], vec![5]));
}

#[test]
fn a_board_that_is_cut_off_or_has_no_regions_is_not_read() {
    let whole = screenshot(BOARD, MARKS, COLOURED);
    let cut = Raster::from_fn(whole.width, 365, |x, y| whole.pixel(x, y));
    assert!(read(&Picture::new(cut)).is_none());
    assert!(
        read(&Picture::new(screenshot(BOARD, MARKS, Look { border: None, ..PLAIN }))).is_none()
    );
}
