//! A board with undo, redo and trials.
//!
//! Callers change [`Game::draft`] freely; `commit` turns the difference into one move. Beginning,
//! keeping and discarding a trial are moves too, so each can be undone.

use serde::Serialize;

use crate::{Mark, formats::marks::digit, genre::Genre};

/// Holds the values that are *not* on the board, so making it and undoing it are the same swap.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit<G> {
    Slots(Vec<(usize, char)>),
    /// For a change of size, which renumbers the slots.
    Board(G),
}

/// Each slot as the base 3 digit of its mark, and after them each cell's given symbol.
fn symbols(puzzle: &impl Genre) -> Vec<char> {
    let slots = 0..puzzle.slot_count();
    slots.map(|slot| mark_symbol(puzzle, slot)).chain(puzzle.givens()).collect()
}

fn mark_symbol(puzzle: &impl Genre, slot: usize) -> char {
    (b'0' + digit(puzzle.choices(slot), puzzle.mark(slot))).into()
}

/// Writes one of those symbols and gives the old one, or `None` if there is no such slot or symbol.
fn swap_symbol(puzzle: &mut impl Genre, slot: usize, symbol: char) -> Option<char> {
    if let Some(cell) = slot.checked_sub(puzzle.slot_count()) {
        return puzzle.swap_given(cell, symbol);
    }
    let old = mark_symbol(puzzle, slot);
    puzzle.set_mark(slot, puzzle.choices(slot)[symbol.to_digit(3)? as usize]);
    Some(old)
}

impl<G: Genre> Edit<G> {
    fn between(before: &G, after: &G) -> Self {
        let pairs = symbols(before).into_iter().zip(symbols(after)).enumerate();
        let changed = pairs.filter(|(_, (old, new))| old != new);
        let edit = Edit::Slots(changed.map(|(slot, (old, _))| (slot, old)).collect());
        let mut undone = after.clone();
        let is_enough = edit.clone().swap(&mut undone).is_some() && undone == *before;
        if is_enough { edit } else { Edit::Board(before.clone()) }
    }

    /// `None` if the edit does not fit the board, as can only happen in a damaged save.
    pub(super) fn swap(&mut self, puzzle: &mut G) -> Option<()> {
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Extent {
    Marks,
    /// What is given, or the size, and perhaps marks too.
    Clues,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game<G> {
    /// The board as shown, with any move that is still being made.
    pub(crate) draft: G,
    pub(super) committed: G,
    pub(super) past: Vec<Move<G>>,
    pub(super) future: Vec<Move<G>>,
}

impl<G: Genre> Game<G> {
    pub(crate) fn new(puzzle: G) -> Self {
        Self { draft: puzzle.clone(), committed: puzzle, past: vec![], future: vec![] }
    }

    pub(crate) fn committed(&self) -> &G {
        &self.committed
    }

    /// Does nothing if the slot is locked, or cannot hold that mark.
    pub(crate) fn set_mark(&mut self, slot: usize, mark: Mark) {
        let draft = &mut self.draft;
        if slot < draft.slot_count()
            && draft.choices(slot).contains(&mark)
            && !draft.is_locked(slot)
        {
            draft.set_mark(slot, mark);
        }
    }

    /// Gives false if nothing changed. A trial is about marks, so a change of clues keeps it.
    pub(crate) fn commit(&mut self) -> bool {
        if self.draft.without_marks() != self.committed.without_marks() {
            return self.commit_for_good();
        }
        self.draft != self.committed && self.record(false)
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

    pub(crate) fn next_undo(&self) -> Option<Extent> {
        self.past.last().map(|made| self.extent_of(made))
    }

    pub(crate) fn next_redo(&self) -> Option<Extent> {
        self.future.last().map(|undone| self.extent_of(undone))
    }

    fn extent_of(&self, next: &Move<G>) -> Extent {
        let marks = self.committed.slot_count();
        match &next.edit {
            Edit::Slots(slots) if slots.iter().all(|&(slot, _)| slot < marks) => Extent::Marks,
            _ => Extent::Clues,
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
    pub(crate) fn settled(&self) -> G {
        let mut before = self.committed.clone();
        if !self.in_trial() {
            return before;
        }
        for made in self.past.iter().rev().take_while(|made| !made.turns_trial) {
            made.edit.clone().swap(&mut before);
        }
        // Only a save of the first version can have changed clues during a trial. They stay.
        let mut settled = self.committed.without_marks();
        if (before.size(), before.slot_count()) == (settled.size(), settled.slot_count()) {
            (0..before.slot_count()).for_each(|slot| settled.set_mark(slot, before.mark(slot)));
        }
        settled
    }

    /// The slots whose marks differ from when the trial began.
    pub(crate) fn trial_slots(&self) -> Vec<usize> {
        if !self.in_trial() || self.draft.size() != self.committed.size() {
            return Vec::new();
        }
        let pairs = self.settled().marks().into_iter().zip(self.draft.marks()).enumerate();
        pairs.filter(|(_, (before, now))| before != now).map(|(slot, _)| slot).collect()
    }
}

fn replay<G: Genre>(from: &mut Vec<Move<G>>, to: &mut Vec<Move<G>>, puzzle: &mut G) {
    if let Some(mut next) = from.pop() {
        next.edit.swap(puzzle);
        to.push(next);
    }
}
