//! One page of a booklet, drawn in points from its top left corner.

use std::collections::BTreeSet;

use pdf_writer::{
    Content, Name, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{
    BoardLayout,
    fonts::{Code, Font, Fonts, Typeface},
};

pub(crate) type Colour = [f32; 3];

pub(crate) const INK: Colour = [0.08, 0.09, 0.11];
pub(crate) const QUIET: Colour = [0.4, 0.42, 0.45];
pub(crate) const HAIRLINE: Colour = [0.78, 0.79, 0.81];
pub(crate) const ACCENT: Colour = [0.11, 0.29, 0.55];

/// A typeface, a size and a colour.
#[derive(Clone, Copy)]
pub(crate) struct TextStyle(pub(crate) Typeface, pub(crate) f32, pub(crate) Colour);

pub(crate) struct Page<'a> {
    pub(super) content: Content,
    pub(super) width: f32,
    pub(super) height: f32,
    fonts: &'a Fonts<'a>,
    pub(super) fonts_used: BTreeSet<Font>,
}

impl<'a> Page<'a> {
    pub(super) fn new((width, height): (f32, f32), fonts: &'a Fonts<'a>) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { content, width, height, fonts, fonts_used: BTreeSet::new() }
    }

    pub(super) fn width_of(&self, text: &str, TextStyle(typeface, size, _): TextStyle) -> f32 {
        self.fonts.width(text, typeface) * size
    }

    /// Breaks text into lines: at spaces, between Chinese characters, or within a word that is too
    /// long by itself.
    pub(super) fn wrap(&self, text: &str, width: f32, style: TextStyle) -> Vec<String> {
        let (mut lines, mut line, mut last_break) = (Vec::new(), String::new(), None);
        for character in text.chars() {
            let is_ideograph = ('\u{3041}'..='\u{9fff}').contains(&character);
            if !line.is_empty() && (is_ideograph || line.ends_with(' ')) {
                last_break = Some(line.len());
            }
            if character != ' ' && self.width_of(&format!("{line}{character}"), style) > width {
                let rest = line.split_off(last_break.take().unwrap_or(line.len()));
                lines.push(std::mem::replace(&mut line, rest).trim_end().into());
            }
            line.push(character);
        }
        lines.push(line);
        lines
    }

    /// As much of a text as one line holds.
    pub(super) fn shortened(&self, text: &str, width: f32, style: TextStyle) -> String {
        let lines = self.wrap(text, width, style);
        [lines[0].as_str(), if lines.len() > 1 { " …" } else { "" }].concat()
    }

    /// `y` is the baseline. Every character must be one that can be set.
    pub(crate) fn text(&mut self, text: &str, x: f32, y: f32, style: TextStyle) {
        let TextStyle(typeface, size, [red, green, blue]) = style;
        let codes: Vec<Code> =
            text.chars().filter_map(|it| self.fonts.code(it, typeface)).collect();
        self.content.set_fill_rgb(red, green, blue).begin_text();
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        for run in codes.chunk_by(|a, b| a.font == b.font) {
            let bytes: Vec<u8> = run.iter().map(|code| code.byte).collect();
            self.content.set_font(Name(run[0].font.name().as_bytes()), size).show(Str(&bytes));
            self.fonts_used.insert(run[0].font);
        }
        self.content.end_text();
    }

    pub(super) fn text_ending_at(&mut self, text: &str, x: f32, y: f32, style: TextStyle) {
        self.text(text, x - self.width_of(text, style), y, style);
    }

    pub(crate) fn text_centred(&mut self, text: &str, x: f32, y: f32, style: TextStyle) {
        self.text(text, x - self.width_of(text, style) / 2.0, y, style);
    }

    /// Draws in cells, from a board's top left corner.
    pub(crate) fn on_board(&mut self, at: BoardLayout, draw: impl FnOnce(&mut Self)) {
        self.content.save_state().transform([at.cell, 0.0, 0.0, at.cell, at.x, at.y]);
        draw(self);
        self.content.restore_state();
    }

    pub(crate) fn strokes(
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
    pub(crate) fn dots(
        &mut self,
        at: impl IntoIterator<Item = [f32; 2]>,
        size: f32,
        colour: Colour,
    ) {
        self.strokes(at.into_iter().map(|[x, y]| [x, y, x + size / 64.0, y]), size, colour);
    }

    pub(crate) fn polygons(
        &mut self,
        polygons: impl IntoIterator<Item = Vec<[f32; 2]>>,
        [red, green, blue]: Colour,
    ) {
        let mut polygons = polygons.into_iter().peekable();
        if polygons.peek().is_some() {
            self.content.set_fill_rgb(red, green, blue);
            polygons.for_each(|corners| add_polygon(&mut self.content, corners));
            self.content.fill_nonzero();
        }
    }
}

pub(super) fn add_polygon(content: &mut Content, corners: impl IntoIterator<Item = [f32; 2]>) {
    for (index, [x, y]) in corners.into_iter().enumerate() {
        if index == 0 {
            content.move_to(x, y)
        } else {
            content.line_to(x, y)
        };
    }
}
