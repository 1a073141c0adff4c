//! Completes a board by forward checking, which is quickest where the blocks have no shape.
//!
//! Alone it has a heavy tail: one bad early queen can cost hours. So squares are
//! tried in random order and the search restarts, each time with more patience, which keeps it
//! complete. Lines that have run out of squares before are taken first (dom/wdeg: Boussemart,
//! Hemery, Lecoutre and Sais), which finds the hard part of a board wherever it lies.

use super::matching;
use crate::{
    base::{job::Job, rng::Rng},
    queens::{
        shading::Shading,
        square::{Line, Square},
    },
};

/// Dead ends allowed before the first restart.
const FIRST_PATIENCE: u64 = 64;
/// A move costs time in proportion to N; N times the moves of one slice.
const SLICE: usize = 100_000;

#[derive(Clone, Debug)]
pub(super) struct Restarting {
    shading: Shading,
    choices: Vec<Choice>,
    /// By [`Line::index`]: one more than the number of dead ends met on that line.
    blame: Vec<u64>,
    rng: Rng,
    dead_ends: u64,
    patience: u64,
}

#[derive(Clone, Debug)]
struct Choice {
    line: Line,
    /// Its empty squares are tried in a circle from this one.
    first: usize,
    tried: usize,
    room: usize,
    /// The length of the trail before the choice.
    trail: usize,
}

impl Restarting {
    pub(super) fn new(shading: Shading) -> Self {
        let blame = vec![1; 2 * shading.size()];
        let (choices, rng) = (Vec::new(), Rng::new(0));
        Self { shading, choices, blame, rng, dead_ends: 0, patience: FIRST_PATIENCE }
    }

    /// A line with no choice left if there is one, or else the least room for its blame.
    fn most_urgent(&self) -> Option<(Line, usize)> {
        let size = self.shading.size();
        let mut best: Option<(Line, usize, u64)> = None;
        for (line, room) in self.shading.open_lines() {
            if room == 0 {
                return Some((line, 0));
            }
            let blame = self.blame[line.index(size)];
            let beats = |(_, least, most): (Line, usize, u64)| {
                (room as u64 - 1) * most < (least as u64 - 1) * blame
            };
            if best.is_none_or(beats) {
                best = Some((line, room, blame));
            }
        }
        best.map(|(line, room, _)| (line, room))
    }

    /// The next square of the newest choice that has one, with the board put back to take it.
    fn next_square(&mut self) -> Option<Square> {
        while self.choices.pop_if(|choice| choice.tried == choice.room).is_some() {}
        let choice = self.choices.last_mut()?;
        self.shading.rewind(choice.trail);
        choice.tried += 1;
        self.shading.empty_squares(choice.line).nth((choice.first + choice.tried) % choice.room)
    }

    fn restart(&mut self) {
        self.shading.rewind(self.choices[0].trail);
        self.choices.clear();
        self.dead_ends = 0;
        self.patience += self.patience / 4;
    }
}

impl Job for Restarting {
    type Output = Option<Vec<usize>>;

    fn advance(&mut self) -> Option<Self::Output> {
        let size = self.shading.size();
        for _ in 0..SLICE / size {
            match self.most_urgent() {
                None => return Some(Some(self.shading.queens().map(Square::col).collect())),
                Some((line, 0)) => {
                    self.blame[line.index(size)] += 1;
                    self.dead_ends += 1;
                }
                Some((line, room)) => {
                    let (first, trail) = (self.rng.below(room), self.shading.trail().len());
                    self.choices.push(Choice { line, first, tried: 0, room, trail });
                }
            }
            let Some(queen) = self.next_square() else { return Some(None) };
            self.shading.place(queen);
            if self.dead_ends == self.patience {
                // Most boards are done before the first restart, and never pay for the matchings.
                let is_first = self.patience == FIRST_PATIENCE;
                self.restart();
                if is_first && matching::is_overcrowded(&self.shading) {
                    return Some(None);
                }
            }
        }
        None
    }

    /// A search that restarts cannot tell how far it has to go.
    fn progress(&self) -> f64 {
        0.0
    }
}
