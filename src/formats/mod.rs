//! What the readers and writers of every genre share.
//!
//! A reader gives the puzzle that was meant or an error that names the cause and place. Whatever
//! it had to assume, and whatever a writer had to leave out, comes back as a warning.

pub(crate) mod marks;
#[cfg(feature = "paper")]
pub(crate) mod picture;
pub(crate) mod svg;
pub(crate) mod text;

use serde::{Serialize, Serializer};

use crate::{Error, base::message::Message};

/// A puzzle as it was read.
#[derive(Clone, Debug)]
pub(crate) struct Import<P> {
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

/// A puzzle as it was written. The text has no final line break.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub(crate) struct Export {
    pub(crate) text: String,
    /// What the format could not hold.
    pub(crate) warnings: Vec<Message>,
}

/// A JSON record, with its puzzle's name.
#[derive(Serialize)]
pub(crate) struct Named<R> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(flatten)]
    record: R,
}

impl<R: Serialize> Named<R> {
    pub(crate) fn new(name: Option<&str>, record: R) -> Self {
        Self { name: name.map(String::from), record }
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a record has only strings and numbers")
    }
}

/// A format that some genre can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Puzzlink,
    Pzprv3,
    Loopy,
    Text,
    Ascii,
    Json,
    Svg,
}

impl Format {
    pub(crate) fn name(self) -> &'static str {
        ["puzzlink", "pzprv3", "loopy", "text", "ascii", "json", "svg"][self as usize]
    }

    /// The one of these that has that name.
    pub(crate) fn among(formats: &[Self], name: &str) -> Result<Self, Error> {
        let found = formats.iter().copied().find(|format| format.name() == name);
        found.ok_or_else(|| Self::unknown(name))
    }

    pub(crate) fn unknown(name: &str) -> Error {
        message!("formats.unknown-format", name = text::excerpt(name)).into()
    }
}

impl Serialize for Format {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}
