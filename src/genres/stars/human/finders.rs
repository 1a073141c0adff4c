//! The order in which techniques are tried, and running them in silence.

use super::{counting, single};
use crate::{
    Mark,
    reasoning::Grade,
    stars::{
        Puzzle,
        cells::{At, Cells},
        finding::{Finding, View},
        position::{Layout, Position},
    },
};

/// Finds every use of some techniques. It may count on no earlier finder having a conflict.
pub(super) struct Finder {
    pub(super) tier: Grade,
    pub(super) find: fn(&View, &mut Vec<Finding>),
    /// Whether a person could keep it up within a what-if.
    pub(super) is_quick: bool,
    /// Its work, for each line of the board.
    pub(super) cost: i64,
}

pub(super) const FINDERS: [Finder; 9] = {
    const fn quick(tier: Grade, find: fn(&View, &mut Vec<Finding>), cost: i64) -> Finder {
        Finder { tier, find, is_quick: true, cost }
    }
    [
        quick(Grade::Easy, single::conflicts, 1),
        quick(Grade::Easy, single::ruled_out, 1),
        quick(Grade::Easy, single::filled, 1),
        quick(Grade::Medium, single::confined, 3),
        quick(Grade::Medium, single::needed_cells, 2),
        quick(Grade::Medium, single::crowding, 30),
        quick(Grade::Hard, counting::enclosed, 15),
        quick(Grade::Hard, counting::blocks, 15),
        Finder { is_quick: false, ..quick(Grade::Hard, counting::band_sums, 400) },
    ]
};

/// All that the first finder with anything to say has found. A conflict stands alone.
pub(super) fn easiest(
    view: &View,
    may_use: impl Fn(&Finder) -> bool,
    fuel: &mut i64,
) -> Vec<Finding> {
    let mut found = Vec::new();
    for finder in FINDERS.iter().filter(|finder| may_use(finder)) {
        (finder.find)(view, &mut found);
        *fuel -= finder.cost * view.layout.side as i64;
        if found.iter().any(Finding::is_conflict) {
            found.retain(Finding::is_conflict);
        }
        if !found.is_empty() {
            break;
        }
    }
    found
}

/// The cells of a solvable puzzle that the techniques up to a tier leave open. They stop as soon as
/// `wanted` is decided, which then gives none.
pub(in crate::genres::stars) fn left_open(
    puzzle: &Puzzle,
    tier: Grade,
    wanted: Option<At>,
    fuel: &mut i64,
) -> Cells {
    let (layout, mut at) = (Layout::new(puzzle), Position::new(puzzle));
    // Asking after each cell of a large board would take the slow techniques too long.
    let is_thorough = wanted.is_none() || puzzle.side <= 10;
    let may_use = |finder: &Finder| finder.tier <= tier && (finder.is_quick || is_thorough);
    while wanted.is_none_or(|cell| at.open_cells().contains(cell)) {
        let found = easiest(&View::new(&layout, &at), may_use, fuel);
        if found.is_empty() {
            return at.open_cells();
        }
        for Finding { mark, cells, .. } in found {
            assert_ne!(mark, Mark::Unknown, "the puzzle has a solution");
            for cell in (cells & at.open_cells()).iter() {
                if mark == Mark::Star {
                    _ = at.star(&layout, cell)
                } else {
                    at.cross(&layout, cell)
                }
            }
        }
    }
    Cells::default()
}
