//! Characters whose shapes travel in the file, as Type 3 fonts, so that every viewer shows them.

use pdf_writer::{
    Chunk, Content, Filter, Finish, Name, Rect, Ref, Str,
    types::{SystemInfo, UnicodeCmap},
};

use super::{file::compressed, page::add_polygon};

/// A Type 3 font holds no more characters.
pub(super) const FONT_CAPACITY: usize = 256;
/// The units of an em, in the file.
const EM: f32 = 1000.0;

/// A character's shape, in ems, rightwards and upwards from the start of its baseline.
pub(crate) struct Glyph {
    pub(crate) width: f32,
    /// Closed polygons. A hole runs the other way round from what holds it.
    pub(crate) contours: Vec<Vec<[f32; 2]>>,
}

/// Gives a character's shape, bold or not, from the fonts of this device.
pub(crate) type GlyphSource<'a> = dyn Fn(char, bool) -> Option<Glyph> + 'a;

/// Writes a font whose codes are the positions in `glyphs`.
pub(super) fn write_font(pdf: &mut Chunk, id: Ref, next_id: &mut Ref, glyphs: &[(char, Glyph)]) {
    let bounds = Rect::new(-EM, -EM, 2.0 * EM, 2.0 * EM);
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    // With this, the text can be searched and copied.
    let mut characters = UnicodeCmap::<u8>::new(Name(b"Characters"), system);
    let mut drawings = Vec::new();
    for (code, (character, glyph)) in (0..=u8::MAX).zip(glyphs) {
        let mut content = Content::new();
        content.start_shape_glyph(
            (EM * glyph.width).round(),
            -EM / 4.0,
            -EM / 2.0,
            EM * (glyph.width + 0.25),
            1.25 * EM,
        );
        for contour in &glyph.contours {
            add_polygon(
                &mut content,
                contour.iter().map(|point| point.map(|ems| (EM * ems).round())),
            );
        }
        if !glyph.contours.is_empty() {
            content.fill_nonzero();
        }
        let drawing = next_id.bump();
        pdf.stream(drawing, &compressed(content)).filter(Filter::FlateDecode);
        drawings.push((format!("g{code}"), drawing));
        characters.pair(code, *character);
    }
    let to_unicode = next_id.bump();
    pdf.stream(to_unicode, &characters.finish());
    let named = drawings.iter().map(|(name, drawing)| (Name(name.as_bytes()), *drawing));
    let mut font = pdf.type3_font(id);
    font.bbox(bounds).matrix([EM.recip(), 0.0, 0.0, EM.recip(), 0.0, 0.0]).to_unicode(to_unicode);
    font.first_char(0).last_char((glyphs.len() - 1) as u8);
    font.widths(glyphs.iter().map(|(_, glyph)| (EM * glyph.width).round()));
    font.char_procs().pairs(named.clone());
    font.encoding_custom().differences().consecutive(0, named.map(|(name, _)| name));
    font.finish();
}
