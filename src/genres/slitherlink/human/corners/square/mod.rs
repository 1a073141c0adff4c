//! Corner counts on squares, where they run along the diagonals.
//!
//! Corners that face each other across a dot hold 0 or 2 lines together, and opposite corners of a
//! cell add up to its clue. So what is known of a corner *flows* along a diagonal: from a source,
//! through any untouched 2s, to a sink where it decides an edge. Nothing is stored, since any other
//! cell on the way would be a sink itself.

mod explain;

use std::task::Poll;

pub(crate) use self::explain::explain;
use crate::slitherlink::{
    board::{local::Site, ring::Counts, state::Board},
    geometry::{
        lattice::Sides,
        spots::{SideSet, Spot},
    },
    human::{
        argument::{Argument, Conclusions, line_if},
        worklist::Worklist,
    },
};

impl Counts {
    /// What the marks on a corner's own two sides allow.
    fn of_marks(sides: Sides, corner: usize) -> Self {
        let count =
            |set: u16| (set & sides_of(corner) != 0) as u8 + (!set & sides_of(corner) == 0) as u8;
        Self((0b111 >> count(sides.crosses())) & (0b111 << count(sides.lines())))
    }

    fn across_dot(self) -> Self {
        Self([0b000, 0b101, 0b010, 0b111, 0b001, 0b101, 0b011, 0b111][usize::from(self.0 & 7)])
    }

    fn across_cell(self, clue: u8) -> Self {
        let mirrored = (self.0 & 1) << 2 | self.0 & 2 | self.0 >> 2;
        Self(((mirrored << clue) >> 2) & 0b111)
    }

    /// What a clue leaves for a corner, given the marks on the opposite one.
    fn of_clue(site: Site, sides: Sides, corner: usize) -> Self {
        site.clue().map_or(Self::ANY, |clue| Self::of_marks(sides, corner ^ 2).across_cell(clue))
    }

    /// The open sides of a corner, if these counts decide them.
    fn decide(self, board: &Board, cell: Spot, corner: usize) -> Option<Conclusions> {
        let sides = board.sides[cell];
        let (open, possible) =
            (sides.unknown() & sides_of(corner), Self::of_marks(sides, corner).0);
        let (fewest, most) = (possible & !(possible << 1), possible & !(possible >> 1));
        let left = self.0 & possible;
        let marked = |edge| (edge, line_if(left == most));
        (open != 0 && (left == fewest || left == most))
            .then(|| board.edges_of(cell, open).map(marked).collect())
    }
}

/// The two sides of a corner, which is counted clockwise from the top left.
fn sides_of(corner: usize) -> u16 {
    [0b1001, 0b0011, 0b0110, 0b1100][corner & 3]
}

/// A flow that ends at `sink`. It leaves each cell on its way by the corner `exit`.
pub(crate) struct Flow {
    sink: Spot,
    exit: usize,
}

/// What turns the counts that arrive at a sink into a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Effect {
    /// With a mark in the near corner, they decide its other side.
    Marks,
    /// With the clue, they decide the near corner.
    Near,
    /// With the clue, they decide the far corner.
    Far,
    /// The marks in the near corner do not allow them.
    MarksClash,
    ClueClash,
}

impl Flow {
    fn effect(&self, board: &Board, arriving: Counts) -> Option<(Effect, Conclusions)> {
        let (site, sides, near) = (board.sites[self.sink], board.sides[self.sink], self.exit ^ 2);
        let by_marks = Counts::of_marks(sides, near);
        let own = by_marks.and(Counts::of_clue(site, sides, near));
        let both = own.and(arriving);
        if both == own {
            return None;
        }
        if both == Counts::NONE {
            let is_plain = by_marks.and(arriving) == Counts::NONE;
            return Some((
                if is_plain { Effect::MarksClash } else { Effect::ClueClash },
                <_>::default(),
            ));
        }
        let decide = |effect, counts: Counts, corner| {
            counts.decide(board, self.sink, corner).map(|conclusions| (effect, conclusions))
        };
        decide(Effect::Marks, arriving, near)
            .or_else(|| decide(Effect::Near, both, near))
            .or_else(|| decide(Effect::Far, both.across_cell(site.clue()?), self.exit))
    }
}

fn is_untouched_two(board: &Board, cell: Spot) -> bool {
    (board.sites[cell] == Site::Two) & (board.sides[cell].0 == 0)
}

/// A corner beside `exit` that no line can enter from outside. It holds 0 or 2 lines, so in a 2
/// the corners on either side of it hold exactly one.
fn even_corner(board: &Board, cell: Spot, exit: usize) -> Option<usize> {
    [exit ^ 1, exit ^ 3].into_iter().find(|&corner| {
        let dot = cell + board.spots.diagonals()[corner];
        !board.sides[dot].crosses() & sides_of(corner) == 0
    })
}

/// What a cell sends over the dot at its corner `exit`. `behind` gives what it receives.
fn sent(board: &Board, cell: Spot, exit: usize, behind: impl FnOnce() -> Counts) -> Counts {
    let (site, sides) = (board.sites[cell], board.sides[cell]);
    if !is_untouched_two(board, cell) {
        Counts::of_marks(sides, exit).and(Counts::of_clue(site, sides, exit)).across_dot()
    } else if even_corner(board, cell, exit).is_some() {
        Counts::ONE
    } else {
        behind().across_cell(2).across_dot()
    }
}

/// What a cell receives from the other side, opposite its corner `exit`.
fn received(board: &Board, cell: Spot, exit: usize, fuel: &mut i64) -> Counts {
    let back = -2 * board.spots.diagonals()[exit];
    let mut source = cell + back;
    while is_untouched_two(board, source) && even_corner(board, source, exit).is_none() {
        (source, *fuel) = (source + back, *fuel - 1);
    }
    // Exactly one, at most one and even all come out of a 2 and the next dot as they went in.
    sent(board, source, exit, || Counts::ANY)
}

/// Follows each flow that touches a clue.
pub(crate) fn look_at(board: &Board, cell: Spot, fuel: &mut i64) -> Option<Argument<Flow>> {
    for exit in 0..4 {
        let mut arriving = received(board, cell, exit, fuel);
        let mut flow = Flow { sink: cell, exit };
        loop {
            if arriving != Counts::ANY
                && let Some((_, conclusions)) = flow.effect(board, arriving)
            {
                return Some(Argument { cause: flow, conclusions });
            }
            if flow.sink != cell && (arriving == Counts::ANY || !is_untouched_two(board, flow.sink))
            {
                break;
            }
            arriving = sent(board, flow.sink, exit, || arriving);
            flow.sink = flow.sink + 2 * board.spots.diagonals()[exit];
        }
    }
    None
}

pub(crate) fn find(
    board: &Board,
    worklist: &mut Worklist,
    fuel: &mut i64,
) -> Poll<Option<Argument<Flow>>> {
    worklist.catch_up(board);
    worklist.search(board, fuel, 2, |cell, fuel| {
        (board.sides[cell].unknown() != 0).then(|| look_at(board, cell, fuel))?
    })
}
