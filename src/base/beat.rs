//! A step's argument, one inference at a time.

use serde::Serialize;

use super::{
    figure::Figure,
    message::Message,
    place::{Mark, Place},
};

/// One inference of an argument.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct Beat {
    pub(crate) message: Message,
    pub(crate) shows: Vec<Place>,
    pub(crate) figures: Vec<Figure>,
    pub(crate) marks: Vec<BeatMark>,
    /// How many of the argument's suppositions are open. Above 0 its marks are ghosts, which last
    /// until a beat of less depth, or one that opens another supposition at this depth.
    pub(crate) depth: u32,
    pub(crate) opens: bool,
    /// Its place in a what-if, from 1 at the supposition, or 0 outside one.
    pub(crate) number: u32,
    /// The beats of one move share this, and their figures build up one picture.
    pub(crate) part: u32,
}

/// A mark that a beat supposes or concludes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BeatMark {
    pub(crate) at: Place,
    pub(crate) to: Mark,
    /// A cross that the beat takes for granted, since a 0 or a full dot makes it plain.
    pub(crate) is_obvious: bool,
}

impl Beat {
    pub(crate) fn new(message: Message, shows: Vec<Place>) -> Self {
        let (figures, marks, depth, opens, number, part) = Default::default();
        Self { message, shows, figures, marks, depth, opens, number, part }
    }

    /// As `--json` prints it.
    pub(crate) fn printed(&self) -> impl Serialize + use<'_> {
        #[derive(Serialize)]
        struct Printed<'a> {
            text: String,
            shows: &'a [Place],
        }

        Printed { text: self.text(), shows: &self.shows }
    }

    /// One short English sentence.
    pub fn text(&self) -> String {
        self.message.to_string()
    }

    /// The places that it points at.
    pub fn shows(&self) -> &[Place] {
        &self.shows
    }
}
