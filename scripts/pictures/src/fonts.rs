//! The outlines of letters, from a folder of font packages.

use std::{collections::HashMap, error::Error, fs, path::Path};

use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};
use walkdir::WalkDir;

use crate::chance::one_of;

/// Files with these words in their names hold no upright digits.
const UNFIT: [&str; 9] =
    ["ital", "obli", "it.", "thin", "hairline", "d050000l", "ocrbx", "ocrbs", "ocrbf"];

/// Each letter stands on the origin with its ink centred, and a digit is one unit high.
pub type Font = HashMap<char, tiny_skia::Path>;

pub struct Fonts {
    packages: Vec<Vec<Font>>,
}

impl Fonts {
    pub fn load(folder: &Path) -> Result<Self, Box<dyn Error>> {
        let mut packages = Vec::new();
        for package in WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name() {
            let mut fonts = Vec::new();
            for file in WalkDir::new(package?.path()).sort_by_file_name() {
                let file = file?;
                let name = file.file_name().to_string_lossy().to_lowercase();
                let is_font = name.ends_with("tf") && file.file_type().is_file();
                if is_font && !UNFIT.iter().any(|word| name.contains(word)) {
                    fonts.extend(outlines(&fs::read(file.path())?));
                }
            }
            packages.push(fonts);
        }
        packages.retain(|fonts| !fonts.is_empty());
        Ok(Self { packages })
    }

    /// A package with many weights comes up no more often than one with a single file.
    pub fn any(&self) -> &Font {
        one_of::<Font>(one_of::<Vec<Font>>(&self.packages))
    }
}

fn outlines(file: &[u8]) -> Option<Font> {
    let face = Face::parse(file, 0).ok()?;
    let scale = f32::from(face.glyph_bounding_box(face.glyph_index('8')?)?.height()).recip();
    let outline = |letter: char| {
        let mut tracer = Tracer(PathBuilder::new());
        let bounds = face.outline_glyph(face.glyph_index(letter)?, &mut tracer)?;
        let middle = f32::from(bounds.x_min + bounds.x_max) / 2.0;
        let upright = Transform::from_scale(scale, -scale).pre_translate(-middle, 0.0);
        Some((letter, tracer.0.finish()?.transform(upright)?))
    };
    ('0'..='9').chain('A'..='Z').chain('a'..='z').chain(['?', '.', ':']).map(outline).collect()
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
