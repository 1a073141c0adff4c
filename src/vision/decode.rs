//! A PNG or JPEG file as pixels: within the limits, upright, and no larger than is useful.

use std::{fmt::Display, io::Cursor};

use zune_jpeg::{
    JpegDecoder,
    zune_core::{
        bytestream::ZCursor,
        colorspace::ColorSpace,
        options::{DecoderOptions, JpegScale},
    },
};

use super::raster::{ColourRaster, Raster};
use crate::Error;

pub(crate) const MAX_PICTURE_BYTES: usize = 32 << 20;
const MAX_PIXELS: u64 = 50_000_000;
/// A larger picture is shrunk by a whole factor. This still leaves a 60×60 board legible.
const WORKING_PIXELS: usize = 5_000_000;

const PNG: &[u8] = b"\x89PNG";
const JPEG: &[u8] = b"\xff\xd8\xff";

/// Whether a file that starts so is a picture, even of a kind that cannot be decoded.
pub(crate) fn is_picture(start: &[u8]) -> bool {
    let brand = start.get(8..12).unwrap_or_default();
    [PNG, JPEG, b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"]
        .iter()
        .any(|magic| start.starts_with(magic))
        || matches!(brand, b"WEBP" | b"heic" | b"heix" | b"mif1" | b"avif")
}

pub(crate) fn decode(file: &[u8]) -> Result<ColourRaster, Error> {
    if file.len() > MAX_PICTURE_BYTES {
        return Err(message!("picture.too-many-bytes", limit = MAX_PICTURE_BYTES >> 20).into());
    }
    let (picture, exif) = match file {
        _ if file.starts_with(PNG) => decode_png(file)?,
        _ if file.starts_with(JPEG) => decode_jpeg(file)?,
        _ => return Err(message!("picture.other-kind").into()),
    };
    let picture = match shrinkage(picture.pixels.len()) {
        1 => picture,
        divisor => picture.shrunk(divisor),
    };
    Ok(match exif.and_then(orientation) {
        Some(tag @ 2..=8) => upright(&picture, tag),
        _ => picture,
    })
}

fn shrinkage(pixels: usize) -> usize {
    (pixels.saturating_sub(1) / WORKING_PIXELS).isqrt() + 1
}

fn damaged(cause: impl Display) -> Error {
    message!("picture.damaged", cause = cause.to_string().trim().trim_end_matches('.')).into()
}

fn check_size(width: u32, height: u32) -> Result<(), Error> {
    let limit = MAX_PIXELS / 1_000_000;
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged(format_args!("{width}×{height}"))),
        1..=MAX_PIXELS => Ok(()),
        _ => {
            Err(message!("picture.too-many-pixels", width = width, height = height, limit = limit)
                .into())
        }
    }
}

/// The pixels, and the Exif data if there is any.
type Decoded = (ColourRaster, Option<Vec<u8>>);

fn decode_png(file: &[u8]) -> Result<Decoded, Error> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width, height)?;
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
    let pixels = opaque(&bytes[..frame.buffer_size()], frame.color_type.samples());
    let picture = Raster { width: frame.width as usize, height: frame.height as usize, pixels };
    Ok((picture, reader.info().exif_metadata.as_deref().map(<[u8]>::to_vec)))
}

/// Lays pixels of grey or colour, perhaps with alpha, on white; or on black if their ink is light.
fn opaque(bytes: &[u8], channels: usize) -> Vec<[u8; 3]> {
    let pixels = bytes.chunks_exact(channels);
    let colour =
        |pixel: &[u8]| if channels < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
    if channels % 2 == 1 {
        return pixels.map(colour).collect();
    }
    let alpha = |pixel: &[u8]| i32::from(pixel[channels - 1]);
    let lightness = |pixel: &[u8]| i64::from(alpha(pixel) * (i32::from(colour(pixel)[1]) - 170));
    let backing = if pixels.clone().map(lightness).sum::<i64>() > 0 { 0 } else { 255 };
    let laid = |value: u8, alpha: i32| (backing + (i32::from(value) - backing) * alpha / 255) as u8;
    pixels.map(|pixel| colour(pixel).map(|value| laid(value, alpha(pixel)))).collect()
}

fn decode_jpeg(file: &[u8]) -> Result<Decoded, Error> {
    // Unless it is strict, the decoder fills the rest of a file that was cut short with grey.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    check_size(width as u32, height as u32)?;
    if shrinkage(width * height) > 1 {
        decoder.set_options(options.jpeg_set_scale(JpegScale::Half));
    }
    let bytes = decoder.decode().map_err(damaged)?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    let pixels = opaque(&bytes, bytes.len() / (width * height));
    Ok((Raster { width, height, pixels }, decoder.exif().cloned()))
}

fn orientation(exif: Vec<u8>) -> Option<u32> {
    let mut reader = exif::Reader::new();
    // Cameras write many broken fields, which must not hide this one.
    let fields = reader.continue_on_error(true).read_raw(exif);
    let fields = fields.or_else(|error| error.distill_partial_result(drop)).ok()?;
    fields.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

fn upright(picture: &ColourRaster, tag: u32) -> ColourRaster {
    let &Raster { width, height, .. } = picture;
    let stored = |x, y| {
        let x = if matches!(tag, 2 | 3 | 7 | 8) { width - 1 - x } else { x };
        picture.pixel(x, if matches!(tag, 3 | 4 | 6 | 7) { height - 1 - y } else { y })
    };
    if tag < 5 {
        Raster::from_fn(width, height, stored)
    } else {
        Raster::from_fn(height, width, |x, y| stored(y, x))
    }
}
