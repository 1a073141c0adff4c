//! What a camera does to a page: uneven light, a shadow, blur, noise and compression.

use jpeg_encoder::{ColorType, Encoder};
use tiny_skia::Pixmap;
use zune_jpeg::{JpegDecoder, zune_core::bytestream::ZCursor};

use crate::chance::{between, odds, within};

pub fn photograph(pixels: &mut Pixmap, cell: f32) {
    let (width, height) = (pixels.width() as usize, pixels.height() as usize);
    for _ in 0..(between(0.4, 0.04 * cell).powi(2) * 2.0).round().min(8.0) as usize {
        blur(pixels.data_mut(), 4);
        blur(pixels.data_mut(), 4 * width);
    }
    let tint = [1.0, between(0.92, 1.0), between(0.78, 1.0)].map(|share| share * 0.95);
    let (exposure, haze, noise) = (between(0.6, 1.0), between(0.0, 45.0), between(1.0, 12.0));
    let (right, down, vignette) = (within(0.35), within(0.35), between(0.0, 0.5));
    let shadow = if odds(0.35) { between(0.1, 0.45) } else { 0.0 };
    let (angle, shadow_start, sharpness) =
        (within(std::f32::consts::PI), within(0.3), between(5.0, 40.0));
    let (sine, cosine) = angle.sin_cos();
    let mut grain = fastrand::Rng::with_seed(fastrand::u64(..));
    for (row, pixels) in pixels.data_mut().chunks_mut(4 * width).enumerate() {
        for (col, pixel) in pixels.chunks_mut(4).enumerate() {
            let (x, y) = (col as f32 / width as f32 - 0.5, row as f32 / height as f32 - 0.5);
            let shade = ((x * cosine + y * sine - shadow_start) * sharpness).clamp(0.0, 1.0);
            let light = 1.0 + right * x + down * y - vignette * (x * x + y * y);
            let light = light * exposure * (1.0 - shadow * shade);
            let speck = noise * (grain.f32() - grain.f32());
            for (value, tint) in pixel.iter_mut().zip(tint) {
                let hazy = haze + f32::from(*value) * (1.0 - haze / 255.0);
                *value = (hazy * light * tint + speck) as u8;
            }
        }
    }
    compress(pixels, fastrand::u8(50..92));
}

/// Mixes each byte with those `step` before and after it.
fn blur(bytes: &mut [u8], step: usize) {
    let sharp = bytes.to_vec();
    let triples = sharp.iter().zip(&sharp[step..]).zip(&sharp[2 * step..]);
    for (byte, ((&before, &at), &after)) in bytes[step..].iter_mut().zip(triples) {
        *byte = ((u16::from(before) + 2 * u16::from(at) + u16::from(after) + 2) / 4) as u8;
    }
}

pub fn jpeg(pixels: &Pixmap, quality: u8) -> Vec<u8> {
    let (mut file, width, height) = (Vec::new(), pixels.width() as u16, pixels.height() as u16);
    let encoder = Encoder::new(&mut file, quality);
    encoder.encode(pixels.data(), width, height, ColorType::Rgba).expect("memory takes any file");
    file
}

pub fn compress(pixels: &mut Pixmap, quality: u8) {
    let file = jpeg(pixels, quality);
    let colours = JpegDecoder::new(ZCursor::new(&file)).decode().expect("the file is sound");
    for (pixel, colour) in pixels.data_mut().chunks_mut(4).zip(colours.chunks(3)) {
        pixel[..3].copy_from_slice(colour);
    }
}
