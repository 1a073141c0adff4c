//! What a technique finds, and the justification of it that is given only if someone is watching.

use smallvec::SmallVec;

use crate::{
    Mark,
    base::step::Premises,
    reasoning::{Board as _, mark_phrase},
    slitherlink::{
        board::{
            reason::Reason,
            script::{Explainer, Script, by_mark},
            state::Board,
        },
        geometry::{
            shape::Shape,
            spots::{Spot, Spots},
        },
    },
};

pub(crate) type Conclusions = SmallVec<[(Spot, Mark); 8]>;

pub(crate) struct Argument<C> {
    /// Just enough to explain it later, on the same board.
    pub(super) cause: C,
    /// None at all if the board is impossible. Some may be on the board already.
    pub(super) conclusions: Conclusions,
}

impl<C> Argument<C> {
    pub(super) fn map<D>(self, wrap: fn(C) -> D) -> Argument<D> {
        Argument { cause: wrap(self.cause), conclusions: self.conclusions }
    }

    /// An edge that is marked the other way from a conclusion.
    pub(super) fn clash(&self, board: &Board<impl Shape>) -> Option<Spot> {
        let differs = |&&(edge, mark): &&(Spot, Mark)| board.marks[edge] == opposite(mark);
        self.conclusions.iter().find(differs).map(|&(edge, _)| edge)
    }

    /// Whether it decides any edge that is not a side of this cell.
    pub(super) fn reaches_beyond(&self, board: &Board<impl Shape>, cell: Spot) -> bool {
        let sides = board.spots.around(cell);
        let mut edges = self.conclusions.iter().map(|&(edge, _)| edge);
        edges.any(|edge| board.marks[edge] == Mark::Unknown && !sides.as_ref().contains(&edge))
    }

    /// Marks the conclusions, unless the argument is a conflict. Says whether it did.
    pub(super) fn apply(&self, board: &mut Board<impl Shape>) -> bool {
        if self.conclusions.is_empty() || self.clash(board).is_some() {
            return false;
        }
        for &(edge, mark) in &self.conclusions {
            if board.marks[edge] == Mark::Unknown {
                board.set(edge, mark);
            }
        }
        true
    }
}

/// An argument's headline, the clues and edges that it rests on, and what its beats are made from.
pub(crate) struct Justification {
    pub(super) reason: Reason,
    pub(super) grounds: Vec<Spot>,
    pub(super) explainer: Box<dyn Explainer>,
}

/// An argument that ends at an edge which is marked the other way.
#[derive(Debug)]
struct Clash {
    explainer: Box<dyn Explainer>,
    edge: Spot,
    marked: Mark,
}

impl Justification {
    pub(super) fn clashing(mut self, board: &Board<impl Shape>, edge: Spot) -> Self {
        let marked = board.marks[edge];
        self.grounds.push(edge);
        self.reason = board.reason(by_mark(marked, ["clash.line", "clash.cross"]), edge);
        Self { explainer: Box::new(Clash { explainer: self.explainer, edge, marked }), ..self }
    }

    /// The step's reason and premises.
    pub(super) fn finish(
        self,
        board: &Board<impl Shape>,
        conclusions: &Conclusions,
    ) -> (Reason, Premises) {
        let clue = |&spot: &Spot| Some((spot, board.sites[spot].clue()?));
        let clues = self.grounds.iter().filter_map(clue).collect();
        let is_clash = conclusions.iter().any(|&(edge, mark)| board.marks[edge] == opposite(mark));
        let news = conclusions.iter().filter(|&&(edge, _)| board.marks[edge] == Mark::Unknown);
        let news: Vec<_> = news.filter(|_| !is_clash).map(|&(_, mark)| mark).collect();
        (self.reason.argued(self.explainer, clues, &news), board.places(self.grounds))
    }
}

impl Explainer for Clash {
    fn tell(&self, script: &mut Script) {
        script.wanted = vec![(self.edge, opposite(self.marked))];
        self.explainer.tell(script);
        // The mark that is there stays in view, and the argument's is only spoken of.
        let at = script.chart.place(self.edge);
        script
            .beats
            .iter_mut()
            .for_each(|beat| beat.marks.retain(|it| beat.depth > 0 || it.at != at));
        script.card_each();
        script.beat("beat.clash").at(self.edge).clash(self.edge);
        script.arg("given", mark_phrase(self.marked)).card_each();
    }

    fn load(&self) -> u32 {
        6 + self.explainer.load()
    }
}

pub(super) fn opposite(mark: Mark) -> Mark {
    line_if(mark != Mark::Line)
}

pub(super) fn line_if(is_line: bool) -> Mark {
    if is_line { Mark::Line } else { Mark::Cross }
}
