//! Tells a sequence of steps in a few cards.
//!
//! A card holds up to three gists. If that takes too many cards, routine steps get a few words
//! each. Next, some that follow one another are told as one, and failing that any steps are.

use std::ops::Range;

use super::{Reason, Wanted, Wording};
use crate::{
    Place, Step,
    base::{
        beat::{BeatMark, Card, Explanation},
        figure::Figure,
        message::Message,
        step::Explain,
    },
};

/// An outline keeps to this many cards if it can be done by summing up routine steps.
pub(super) const FEW_CARDS: usize = 5;

/// Only a what-if within a what-if takes more.
pub(super) const MOST_CARDS: usize = 8;

/// No card has more sentences.
const MOST_CLAUSES: usize = 5;

/// No more routine steps than this are told as one.
const MOST_SUMMED: usize = 12;

/// A step in one sentence.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gist {
    pub(crate) message: Message,
    pub(crate) length: Length,
    /// Steps in a row that have the same sentence here are told by it, as one.
    pub(crate) run: Option<Message>,
    /// The same in fewer words, for a what-if, where the numbers on the board say where.
    pub(crate) terse: Option<(Message, Length)>,
    /// Whether it needs the step's figures, or its marks speak for themselves.
    pub(crate) has_figures: bool,
}

impl Gist {
    pub(crate) fn new(message: Message, length: Length) -> Self {
        Self { message, length, run: None, terse: None, has_figures: true }
    }
}

/// The most words that a sentence takes, counting its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    /// It goes without saying, and its marks appear with those of the next step.
    Unsaid = 0,
    Terse = 5,
    Short = 10,
    Medium = 20,
    /// A whole card.
    Long = 30,
}

/// One sentence of a card, and the beats behind it.
#[derive(Clone)]
struct Clause {
    gist: Gist,
    figures: Vec<Figure>,
    is_routine: bool,
    /// Its own cards are the last to be given up.
    is_hard: bool,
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
    /// The marks of the steps that went without saying.
    unsaid: Vec<Place>,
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
        let gist = Gist::new(told.beats[0].message.clone(), Length::Medium);
        let (figures, is_routine, is_hard, numbers, cards) = Default::default();
        let clause = Clause { gist, figures, is_routine, is_hard, beats: 0..1, numbers, cards };
        Self { told, clauses: vec![clause], ..Self::default() }
    }

    /// The last step is never left unsaid.
    pub(super) fn push<W: Wording>(
        &mut self,
        step: &Step<Reason<W>>,
        wanted: Wanted,
        is_last: bool,
    ) {
        let said = self.clauses.last().map_or(0, |last| last.beats.end);
        let rests_on_unsaid = step.premises.iter().any(|place| self.unsaid.contains(place));
        let wanted = Wanted { rests_on_unsaid, ..wanted };
        let gist = step.gist(wanted).filter(|gist| !is_last || gist.length != Length::Unsaid);
        let is_unsaid = gist.as_ref().is_some_and(|gist| gist.length == Length::Unsaid);
        self.unsaid.extend(wanted.marks.iter().filter(|_| is_unsaid).map(|change| change.at));
        let run = gist.as_ref().and_then(|gist| gist.run.clone());
        let joins = run.is_some() && self.clauses.last().is_some_and(|last| last.gist.run == run);
        let count = (self.clauses.len() - usize::from(joins)) as u32;
        let number =
            if self.first_number == 0 || is_unsaid { 0 } else { self.first_number + count };

        let mut told = step.explain(Wanted { number: number.max(1), ..wanted });
        let idea = match step.is_what_if() {
            true => step.reason.sentence(),
            false => told.outline[0].message.clone(),
        };
        let is_one_card = told.outline.len() == 1;
        let figures = match &told.outline[..] {
            _ if gist.as_ref().is_some_and(|gist| !gist.has_figures) => Vec::new(),
            [only] => only.figures.clone(),
            _ => told.card(idea.clone(), 0..told.beats.len()).figures,
        };
        told.drop_idea();
        told.number(number);
        self.told.append(told);
        let mut cards = std::mem::take(&mut self.told.outline);
        let beats = said..self.told.beats.len();
        if let (true, Some(last), Some(run)) = (joins, self.clauses.last_mut(), run) {
            (last.gist.message, last.beats.end) = (run, beats.end);
            last.figures.extend(figures);
        } else if !is_unsaid {
            if gist.is_some() || is_one_card {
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
            let gist = gist.unwrap_or(Gist::new(idea, Length::Long));
            let is_routine = step.reason.technique().is_some_and(|it| it.effort == 0);
            let (is_hard, numbers) = (step.stands_alone(), [number; 2]);
            self.clauses.push(Clause { gist, figures, is_routine, is_hard, beats, numbers, cards });
        }
    }

    pub(super) fn proved(&self) -> impl Iterator<Item = &BeatMark> {
        self.told.proved()
    }

    /// In `room` cards at most, and in `few` if that leaves the hard steps their own cards.
    pub(super) fn finish(mut self, few: usize, room: usize) -> Explanation {
        let [all, hard, none]: [fn(&Clause) -> bool; 3] = [|_| true, |it| it.is_hard, |_| false];
        let ways = [(few, all), (few, hard), (room, all), (room, hard), (room, none)];
        let cards = ways.into_iter().find_map(|(most, in_detail)| self.within(most, in_detail));
        self.told.outline = cards.unwrap_or_else(|| self.in_equal_parts(few));
        self.told
    }

    /// From the start on, shortens steps and then sums up routine ones, until the cards are few enough.
    fn within(&self, most: usize, in_detail: fn(&Clause) -> bool) -> Option<Vec<Card>> {
        let own = |page: &[Clause]| in_detail(&page[0]) && !page[0].cards.is_empty();
        let fits_by = |clauses: &[Clause], each| {
            let counts = pages(clauses, each).map(|it| if own(it) { it[0].cards.len() } else { 1 });
            counts.sum::<usize>() <= most
        };
        let fits = |clauses: &[Clause]| fits_by(clauses, MOST_CLAUSES);
        let (mut clauses, mut at) = (self.clauses.clone(), 0);
        for at in (0..clauses.len()).filter(|_| self.first_number > 0) {
            if let Some(terse) = clauses[at].gist.terse.clone().filter(|_| !fits(&clauses)) {
                (clauses[at].gist.message, clauses[at].gist.length) = terse;
            }
        }
        while !fits(&clauses) {
            let run = clauses.get(at..)?.iter().take(MOST_SUMMED).take_while(|it| it.is_routine);
            let (longest, before) = (run.count(), clauses.clone());
            for end in at + 2..=at + longest {
                let sum = summed(&before[at..end], "gist.routine");
                clauses = [&before[..at], &[sum], &before[end..]].concat();
                if fits(&clauses) {
                    break;
                }
            }
            at += 1;
        }
        let cards = |page| if own(page) { page[0].cards.clone() } else { vec![self.card(page)] };
        let each = (3..=MOST_CLAUSES).find(|&each| fits_by(&clauses, each))?;
        Some(pages(&clauses, each).flat_map(cards).collect())
    }

    /// The last clause keeps its words, since it says where all this leads.
    fn in_equal_parts(&self, room: usize) -> Vec<Card> {
        let kept = usize::from(room > 1);
        let (rest, last) = self.clauses.split_at(self.clauses.len() - kept);
        let parts = rest.chunks(rest.len().div_ceil(room - kept));
        let clauses = parts.map(|part| summed(part, "gist.several")).chain(last.iter().cloned());
        clauses.map(|clause| self.card(&[clause])).collect()
    }

    fn card(&self, clauses: &[Clause]) -> Card {
        let sentences = clauses.iter().map(|it| numbered(it.gist.message.clone(), it.numbers));
        let key = if self.first_number == 0 { "card.joined" } else { "card.listed" };
        let list = |first, second| message!(key, first = first, second = second);
        let message = sentences.reduce(list).expect("a card has a clause");
        let beats = clauses[0].beats.start..clauses[clauses.len() - 1].beats.end;
        let mut card = self.told.card(message, beats);
        card.figures = clauses.iter().flat_map(|it| it.figures.clone()).collect();
        card
    }
}

/// Fills each card as far as the next clause allows, with `each` at most.
fn pages(mut clauses: &[Clause], each: usize) -> impl Iterator<Item = &[Clause]> {
    std::iter::from_fn(move || {
        let mut length = 0;
        let fitting = clauses.iter().take(each).take_while(|clause| {
            length += clause.gist.length as usize;
            length <= Length::Long as usize
        });
        clauses.split_off(..fitting.count()).filter(|page| !page.is_empty())
    })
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
        ..=4 => Length::Short,
        5..=8 => Length::Medium,
        _ => Length::Long,
    };
    Clause {
        gist: Gist::new(message!(key), length),
        figures: Vec::new(),
        is_routine: true,
        is_hard: false,
        beats: first.beats.start..last.beats.end,
        numbers: [first.numbers[0], last.numbers[1]],
        cards: Vec::new(),
    }
}
