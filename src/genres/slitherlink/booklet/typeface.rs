//! Text in the fonts that every PDF viewer has: Helvetica, Times and, for Chinese, Song.

use pdf_writer::{
    Chunk, Finish, Name, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo},
};
use pdfboss_encoding::{standard_14_width, win_ansi, win_ansi_glyph_name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Typeface {
    Sans,
    SansBold,
    Serif,
    SerifBold,
    /// It stands in for any of the others where they lack a character.
    Song,
}

/// A character as a font has it.
pub(super) struct Glyph {
    pub(super) typeface: Typeface,
    pub(super) code: Vec<u8>,
    /// In ems.
    pub(super) width: f32,
}

impl Typeface {
    pub(super) const ALL: [Self; 5] =
        [Self::Sans, Self::SansBold, Self::Serif, Self::SerifBold, Self::Song];

    pub(super) fn name(self) -> &'static str {
        ["Helvetica", "Helvetica-Bold", "Times-Roman", "Times-Bold", "STSong-Light"][self as usize]
    }

    pub(super) fn glyph(self, character: char) -> Option<Glyph> {
        if is_in_song(character) {
            let code = (character as u16).to_be_bytes().into();
            return Some(Glyph { typeface: Self::Song, code, width: 1.0 });
        }
        let code = (b' '..=u8::MAX).find(|&code| win_ansi(code) == Some(character))?;
        // The library has no width for the euro, which these fonts make as wide as a digit.
        let name = if character == '€' { "zero" } else { win_ansi_glyph_name(code)? };
        let width = standard_14_width(self.name(), name)? / 1000.0;
        Some(Glyph { typeface: self, code: vec![code], width })
    }

    pub(super) fn width(self, text: &str) -> f32 {
        text.chars().filter_map(|character| self.glyph(character)).map(|glyph| glyph.width).sum()
    }

    /// Breaks text into lines of at most `ems`: at spaces, between Chinese characters, or within
    /// a word that is too long by itself.
    pub(super) fn wrap(self, text: &str, ems: f32) -> Vec<String> {
        let (mut lines, mut line, mut last_break) = (Vec::new(), String::new(), None);
        for character in text.chars() {
            let is_ideograph = ('\u{3041}'..='\u{9fa5}').contains(&character);
            if !line.is_empty() && (is_ideograph || line.ends_with(' ')) {
                last_break = Some(line.len());
            }
            if character != ' ' && self.width(&line) + self.width(&character.to_string()) > ems {
                let rest = line.split_off(last_break.take().unwrap_or(line.len()));
                lines.push(std::mem::replace(&mut line, rest).trim_end().into());
            }
            line.push(character);
        }
        lines.push(line);
        lines
    }

    pub(super) fn declare(self, pdf: &mut Chunk, id: Ref, next_id: &mut Ref) {
        let name = Name(self.name().as_bytes());
        if self != Self::Song {
            pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
            return;
        }
        let (glyphs, descriptor) = (next_id.bump(), next_id.bump());
        let mut font = pdf.type0_font(id);
        font.base_font(name).encoding_predefined(Name(b"UniGB-UCS2-H")).descendant_font(glyphs);
        font.finish();
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type0)
            .base_font(name)
            .system_info(SystemInfo {
                registry: Str(b"Adobe"),
                ordering: Str(b"GB1"),
                supplement: 2,
            })
            .font_descriptor(descriptor);
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SERIF | FontFlags::SYMBOLIC)
            .bbox(Rect::new(0.0, -200.0, 1000.0, 900.0))
            .italic_angle(0.0)
            .ascent(880.0)
            .descent(-120.0)
            .cap_height(880.0)
            .stem_v(90.0);
    }
}

/// The parts of GBK that are wanted in a title: Chinese with its punctuation, kana, and the Greek
/// and Russian alphabets.
fn is_in_song(character: char) -> bool {
    matches!(character,
        '一'..='龥' | '、' | '。' | '々' | '〇'..='】' | '！'..='～' | 'ぁ'..='ん' | 'ァ'..='ヶ' | 'ー'
        | 'Α'..='Ρ' | 'Σ'..='Ω' | 'α'..='ρ' | 'σ'..='ω' | 'А'..='я' | 'Ё' | 'ё' | '★' | '☆' | '№')
}
