//! A board among other things: a screenshot, or an imitation of a photograph.

use tiny_skia::{Color, Pixmap};

use crate::{
    board::{Board, Mark},
    camera,
    chance::{between, letter_of, odds, one_of},
    fonts::Fonts,
    pen::{Pen, View},
    style::{Style, any_colour},
    vision::affine::Point,
};

const WORDS: [&str; 12] = [
    "Slitherlink",
    "Level 231",
    "02:13",
    "Undo",
    "Hint 3",
    "No. 10",
    "Draw one loop.",
    "Easy",
    "the numbers tell how many",
    "New game",
    "1 2 3 0",
    "lines go round each cell.",
];

pub struct Scene {
    pub board: Board,
    pub pixels: Pixmap,
    pub view: View,
    /// Whether a crossed edge is drawn as a cross.
    pub shows_crosses: bool,
}

impl Scene {
    pub fn draw(board: Board, fonts: &Fonts, is_photograph: bool, largest_cell: f32) -> Self {
        let (cols, rows) = (board.cols as f32, board.rows as f32);
        let smallest_cell: f32 = if is_photograph { 22.0 } else { 15.0 };
        let largest_cell = largest_cell.min(1400.0 / cols.max(rows));
        let cell = between(smallest_cell.ln(), largest_cell.ln()).exp();
        let mut view = if is_photograph {
            View::handheld(cell, cols, rows)
        } else {
            View::facing(if odds(0.6) { cell.round() } else { cell })
        };
        // Some pictures are cropped close, though never through a cross on the rim.
        let least =
            if board.edges.iter().any(|edge| edge.mark == Mark::Cross) { 0.2 } else { 0.07 };
        let room = if odds(0.25) { between(least, 0.6) } else { 0.45 * cols.max(rows) };
        let margin = || between(least, room);
        let (left, top, right, bottom) = (-margin(), -margin(), cols + margin(), rows + margin());
        let corners = [left, cols / 2.0, right].map(|x| [top, bottom].map(|y| view.point(x, y)));
        let extreme = |pick: fn(f32, f32) -> f32| {
            let points = corners.into_iter().flatten();
            points.reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
        };
        let (first, size) = (extreme(f32::min), extreme(f32::max) - extreme(f32::min));
        view.flat.origin = view.flat.origin - first;

        let style = Style::any(cell, is_photograph);
        let mut pixels = Pixmap::new(size.x as u32, size.y as u32).expect("the size is not zero");
        let [red, green, blue] = if odds(0.5) { style.paper } else { any_colour() };
        pixels.fill(Color::from_rgba8(red as u8, green as u8, blue as u8, 255));
        let mut pen = Pen { pixels, view };
        let edge = || if odds(0.15) { 1.0 } else { between(0.3, 3.0) };
        pen.rectangle((-edge(), -edge()), (cols + edge(), rows + edge()), style.paper);
        draw_surroundings(&mut pen, &style, fonts, cols, rows);
        style.draw(&mut pen, &board, fonts.any());
        let mut pixels = pen.pixels;
        if is_photograph {
            camera::photograph(&mut pixels, cell);
        } else if odds(0.15) {
            camera::compress(&mut pixels, fastrand::u8(60..95));
        }
        Self { board, pixels, view, shows_crosses: style.shows_crosses() }
    }
}

/// Frames, labels, captions and buttons, often just where one more row of the board would be.
fn draw_surroundings(pen: &mut Pen, style: &Style, fonts: &Fonts, cols: f32, rows: f32) {
    let font = fonts.any();
    if odds(0.3) {
        let gap = if odds(0.4) { 1.0 } else { between(0.3, 1.3) };
        let (width, colour) = (between(0.02, 0.1), style.faded(0.2, 1.0));
        pen.frame((-gap, -gap), (cols + gap, rows + gap), width, colour);
    }
    if odds(0.12) {
        let (gap, colour) = (between(0.45, 0.8), style.faded(0.4, 1.0));
        for at in 0..cols as usize {
            pen.text(&(at + 1).to_string(), font, (at as f32 + 0.4, -gap), 0.3, colour);
        }
        for at in 0..rows as usize {
            let label = letter_of("ABCD1234").to_string();
            pen.text(&label, font, (-gap - 0.1, at as f32 + 0.5), 0.3, colour);
        }
    }
    for is_above in [true, false] {
        let mut gap = between(0.45, 1.5);
        while gap < 0.45 * rows && odds(0.7) {
            let size = between(0.2, 0.6);
            let y = if is_above { -gap - size } else { rows + gap + size };
            let (is_bar, has_buttons) = (odds(0.15), odds(0.2));
            if is_bar {
                pen.rectangle((-9.0, y - size), (cols + 9.0, y + size), any_colour());
            }
            let mut x = between(-2.0, cols / 2.0);
            while x < cols + 1.0 {
                let (words, colour) = (one_of(&WORDS), style.faded(0.5, 1.0));
                let end = x + words.len() as f32 * size * 0.75;
                pen.text(words, font, (x, y), size, colour);
                if has_buttons {
                    pen.frame((x - size, y - size), (end, y + size), 0.03, colour);
                }
                x = end + between(0.0, 2.0);
            }
            gap += size * between(1.6, 3.0);
        }
    }
}
