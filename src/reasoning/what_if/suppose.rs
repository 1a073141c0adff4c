//! Suppositions that are followed in silence.

use crate::{
    Mark,
    base::spot::Spot,
    reasoning::{Board, Deducer, End, Grade, Scope},
};

/// The most moves that follow one supposition. It bounds a slice, and nobody could follow more.
pub(super) const LONGEST_RUN: u32 = 1500;

/// For each spot, a bit for each mark that followed from a supposition that led nowhere, and so
/// leads nowhere too.
#[derive(Clone, Debug, Default)]
pub(crate) struct Harmless(Vec<u8>);

impl Harmless {
    /// It holds only for as long as the board stays the same.
    pub(crate) fn forget(&mut self) {
        self.0.clear();
    }

    /// Whether a supposition ends in a conflict.
    pub(crate) fn refutes(&mut self, deducer: &mut impl Deducer, supposed: (Spot, Mark)) -> bool {
        self.refutes_within(deducer, supposed, Grade::Hard, LONGEST_RUN)
    }

    pub(super) fn refutes_within<D: Deducer>(
        &mut self,
        deducer: &mut D,
        (spot, mark): (Spot, Mark),
        tier: Grade,
        most_moves: u32,
    ) -> bool {
        let bit = |mark| 1 << u8::from(mark == D::Board::MARKS[0]);
        self.0.resize(deducer.board().marks().len(), 0);
        if self.0[spot] & bit(mark) != 0 {
            return false;
        }
        suppose(deducer, (spot, mark));
        let (end, board) = (follow(deducer, tier, most_moves), deducer.board());
        if end == End::Rest {
            board.latest_level().iter().for_each(|&spot| self.0[spot] |= bit(board.marks()[spot]));
        }
        deducer.retract();
        end == End::Conflict
    }
}

/// Opens a level with that mark.
pub(super) fn suppose(deducer: &mut impl Deducer, (spot, mark): (Spot, Mark)) {
    deducer.open_level();
    deducer.board_mut().set(spot, mark);
}

pub(super) fn follow(deducer: &mut impl Deducer, tier: Grade, most_moves: u32) -> End {
    *deducer.fuel() -= 2;
    deducer.run(Scope::Supposing(tier), &|moves, _| moves < most_moves)
}

/// The earliest spot that comes out the same whichever way this one goes.
pub(super) fn agreement<D: Deducer>(deducer: &mut D, spot: Spot) -> Option<Spot> {
    suppose(deducer, (spot, D::Board::MARKS[0]));
    follow(deducer, Grade::Hard, LONGEST_RUN);
    let board = deducer.board();
    let first: Vec<_> = board.latest_level().iter().map(|&at| (at, board.marks()[at])).collect();
    deducer.retract();
    suppose(deducer, (spot, D::Board::MARKS[1]));
    follow(deducer, Grade::Hard, LONGEST_RUN);
    let agreed = first.into_iter().find(|&(at, mark)| deducer.board().marks()[at] == mark);
    deducer.retract();
    agreed.map(|(at, _)| at)
}
