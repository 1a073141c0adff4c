//! Which font sets each character.
//!
//! Western European text is set in Helvetica and Times, which the PDF standard obliges every viewer
//! to have. A booklet with any other text embeds all its characters.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use pdf_writer::{Chunk, Name, Ref};
use pdfboss_encoding::{standard_14_width, win_ansi, win_ansi_glyph_name};

use super::embedded::{FONT_CAPACITY, Glyph, GlyphSource, write_font};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Typeface {
    Sans,
    SansBold,
    Serif,
    SerifBold,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Font {
    Standard(Typeface),
    Embedded(usize),
}

impl Font {
    pub(super) fn name(self) -> String {
        match self {
            Self::Standard(typeface) => {
                ["Helvetica", "Helvetica-Bold", "Times-Roman", "Times-Bold"][typeface as usize]
                    .into()
            }
            Self::Embedded(number) => format!("Embedded{number}"),
        }
    }
}

/// A character as a font has it.
#[derive(Clone, Copy)]
pub(super) struct Code {
    pub(super) font: Font,
    pub(super) byte: u8,
    /// In ems.
    width: f32,
}

pub(super) struct Fonts<'a> {
    source: &'a GlyphSource<'a>,
    embeds_all: bool,
    known: RefCell<BTreeMap<(char, Typeface), Option<Code>>>,
    embedded: RefCell<Vec<(char, Glyph)>>,
}

impl<'a> Fonts<'a> {
    /// `sample` has the booklet's title, its names and some of its sentences.
    pub(super) fn new(source: &'a GlyphSource<'a>, sample: &str) -> Self {
        let embeds_all =
            sample.chars().any(|character| standard(character, Typeface::Sans).is_none());
        Self { source, embeds_all, known: RefCell::default(), embedded: RefCell::default() }
    }

    pub(super) fn code(&self, character: char, typeface: Typeface) -> Option<Code> {
        let embed = || {
            let is_bold = matches!(typeface, Typeface::SansBold | Typeface::SerifBold);
            let glyph = stands_alone(character).then(|| (self.source)(character, is_bold))??;
            let mut embedded = self.embedded.borrow_mut();
            let (font, byte) =
                (Font::Embedded(embedded.len() / FONT_CAPACITY), embedded.len() as u8);
            let code = Code { font, byte, width: glyph.width };
            embedded.push((character, glyph));
            Some(code)
        };
        let find = || match standard(character, typeface) {
            Some(code) if !self.embeds_all => Some(code),
            code => embed().or(code),
        };
        *self.known.borrow_mut().entry((character, typeface)).or_insert_with(find)
    }

    /// The characters of a text that cannot be set, each with its code, if there are any.
    pub(super) fn lacking(&self, text: &str) -> Option<String> {
        let lacking: BTreeSet<char> =
            text.chars().filter(|&it| self.code(it, Typeface::Sans).is_none()).collect();
        let name = |&it: &char| format!("{} (U+{:04X})", it.escape_debug(), u32::from(it));
        (!lacking.is_empty()).then(|| lacking.iter().map(name).collect::<Vec<_>>().join(", "))
    }

    /// In ems.
    pub(super) fn width(&self, text: &str, typeface: Typeface) -> f32 {
        text.chars()
            .filter_map(|character| self.code(character, typeface))
            .map(|code| code.width)
            .sum()
    }

    pub(super) fn write(&self, font: Font, pdf: &mut Chunk, next_id: &mut Ref) -> Ref {
        let id = next_id.bump();
        if let Font::Embedded(number) = font {
            let glyphs = &self.embedded.borrow()[number * FONT_CAPACITY..];
            write_font(pdf, id, next_id, &glyphs[..glyphs.len().min(FONT_CAPACITY)]);
        } else {
            let encoding = Name(b"WinAnsiEncoding");
            pdf.type1_font(id)
                .base_font(Name(font.name().as_bytes()))
                .encoding_predefined(encoding);
        }
        id
    }
}

fn standard(character: char, typeface: Typeface) -> Option<Code> {
    let (font, mut bytes) = (Font::Standard(typeface), b' '..=u8::MAX);
    let byte = bytes.find(|&byte| win_ansi(byte) == Some(character))?;
    // The library has no width for the euro, which these fonts make as wide as a digit.
    let name = if character == '€' { "zero" } else { win_ansi_glyph_name(byte)? };
    Some(Code { font, byte, width: standard_14_width(&font.name(), name)? / 1000.0 })
}

/// Characters are set one by one, from left to right, in one colour. That would garble separate
/// accents, the scripts from Hebrew to Burmese, Khmer, Mongolian and emoji.
fn stands_alone(character: char) -> bool {
    !character.is_control()
        && !matches!(u32::from(character),
            0x300..=0x36f | 0x590..=0x109f | 0x1780..=0x18af | 0xe000..=0xf8ff | 0xfb1d..=0xfeff
            | 0x10000..=0x1ffff)
}
