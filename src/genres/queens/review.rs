//! Marks a list of solutions, as a learner's program printed it: which are wrong, repeated or missing.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{
    Board,
    board::clash,
    formats::{Listing, Setup},
    square::Square,
    symmetry::class_of,
};
use crate::{Error, base::message::Message};

/// All the solutions of a larger board take seconds to list, and more text than can be read.
const MISSING_LIMIT: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Judgement {
    Right,
    Wrong,
    Repeated,
}

/// One board of the list.
pub(crate) struct Marked {
    /// `None` if it could not be read.
    pub(crate) setup: Option<Setup>,
    pub(crate) standing: Judgement,
    pub(crate) sentence: Message,
}

pub(crate) struct Review {
    pub(crate) size: usize,
    pub(crate) boards: Vec<Marked>,
    /// In textbook order. `None` if the board is too large, or the text is one board and no list.
    pub(crate) missing: Option<Vec<Vec<usize>>>,
    pub(crate) summary: Message,
}

impl Review {
    /// Without a `puzzle`, the list is taken to answer the empty board of its commonest size.
    pub(crate) fn new(listing: Listing, puzzle: Option<Board>) -> Result<Self, Error> {
        let puzzle = puzzle.map_or_else(|| usual_board(&listing), Ok)?;
        let mut found: BTreeMap<Vec<usize>, usize> = BTreeMap::new();
        let mut boards = Vec::new();
        for (entry, number) in listing.boards.into_iter().zip(1..) {
            let columns =
                entry.as_ref().map_err(Message::clone).and_then(|it| solution(it, &puzzle));
            let (standing, sentence) = match columns.map(|key| *found.entry(key).or_insert(number))
            {
                Err(fault) => (Judgement::Wrong, fault),
                Ok(first) if first == number => (Judgement::Right, message!("review.right")),
                Ok(first) => (Judgement::Repeated, message!("review.repeated", number = first)),
            };
            boards.push(Marked { setup: entry.ok(), standing, sentence });
        }
        let size = puzzle.size();
        let missing = match boards.len() > 1 && size <= MISSING_LIMIT {
            true => Some(puzzle.solutions()?.filter(|it| !found.contains_key(it)).collect()),
            false => None,
        };
        let mut review = Self { size, boards, missing, summary: message!("review.right") };
        review.summary = review.sum_up(&found.into_keys().collect::<Vec<_>>());
        Ok(review)
    }

    pub(crate) fn count(&self, standing: Judgement) -> usize {
        self.boards.iter().filter(|board| board.standing == standing).count()
    }

    pub(crate) fn is_faultless(&self) -> bool {
        self.count(Judgement::Right) == self.boards.len()
            && self.missing.as_ref().is_none_or(Vec::is_empty)
    }

    fn sum_up(&self, found: &[Vec<usize>]) -> Message {
        let (count, size) = (self.boards.len(), self.size);
        if let [only] = &self.boards[..] {
            return only.sentence.clone();
        }
        let [right, wrong, repeated] =
            [Judgement::Right, Judgement::Wrong, Judgement::Repeated].map(|it| self.count(it));
        let tally = message!("review.tally", right = right, wrong = wrong, repeated = repeated);
        let Some(missing) = &self.missing else {
            return message!("review.too-large", tally = tally, limit = MISSING_LIMIT);
        };
        let classes: BTreeSet<_> = found.iter().map(|columns| class_of(columns)).collect();
        let is_one_of_each = || missing.iter().all(|columns| classes.contains(&class_of(columns)));
        let (total, missing) = (right + missing.len(), missing.len());
        if self.is_faultless() {
            message!("review.complete", count = count, size = size)
        } else if classes.len() == count && is_one_of_each() {
            message!("review.fundamental", count = count, missing = missing)
        } else {
            message!("review.incomplete", tally = tally, missing = missing, total = total)
        }
    }
}

fn usual_board(listing: &Listing) -> Result<Board, Error> {
    let mut votes = BTreeMap::new();
    for setup in listing.boards.iter().flatten() {
        *votes.entry(setup.size).or_insert(0) += 1;
    }
    match (votes.into_iter().max_by_key(|&(_, votes)| votes), listing.boards.first()) {
        (Some((size, _)), _) => Board::new(size),
        (None, Some(Err(fault))) => Err(fault.clone().into()),
        (None, _) => Err(message!("queens.no-board").into()),
    }
}

/// The column of each row's queen, or why the board is no solution.
fn solution(setup: &Setup, puzzle: &Board) -> Result<Vec<usize>, Message> {
    let size = puzzle.size();
    if setup.size != size {
        return Err(message!("review.size", found = setup.size, size = size));
    }
    let mut holders: BTreeMap<usize, Square> = BTreeMap::new();
    for queen in setup.queens() {
        for track in queen.tracks(size).into_iter().chain([5 * size + queen.row()]) {
            if let Some(other) = holders.insert(track, queen) {
                return Err(clash(other, queen));
            }
        }
    }
    let columns: Vec<usize> = setup.queens().map(Square::col).collect();
    if columns.len() < size {
        Err(message!("review.short", count = columns.len(), size = size))
    } else if !puzzle.is_plain() && !puzzle.allows(&columns) {
        Err(message!("review.not-allowed"))
    } else {
        Ok(columns)
    }
}
