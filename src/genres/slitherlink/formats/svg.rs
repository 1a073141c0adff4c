//! A picture to print: black on white, with cells 10 mm wide. Coordinates are whole numbers.

use std::fmt::{self, Write};

use crate::{
    Mark,
    slitherlink::{Puzzle, geometry::shape::Shape},
};

const CELL: usize = 40;
const MARGIN: usize = 30;
const TITLE_HEIGHT: usize = 36;
const UNITS_PER_MILLIMETRE: usize = 4;

pub(super) fn write(puzzle: &Puzzle<impl Shape>, title: Option<&str>) -> String {
    let mut svg = String::new();
    draw(&mut svg, puzzle, title).expect("a string takes any text");
    svg
}

fn scaled(point: [f32; 2]) -> [usize; 2] {
    point.map(|length| (length * CELL as f32).round() as usize)
}

/// The path data of a line through the points.
fn through(points: impl IntoIterator<Item = [f32; 2]>) -> String {
    let pairs: Vec<_> = points.into_iter().map(scaled).map(|[x, y]| format!("{x} {y}")).collect();
    format!("M{}", pairs.join(" "))
}

fn draw(svg: &mut String, puzzle: &Puzzle<impl Shape>, title: Option<&str>) -> fmt::Result {
    let grid = &puzzle.grid;
    let top = MARGIN + title.map_or(0, |_| TITLE_HEIGHT);
    let [across, down] = scaled(grid.extent());
    let (width, height) = (across + 2 * MARGIN, top + down + MARGIN);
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
    svg.write_str("</g>\n</g>\n</svg>")
}

/// One element for all the shapes of a style.
fn path(svg: &mut String, style: &str, shapes: String) -> fmt::Result {
    if shapes.is_empty() { Ok(()) } else { writeln!(svg, "<path {style} d=\"{shapes}\"/>") }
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
