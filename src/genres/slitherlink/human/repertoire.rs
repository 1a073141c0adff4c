//! The easy and medium techniques, which depend on the shape of the cells. All others are shared.

use std::{fmt::Debug, task::Poll};

use super::{
    TECHNIQUES,
    argument::{Argument, Conclusions, Justification},
    corners::square,
    deducer::{Family, Found, caused},
    patterns,
    patterns::PatternFinder,
    worklist::Worklist,
};
use crate::{
    reasoning::{Grade, Technique},
    slitherlink::{
        board::state::Board,
        geometry::{
            grid::Grid,
            shape::Shape,
            spots::{SideSet, Spot, Spots},
        },
    },
};

pub(crate) trait Local<G: Shape>: Clone + Debug {
    /// Just enough to explain an argument later, on the same board.
    type Cause;

    /// All that serve on this shape, easiest first.
    const TECHNIQUES: &'static [Technique];

    fn new(board: &Board<G>) -> Self;

    fn notice_clue(&mut self, board: &Board<G>, cell: Spot);

    fn open_level(&mut self) {}

    /// Goes back to the level before, at which the board's trail has that length.
    fn retract(&mut self, length: usize);

    fn find(&mut self, board: &Board<G>, last: Family, fuel: &mut i64) -> Found<Self::Cause>;

    /// All that one family has to offer. Afterwards it is of use only for explaining.
    fn find_all(&mut self, board: &Board<G>, family: Family) -> Vec<Argument<Self::Cause>>;

    /// A pattern that hangs on this 0.
    fn round_zero(&mut self, _board: &Board<G>, _zero: Spot) -> Option<Argument<Self::Cause>> {
        None
    }

    fn explain(
        &self,
        board: &Board<G>,
        cause: &Self::Cause,
        conclusions: &Conclusions,
    ) -> (Grade, Justification);

    fn footprint(&self) -> usize;
}

/// Named patterns, and counts that flow along the diagonals.
#[derive(Clone, Debug)]
pub(crate) struct SquareTechniques {
    first_patterns: PatternFinder,
    more_patterns: PatternFinder,
    corners: Worklist,
}

pub(crate) enum SquareCause {
    Pattern(patterns::Match),
    Corner(square::Flow),
}

impl Local<Grid> for SquareTechniques {
    type Cause = SquareCause;

    const TECHNIQUES: &'static [Technique] = TECHNIQUES;

    fn new(board: &Board) -> Self {
        Self {
            first_patterns: PatternFinder::new(board, Grade::Easy),
            more_patterns: PatternFinder::new(board, Grade::Medium),
            corners: Worklist::new(board),
        }
    }

    fn notice_clue(&mut self, board: &Board, cell: Spot) {
        self.first_patterns.notice_clue(board, cell);
        self.more_patterns.notice_clue(board, cell);
        self.corners.add(cell);
    }

    fn retract(&mut self, length: usize) {
        self.first_patterns.worklist.rewind(length);
        self.more_patterns.worklist.rewind(length);
        self.corners.rewind(length);
    }

    #[inline]
    fn find(&mut self, board: &Board, last: Family, fuel: &mut i64) -> Found<SquareCause> {
        let mut found = caused(self.first_patterns.find(board, fuel), SquareCause::Pattern);
        let go_on = |found: &_| matches!(found, Poll::Ready(None)) && last >= Family::Corners;
        if go_on(&found) {
            found = caused(self.more_patterns.find(board, fuel), SquareCause::Pattern);
        }
        if go_on(&found) {
            found = caused(square::find(board, &mut self.corners, fuel), SquareCause::Corner);
        }
        found
    }

    fn find_all(&mut self, board: &Board, family: Family) -> Vec<Argument<SquareCause>> {
        let look_at = |cell: Spot| {
            let finder = match family {
                Family::FirstPatterns => &mut self.first_patterns,
                Family::MorePatterns => &mut self.more_patterns,
                _ if board.sites[cell].clue().is_none() || board.sides[cell].unknown() == 0 => {
                    return None;
                }
                _ => {
                    return Some(
                        square::look_at(board, cell, &mut { i64::MAX })?.map(SquareCause::Corner),
                    );
                }
            };
            Some(finder.look_at(board, cell)?.map(SquareCause::Pattern))
        };
        board.spots.cells().filter_map(look_at).collect()
    }

    fn round_zero(&mut self, board: &Board, zero: Spot) -> Option<Argument<SquareCause>> {
        Some(self.first_patterns.look_at(board, zero)?.map(SquareCause::Pattern))
    }

    fn explain(
        &self,
        board: &Board,
        cause: &SquareCause,
        conclusions: &Conclusions,
    ) -> (Grade, Justification) {
        match cause {
            SquareCause::Pattern(found) => (found.tier(), patterns::explain(board, found)),
            SquareCause::Corner(flow) => (Grade::Medium, square::explain(board, flow, conclusions)),
        }
    }

    fn footprint(&self) -> usize {
        3 * self.corners.footprint()
    }
}
