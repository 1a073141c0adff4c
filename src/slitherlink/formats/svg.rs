//! A picture to print: black on white, with cells 10 mm wide. Coordinates are whole numbers.

use std::fmt::{self, Write};

use crate::{
    Mark,
    slitherlink::{Puzzle, puzzle::Clue},
};

const CELL: usize = 40;
const MARGIN: usize = 30;
const TITLE_HEIGHT: usize = 36;
const UNITS_PER_MILLIMETRE: usize = 4;

pub(super) fn write(puzzle: &Puzzle, title: Option<&str>) -> String {
    let mut svg = String::new();
    draw(&mut svg, puzzle, title).expect("a string takes any text");
    svg
}

fn draw(svg: &mut String, puzzle: &Puzzle, title: Option<&str>) -> fmt::Result {
    let grid = puzzle.grid;
    let top = MARGIN + title.map_or(0, |_| TITLE_HEIGHT);
    let (width, height) = (grid.cols * CELL + 2 * MARGIN, top + grid.rows * CELL + MARGIN);
    writeln!(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         width=\"{}mm\" height=\"{}mm\" font-family=\"Helvetica, Arial, sans-serif\" \
         text-anchor=\"middle\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>",
        width / UNITS_PER_MILLIMETRE,
        height / UNITS_PER_MILLIMETRE,
    )?;
    if let Some(title) = title {
        draw_title(svg, title, width)?;
    }
    writeln!(svg, "<g transform=\"translate({MARGIN} {top})\" stroke-linecap=\"round\">")?;

    for (shade, style) in [(Mark::Inside, "fill=\"#d3e2f4\""), (Mark::Outside, "fill=\"#f7f1df\"")]
    {
        let cells = grid.cells().filter(|&cell| puzzle.shades[cell] == shade);
        let square = |(row, col)| (col * CELL, row * CELL, "h40v40h-40z");
        path(svg, style, &mut cells.map(|cell| square(grid.cell_position(cell))))?;
    }
    let marked = |mark| {
        let edges = grid.edges().filter(move |&edge| puzzle.edges[edge] == mark);
        edges.map(|edge| grid.edge_position(edge))
    };
    let cross = |(horizontal, row, col)| {
        let (right, down) = if horizontal { (CELL / 2, 0) } else { (0, CELL / 2) };
        (col * CELL + right, row * CELL + down, "m-3-3l6 6m0-6l-6 6")
    };
    let line =
        |(horizontal, row, col)| (col * CELL, row * CELL, if horizontal { "h40" } else { "v40" });
    let dot = |(row, col)| (col * CELL, row * CELL, "h0");
    path(svg, "stroke=\"#888\" stroke-width=\"1.4\"", &mut marked(Mark::Cross).map(cross))?;
    path(svg, "stroke=\"#111\" stroke-width=\"4\"", &mut marked(Mark::Line).map(line))?;
    let mut dots = grid.vertices().map(|vertex| dot(grid.vertex_position(vertex)));
    path(svg, "stroke=\"#111\" stroke-width=\"5\"", &mut dots)?;

    svg.push_str("<g font-size=\"22\" fill=\"#111\">\n");
    for cell in grid.cells().filter(|&cell| puzzle.clues[cell] != Clue::Blank) {
        let (row, col) = grid.cell_position(cell);
        // The baseline lies half a digit's height below the middle of the cell.
        let (x, y) = (col * CELL + CELL / 2, row * CELL + CELL / 2 + 8);
        writeln!(svg, "<text x=\"{x}\" y=\"{y}\">{}</text>", puzzle.clues[cell].symbol())?;
    }
    svg.write_str("</g>\n</g>\n</svg>")
}

/// One element for all the shapes of a style, each drawn from its own starting point.
fn path(
    svg: &mut String,
    style: &str,
    shapes: &mut dyn Iterator<Item = (usize, usize, &str)>,
) -> fmt::Result {
    let mut outline = String::new();
    for (x, y, shape) in shapes {
        write!(outline, "M{x} {y}{shape}")?;
    }
    if outline.is_empty() { Ok(()) } else { writeln!(svg, "<path {style} d=\"{outline}\"/>") }
}

fn draw_title(svg: &mut String, title: &str, width: usize) -> fmt::Result {
    // In tenths of an em: Latin letters are narrower than Chinese ones.
    let length: usize = title.chars().map(|symbol| if symbol.is_ascii() { 6 } else { 10 }).sum();
    let size = (10 * (width - MARGIN) / length.max(1)).clamp(1, 18);
    write!(svg, "<text x=\"{}\" y=\"{}\" font-size=\"{size}\">", width / 2, MARGIN + 8)?;
    for symbol in title.chars() {
        match symbol {
            '&' | '<' | '>' | '"' | '\'' => write!(svg, "&#{};", u32::from(symbol))?,
            _ => svg.push(symbol),
        }
    }
    svg.write_str("</text>\n")
}
