//! The shapes of characters, from the fonts that are installed on this computer.

use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, Style};
use ttf_parser::{Face, OutlineBuilder};

use crate::print::Glyph;

/// These have Simplified Chinese forms, and Latin letters to match. Any other font will do next.
const PREFERRED: [&str; 6] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
];
/// A curve is drawn as so many straight pieces.
const PIECES: u8 = 8;

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

pub(crate) fn glyph(character: char, is_bold: bool) -> Option<Glyph> {
    // The last resort of macOS draws a box for any character.
    let is_real = |font: &&FaceInfo| !font.post_script_name.contains("LastResort");
    let mut fonts: Vec<&FaceInfo> = INSTALLED.faces().filter(is_real).collect();
    fonts.sort_by_cached_key(|font| {
        let rank =
            PREFERRED.iter().position(|name| font.families.iter().any(|family| family.0 == *name));
        let weight = font.weight.0.abs_diff(if is_bold { 700 } else { 400 });
        (
            rank.unwrap_or(usize::MAX),
            font.style != Style::Normal,
            font.monospaced,
            weight,
            &font.post_script_name,
        )
    });
    let outline = |file: &[u8], index| {
        let font = Face::parse(file, index).ok()?;
        let (id, em) = (font.glyph_index(character)?, f32::from(font.units_per_em()));
        let mut outline = Outline { contours: Vec::new(), em };
        let has_shape = font.outline_glyph(id, &mut outline).is_some() || character == ' ';
        let width = f32::from(font.glyph_hor_advance(id)?) / em;
        has_shape.then_some(Glyph { width, contours: outline.contours })
    };
    fonts.iter().find_map(|font| INSTALLED.with_face_data(font.id, outline)?)
}

struct Outline {
    contours: Vec<Vec<[f32; 2]>>,
    em: f32,
}

impl Outline {
    /// Follows a Bézier curve of any degree from the last point, by De Casteljau's method.
    fn follow(&mut self, controls: &[[f32; 2]]) {
        let Some(contour) = self.contours.last_mut() else { return };
        let mut curve = vec![contour[contour.len() - 1]];
        curve.extend(controls.iter().map(|point| point.map(|units| units / self.em)));
        let pieces = if controls.len() > 1 { PIECES } else { 1 };
        contour.extend((1..=pieces).map(|piece| {
            let (share, mut points) = (f32::from(piece) / f32::from(pieces), curve.clone());
            while points.len() > 1 {
                let between = |pair: &[[f32; 2]]| {
                    [0, 1].map(|way| pair[0][way] * (1.0 - share) + pair[1][way] * share)
                };
                points = points.windows(2).map(between).collect();
            }
            points[0]
        }));
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(vec![[x / self.em, y / self.em]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.follow(&[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.follow(&[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.follow(&[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {}
}
