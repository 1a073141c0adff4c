//! A picture to print, with bold borders. One star has colours and crowns too.

use std::fmt::{self, Write};

use crate::{
    Mark,
    formats::svg::{CELL, path, picture},
    stars::{
        Puzzle,
        puzzle::{Cell, NO_REGION, region_name},
    },
};

// Each starts from the top left of its cell.
const SQUARE: &str = "h40v40h-40z";
const CROSS: &str = "m15 15l10 10m0-10l-10 10";
const CROWN: &str = "m10 29l-2-16 7 7 5-10 5 10 7-7-2 16z";
const STAR: &str = "m20 7l3 10h10l-8 6 3 10-8-6-8 6 3-10-8-6h10z";

pub(super) fn write(puzzle: &Puzzle, title: Option<&str>) -> String {
    picture([puzzle.side * CELL; 2], title, |svg| draw(svg, puzzle))
}

/// Pale, and far round the colour wheel from the last.
fn colour(region: u8) -> String {
    let level = |third: u32| {
        175 + (u32::from(region) * 137 + third * 120).rem_euclid(360).abs_diff(180) * 80 / 180
    };
    format!("#{:02x}{:02x}{:02x}", level(0), level(1), level(2))
}

fn draw(svg: &mut String, puzzle: &Puzzle) -> fmt::Result {
    let (side, regions) = (puzzle.side, puzzle.renumbered().regions);
    let corner = |cell: Cell| (cell % side * CELL, cell / side * CELL);
    let shapes = |shape: &str, is_wanted: &dyn Fn(Cell) -> bool| -> String {
        let corners = puzzle.cells().filter(|&cell| is_wanted(cell)).map(corner);
        corners.map(|(x, y)| format!("M{x} {y}{shape}")).collect()
    };
    let is_connected = puzzle.is_connected();
    for region in (0..side as u8).filter(|_| puzzle.stars == 1 || !is_connected) {
        let style = format!("fill=\"{}\"", colour(region));
        path(svg, &style, shapes(SQUARE, &|cell| regions[cell] == region))?;
    }
    path(svg, "fill=\"#555\"", shapes(SQUARE, &|cell| regions[cell] == NO_REGION))?;
    path(svg, "fill=\"none\" stroke=\"#888\" stroke-width=\"0.6\"", shapes(SQUARE, &|_| true))?;
    let borders = shapes("v40", &|cell| cell % side > 0 && regions[cell] != regions[cell - 1])
        + &shapes("h40", &|cell| cell >= side && regions[cell] != regions[cell - side])
        + &format!("M0 0h{0}v{0}h-{0}z", side * CELL);
    path(svg, "fill=\"none\" stroke=\"#111\" stroke-width=\"3\"", borders)?;
    let crosses = shapes(CROSS, &|cell| puzzle.marks[cell] == Mark::Cross);
    path(svg, "stroke=\"#555\" stroke-width=\"1.4\"", crosses)?;
    let star = if puzzle.stars == 1 { CROWN } else { STAR };
    path(svg, "fill=\"#111\"", shapes(star, &|cell| puzzle.marks[cell] == Mark::Star))?;
    // Borders cannot show which pieces belong together, and a printer may have no colours.
    for cell in puzzle.cells().filter(|&cell| !is_connected && regions[cell] != NO_REGION) {
        let ((x, y), name) = (corner(cell), region_name(regions[cell]));
        writeln!(svg, "<text x=\"{}\" y=\"{}\" font-size=\"9\">{name}</text>", x + 7, y + 11)?;
    }
    let (middle, below) = (side * CELL / 2, side * CELL + 21);
    writeln!(svg, "<text x=\"{middle}\" y=\"{below}\" font-size=\"14\">{}★</text>", puzzle.stars)
}
