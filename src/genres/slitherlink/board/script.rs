//! The beats and cards of an argument, while they are being written.
//!
//! [`Script::beat`] or [`Script::card`] starts one, and the calls chained to it fill it in.

use std::{fmt::Debug, ops::Range, panic::RefUnwindSafe};

use super::{
    pointer::{corner_phrase, pointer},
    ring::Counts,
};
use crate::{
    Beat, Mark, Place,
    base::{
        beat::{BeatMark, Explanation},
        figure::Figure,
        message::{Argument, HalfCells, Message, Pointer},
    },
    reasoning::{Wanted, Which},
    slitherlink::geometry::{
        lattice::Lattice,
        spots::{AnySpots, Spot, SpotKind},
    },
};

/// What a technique saw. It holds only spots and numbers, and makes beats when they are asked for.
pub(crate) trait Explainer: Debug + Send + Sync + RefUnwindSafe {
    /// If it writes no card, the headline sums up all its beats.
    fn tell(&self, script: &mut Script);

    /// How much a person must hold in mind to check it. Counting at a clue is 2.
    fn load(&self) -> u32;

    /// What to add to the headline's key, so that it speaks only of these marks.
    fn variant(&self, _marks: &[Mark]) -> &'static str {
        ""
    }
}

pub(crate) struct Script<'a> {
    pub(crate) chart: AnySpots,
    pub(crate) beats: Vec<Beat>,
    /// The words and pictures of each card, and the beats that it sums up.
    cards: Vec<(Beat, Range<usize>)>,
    is_writing_card: bool,
    /// The marks that the move has to prove.
    pub(crate) wanted: Vec<(Spot, Mark)>,
    reader: Wanted<'a>,
    /// The clues that the move rests on.
    clues: &'a [(Spot, u8)],
}

/// The first of two catalogue keys for a line, and the second for a cross.
pub(crate) fn by_mark(mark: Mark, keys: [&'static str; 2]) -> &'static str {
    keys[usize::from(mark != Mark::Line)]
}

impl<'a> Script<'a> {
    pub(super) fn new(chart: AnySpots, reader: Wanted<'a>, clues: &'a [(Spot, u8)]) -> Self {
        let wanted = reader.marks.iter().map(|it| (chart.spot_at(it.at), it.to)).collect();
        Self {
            chart,
            beats: Vec::new(),
            cards: Vec::new(),
            is_writing_card: false,
            wanted,
            reader,
            clues,
        }
    }

    /// For the techniques that only squares have.
    pub(crate) fn lattice(&self) -> Lattice {
        self.chart.as_square().expect("the board is square")
    }

    /// Whether an argument that has one card to come could take another as well.
    pub(crate) fn has_room(&self) -> bool {
        self.cards.len() < 3 && !self.reader.is_cramped()
    }

    pub(crate) fn wants(&self, edge: Spot) -> bool {
        self.wanted.iter().any(|&(wanted, _)| wanted == edge)
    }

    /// Whether the reader sees the mark on an edge that the move decides, or would have decided.
    pub(crate) fn is_in_view(&self, edge: Spot) -> bool {
        let is_marked =
            self.reader.in_view.get(edge.0 as usize).is_some_and(|&m| m != Mark::Unknown);
        is_marked || (self.reader.is_whole && !self.wants(edge)) || !self.chart.is_on_board(edge)
    }

    pub(crate) fn clue(&self, cell: Spot) -> Option<u8> {
        self.clues.iter().find(|&&(known, _)| known == cell).map(|&(_, clue)| clue)
    }

    pub(crate) fn point(&self, spot: Spot) -> HalfCells {
        self.chart.point(spot)
    }

    /// The places of those cells and edges that are on the board.
    pub(crate) fn places(&self, spots: &[Spot]) -> Vec<Place> {
        let on_board = spots.iter().filter(|&&spot| self.chart.is_on_board(spot));
        on_board.map(|&spot| self.chart.place(spot)).collect()
    }

    pub(crate) fn beat(&mut self, key: &'static str) -> &mut Self {
        self.say(message!(key))
    }

    pub(crate) fn say(&mut self, message: Message) -> &mut Self {
        self.beats.push(Beat::new(message, Vec::new()));
        self.is_writing_card = false;
        self
    }

    /// Sums up the beats since the last card.
    pub(crate) fn card(&mut self, key: &'static str) -> &mut Self {
        self.card_saying(message!(key))
    }

    pub(crate) fn card_saying(&mut self, message: Message) -> &mut Self {
        self.card_up_to(message, self.beats.len())
    }

    /// Says something ahead of the beats since the last card, and leaves them to the next.
    pub(crate) fn aside(&mut self, key: &'static str) -> &mut Self {
        self.card_up_to(message!(key), self.summed_up())
    }

    /// Makes a card of each beat since the last.
    pub(crate) fn card_each(&mut self) {
        for index in self.summed_up()..self.beats.len() {
            self.card_up_to(self.beats[index].message.clone(), index + 1);
        }
    }

    /// Lets the last card sum up the beats as far as `end` too.
    pub(crate) fn extend_card(&mut self, end: usize) {
        self.cards.last_mut().expect("a card has been started").1.end = end;
    }

    pub(crate) fn summed_up(&self) -> usize {
        self.cards.last().map_or(0, |(_, beats)| beats.end)
    }

    /// Sums up the beats since the last card, as far as `end`.
    pub(crate) fn card_up_to(&mut self, message: Message, end: usize) -> &mut Self {
        self.cards.push((Beat::new(message, Vec::new()), self.summed_up()..end));
        self.is_writing_card = true;
        self
    }

    /// Names a dot, an edge or a clue.
    pub(crate) fn pointer(&self, spot: Spot, which: Which) -> Pointer {
        pointer(&*self.chart, spot, self.clue(spot), which)
    }

    pub(crate) fn last(&mut self) -> &mut Beat {
        match self.cards.last_mut().filter(|_| self.is_writing_card) {
            Some((card, _)) => card,
            None => self.beats.last_mut().expect("a beat has been started"),
        }
    }

    pub(crate) fn arg(&mut self, name: &'static str, value: impl Into<Argument>) -> &mut Self {
        self.last().message.args.push((name, value.into()));
        self
    }

    /// Names and shows a dot, an edge or a clue: as `{place}`, or the second time as `{other}`.
    pub(crate) fn at(&mut self, spot: Spot) -> &mut Self {
        self.name(spot, self.clue(spot))
    }

    /// Likewise for a cell whose clue is beside the point.
    pub(crate) fn at_cell(&mut self, cell: Spot) -> &mut Self {
        self.name(cell, None)
    }

    fn name(&mut self, spot: Spot, clue: Option<u8>) -> &mut Self {
        let is_first = self.last().message.args.iter().all(|&(name, _)| name != "place");
        let pointer =
            pointer(&*self.chart, spot, clue, if is_first { Which::This } else { Which::That });
        self.arg(if is_first { "place" } else { "other" }, pointer).show(&[spot])
    }

    /// Lights cells and edges, and rings dots. Whatever lies beyond the rim goes without saying.
    pub(crate) fn show(&mut self, spots: &[Spot]) -> &mut Self {
        for &spot in spots {
            match self.chart.kind(spot) {
                _ if !self.chart.is_on_board(spot) => {}
                SpotKind::Vertex => _ = self.draw(self.chart.dot(spot)),
                _ => {
                    let place = self.chart.place(spot);
                    self.last().shows.push(place);
                }
            }
        }
        self
    }

    pub(crate) fn draw(&mut self, figure: Figure) -> &mut Self {
        self.last().figures.push(figure);
        self
    }

    /// Draws what a cell's corner may hold, and names the first such as `{corner}`.
    pub(crate) fn count(&mut self, cell: Spot, corner: usize, counts: u8) -> &mut Self {
        let figure = Figure::Count { cell: self.point(cell), corner: corner as u8, counts };
        self.draw(figure).arg("corner", corner_phrase(corner))
    }

    /// Draws open edges that the beat is about.
    pub(crate) fn gate(&mut self, edges: &[Spot]) -> &mut Self {
        self.draw(Figure::Gate { edges: self.places(edges) }).show(edges)
    }

    pub(crate) fn clash(&mut self, spot: Spot) -> &mut Self {
        self.draw(Figure::Clash { at: self.chart.place(spot) }).show(&[spot])
    }

    pub(crate) fn mark(&mut self, edge: Spot, to: Mark) -> &mut Self {
        if let Some(at) = self.places(&[edge]).pop() {
            self.last().marks.push(BeatMark::new(at, to));
        }
        self.show(&[edge])
    }

    /// Marks all that is wanted.
    pub(crate) fn conclude(&mut self) -> &mut Self {
        for (edge, mark) in self.wanted.clone() {
            self.mark(edge, mark);
        }
        self
    }

    /// Makes the beat part of a supposition within the move: the start of one, if `opens`.
    pub(crate) fn ghost(&mut self, opens: bool) -> &mut Self {
        let beat = self.last();
        (beat.depth, beat.opens) = (1, opens);
        self
    }

    /// If there are several cards, the headline goes first, as the idea. A card that marks a dot
    /// itself has none of its beats' dots.
    pub(super) fn finish(mut self, headline: Message) -> Explanation {
        if self.cards.is_empty() {
            self.card_saying(headline.clone());
        }
        self.card_each();
        for beat in &mut self.beats {
            beat.shows.sort_unstable();
            beat.shows.dedup();
        }
        let mut told = Explanation { outline: Vec::new(), beats: self.beats };
        let lasts = |figure: &&Figure| {
            matches!(figure, Figure::Shade { .. } | Figure::Pair { .. } | Figure::Count { .. })
        };
        let is_square = self.chart.as_square().is_some();
        let is_dot = |figure: &Figure| matches!(figure, Figure::Dot { .. });
        for (own, beats) in self.cards {
            let earlier = told.beats[..beats.start].iter().flat_map(|beat| &beat.figures);
            let earlier: Vec<_> = earlier.filter(lasts).cloned().collect();
            let mut card = told.card(own.message, beats);
            if own.figures.iter().any(is_dot) {
                card.figures.retain(|figure| !is_dot(figure));
            }
            card.figures = [earlier, card.figures, own.figures].concat();
            // On squares the words give a pair's count, and only "both or neither" needs its sign.
            card.figures.retain(|figure| match figure {
                Figure::Count { counts, .. } if is_square => Counts(*counts) == Counts::EVEN,
                _ => true,
            });
            card.shows.extend(own.shows);
            card.tidy();
            told.outline.push(card);
        }
        if let [only] = &mut told.outline[..] {
            // Its one sentence has no room to speak of them.
            only.figures.retain(|figure| !matches!(figure, Figure::Count { .. }));
        } else {
            let mut idea = told.card(headline, 0..0);
            idea.shows.extend(self.reader.marks.iter().map(|change| change.at));
            idea.figures.push(Figure::Gate { edges: idea.shows.clone() });
            told.outline.insert(0, idea);
        }
        told
    }
}
