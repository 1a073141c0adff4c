//! Why a step was taken: a key and two spots, from which its words are made only if it is shown.

use std::{fmt::Debug, sync::Arc};

use super::{
    Gist, Grade, Technique,
    outline::{FEW_CARDS, MOST_CARDS},
    what_if::Chain,
};
use crate::{
    Beat, Change, Kind, Mark, Place, Step,
    base::{
        beat::{BeatMark, Explanation},
        figure::Figure,
        message::{Message, Pointer},
        spot::Spot,
        step::Explain,
    },
};

/// The reason for a [`Step`], which gives its name, its sentence, its outline and its beats.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason<W> {
    /// The rule's name, then perhaps a full stop and which of its sentences to use.
    pub(crate) key: &'static str,
    /// Where the rule applies.
    pub(crate) at: Spot,
    /// What else the sentence names.
    pub(crate) about: Spot,
    /// The mark that the sentence says is proved, or tried.
    pub(crate) proved: Mark,
    pub(crate) code_line: &'static str,
    pub(crate) wording: W,
    pub(super) source: Source<W>,
}

/// Who has the words for a step.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Source<W> {
    Genre,
    /// A guess, a supposition or a retraction, whose sentence is `why.KEY` in every genre.
    Search,
    WhatIf(Arc<Chain<W>>),
}

/// How a sentence points at a place, for someone who can see it lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    This,
    That,
    /// For a place that a number on the board leads to.
    The,
}

impl Which {
    pub(crate) fn phrase(self) -> Message {
        message!(["near.this", "near.that", "near.the"][self as usize])
    }
}

/// What a reader needs of a step.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    /// The marks to prove. A longer argument wants only those that it goes on to use.
    pub(crate) marks: &'a [Change],
    /// Whether the reader sees the board as the step did. A longer argument leaves much out.
    pub(crate) is_whole: bool,
    /// By spot, the marks that the reader sees in any case. It is empty if none are known.
    pub(crate) in_view: &'a [Mark],
    /// Whether it rests on a step that went without saying.
    pub(crate) rests_on_unsaid: bool,
    /// How many cards a what-if should keep to, and how many it may take.
    pub(super) few: usize,
    pub(super) room: usize,
    /// The number of a what-if's supposition.
    pub(super) number: u32,
}

impl<'a> Wanted<'a> {
    /// Whether other arguments leave it fewer cards than usual.
    pub(crate) fn is_cramped(&self) -> bool {
        self.few < FEW_CARDS
    }

    pub(super) fn new(marks: &'a [Change], in_view: &'a [Mark]) -> Self {
        Self {
            marks,
            is_whole: false,
            in_view,
            rests_on_unsaid: false,
            few: FEW_CARDS,
            room: MOST_CARDS,
            number: 1,
        }
    }
}

/// A genre's own part of a [`Reason`]: a few numbers, and the words and pictures that they make.
pub(crate) trait Wording: Clone + Debug + PartialEq {
    fn techniques(&self) -> &'static [Technique];

    /// Names `reason.at` or `reason.about`.
    fn pointer(reason: &Reason<Self>, spot: Spot, which: Which) -> Pointer;

    /// For the genre's own keys, `solved` among them. It has fewer than 30 words.
    fn sentence(reason: &Reason<Self>) -> Message;

    /// What to draw besides the premises and the changes.
    fn figures(_reason: &Reason<Self>) -> Vec<Figure> {
        Vec::new()
    }

    /// The beats and the cards that prove what is wanted. Between them they show every premise.
    fn explain(step: &Step<Reason<Self>>, wanted: Wanted) -> Explanation {
        step.in_one_beat(step.reason.sentence(), wanted)
    }

    /// The step in short, as one of a sequence. Without a gist it has its own cards.
    fn gist(_step: &Step<Reason<Self>>, _wanted: Wanted) -> Option<Gist> {
        None
    }

    /// The places that a step's words speak of. A what-if marks them all, though it needs only some.
    fn claims(_step: &Step<Reason<Self>>) -> Vec<Place> {
        Vec::new()
    }

    /// What a conflict comes to, to end the sentence "A cross here would …".
    fn upshot(conflict: &Reason<Self>) -> Message {
        message!("upshot.rule", place = Self::pointer(conflict, conflict.at, Which::That))
    }

    /// How much a person must hold in mind to check a step. A routine one is about 2.
    fn load(step: &Step<Reason<Self>>) -> u32 {
        if step.reason.is_trivial() { 2 } else { 4 + step.premises.len() as u32 / 2 }
    }
}

/// "a line", "a cross"
pub(crate) fn mark_phrase(mark: Mark) -> Message {
    message!(["mark.a-", &mark_name(mark)].concat())
}

pub(super) fn mark_name(mark: Mark) -> String {
    format!("{mark:?}").to_lowercase()
}

impl<W> Reason<W> {
    pub(crate) fn new(key: &'static str, at: Spot, about: Spot, wording: W) -> Self {
        Self { key, at, about, proved: Mark::Cross, code_line: "", wording, source: Source::Genre }
    }

    /// Makes it one of the search's own, about that mark.
    pub(super) fn of_search(self, proved: Mark, code_line: &'static str) -> Self {
        Self { proved, code_line, source: Source::Search, ..self }
    }
}

#[expect(private_bounds, reason = "only this crate has genres")]
impl<W: Wording> Reason<W> {
    /// The place at the heart of the step.
    pub(crate) fn whereabouts(&self) -> Pointer {
        W::pointer(self, self.at, Which::This)
    }

    /// A sentence that may name `{place}`, `{other}` and `{proved}`.
    pub(crate) fn saying(&self, key: impl Into<std::borrow::Cow<'static, str>>) -> Message {
        let other = W::pointer(self, self.about, Which::That);
        message!(key, place = self.whereabouts(), other = other, proved = mark_phrase(self.proved))
    }

    /// `None` for a conflict and for a search.
    pub(crate) fn technique(&self) -> Option<&'static Technique> {
        Technique::among(self.wording.techniques(), self.name())
    }
}

#[expect(private_bounds, reason = "only this crate has genres")]
impl<W: Wording> Step<Reason<W>> {
    pub(super) fn load(&self) -> u32 {
        match &self.reason.source {
            Source::WhatIf(chain) => chain.load,
            _ => W::load(self),
        }
    }

    /// Whether it is too hard to be told in passing.
    pub(super) fn stands_alone(&self) -> bool {
        self.reason.technique().is_none_or(|technique| technique.tier >= Grade::Hard)
    }

    pub(super) fn explain(&self, wanted: Wanted) -> Explanation {
        match &self.reason.source {
            Source::Genre => W::explain(self, wanted),
            Source::Search => self.in_one_beat(self.reason.sentence(), wanted),
            Source::WhatIf(chain) => chain.explain(self, wanted),
        }
    }

    pub(super) fn gist(&self, wanted: Wanted) -> Option<Gist> {
        matches!(self.reason.source, Source::Genre).then(|| W::gist(self, wanted))?
    }

    /// A sentence, with the step's premises, figures and marks.
    pub(crate) fn in_one_beat(&self, sentence: Message, wanted: Wanted) -> Explanation {
        let mut beat = Beat::new(sentence, self.premises.to_vec());
        beat.figures = self.reason.figures();
        match self.kind {
            Kind::Deduce | Kind::Guess => {
                wanted
                    .marks
                    .iter()
                    .for_each(|change| beat.mark(BeatMark::new(change.at, change.to)));
            }
            Kind::Retract => beat.shows.extend(self.changes.last().map(|guess| guess.at)),
            Kind::Conflict | Kind::Solution => {}
        }
        Explanation::of_beat(beat)
    }
}

impl<W: Wording> Explain for Reason<W> {
    fn name(&self) -> &'static str {
        self.key.split_once('.').map_or(self.key, |(name, _)| name)
    }

    fn sentence(&self) -> Message {
        match &self.source {
            Source::Genre => W::sentence(self),
            Source::Search => self.saying(["why.", self.key].concat()),
            Source::WhatIf(chain) => chain.sentence(self, "why."),
        }
    }

    fn explanation(step: &Step<Self>) -> Explanation {
        let is_whole = step.kind != Kind::Conflict;
        step.explain(Wanted { is_whole, ..Wanted::new(&step.changes, &[]) })
    }

    fn code_line(&self) -> &'static str {
        self.code_line
    }

    fn figures(&self) -> Vec<Figure> {
        if matches!(self.source, Source::Genre) { W::figures(self) } else { Vec::new() }
    }

    fn is_trivial(&self) -> bool {
        self.technique().is_some_and(|technique| technique.is_routine)
    }
}
