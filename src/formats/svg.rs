//! The frame of a picture to print, with cells 10 mm wide. Coordinates are whole numbers.

use std::fmt::{self, Write};

pub(crate) const CELL: usize = 40;
const MARGIN: usize = 30;
const TITLE_HEIGHT: usize = 36;
const UNITS_PER_MILLIMETRE: usize = 4;

/// `draw` starts from the top left of a board of that width and height.
pub(crate) fn picture(
    size: [usize; 2],
    title: Option<&str>,
    draw: impl FnOnce(&mut String) -> fmt::Result,
) -> String {
    let mut svg = String::new();
    open(&mut svg, size, title).and_then(|()| draw(&mut svg)).expect("a string takes any text");
    svg + "</g>\n</svg>"
}

fn open(svg: &mut String, [across, down]: [usize; 2], title: Option<&str>) -> fmt::Result {
    let top = MARGIN + title.map_or(0, |_| TITLE_HEIGHT);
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
    writeln!(svg, "<g transform=\"translate({MARGIN} {top})\" stroke-linecap=\"round\">")
}

/// One element for all the shapes of a style.
pub(crate) fn path(svg: &mut String, style: &str, shapes: String) -> fmt::Result {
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
