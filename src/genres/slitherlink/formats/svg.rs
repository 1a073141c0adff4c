//! A picture to print: black on white, with cells 10 mm wide. Coordinates are whole numbers.

use std::fmt::{self, Write};

use crate::{
    Mark,
    formats::svg::{CELL, path, picture},
    slitherlink::{Puzzle, geometry::shape::Shape},
};

pub(super) fn write(puzzle: &Puzzle<impl Shape>, title: Option<&str>) -> String {
    picture(scaled(puzzle.grid.extent()), title, |svg| draw(svg, puzzle))
}

fn scaled(point: [f32; 2]) -> [usize; 2] {
    point.map(|length| (length * CELL as f32).round() as usize)
}

/// The path data of a line through the points.
fn through(points: impl IntoIterator<Item = [f32; 2]>) -> String {
    let pairs: Vec<_> = points.into_iter().map(scaled).map(|[x, y]| format!("{x} {y}")).collect();
    format!("M{}", pairs.join(" "))
}

fn draw(svg: &mut String, puzzle: &Puzzle<impl Shape>) -> fmt::Result {
    let grid = &puzzle.grid;

    for (shade, style) in [(Mark::Inside, "fill=\"#d3e2f4\""), (Mark::Outside, "fill=\"#f7f1df\"")]
    {
        let cells = grid.cells().filter(|&cell| puzzle.shades[cell] == shade);
        path(svg, style, cells.map(|cell| through(grid.outline(cell))).collect())?;
    }
    let marked = |mark| grid.edges().filter(move |&edge| puzzle.edges[edge] == mark);
    let ends = |edge| grid.ends(edge).map(|end| grid.position(end));
    let cross = |[from, to]: [[f32; 2]; 2]| {
        through([[0, 1].map(|axis| from[axis].midpoint(to[axis]))]) + "m-3-3l6 6m0-6l-6 6"
    };
    // Dots alone show where the edges are only on squares.
    if grid.as_square().is_none() {
        let edges = grid.edges().map(ends).map(through).collect();
        path(svg, "stroke=\"#bbb\" stroke-width=\"0.8\"", edges)?;
    }
    let crosses = marked(Mark::Cross).map(ends).map(cross).collect();
    path(svg, "stroke=\"#888\" stroke-width=\"1.4\"", crosses)?;
    let lines = marked(Mark::Line).map(ends).map(through).collect();
    path(svg, "stroke=\"#111\" stroke-width=\"4\"", lines)?;
    let dots = grid.vertices().map(|vertex| through([grid.position(vertex)]) + "h0").collect();
    path(svg, "stroke=\"#111\" stroke-width=\"5\"", dots)?;

    svg.push_str("<g font-size=\"22\" fill=\"#111\">\n");
    for cell in grid.cells() {
        let Some(numeral) = puzzle.clues[cell].numeral() else { continue };
        let (middle, scale) = grid.clue_spot(cell);
        let ([x, y], size) = (scaled(middle), (22.0 * scale).round() as usize);
        let own = if size == 22 { String::new() } else { format!(" font-size=\"{size}\"") };
        // The baseline lies half a digit's height below the middle of the cell.
        writeln!(svg, "<text x=\"{x}\" y=\"{}\"{own}>{numeral}</text>", y + size * 4 / 11)?;
    }
    svg.write_str("</g>\n")
}
