//! Tells a sequence of steps in a few cards.
//!
//! Each step has a gist, and a card holds up to three. If that takes too many cards, routine steps
//! that follow one another are told as one, and failing that any steps are.

use std::ops::Range;

use super::{Reason, Wanted, Wording};
use crate::{
    Kind, Step,
    base::{
        beat::{BeatMark, Card, Explanation},
        message::Message,
        step::Explain,
    },
};

/// An outline keeps to this many cards if it can be done by summing up routine steps.
pub(super) const FEW_CARDS: usize = 5;

/// Only a what-if within a what-if takes more.
pub(super) const MOST_CARDS: usize = 8;

/// A step in one sentence.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gist {
    pub(crate) message: Message,
    pub(crate) length: Length,
    /// Steps in a row that have the same short sentence here are told by it, as one.
    pub(crate) run: Option<Message>,
}

/// How much of a card a sentence takes: a third for each ten words, counting its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    Short = 1,
    Medium = 2,
    Long = 3,
}

/// One sentence of a card, and the beats behind it.
#[derive(Clone)]
struct Clause {
    gist: Gist,
    is_routine: bool,
    beats: Range<usize>,
    /// Those of its first step and its last.
    numbers: [u32; 2],
    /// For a what-if among the steps, its own cards.
    cards: Vec<Card>,
}

#[derive(Default)]
pub(super) struct Sequence {
    told: Explanation,
    clauses: Vec<Clause>,
    /// The number of the first step, or 0 if they have none.
    first_number: u32,
}

impl Sequence {
    pub(super) fn numbered_from(first_number: u32) -> Self {
        Self { first_number, ..Self::default() }
    }

    pub(super) fn push<W: Wording>(&mut self, step: &Step<Reason<W>>, wanted: Wanted) {
        let (gist, start) = (step.gist(wanted), self.told.beats.len());
        let joins =
            gist.run.is_some() && self.clauses.last().is_some_and(|it| it.gist.run == gist.run);
        let count = (self.clauses.len() - usize::from(joins)) as u32;
        let number = if self.first_number == 0 { 0 } else { self.first_number + count };

        let mut told = step.explain(Wanted { number: number.max(1), ..wanted });
        told.number(number);
        self.told.append(told);
        let (beats, mut cards) =
            (start..self.told.beats.len(), std::mem::take(&mut self.told.outline));
        match (self.clauses.last_mut().filter(|_| joins), &gist.run) {
            (Some(last), Some(run)) => {
                (last.gist.message, last.beats.end) = (run.clone(), beats.end)
            }
            _ => {
                cards.retain(|_| step.is_what_if() && number > 0);
                let is_routine = step.kind == Kind::Deduce && step.reason.is_trivial();
                self.clauses.push(Clause { gist, is_routine, beats, numbers: [number; 2], cards });
            }
        }
    }

    pub(super) fn proved(&self) -> impl Iterator<Item = &BeatMark> {
        self.told.proved()
    }

    /// In `room` cards at most, and if summing up the routine steps is enough, in `few`.
    pub(super) fn finish(mut self, few: usize, room: usize) -> Explanation {
        let in_full = self.cards(&self.clauses);
        let in_short =
            if in_full.len() > few { self.cards(&self.routine_summed()) } else { Vec::new() };
        self.told.outline = match (in_full.len(), in_short.len()) {
            (full, short) if full <= few || (full <= room && short > few) => in_full,
            (_, short) if short <= room => in_short,
            _ => self.in_equal_parts(room),
        };
        self.told
    }

    fn routine_summed(&self) -> Vec<Clause> {
        let runs = self.clauses.chunk_by(|first, second| first.is_routine && second.is_routine);
        runs.map(|run| summed(run, "gist.routine")).collect()
    }

    /// The last clause keeps its words, since it says where all this leads.
    fn in_equal_parts(&self, room: usize) -> Vec<Card> {
        let kept = usize::from(room > 1);
        let (rest, last) = self.clauses.split_at(self.clauses.len() - kept);
        let parts = rest.chunks(rest.len().div_ceil(room - kept));
        let clauses = parts.map(|part| summed(part, "gist.several")).chain(last.iter().cloned());
        clauses.map(|clause| self.card(&[clause])).collect()
    }

    /// Fills each card as far as the next clause allows.
    fn cards(&self, mut clauses: &[Clause]) -> Vec<Card> {
        let mut cards = Vec::new();
        while let Some(first) = clauses.first() {
            let mut length = 0;
            let fitting = clauses.iter().take_while(|clause| {
                length += clause.gist.length as usize;
                length <= Length::Long as usize
            });
            let (held, rest) = clauses.split_at(fitting.count());
            if first.cards.is_empty() {
                cards.push(self.card(held));
            }
            cards.extend(first.cards.iter().cloned());
            clauses = rest;
        }
        cards
    }

    fn card(&self, clauses: &[Clause]) -> Card {
        let sentence = |Clause { gist, numbers: [first, last], .. }: &Clause| match first {
            0 => gist.message.clone(),
            _ if first == last => {
                message!("card.numbered", number = *first, text = gist.message.clone())
            }
            _ => message!("card.range", first = *first, last = *last, text = gist.message.clone()),
        };
        let joined = |first, second| message!("card.joined", first = first, second = second);
        let message = clauses.iter().map(sentence).reduce(joined).expect("a card has a clause");
        self.told.card(message, clauses[0].beats.start..clauses[clauses.len() - 1].beats.end)
    }
}

/// Several clauses as one, which leaves less room on its card the more there is to check.
fn summed(clauses: &[Clause], key: &'static str) -> Clause {
    let [first, .., last] = clauses else { return clauses[0].clone() };
    let length = if clauses.len() <= 3 { Length::Short } else { Length::Medium };
    Clause {
        gist: Gist { message: message!(key), length, run: None },
        is_routine: false,
        beats: first.beats.start..last.beats.end,
        numbers: [first.numbers[0], last.numbers[1]],
        cards: Vec::new(),
    }
}
