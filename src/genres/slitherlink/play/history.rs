//! A board with undo, redo and trials.
//!
//! Callers change [`Game::draft`] freely; `commit` turns the difference into one move. Beginning,
//! keeping and discarding a trial are moves too, so each can be undone.

use serde::Serialize;

use super::slots::{mark_slots, swap_symbol, symbols};
use crate::slitherlink::{
    Puzzle,
    geometry::{grid::Grid, shape::Shape},
};

/// Holds the values that are *not* on the board, so making it and undoing it are the same swap.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit<G> {
    Slots(Vec<(usize, char)>),
    /// For a change of size, which renumbers the slots.
    Board(Puzzle<G>),
}

impl<G: Shape> Edit<G> {
    fn between(before: &Puzzle<G>, after: &Puzzle<G>) -> Self {
        if before.grid != after.grid {
            return Edit::Board(before.clone());
        }
        let pairs = symbols(before).zip(symbols(after)).enumerate();
        let changed = pairs.filter(|(_, (old, new))| old != new);
        Edit::Slots(changed.map(|(slot, (old, _))| (slot, old)).collect())
    }

    /// `None` if the edit does not fit the board, as can only happen in a damaged save.
    pub(super) fn swap(&mut self, puzzle: &mut Puzzle<G>) -> Option<()> {
        match self {
            Edit::Board(other) => std::mem::swap(other, puzzle),
            Edit::Slots(slots) => {
                for (slot, symbol) in slots {
                    *symbol = swap_symbol(puzzle, *slot, *symbol)?;
                }
            }
        }
        Some(())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Move<G> {
    pub(super) edit: Edit<G>,
    /// It begins a trial, or ends the one that is open.
    pub(super) turns_trial: bool,
}

/// How much a move changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reach {
    Marks,
    /// The clues or the size, and perhaps marks too.
    Clues,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game<G = Grid> {
    /// The board as shown, with any move that is still being made.
    pub(crate) draft: Puzzle<G>,
    pub(super) committed: Puzzle<G>,
    pub(super) past: Vec<Move<G>>,
    pub(super) future: Vec<Move<G>>,
}

impl<G: Shape> Game<G> {
    pub(crate) fn new(puzzle: Puzzle<G>) -> Self {
        Self { draft: puzzle.clone(), committed: puzzle, past: vec![], future: vec![] }
    }

    pub(crate) fn committed(&self) -> &Puzzle<G> {
        &self.committed
    }

    /// Gives false if nothing changed. A trial is about marks, so a change of clues keeps it.
    pub(crate) fn commit(&mut self) -> bool {
        let (draft, committed) = (&self.draft, &self.committed);
        if (&draft.grid, &draft.clues) != (&committed.grid, &committed.clues) {
            return self.commit_for_good();
        }
        draft != committed && self.record(false)
    }

    /// Commits, and in the same move keeps any trial.
    pub(crate) fn commit_for_good(&mut self) -> bool {
        self.draft != self.committed && self.record(self.in_trial())
    }

    fn record(&mut self, turns_trial: bool) -> bool {
        self.past.push(Move { edit: Edit::between(&self.committed, &self.draft), turns_trial });
        self.committed.clone_from(&self.draft);
        self.future.clear();
        true
    }

    /// Drops the move that is being made.
    pub(crate) fn abandon(&mut self) {
        self.draft.clone_from(&self.committed);
    }

    pub(crate) fn next_undo(&self) -> Option<Reach> {
        self.past.last().map(|made| self.reach_of(made))
    }

    pub(crate) fn next_redo(&self) -> Option<Reach> {
        self.future.last().map(|undone| self.reach_of(undone))
    }

    fn reach_of(&self, next: &Move<G>) -> Reach {
        let marks = mark_slots(&self.committed);
        match &next.edit {
            Edit::Slots(slots) if slots.iter().all(|&(slot, _)| slot < marks) => Reach::Marks,
            _ => Reach::Clues,
        }
    }

    pub(crate) fn undo(&mut self) {
        replay(&mut self.past, &mut self.future, &mut self.committed);
        self.abandon();
    }

    pub(crate) fn redo(&mut self) {
        replay(&mut self.future, &mut self.past, &mut self.committed);
        self.abandon();
    }

    pub(crate) fn in_trial(&self) -> bool {
        self.past.iter().filter(|made| made.turns_trial).count() % 2 == 1
    }

    pub(crate) fn begin_trial(&mut self) {
        if !self.in_trial() {
            self.record(true);
        }
    }

    pub(crate) fn keep_trial(&mut self) {
        if self.in_trial() {
            self.record(true);
        }
    }

    pub(crate) fn discard_trial(&mut self) {
        self.draft = self.settled();
        self.keep_trial();
    }

    /// The board without the marks of the open trial.
    pub(crate) fn settled(&self) -> Puzzle<G> {
        let mut before = self.committed.clone();
        if !self.in_trial() {
            return before;
        }
        for made in self.past.iter().rev().take_while(|made| !made.turns_trial) {
            made.edit.clone().swap(&mut before);
        }
        // Only a save of the first version can have changed clues during a trial. They stay.
        if before.grid != self.committed.grid {
            return self.committed.clues_only();
        }
        Puzzle { clues: self.committed.clues.clone(), ..before }
    }
}

fn replay<G: Shape>(from: &mut Vec<Move<G>>, to: &mut Vec<Move<G>>, puzzle: &mut Puzzle<G>) {
    if let Some(mut next) = from.pop() {
        next.edit.swap(puzzle);
        to.push(next);
    }
}
