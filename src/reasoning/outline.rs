//! Tells a sequence of steps in a few cards.
//!
//! A card holds up to three gists. If that takes too many cards, routine steps that follow one
//! another are told as one, and failing that any steps are.

use std::ops::Range;

use super::{Reason, Wanted, Wording};
use crate::{
    Step,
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
    /// Steps in a row that have the same sentence here are told by it, as one.
    pub(crate) run: Option<Message>,
}

/// How much of a card a sentence takes: a third for each ten words, counting its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    /// It goes without saying, and its marks appear with those of the next step.
    Unsaid,
    Short,
    Medium,
    Long,
}

/// One sentence of a card, and the beats behind it.
#[derive(Clone)]
struct Clause {
    gist: Gist,
    is_routine: bool,
    beats: Range<usize>,
    /// Those of its first step and its last.
    numbers: [u32; 2],
    /// What to say instead of the gist if there is room.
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

    /// Takes the conclusion off a what-if, so that it can share a card with what follows from it.
    pub(super) fn after_what_if(what_if: &mut Explanation) -> Self {
        what_if.outline.pop();
        let told = Explanation { outline: Vec::new(), beats: Vec::from_iter(what_if.beats.pop()) };
        let gist =
            Gist { message: told.beats[0].message.clone(), length: Length::Medium, run: None };
        let clause =
            Clause { gist, is_routine: false, beats: 0..1, numbers: [0; 2], cards: Vec::new() };
        Self { told, clauses: vec![clause], first_number: 0 }
    }

    /// The last step is never left unsaid.
    pub(super) fn push<W: Wording>(
        &mut self,
        step: &Step<Reason<W>>,
        wanted: Wanted,
        is_last: bool,
    ) {
        let gist = step.gist(wanted).filter(|gist| !is_last || gist.length != Length::Unsaid);
        let is_unsaid = gist.as_ref().is_some_and(|gist| gist.length == Length::Unsaid);
        let run = gist.as_ref().and_then(|gist| gist.run.clone());
        let joins = run.is_some() && self.clauses.last().is_some_and(|last| last.gist.run == run);
        let count = (self.clauses.len() - usize::from(joins)) as u32;
        let number =
            if self.first_number == 0 || is_unsaid { 0 } else { self.first_number + count };

        let mut told = step.explain(Wanted { number: number.max(1), ..wanted });
        told.number(number);
        self.told.append(told);
        let mut cards = std::mem::take(&mut self.told.outline);
        let beats = self.clauses.last().map_or(0, |last| last.beats.end)..self.told.beats.len();
        if let (true, Some(last), Some(run)) = (joins, self.clauses.last_mut(), run) {
            (last.gist.message, last.beats.end) = (run, beats.end);
        } else if !is_unsaid {
            let idea =
                if step.is_what_if() { step.reason.sentence() } else { cards[0].message.clone() };
            if gist.is_some() || cards.len() == 1 {
                cards.clear();
            } else {
                // The first card takes in any steps that went unsaid.
                let (first, own) = (&cards[0], cards[0].beats[0]);
                let mut card = self.told.card(first.message.clone(), beats.start..own);
                card.shows.extend(&first.shows);
                card.marks.extend(&first.marks);
                let (shows, marks, beats) = (card.shows, card.marks, [beats.start, first.beats[1]]);
                let message = if step.is_what_if() {
                    card.message
                } else {
                    numbered(card.message, [number; 2])
                };
                cards[0] = Card { message, shows, marks, beats, ..first.clone() };
            }
            let gist = gist.unwrap_or(Gist { message: idea, length: Length::Long, run: None });
            let is_routine = step.reason.is_trivial();
            self.clauses.push(Clause { gist, is_routine, beats, numbers: [number; 2], cards });
        }
    }

    pub(super) fn proved(&self) -> impl Iterator<Item = &BeatMark> {
        self.told.proved()
    }

    /// In `room` cards at most, and if summing up the routine steps is enough, in `few`.
    pub(super) fn finish(mut self, few: usize, room: usize) -> Explanation {
        let runs = self.clauses.chunk_by(|first, second| first.is_routine && second.is_routine);
        let short: Vec<_> = runs.map(|run| summed(run, "gist.routine")).collect();
        let ways = [(&self.clauses, true), (&short, true), (&self.clauses, false), (&short, false)];
        let ways = ways.map(|(clauses, in_detail)| self.cards(clauses, in_detail));
        let within =
            |most, count| ways.iter().take(count).find(|cards| cards.len() <= most).cloned();
        let cards = within(few, 2).or_else(|| within(room, 4));
        self.told.outline = cards.unwrap_or_else(|| self.in_equal_parts(room));
        self.told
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
    fn cards(&self, mut clauses: &[Clause], in_detail: bool) -> Vec<Card> {
        let mut cards = Vec::new();
        while let Some(first) = clauses.first() {
            let mut length = 0;
            let fitting = clauses.iter().take_while(|clause| {
                length += clause.gist.length as usize;
                length <= Length::Long as usize
            });
            let (held, rest) = clauses.split_at(fitting.count());
            if in_detail && !first.cards.is_empty() {
                cards.extend(first.cards.iter().cloned());
            } else {
                cards.push(self.card(held));
            }
            clauses = rest;
        }
        cards
    }

    fn card(&self, clauses: &[Clause]) -> Card {
        let sentences = clauses.iter().map(|it| numbered(it.gist.message.clone(), it.numbers));
        let message = sentences.reduce(Message::then).expect("a card has a clause");
        let beats = clauses[0].beats.start..clauses[clauses.len() - 1].beats.end;
        let mut card = self.told.card(message, beats);
        // The marks of routine steps speak for themselves, and so must those of a long stretch.
        let drawn = clauses.iter().filter(|it| !it.is_routine);
        let drawn =
            drawn.flat_map(|it| self.told.card(it.gist.message.clone(), it.beats.clone()).figures);
        card.figures = drawn.collect();
        card
    }
}

fn numbered(text: Message, [first, last]: [u32; 2]) -> Message {
    match first {
        0 => text,
        _ if first == last => message!("card.numbered", number = first, text = text),
        _ => message!("card.range", first = first, last = last, text = text),
    }
}

/// Several clauses as one, which has a card to itself if there is much to check.
fn summed(clauses: &[Clause], key: &'static str) -> Clause {
    let [first, .., last] = clauses else { return clauses[0].clone() };
    let length = match clauses.len() {
        ..=3 => Length::Short,
        4..=6 => Length::Medium,
        _ => Length::Long,
    };
    Clause {
        gist: Gist { message: message!(key), length, run: None },
        is_routine: true,
        beats: first.beats.start..last.beats.end,
        numbers: [first.numbers[0], last.numbers[1]],
        cards: Vec::new(),
    }
}
