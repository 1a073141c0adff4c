//! A PNG or JPEG file as pixels: within the limits, and upright. On the page, the browser does this.

use std::{fmt::Display, io::Cursor};

use zune_jpeg::{
    JpegDecoder,
    zune_core::{
        bytestream::ZCursor,
        colorspace::ColorSpace,
        options::{DecoderOptions, JpegScale},
    },
};

use super::{
    file::{check_limits, check_size},
    picture::{Picture, shrinkage},
    raster::{ColourRaster, Raster},
};
use crate::Error;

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

pub(crate) fn decode(file: &[u8]) -> Result<Picture, Error> {
    check_limits(file)?;
    let (picture, exif) = match file {
        _ if file.starts_with(PNG) => decode_png(file)?,
        _ if file.starts_with(JPEG) => decode_jpeg(file)?,
        _ => return Err(message!("picture.other-kind").into()),
    };
    Ok(Picture::new(match exif.and_then(orientation) {
        Some(tag @ 2..=8) => upright(&picture, tag),
        _ => picture,
    }))
}

fn damaged(cause: impl Display) -> Error {
    message!("picture.damaged", cause = cause.to_string().trim().trim_end_matches('.')).into()
}

/// The pixels, and the Exif data if there is any.
type Decoded = (ColourRaster, Option<Vec<u8>>);

fn decode_png(file: &[u8]) -> Result<Decoded, Error> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width as usize, height as usize)?;
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
    let picture =
        Raster::opaque(frame.width as usize, frame.height as usize, &bytes[..frame.buffer_size()]);
    Ok((picture, reader.info().exif_metadata.as_deref().map(<[u8]>::to_vec)))
}

fn decode_jpeg(file: &[u8]) -> Result<Decoded, Error> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    check_size(width, height)?;
    // Stray bytes among the headers do no harm. But unless it is strict from here on, the decoder
    // fills the rest of a file that was cut short with grey.
    let options = options.set_strict_mode(true);
    let is_large = shrinkage(width * height) > 1;
    decoder.set_options(if is_large { options.jpeg_set_scale(JpegScale::Half) } else { options });
    let bytes = decoder.decode().map_err(damaged)?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    Ok((Raster::opaque(width, height, &bytes), decoder.exif().cloned()))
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
