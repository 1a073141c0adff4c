//! The beats of an argument, while they are being written.
//!
//! [`Script::beat`] starts one, and the calls chained to it fill it in.

use std::{fmt::Debug, panic::RefUnwindSafe};

use super::pointer::{corner_phrase, pointer};
use crate::{
    Beat, Change, Mark, Place,
    base::{
        beat::BeatMark,
        figure::Figure,
        message::{Argument, HalfCells, Message},
    },
    slitherlink::geometry::{
        lattice::Lattice,
        spots::{AnySpots, Spot, SpotKind},
    },
};

/// What a technique saw. It holds only spots and numbers, and makes beats when they are asked for.
pub(crate) trait Telling: Debug + Send + Sync + RefUnwindSafe {
    fn tell(&self, script: &mut Script);
}

pub(crate) struct Script {
    pub(crate) chart: AnySpots,
    pub(crate) beats: Vec<Beat>,
    /// These three go into each new beat.
    pub(crate) depth: u32,
    pub(crate) number: u32,
    pub(crate) part: u32,
    /// The marks that the move in hand has to prove. A chain wants only those that it goes on to use.
    pub(crate) wanted: Vec<(Spot, Mark)>,
    /// Whether the reader sees the board as the move did. A chain leaves out what it does not need.
    pub(crate) is_whole: bool,
    /// The marks that the reader is sure to see in any case, if any are known.
    pub(crate) in_view: Vec<Mark>,
    /// The clues that the move rests on.
    pub(super) clues: Vec<(Spot, u8)>,
}

/// The first of two catalogue keys for a line, and the second for a cross.
pub(crate) fn by_mark(mark: Mark, keys: [&'static str; 2]) -> &'static str {
    keys[usize::from(mark != Mark::Line)]
}

/// "a line" or "a cross"
pub(crate) fn mark_phrase(mark: Mark) -> Message {
    message!(by_mark(mark, ["mark.a-line", "mark.a-cross"]))
}

impl Script {
    pub(crate) fn new(chart: AnySpots) -> Self {
        let (beats, depth, number, part, wanted, is_whole, in_view, clues) = Default::default();
        Self { chart, beats, depth, number, part, wanted, is_whole, in_view, clues }
    }

    /// For the techniques that only squares have.
    pub(crate) fn lattice(&self) -> Lattice {
        self.chart.as_square().expect("the board is square")
    }

    pub(crate) fn want<'a>(&mut self, changes: impl IntoIterator<Item = &'a Change>) {
        self.wanted = changes.into_iter().map(|c| (self.chart.spot_at(c.at), c.to)).collect();
    }

    pub(crate) fn wants(&self, edge: Spot) -> bool {
        self.wanted.iter().any(|&(wanted, _)| wanted == edge)
    }

    /// Whether the reader sees the mark on an edge that the move decides, or would have decided.
    pub(crate) fn is_in_view(&self, edge: Spot) -> bool {
        let is_marked = self.in_view.get(edge.0 as usize).is_some_and(|&m| m != Mark::Unknown);
        is_marked || (self.is_whole && !self.wants(edge)) || !self.chart.is_on_board(edge)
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
        let (depth, number, part) = (self.depth, self.number, self.part);
        self.beats.push(Beat { depth, number, part, ..Beat::new(message, Vec::new()) });
        self
    }

    pub(crate) fn last(&mut self) -> &mut Beat {
        self.beats.last_mut().expect("a beat has been started")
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
        let pointer = pointer(&*self.chart, spot, clue, is_first);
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
            self.last().marks.push(BeatMark { at, to, is_obvious: false });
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
        (beat.depth, beat.opens, beat.number) = (beat.depth + 1, opens, 0);
        self
    }

    pub(crate) fn finish(mut self) -> Vec<Beat> {
        for beat in &mut self.beats {
            beat.shows.sort();
            beat.shows.dedup();
        }
        self.beats
    }
}
