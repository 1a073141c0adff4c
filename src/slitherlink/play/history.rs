//! A board with undo, redo and a trial.
//!
//! Callers change [`Game::draft`] freely; `commit` turns the difference into one move.

use super::slots::{mark_slots, swap_symbol, symbols};
use crate::slitherlink::Puzzle;

/// Holds the values that are *not* on the board, so making it and undoing it are the same swap.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Move {
    Slots(Vec<(usize, char)>),
    /// For a change of size, which renumbers the slots.
    Board(Puzzle),
}

impl Move {
    /// `None` if the move does not fit the board, as can only happen in a damaged save.
    pub(super) fn swap(&mut self, puzzle: &mut Puzzle) -> Option<()> {
        match self {
            Move::Board(other) => std::mem::swap(other, puzzle),
            Move::Slots(slots) => {
                for (slot, symbol) in slots {
                    *symbol = swap_symbol(puzzle, *slot, *symbol)?;
                }
            }
        }
        Some(())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    /// The board as shown, with any move that is still being made.
    pub(crate) draft: Puzzle,
    pub(super) committed: Puzzle,
    pub(super) past: Vec<Move>,
    pub(super) future: Vec<Move>,
    /// How many moves had been made when the trial began.
    pub(super) trial: Option<usize>,
}

impl Game {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self { draft: puzzle.clone(), committed: puzzle, past: vec![], future: vec![], trial: None }
    }

    /// Gives false if nothing changed.
    pub(crate) fn commit(&mut self) -> bool {
        if self.draft == self.committed {
            return false;
        }
        let before = std::mem::replace(&mut self.committed, self.draft.clone());
        self.past.push(if before.grid == self.draft.grid {
            let pairs = symbols(&before).zip(symbols(&self.draft)).enumerate();
            let changed = pairs.filter(|(_, (old, new))| old != new);
            Move::Slots(changed.map(|(slot, (old, _))| (slot, old)).collect())
        } else {
            Move::Board(before)
        });
        self.future.clear();
        true
    }

    /// Drops the move that is being made.
    pub(crate) fn abandon(&mut self) {
        self.draft.clone_from(&self.committed);
    }

    /// A trial ends by being kept or discarded, so undo is not offered past its start.
    pub(crate) fn can_undo(&self) -> bool {
        self.past.len() > self.trial.unwrap_or(0)
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        replay(&mut self.past, &mut self.future, &mut self.committed);
        self.trial = self.trial.filter(|&start| start <= self.past.len());
        self.abandon();
    }

    pub(crate) fn redo(&mut self) {
        replay(&mut self.future, &mut self.past, &mut self.committed);
        self.abandon();
    }

    /// Whether there is a last move, and it left the clues alone.
    pub(super) fn last_move_only_marked(&self) -> bool {
        let marks = mark_slots(&self.committed);
        matches!(self.past.last(), Some(Move::Slots(slots)) if slots.iter().all(|s| s.0 < marks))
    }

    pub(crate) fn in_trial(&self) -> bool {
        self.trial.is_some()
    }

    pub(crate) fn begin_trial(&mut self) {
        self.trial.get_or_insert(self.past.len());
    }

    pub(crate) fn keep_trial(&mut self) {
        self.trial = None;
    }

    /// The discarded moves stay within reach of redo.
    pub(crate) fn discard_trial(&mut self) {
        let start = self.trial.take().unwrap_or(self.past.len());
        while self.past.len() > start {
            self.undo();
        }
    }

    /// The board as it was when the trial began.
    pub(super) fn before_trial(&self) -> Option<Puzzle> {
        let mut puzzle = self.committed.clone();
        for made in self.past[self.trial?..].iter().rev() {
            made.clone().swap(&mut puzzle);
        }
        Some(puzzle)
    }
}

fn replay(from: &mut Vec<Move>, to: &mut Vec<Move>, puzzle: &mut Puzzle) {
    if let Some(mut next) = from.pop() {
        next.swap(puzzle);
        to.push(next);
    }
}
