//! What a reader gives.

use crate::{Error, base::message::Message, slitherlink::Puzzle};

/// A puzzle as it was read.
#[derive(Clone, Debug)]
pub(crate) struct Import<P = Puzzle> {
    pub(crate) puzzle: P,
    /// A phrase that names the format: "a puzz.link address".
    pub(crate) format: Message,
    /// Whatever the source called the puzzle. It is untrusted, and must be shown only as text.
    pub(crate) title: Option<String>,
    pub(crate) warnings: Vec<Message>,
}

impl<P> Import<P> {
    pub(crate) fn new(puzzle: P, format: &'static str) -> Self {
        Self { puzzle, format: message!(format), title: None, warnings: Vec::new() }
    }

    pub(crate) fn map<Q>(self, change: impl FnOnce(P) -> Q) -> Import<Q> {
        let Self { puzzle, format, title, warnings } = self;
        Import { puzzle: change(puzzle), format, title, warnings }
    }
}

/// `None` when the text is in some other format. Once a reader claims a text, its errors are final.
pub(crate) type Reading<P = Puzzle> = Option<Result<Import<P>, Error>>;

/// What a reader of square boards says of another tiling.
pub(super) fn not_square(tiling: &str) -> Error {
    message!("formats.not-square", tiling = super::text::excerpt(tiling)).into()
}
