//! Min-conflicts (Minton, Johnston, Philips and Laird): fill the board, then move clashing queens.
//!
//! Each queen stays in its row. Every queen that stands counts as one open guess.

use smallvec::smallvec;

use super::reason::{Cause, Reason};
use crate::{
    Mark, Step,
    base::rng::Rng,
    queens::{
        Board,
        square::{Line, Square},
    },
};

/// How many moves it makes for each square of the board before it gives up.
const PATIENCE: usize = 50;
/// One move in this many is made at random. Best moves alone can go round in a circle for ever.
const WANDER_EVERY: u32 = 20;

#[derive(Clone, Debug)]
pub(super) struct Repair {
    rng: Rng,
    /// The rows that have not had a queen yet, the topmost last.
    waiting: Vec<usize>,
    /// Every queen that stands. The first `fixed` of them never move.
    queens: Vec<Square>,
    fixed: usize,
    /// How many queens stand on each column and diagonal, by [`Square::tracks`].
    crowds: Vec<u16>,
    moves: u32,
    next: Next,
}

#[derive(Clone, Copy, Debug)]
enum Next {
    Inspect,
    /// An index into `queens`.
    PickUp(usize),
    MoveFrom(Square),
    Stop,
}

impl Repair {
    pub(super) fn new(board: &Board, seed: u64) -> Self {
        let mut search = Self {
            rng: Rng::new(seed),
            waiting: board.open_rows().into_iter().rev().collect(),
            queens: Vec::new(),
            fixed: board.fixed_queens().count(),
            crowds: vec![0; 5 * board.size()],
            moves: 0,
            next: Next::Inspect,
        };
        board.fixed_queens().for_each(|queen| search.stand(queen, board));
        search
    }

    pub(super) fn step(&mut self, board: &Board) -> Option<Step<Reason>> {
        Some(match self.next {
            Next::Inspect => match self.waiting.pop() {
                Some(row) => self.put(row, None, board),
                None => self.inspect(board),
            },
            Next::PickUp(index) => self.pick_up(index, board),
            Next::MoveFrom(square) => self.put(square.row(), Some(square), board),
            Next::Stop => return None,
        })
    }

    pub(super) fn queens(&self) -> Vec<Square> {
        self.queens.clone()
    }

    fn inspect(&mut self, board: &Board) -> Step<Reason> {
        // A queen that nobody attacks is counted three times: once on each of its own tracks.
        let clashes = |&index: &usize| self.crowd(self.queens[index], board) > 3;
        let clashing: Vec<usize> = (self.fixed..self.queens.len()).filter(clashes).collect();
        if clashing.is_empty() {
            return self.stop(Cause::Repaired { moves: self.moves });
        }
        if self.moves as usize == PATIENCE * board.size() * board.size() {
            return self.stop(Cause::GaveUp { moves: self.moves });
        }
        let index = clashing[self.rng.below(clashing.len())];
        let queen = self.queens[index];
        let by = *self.queens.iter().find(|other| other.attacks(queen)).expect("it clashes");
        self.next = Next::PickUp(index);
        let premises = smallvec![by.into(), queen.into()];
        Cause::Clash { queen, by }.step(self.depth(), premises, smallvec![])
    }

    fn pick_up(&mut self, index: usize, board: &Board) -> Step<Reason> {
        let queen = self.queens.swap_remove(index);
        queen.tracks(board.size()).into_iter().for_each(|track| self.crowds[track] -= 1);
        self.moves += 1;
        self.next = Next::MoveFrom(queen);
        let changes = smallvec![queen.change(Mark::Queen, Mark::Empty)];
        Cause::PickUp(queen).step(self.depth(), smallvec![], changes)
    }

    /// Puts a queen on the row's least attacked square. It goes back to the square that it `left`
    /// only if there is no other: having to move is what gets the search out of a local minimum.
    fn put(&mut self, row: usize, left: Option<Square>, board: &Board) -> Step<Reason> {
        let squares = Line::Row(row).squares(board.size());
        let mut open: Vec<Square> = squares.filter(|&at| board.mark(at) == Mark::Empty).collect();
        self.rng.shuffle(&mut open);
        let wanders = left.is_some() && self.moves.is_multiple_of(WANDER_EVERY);
        let cost = |at| if wanders { 0 } else { self.crowd(at, board) };
        let best = open.into_iter().min_by_key(|&at| (Some(at) == left, cost(at)));
        let Some(queen) = best else { return self.stop(Cause::GaveUp { moves: self.moves }) };
        let attackers = self.crowd(queen, board);
        let cause = match left {
            None => Cause::Scatter { queen, attackers },
            Some(_) if wanders => Cause::Wander(queen),
            Some(_) => Cause::Move { queen, attackers },
        };
        let premises = self.queens.iter().filter(|by| by.attacks(queen));
        let premises = premises.map(|&by| by.into()).collect();
        self.stand(queen, board);
        self.next = Next::Inspect;
        cause.step(self.depth(), premises, smallvec![queen.change(Mark::Empty, Mark::Queen)])
    }

    fn stand(&mut self, queen: Square, board: &Board) {
        self.queens.push(queen);
        queen.tracks(board.size()).into_iter().for_each(|track| self.crowds[track] += 1);
    }

    fn stop(&mut self, cause: Cause) -> Step<Reason> {
        self.next = Next::Stop;
        cause.remark(self.depth())
    }

    fn crowd(&self, square: Square, board: &Board) -> u16 {
        square.tracks(board.size()).into_iter().map(|track| self.crowds[track]).sum()
    }

    fn depth(&self) -> usize {
        self.queens.len() - self.fixed
    }
}
