//! One page of a booklet, drawn in points from its top left corner.

use pdf_writer::{
    Content, Name, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{
    layout::Spot,
    typeface::{Glyph, Typeface},
};
use crate::slitherlink::{Puzzle, Solution, geometry::shape::Shape};

type Colour = [f32; 3];

pub(super) const INK: Colour = [0.08, 0.09, 0.11];
pub(super) const QUIET: Colour = [0.4, 0.42, 0.45];
pub(super) const HAIRLINE: Colour = [0.78, 0.79, 0.81];
pub(super) const ACCENT: Colour = [0.11, 0.29, 0.55];
const TINT: Colour = [0.88, 0.92, 0.97];

/// Half the height of a digit, in ems.
const HALF_DIGIT: f32 = 0.35;

#[derive(Clone, Copy)]
pub(super) struct Lettering(pub(super) Typeface, pub(super) f32, pub(super) Colour);

impl Lettering {
    pub(super) fn width(self, text: &str) -> f32 {
        self.0.width(text) * self.1
    }

    pub(super) fn wrap(self, text: &str, width: f32) -> Vec<String> {
        self.0.wrap(text, width / self.1)
    }
}

pub(super) struct Leaf {
    content: Content,
    pub(super) width: f32,
    pub(super) height: f32,
    /// The typefaces that it uses. A viewer may ask for a download if Song is so much as listed.
    pub(super) typefaces: Vec<Typeface>,
}

impl Leaf {
    pub(super) fn new((width, height): (f32, f32)) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { content, width, height, typefaces: Vec::new() }
    }

    pub(super) fn compressed(self) -> Vec<u8> {
        miniz_oxide::deflate::compress_to_vec_zlib(&self.content.finish(), 6)
    }

    /// `y` is the baseline. Every character must be one that can be set.
    pub(super) fn text(&mut self, text: &str, x: f32, y: f32, lettering: Lettering) {
        let Lettering(typeface, size, [red, green, blue]) = lettering;
        let glyphs: Vec<Glyph> = text.chars().filter_map(|symbol| typeface.glyph(symbol)).collect();
        self.content.set_fill_rgb(red, green, blue).begin_text();
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        for run in glyphs.chunk_by(|a, b| a.typeface == b.typeface) {
            let codes: Vec<u8> = run.iter().flat_map(|glyph| glyph.code.clone()).collect();
            self.content.set_font(Name(run[0].typeface.name().as_bytes()), size).show(Str(&codes));
            if !self.typefaces.contains(&run[0].typeface) {
                self.typefaces.push(run[0].typeface);
            }
        }
        self.content.end_text();
    }

    pub(super) fn text_ending_at(&mut self, text: &str, x: f32, y: f32, lettering: Lettering) {
        self.text(text, x - lettering.width(text), y, lettering);
    }

    pub(super) fn text_centred(&mut self, text: &str, x: f32, y: f32, lettering: Lettering) {
        self.text(text, x - lettering.width(text) / 2.0, y, lettering);
    }

    pub(super) fn strokes(
        &mut self,
        strokes: impl IntoIterator<Item = [f32; 4]>,
        width: f32,
        [red, green, blue]: Colour,
    ) {
        self.content.set_stroke_rgb(red, green, blue).set_line_width(width);
        for [x, y, to_x, to_y] in strokes {
            self.content.move_to(x, y).line_to(to_x, to_y);
        }
        self.content.stroke();
    }

    /// Some viewers skip a stroke of no length, so a dot is a very short one.
    pub(super) fn dots(
        &mut self,
        at: impl IntoIterator<Item = (f32, f32)>,
        size: f32,
        colour: Colour,
    ) {
        self.strokes(at.into_iter().map(|(x, y)| [x, y, x + size / 64.0, y]), size, colour);
    }

    /// Draws a board from its top left corner, with its loop if one is given.
    pub(super) fn board<G: Shape>(
        &mut self,
        puzzle: &Puzzle<G>,
        answer: Option<&Solution<G>>,
        spot: Spot,
    ) {
        let (grid, Spot { x, y, cell }) = (&puzzle.grid, spot);
        let stroke = |edge| {
            let [from, to] = grid.ends(edge).map(|end| grid.position(end));
            [from[0], from[1], to[0], to[1]]
        };
        self.content.save_state().transform([cell, 0.0, 0.0, cell, x, y]);
        if let Some(solution) = answer {
            self.shade_inside(solution);
        }
        // Dots alone show where the edges are only on squares.
        if grid.as_square().is_none() {
            self.strokes(grid.edges().map(stroke), (0.6 / cell).min(0.05), HAIRLINE);
        }
        let dots = grid.vertices().map(|vertex| grid.position(vertex).into());
        self.dots(dots, if answer.is_some() { 0.09 } else { 0.125 }, INK);
        if let Some(solution) = answer {
            self.strokes(
                grid.edges().filter(|&edge| solution.has_line(edge)).map(stroke),
                0.125,
                ACCENT,
            );
        }
        self.content.restore_state();
        for at in grid.cells() {
            let Some(numeral) = puzzle.clues[at].numeral() else { continue };
            let ([across, down], scale) = grid.clue_spot(at);
            let digits = Lettering(Typeface::Sans, 0.58 * scale * cell, INK);
            let baseline = y + down * cell + HALF_DIGIT * digits.1;
            self.text_centred(&numeral, x + across * cell, baseline, digits);
        }
    }

    fn shade_inside(&mut self, solution: &Solution<impl Shape>) {
        self.content.set_fill_rgb(TINT[0], TINT[1], TINT[2]);
        for cell in solution.grid.cells().filter(|&cell| solution.inside[cell]) {
            let corners = solution.grid.outline(cell);
            self.content.move_to(corners[0][0], corners[0][1]);
            for &[x, y] in &corners[1..] {
                self.content.line_to(x, y);
            }
        }
        self.content.fill_nonzero();
    }
}
