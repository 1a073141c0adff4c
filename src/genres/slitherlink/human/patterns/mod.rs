//! Named patterns, matched against the pictures of `patterns.txt`.
//!
//! Each pattern hangs on one of its clues, its anchor. For every spot near an anchor the book has a
//! table from what stands there to the set of patterns that allow it, so matching all of them at
//! once is one look-up and one AND per spot.

mod book;
mod proof;

use std::task::Poll;

use self::{
    book::{BOOK, Pattern, Sight},
    proof::PatternProof,
};
use super::{
    argument::{Argument, Conclusions, Justification},
    worklist::Worklist,
};
use crate::{
    Mark,
    reasoning::{Board as _, Grade},
    slitherlink::{
        board::{local::Site, state::Board},
        geometry::spots::{Spot, Spots},
    },
};

/// The one pattern that fails on one loop: the ring round its own two cells.
const MIDDLE_LINE: &str = "threes-middle";

pub(crate) struct Match {
    pattern: &'static Pattern,
    anchor: Spot,
}

#[derive(Clone, Debug)]
pub(super) struct PatternFinder {
    tier: Grade,
    pub(super) worklist: Worklist,
    /// Adjacent 3s whose ring could be the solution. A mark anywhere may change that.
    spared: Vec<Spot>,
}

impl PatternFinder {
    pub(super) fn new(board: &Board, tier: Grade) -> Self {
        Self { tier, worklist: Worklist::new(board), spared: Vec::new() }
    }

    pub(super) fn notice_clue(&mut self, board: &Board, cell: Spot) {
        let (sides, corners) = (board.spots.directions(), board.spots.diagonals());
        for near in sides.into_iter().chain(corners).chain([0]).map(|half| cell + 2 * half) {
            if board.sites[near].clue().is_some() {
                self.worklist.add(near);
            }
        }
    }

    pub(super) fn find(&mut self, board: &Board, fuel: &mut i64) -> Poll<Option<Argument<Match>>> {
        if BOOK[self.tier as usize].reads_marks {
            self.worklist.catch_up(board);
        }
        while let Some(cell) = self.worklist.pop(board) {
            if let Some(argument) = self.look_at(board, cell) {
                self.worklist.add(cell);
                return Poll::Ready(Some(argument));
            }
            *fuel -= 1;
            if *fuel < 0 {
                return Poll::Pending;
            }
        }
        let mut spared = std::mem::take(&mut self.spared);
        let found = spared.iter().find_map(|&cell| self.look_at(board, cell));
        std::mem::swap(&mut spared, &mut self.spared);
        Poll::Ready(found)
    }

    /// The first pattern on this anchor that has something to add.
    pub(super) fn look_at(&mut self, board: &Board, anchor: Spot) -> Option<Argument<Match>> {
        let page = &BOOK[self.tier as usize].pages[usize::from(board.sites[anchor].clue()?)];
        let mut fitting = page.all;
        for (offset, allowed) in &page.cell_filters {
            fitting &= allowed[board.sites[offset.from(board.spots, anchor)] as usize];
        }
        for (offset, allowed) in &page.edge_filters {
            fitting &= allowed[board.marks[offset.from(board.spots, anchor)] as usize];
        }
        while fitting != 0 {
            let found =
                Match { pattern: &page.patterns[fitting.trailing_zeros() as usize], anchor };
            fitting &= fitting - 1;
            if !found.is_news(board) {
                continue;
            }
            if found.pattern.key != MIDDLE_LINE || found.rules_out_ring(board) {
                let conclusions: Conclusions = found.conclusions(board).collect();
                return Some(Argument { cause: found, conclusions });
            }
            if !self.spared.contains(&anchor) {
                self.spared.push(anchor);
            }
        }
        None
    }
}

impl Match {
    pub(super) fn tier(&self) -> Grade {
        self.pattern.tier
    }

    fn conclusions(&self, board: &Board) -> impl Iterator<Item = (Spot, Mark)> {
        let conclusions = self.pattern.conclusions.iter();
        conclusions.map(move |&(offset, mark)| (offset.from(board.spots, self.anchor), mark))
    }

    /// A pattern that needs a line beyond the rim is left to the rules that can point at the fault.
    fn is_news(&self, board: &Board) -> bool {
        let mut news = self.conclusions(board).filter(|&(edge, mark)| board.marks[edge] != mark);
        let on_board = |(edge, _): (Spot, Mark)| board.sites[edge] != Site::Beyond;
        let is_drawn = |(edge, mark): (Spot, Mark)| board.marks[edge] == mark;
        news.next().is_some_and(on_board)
            && news.all(on_board)
            && !(self.pattern.is_whole && self.conclusions(board).any(is_drawn))
    }

    fn clues(&self, board: &Board) -> impl Iterator<Item = Spot> {
        let is_clue = |sight| matches!(sight, Sight::Cell(site) if site != Site::Beyond);
        let clues = self.pattern.premises.iter().filter(move |&&(_, sight)| is_clue(sight));
        clues.map(move |&(offset, _)| offset.from(board.spots, self.anchor))
    }

    /// The six edges round a pair of cells.
    fn ring(&self, board: &Board) -> Vec<Spot> {
        let sides = self.clues(board).flat_map(|cell| board.spots.around(cell));
        sides.filter(|&side| self.conclusions(board).all(|(middle, _)| middle != side)).collect()
    }

    fn rules_out_ring(&self, board: &Board) -> bool {
        // Each of the ring's six lines serves two clues at most, so on most boards the sum tells.
        board.clue_total > 12 || self.objection(board).is_some()
    }

    /// A cross on the ring, a line off it, or a clue that it fails.
    fn objection(&self, board: &Board) -> Option<Spot> {
        let ring = self.ring(board);
        let cross = ring.iter().copied().find(|&edge| board.marks[edge] == Mark::Cross);
        cross.or_else(|| board.objection(self.anchor, &ring))
    }
}

pub(super) fn explain(board: &Board, found: &Match) -> Justification {
    let &Match { pattern, anchor } = found;
    let premises = pattern.premises.iter();
    let mut grounds: Vec<_> =
        premises.map(|(offset, _)| offset.from(board.spots, anchor)).collect();
    let first = found.clues(board).next().unwrap_or(anchor);
    let other = found.clues(board).last().unwrap_or(first);
    let witness = (pattern.key == MIDDLE_LINE).then(|| found.objection(board)).flatten();
    grounds.extend(witness);
    let witness = witness.map(|spot| (spot, board.marks[spot]));
    let sides = board.spots.around(anchor).map(|side| (side, board.marks[side])).to_vec();
    let explainer = Box::new(PatternProof { pattern, anchor, witness, sides });
    Justification { reason: board.reason_about(pattern.key, first, other), grounds, explainer }
}
