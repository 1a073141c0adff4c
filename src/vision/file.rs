//! What can be told of a picture's file before it is decoded.

use crate::Error;

pub(crate) const MAX_PICTURE_BYTES: usize = 32 << 20;
const MAX_MEGAPIXELS: usize = 64;

/// Refuses a file past a limit. A header that cannot be read is left for the decoder to judge.
pub(crate) fn check_limits(file: &[u8]) -> Result<(), Error> {
    if file.len() > MAX_PICTURE_BYTES {
        return Err(message!("picture.too-many-bytes", limit = MAX_PICTURE_BYTES >> 20).into());
    }
    imagesize::blob_size(file).map_or(Ok(()), |size| check_size(size.width, size.height))
}

pub(super) fn check_size(width: usize, height: usize) -> Result<(), Error> {
    if width.saturating_mul(height) <= MAX_MEGAPIXELS * 1_000_000 {
        return Ok(());
    }
    let limit = MAX_MEGAPIXELS;
    Err(message!("picture.too-many-pixels", width = width, height = height, limit = limit).into())
}
