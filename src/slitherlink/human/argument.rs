//! What a technique finds, and the explanation of it that is given only if someone is watching.

use smallvec::SmallVec;

use crate::{
    Mark,
    base::message::Message,
    slitherlink::{
        board::{reason::Reason, state::Board},
        geometry::lattice::Spot,
    },
};

pub(super) type Conclusions = SmallVec<[(Spot, Mark); 8]>;

pub(super) struct Argument<C> {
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
    pub(super) fn clash(&self, board: &Board) -> Option<Spot> {
        let differs = |&&(edge, mark): &&(Spot, Mark)| board.marks[edge] == opposite(mark);
        self.conclusions.iter().find(differs).map(|&(edge, _)| edge)
    }

    /// Whether it decides any edge that is not a side of this cell.
    pub(super) fn reaches_beyond(&self, board: &Board, cell: Spot) -> bool {
        let sides = board.lattice.around(cell);
        let mut edges = self.conclusions.iter().map(|&(edge, _)| edge);
        edges.any(|edge| board.marks[edge] == Mark::Unknown && !sides.contains(&edge))
    }

    /// Marks the conclusions, unless the argument is a conflict. Says whether it did.
    pub(super) fn apply(&self, board: &mut Board) -> bool {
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

/// An argument in words and pictures, with the clues and edges that it rests on.
pub(super) struct Explanation {
    pub(super) reason: Reason,
    pub(super) grounds: Vec<Spot>,
}

pub(super) fn opposite(mark: Mark) -> Mark {
    line_if(mark != Mark::Line)
}

pub(super) fn line_if(is_line: bool) -> Mark {
    if is_line { Mark::Line } else { Mark::Cross }
}

/// The first of two catalogue keys for a line, and the second for a cross.
pub(super) fn by_mark(mark: Mark, keys: [&'static str; 2]) -> &'static str {
    keys[usize::from(mark != Mark::Line)]
}

/// "a line" or "a cross"
pub(super) fn mark_phrase(mark: Mark) -> Message {
    message!(by_mark(mark, ["mark.a-line", "mark.a-cross"]))
}
