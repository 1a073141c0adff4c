//! The shapes of characters, traced from a canvas on which the browser has drawn them.

use contour::ContourBuilder;
use wasm_bindgen::{Clamped, prelude::*};

use crate::print::Glyph;

/// In pixels. The canvas is two ems each way, and a character starts half an em in.
const EM: f32 = 160.0;
const SIDE: usize = 2 * EM as usize;
const BASELINE: f32 = 1.4 * EM;
/// Those with Simplified Chinese forms come first.
const FAMILIES: &str = "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

#[wasm_bindgen]
extern "C" {
    type OffscreenCanvas;
    type Context;
    type TextMetrics;
    type ImageData;

    #[wasm_bindgen(constructor, catch)]
    fn new(width: usize, height: usize) -> Result<OffscreenCanvas, JsValue>;
    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &OffscreenCanvas, kind: &str) -> Option<Context>;
    #[wasm_bindgen(method, setter)]
    fn set_font(this: &Context, font: &str);
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_text(this: &Context, text: &str, x: f32, y: f32);
    #[wasm_bindgen(method, js_name = measureText)]
    fn measure_text(this: &Context, text: &str) -> TextMetrics;
    #[wasm_bindgen(method, js_name = getImageData)]
    fn image_data(this: &Context, x: usize, y: usize, width: usize, height: usize) -> ImageData;
    #[wasm_bindgen(method, getter)]
    fn width(this: &TextMetrics) -> f32;
    #[wasm_bindgen(method, getter)]
    fn data(this: &ImageData) -> Clamped<Vec<u8>>;
}

pub(super) fn glyph(character: char, is_bold: bool) -> Option<Glyph> {
    let context = OffscreenCanvas::new(SIDE, SIDE).ok()?.context("2d")?;
    let text = character.to_string();
    context.set_font(&format!("{} {EM}px {FAMILIES}", if is_bold { "bold" } else { "normal" }));
    context.fill_text(&text, EM / 2.0, BASELINE);
    let pixels = context.image_data(0, 0, SIDE, SIDE).data();
    let cover: Vec<f32> = pixels.chunks(4).map(|pixel| pixel[3].into()).collect();
    let lines = ContourBuilder::new(SIDE, SIDE, true).lines(&cover, &[127.5]).ok()?;
    let contours = lines.first()?.geometry().iter().map(|ring| {
        let points: Vec<[f32; 2]> =
            ring.coords().map(|at| [at.x / EM - 0.5, (BASELINE - at.y) / EM]).collect();
        // Along a level or upright stroke, only its ends matter.
        let is_corner = |&at: &usize| {
            let (before, after) = (points[at.saturating_sub(1)], points[(at + 1) % points.len()]);
            at == 0
                || (0..2).all(|way| before[way] != points[at][way] || after[way] != points[at][way])
        };
        (0..points.len()).filter(is_corner).map(|at| points[at]).collect()
    });
    Some(Glyph { width: context.measure_text(&text).width() / EM, contours: contours.collect() })
}
