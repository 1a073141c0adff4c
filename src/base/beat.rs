//! A step's argument: in a few cards, and behind those one inference at a time.

use std::{borrow::Cow, ops::Range};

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
    /// A cross that the beat takes for granted, since a full clue or dot makes it plain.
    pub(crate) is_obvious: bool,
    /// The number by which a what-if's cards speak of it, or 0.
    pub(crate) number: u32,
}

/// One card of an outline, which tells an argument as a person would. The first states the idea.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct Card {
    pub(crate) message: Message,
    pub(crate) shows: Vec<Place>,
    /// Those of them that only make a cross obvious, and so are not lit.
    pub(crate) background: Vec<Place>,
    /// All that is drawn with it: those of the card before do not stay.
    pub(crate) figures: Vec<Figure>,
    /// In the order in which they follow.
    pub(crate) marks: Vec<BeatMark>,
    /// These two are as for a beat.
    pub(crate) depth: u32,
    pub(crate) opens: bool,
    /// The first of the beats behind it, and the one after the last. There may be none.
    pub(crate) beats: [usize; 2],
}

/// An argument in full. Each beat is behind exactly one card.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Explanation {
    pub(crate) outline: Vec<Card>,
    pub(crate) beats: Vec<Beat>,
}

/// A beat or a card, as `--json` prints it.
#[derive(Serialize)]
pub(crate) struct Printed<'a> {
    text: Cow<'a, str>,
    shows: &'a [Place],
}

/// A step's sentence and its English. Most steps have one card and one beat, which say the same.
pub(crate) struct Said {
    message: Message,
    pub(crate) english: String,
}

impl Said {
    pub(crate) fn new(message: Message) -> Self {
        Self { english: message.in_english(), message }
    }

    pub(crate) fn print<'a>(&'a self, message: &Message, shows: &'a [Place]) -> Printed<'a> {
        let text = if *message == self.message {
            Cow::from(&self.english)
        } else {
            message.in_english().into()
        };
        Printed { text, shows }
    }
}

impl BeatMark {
    pub(crate) fn new(at: Place, to: Mark) -> Self {
        Self { at, to, is_obvious: false, number: 0 }
    }
}

impl Beat {
    pub(crate) fn new(message: Message, shows: Vec<Place>) -> Self {
        let (figures, marks, depth, opens, number, part) = Default::default();
        Self { message, shows, figures, marks, depth, opens, number, part }
    }

    /// As `--json` prints it.
    pub(crate) fn printed(&self) -> impl Serialize + use<'_> {
        Printed { text: self.text().into(), shows: &self.shows }
    }

    pub(crate) fn mark(&mut self, mark: BeatMark) {
        self.shows.push(mark.at);
        self.marks.push(mark);
    }

    /// One short English sentence.
    pub fn text(&self) -> String {
        self.message.in_english()
    }

    /// The places that it points at.
    pub fn shows(&self) -> &[Place] {
        &self.shows
    }
}

impl Card {
    /// At most 30 English words, where a place counts as one.
    pub fn text(&self) -> String {
        self.message.in_english()
    }

    /// The places that it points at.
    pub fn shows(&self) -> &[Place] {
        &self.shows
    }

    /// Which of the argument's beats it sums up.
    pub fn beats(&self) -> Range<usize> {
        self.beats[0]..self.beats[1]
    }

    /// As `--json` prints it.
    pub(crate) fn printed(&self) -> impl Serialize + use<'_> {
        Printed { text: self.text().into(), shows: &self.shows }
    }

    /// Drops what it has twice.
    pub(crate) fn tidy(&mut self) {
        self.shows.sort_unstable();
        self.shows.dedup();
        for figure in std::mem::take(&mut self.figures) {
            if !self.figures.contains(&figure) {
                self.figures.push(figure);
            }
        }
    }
}

impl Explanation {
    pub(crate) fn of_beat(mut beat: Beat) -> Self {
        beat.shows.sort_unstable();
        beat.shows.dedup();
        let mut told = Self { outline: Vec::new(), beats: vec![beat] };
        told.outline.push(told.card(told.beats[0].message.clone(), 0..1));
        told
    }

    /// A card that shows all that these beats show, and draws what they draw outside any
    /// supposition that they make and take back.
    pub(crate) fn card(&self, message: Message, range: Range<usize>) -> Card {
        let beats = &self.beats[range.clone()];
        let depth = beats.iter().map(|beat| beat.depth).min().unwrap_or(0);
        let outer = || beats.iter().filter(|beat| beat.depth == depth);
        let mut card = Card {
            message,
            shows: beats.iter().flat_map(|beat| beat.shows.iter().copied()).collect(),
            background: Vec::new(),
            figures: outer().flat_map(|beat| beat.figures.iter().cloned()).collect(),
            marks: outer().flat_map(|beat| beat.marks.iter().copied()).collect(),
            depth,
            opens: outer().any(|beat| beat.opens),
            beats: [range.start, range.end],
        };
        card.tidy();
        card
    }

    pub(crate) fn append(&mut self, Self { outline, beats }: Self) {
        let (start, part) = (self.beats.len(), self.beats.last().map_or(0, |last| last.part + 1));
        let shifted = |card: Card| Card { beats: card.beats.map(|at| start + at), ..card };
        self.outline.extend(outline.into_iter().map(shifted));
        self.beats.extend(beats.into_iter().map(|beat| Beat { part: part + beat.part, ..beat }));
    }

    /// Drops a first card that only states the idea, for when a longer argument has done so.
    pub(crate) fn drop_idea(&mut self) {
        if self.outline.first().is_some_and(|card| card.beats().is_empty()) {
            self.outline.remove(0);
        }
    }

    /// Gives a number to all that is outside its own suppositions.
    pub(crate) fn number(&mut self, number: u32) {
        let cards = self.outline.iter_mut().filter(|card| card.depth == 0);
        cards.flat_map(|card| &mut card.marks).for_each(|mark| mark.number = number);
        for beat in self.beats.iter_mut().filter(|beat| beat.depth == 0) {
            beat.number = number;
            beat.marks.iter_mut().for_each(|mark| mark.number = number);
        }
    }

    /// The same, within one more supposition.
    pub(crate) fn supposed(mut self) -> Self {
        self.outline.iter_mut().for_each(|card| card.depth += 1);
        self.beats.iter_mut().for_each(|beat| beat.depth += 1);
        self
    }

    /// The marks that it makes for certain.
    pub(crate) fn proved(&self) -> impl Iterator<Item = &BeatMark> {
        self.beats.iter().filter(|beat| beat.depth == 0).flat_map(|beat| &beat.marks)
    }
}
