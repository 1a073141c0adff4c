//! Which puzzle a picture holds.

use super::slitherlink;
use crate::{
    Error,
    formats::picture::{AnyPosition, Scan},
    vision::{picture::Picture, placement::Placement},
};

/// Reads the board that a person has framed, or else looks for one.
pub(crate) fn scan(
    picture: &Picture,
    framed: Option<Placement>,
) -> Result<Scan<AnyPosition>, Error> {
    let loops = match framed {
        Some(placement) => Ok(slitherlink::picture::scan_at(picture, placement)),
        None => slitherlink::picture::scan(picture),
    };
    loops.map(Scan::into_any::<slitherlink::Position>)
}
