//! Arc consistency (Mackworth): a square is no use if a queen on it would attack all that some
//! other row or column has left.

use smallvec::SmallVec;

use crate::{
    Mark,
    queens::{
        shading::Shading,
        square::{Line, Square},
    },
};

/// A queen attacks at most this many squares of a line that she is not on.
const REACH: usize = 3;

/// The squares that have no support in one line.
pub(super) struct Revision {
    pub(super) line: Line,
    pub(super) left: SmallVec<[Square; REACH]>,
    pub(super) unsupported: Vec<Square>,
}

/// The first line that rules out a square, if there is one. No open line may be out of squares.
pub(super) fn revise(shading: &Shading) -> Option<Revision> {
    let size = shading.size();
    shading.open_lines().filter(|&(_, room)| room <= REACH).find_map(|(line, _)| {
        let left: SmallVec<_> = shading.empty_squares(line).collect();
        let unsupported: Vec<Square> = Square::all(size)
            .filter(|&square| shading.mark(square) == Mark::Empty && !line.holds(square))
            .filter(|&square| left.iter().all(|&other| square.attacks(other)))
            .collect();
        (!unsupported.is_empty()).then_some(Revision { line, left, unsupported })
    })
}
