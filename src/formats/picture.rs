//! A puzzle as it was read from a picture, with what a person should check in it.

use crate::{Place, base::message::Message, genre::Genre, vision::placement::Placement};

/// A sentence names this many places, and counts the rest.
pub(crate) const MOST_NAMED: usize = 12;

pub(crate) struct Scan<P> {
    pub(crate) puzzle: P,
    pub(crate) placement: Placement,
    pub(crate) doubts: Doubts,
    /// Red, green and blue for each region, if the puzzle has regions and they have colours.
    pub(crate) colours: Vec<[u8; 3]>,
    pub(crate) is_unique: bool,
}

/// As places to mark, and as sentences.
#[derive(Default)]
pub(crate) struct Doubts {
    pub(crate) places: Vec<Place>,
    pub(crate) warnings: Vec<Message>,
}

/// A puzzle of any genre.
pub(crate) struct AnyPosition {
    pub(crate) genre: &'static str,
    pub(crate) position: String,
}

impl<P> Scan<P> {
    /// Whether it is too large and too sound a puzzle to have come about by accident.
    pub(crate) fn is_convincing(&self) -> bool {
        self.is_unique && self.placement.is_sizeable()
    }

    pub(crate) fn into_any<G: Genre + From<P>>(self) -> Scan<AnyPosition> {
        let Self { puzzle, placement, doubts, colours, is_unique } = self;
        let puzzle = AnyPosition { genre: G::NAME, position: G::from(puzzle).position() };
        Scan { puzzle, placement, doubts, colours, is_unique }
    }
}

pub(crate) fn list(phrases: impl ExactSizeIterator<Item = Message>) -> Message {
    let rest = phrases.len().saturating_sub(MOST_NAMED);
    let more = (rest > 0).then(|| message!("picture.more", count = rest));
    let joined = |first, second| message!("picture.list", first = first, second = second);
    phrases.take(MOST_NAMED).chain(more).reduce(joined).unwrap_or(message!("picture.blank"))
}
