//! Suppositions that are followed in silence.

use crate::{
    Mark,
    slitherlink::{
        geometry::{shape::Shape, spots::Spot},
        human::deducer::{Deducer, End, Reach},
    },
};

/// The most moves that follow one supposition. It bounds a slice, and nobody could follow more.
pub(crate) const LONGEST_RUN: u32 = 1500;

/// A bit for each mark that followed from a supposition that led nowhere, and so leads nowhere too.
#[derive(Clone, Debug, Default)]
pub(crate) struct Harmless(Vec<u8>);

impl Harmless {
    /// It holds only for as long as the board stays the same.
    pub(crate) fn forget(&mut self) {
        self.0.clear();
    }
}

impl<G: Shape> Deducer<G> {
    /// Opens a level, marks the edge and deduces in silence.
    pub(super) fn suppose(&mut self, edge: Spot, mark: Mark, most_moves: u32) -> End {
        self.open_level();
        self.board.set(edge, mark);
        self.follow(most_moves)
    }

    pub(super) fn follow(&mut self, most_moves: u32) -> End {
        self.fuel -= 2;
        self.run(Reach::Colours, &|moves, _| moves < most_moves)
    }

    /// The edges marked since the last supposition, which comes first.
    pub(super) fn supposed(&self) -> &[Spot] {
        &self.board.trail[self.board.levels.last().map_or(0, |&start| start)..]
    }

    /// Whether a supposition ends in a conflict. `harmless` spares those that are known not to.
    pub(crate) fn refutes(
        &mut self,
        (edge, mark): (Spot, Mark),
        most_moves: u32,
        harmless: &mut Harmless,
    ) -> bool {
        harmless.0.resize(self.board.sites.len(), 0);
        if harmless.0[edge] & mark as u8 != 0 {
            return false;
        }
        let end = self.suppose(edge, mark, most_moves);
        if end == End::Rest {
            self.supposed()
                .iter()
                .for_each(|&edge| harmless.0[edge] |= self.board.marks[edge] as u8);
        }
        self.retract();
        end == End::Conflict
    }

    /// The earliest edge that comes out the same whichever way this one goes.
    pub(super) fn agreement(&mut self, edge: Spot) -> Option<Spot> {
        self.suppose(edge, Mark::Line, LONGEST_RUN);
        let marked = |&edge: &Spot| (edge, self.board.marks[edge]);
        let if_line: Vec<_> = self.supposed().iter().map(marked).collect();
        self.retract();
        self.suppose(edge, Mark::Cross, LONGEST_RUN);
        let agreed = if_line.into_iter().find(|&(edge, mark)| self.board.marks[edge] == mark);
        self.retract();
        agreed.map(|(edge, _)| edge)
    }
}
