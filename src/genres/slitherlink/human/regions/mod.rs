//! Arguments from the shape of the whole board: there is one loop, one inside and one outside.
//!
//! Each takes a pass over all that is undecided, so they come last, one to a slice.

pub(super) mod both_or_neither;
mod cuts;
mod explain_cuts;
mod explain_territory;
mod map;
mod survey;
mod territory;

use std::task::Poll;

pub(super) use survey::Layout;

use self::{cuts::Flood, map::Map, survey::Survey};
use super::{
    argument::{Argument, Conclusions, Justification},
    colours::{Classes, Colour, Colours},
};
use crate::{
    Mark,
    slitherlink::{board::state::Board, geometry::shape::Shape},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pass {
    Pockets,
    Survey,
    Cuts,
    Inside,
    Outside,
    Done,
}

#[derive(Clone, Debug)]
pub(super) struct Regions {
    /// Cells joined by crosses alone.
    patches: Classes,
    map: Map,
    flood: Flood,
    next: Pass,
    /// The length of the trail on which the passes before `next` found nothing.
    trail_length: usize,
}

impl Regions {
    pub(super) fn new(board: &Board<impl Shape>) -> Self {
        let (patches, map, flood) = (Classes::new(board), Map::default(), Flood::default());
        Self { patches, map, flood, next: Pass::Pockets, trail_length: 0 }
    }

    pub(super) fn start_over(&mut self) {
        self.next = Pass::Pockets;
    }

    pub(super) fn open_level(&mut self) {
        self.patches.open_level();
    }

    pub(super) fn retract(&mut self, trail_length: usize) {
        self.patches.retract();
        if trail_length < self.trail_length {
            self.start_over();
        }
    }

    /// The colours must have nothing left to find.
    pub(super) fn find(
        &mut self,
        board: &mut Board<impl Shape>,
        colours: &Colours,
        fuel: &mut i64,
    ) -> Poll<Option<Argument<Layout>>> {
        if std::mem::replace(&mut self.trail_length, board.trail.len()) != board.trail.len() {
            self.start_over();
        }
        // Each argument needs some part of the loop to start from.
        while self.next != Pass::Done && !board.lines.is_empty() {
            let (found, next) = match self.next {
                Pass::Pockets => (self.flood.find_pocket(board), Pass::Survey),
                Pass::Survey => {
                    self.survey(board);
                    (None, Pass::Cuts)
                }
                Pass::Cuts => (self.flood.find_cut(board, &self.map), Pass::Inside),
                Pass::Inside => {
                    (territory::find(&self.map, colours, Colour::INSIDE), Pass::Outside)
                }
                _ => (territory::find(&self.map, colours, Colour::OUTSIDE), Pass::Done),
            };
            *fuel -= 4 + (board.edges.len() - board.trail.len()) as i64 / 4;
            if found.is_some() {
                return Poll::Ready(found);
            }
            self.next = next;
            if *fuel < 0 {
                return Poll::Pending;
            }
        }
        Poll::Ready(None)
    }

    /// A pocket or a cut, if there is one. Neither needs the colours to be at rest.
    pub(super) fn find_walls(&mut self, board: &mut Board<impl Shape>) -> Vec<Argument<Layout>> {
        if board.lines.is_empty() {
            return Vec::new();
        }
        let pocket = self.flood.find_pocket(board);
        self.survey(board);
        let cut = pocket.is_none().then(|| self.flood.find_cut(board, &self.map)).flatten();
        pocket.into_iter().chain(cut).collect()
    }

    fn survey(&mut self, board: &Board<impl Shape>) {
        for &edge in &board.trail[self.patches.seen..] {
            if board.marks[edge] == Mark::Cross {
                self.patches.relate(board.flanks(edge), false, |_| {});
            }
        }
        self.patches.seen = board.trail.len();
        self.map.draw(board, &self.patches);
    }

    pub(super) fn explain(
        &self,
        board: &Board<impl Shape>,
        colours: &Colours,
        shape: &Layout,
        conclusions: &Conclusions,
    ) -> Justification {
        let survey = Survey { board, colours, patches: &self.patches, conclusions };
        match *shape {
            Layout::Pocket(dot) => survey.explain_pocket(dot),
            Layout::BothOrNeither(dot) => both_or_neither::explain(board, dot),
            Layout::Neck(lines) => survey.explain_neck(lines),
            Layout::Enclosure(ref ring) => survey.explain_enclosure(ring),
            Layout::Territory { colour, seed, bridge } => {
                survey.explain_territory(colour, seed, bridge)
            }
        }
    }

    pub(super) fn footprint(&self) -> usize {
        self.patches.footprint() + self.map.footprint() + self.flood.footprint()
    }
}
