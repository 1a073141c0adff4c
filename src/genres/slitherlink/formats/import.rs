//! What a reader gives.

use crate::Error;
use crate::slitherlink::Puzzle;

pub(crate) type Import<P = Puzzle> = crate::formats::Import<P>;

/// `None` when the text is in some other format. Once a reader claims a text, its errors are final.
pub(crate) type Reading<P = Puzzle> = Option<Result<Import<P>, Error>>;

/// What a reader of square boards says of another tiling.
pub(super) fn not_square(tiling: &str) -> Error {
    message!("formats.not-square", tiling = super::text::excerpt(tiling)).into()
}
