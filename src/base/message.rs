//! Sentences as data: a catalogue key and its arguments, put into words only when shown.
//!
//! The words live in `locales/`. In a template, `{name}` is an argument, and `{name|line|lines}`
//! picks the first form when that argument is 1. The page fills the same templates in its language.

use std::{
    collections::HashMap,
    fmt::{self, Write},
    sync::{LazyLock, OnceLock},
};

use serde::{Deserialize, Serialize};

/// Builds a [`Message`]: `message!("place.cell", row = 2, column = 3)`.
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::message::Message {
            key: ($key).into(),
            args: vec![$((stringify!($name), $crate::base::message::Argument::from($value))),*],
        }
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub(crate) struct Message {
    pub(crate) key: std::borrow::Cow<'static, str>,
    pub(crate) args: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(untagged)]
pub(crate) enum Argument {
    Number(u64),
    /// Shown as it is, so it may hold what a user typed.
    Text(String),
    Phrase(Message),
    Pointer(Pointer),
}

/// Half-cells down and across from the top left of a board: dots are even and cells odd.
/// On another tiling: 0 for a dot, 1 a face, 2 an edge or 3 beyond an edge, and then its number.
#[tsify::declare]
pub(crate) type HalfCells = [i32; 2];

/// A place that a sentence names. Its key and arguments give the coordinates, as a message's would.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub(crate) struct Pointer {
    pub(crate) key: &'static str,
    pub(crate) args: Vec<(&'static str, Argument)>,
    /// What to say instead to someone who can see the place lit: "this 2".
    pub(crate) near: Message,
    pub(crate) at: HalfCells,
}

macro_rules! arguments_from {
    ($($source:ty => $convert:expr),* $(,)?) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )*};
}

arguments_from! {
    u8 => |n: u8| Argument::Number(n.into()),
    u16 => |n: u16| Argument::Number(n.into()),
    u32 => |n: u32| Argument::Number(n.into()),
    u64 => Argument::Number,
    usize => |n| Argument::Number(n as u64),
    char => |c: char| Argument::Text(c.into()),
    &str => |text: &str| Argument::Text(text.into()),
    String => Argument::Text,
    Message => Argument::Phrase,
    Pointer => Argument::Pointer,
}

pub(crate) type Catalogue = HashMap<String, Template>;

/// An entry of a catalogue. It is taken apart when it is first used.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub(crate) struct Template {
    text: String,
    #[serde(skip)]
    pieces: OnceLock<Vec<Piece>>,
}

#[derive(Debug)]
enum Piece {
    Words(String),
    Argument(String),
    /// An argument's name, the form for 1, and the form for any other number.
    Forms([String; 3]),
}

impl Template {
    fn pieces(&self) -> &[Piece] {
        self.pieces.get_or_init(|| {
            let (mut pieces, mut rest) = (Vec::new(), self.text.as_str());
            let words = |text: &str| (!text.is_empty()).then(|| Piece::Words(text.into()));
            while let Some((before, inside)) = rest.split_once('{')
                && let Some((placeholder, after)) = inside.split_once('}')
            {
                let (name, forms) = placeholder.split_once('|').unwrap_or((placeholder, ""));
                pieces.extend(words(before));
                pieces.push(match forms.split_once('|') {
                    Some((one, many)) => Piece::Forms([name, one, many].map(String::from)),
                    None => Piece::Argument(name.into()),
                });
                rest = after;
            }
            pieces.extend(words(rest));
            pieces
        })
    }
}

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
    [
        include_str!("../../locales/en/analysis.json"),
        include_str!("../../locales/en/beats.json"),
        include_str!("../../locales/en/booklet.json"),
        include_str!("../../locales/en/cli.json"),
        include_str!("../../locales/en/formats.json"),
        include_str!("../../locales/en/generator.json"),
        include_str!("../../locales/en/judge.json"),
        include_str!("../../locales/en/picture.json"),
        include_str!("../../locales/en/lab.json"),
        include_str!("../../locales/en/learning.json"),
        include_str!("../../locales/en/queens.json"),
        include_str!("../../locales/en/slitherlink.json"),
        include_str!("../../locales/en/stars.json"),
        include_str!("../../locales/en/stars-reasoning.json"),
        include_str!("../../locales/en/techniques.json"),
        include_str!("../../locales/en/tilings.json"),
    ]
    .into_iter()
    .flat_map(|part| serde_json::from_str::<Catalogue>(part).expect("a catalogue is JSON"))
    .collect()
});

/// Puts a message into the words of a catalogue.
fn fill(catalogue: &Catalogue, key: &str, args: &[(&str, Argument)], out: &mut String) {
    let template = catalogue.get(key);
    debug_assert!(template.is_some(), "the catalogue lacks {key}");
    let Some(template) = template else { return out.push_str(key) };
    let value_of = |name: &str| {
        let value = args.iter().find(|(known, _)| *known == name).map(|(_, value)| value);
        debug_assert!(value.is_some(), "{key} lacks the argument {name}");
        value
    };
    for (at, piece) in template.pieces().iter().enumerate() {
        match piece {
            Piece::Words(words) => out.push_str(words),
            Piece::Forms([name, one, many]) => {
                out.push_str(if value_of(name) == Some(&Argument::Number(1)) { one } else { many })
            }
            Piece::Argument(name) => match value_of(name) {
                Some(Argument::Number(number)) => _ = write!(out, "{number}"),
                Some(Argument::Text(text)) => out.push_str(text),
                Some(Argument::Phrase(inner)) => fill(catalogue, &inner.key, &inner.args, out),
                Some(Argument::Pointer(pointer)) => {
                    let start = out.len();
                    fill(catalogue, pointer.key, &pointer.args, out);
                    if let (0, Some(first)) = (at, out.get_mut(start..start + 1)) {
                        first.make_ascii_uppercase();
                    }
                }
                None => out.push_str(name),
            },
        }
    }
}

impl Message {
    /// This sentence, and then another.
    pub(crate) fn then(self, next: Self) -> Self {
        message!("card.joined", first = self, second = next)
    }

    pub(crate) fn in_words(&self, catalogue: &Catalogue) -> String {
        let mut words = String::with_capacity(160);
        fill(catalogue, &self.key, &self.args, &mut words);
        words
    }

    /// As `to_string`, without its copy.
    pub(crate) fn in_english(&self) -> String {
        self.in_words(&ENGLISH)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.in_english())
    }
}

/// A refused input or request. It displays as one English sentence that names the cause and place.
///
/// ```
/// let error = gridtrace::slitherlink::Puzzle::parse("212/171/212").unwrap_err();
/// assert!(error.to_string().to_lowercase().contains("row 2, column 2"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Message);

const STOPPED: &str = "limit.reached";

impl Error {
    pub(crate) fn stopped() -> Self {
        Self(message!(STOPPED))
    }

    /// Whether a call gave up at the caller's own limit, which says nothing of the answer.
    pub fn is_stopped(&self) -> bool {
        self.0.key == STOPPED
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Error {}
