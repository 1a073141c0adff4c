//! What is still possible at one node of the search.

use std::ops::Range;

use crate::{
    Mark,
    queens::{
        shading::Shading,
        square::{Line, Square},
    },
};

/// A guess that a run of parallel diagonals gets no more than so many further queens.
#[derive(Clone, Debug)]
pub(super) struct Cap {
    pub(super) diagonals: Range<usize>,
    pub(super) room: i64,
}

#[derive(Clone, Debug)]
pub(super) enum Guess {
    Queen(Square),
    NoQueen(Square),
    /// A diagonal, by [`Square::tracks`], has a queen.
    Used(usize),
    Unused(usize),
    AtMost(Cap),
}

#[derive(Clone, Debug)]
pub(super) struct Domain {
    pub(super) shading: Shading,
    /// By [`Square::tracks`]: whether it must yet get a queen. A diagonal must only by a guess.
    pub(super) is_required: Vec<bool>,
    pub(super) cap: Option<Cap>,
}

impl Domain {
    pub(super) fn new(shading: Shading) -> Self {
        let mut is_required = vec![false; 5 * shading.size()];
        for (line, _) in shading.open_lines() {
            if let Line::Column(col) = line {
                is_required[col] = true;
            }
        }
        Self { shading, is_required, cap: None }
    }

    pub(super) fn size(&self) -> usize {
        self.shading.size()
    }

    /// The cap has a weight and a price, as if it were one more track.
    pub(super) fn cap_track(&self) -> usize {
        5 * self.size()
    }

    /// The empty squares, in reading order.
    pub(super) fn squares(&self) -> Vec<Square> {
        let lines: Vec<Line> = self.shading.open_lines().map(|(line, _)| line).collect();
        let (rows, columns) = lines.split_at(lines.len() / 2);
        let mut squares = Vec::with_capacity(rows.len() * columns.len());
        for row in rows {
            let size = self.size();
            let crossings = columns.iter().map(|column| row.square(column.index(size) - size));
            squares.extend(crossings.filter(|&square| self.shading.mark(square) == Mark::Empty));
        }
        squares
    }

    pub(super) fn apply(&mut self, guess: Guess) {
        let size = self.size();
        match guess {
            Guess::Queen(queen) => {
                self.shading.place(queen);
                queen.tracks(size).into_iter().for_each(|track| self.is_required[track] = false);
                if let Some(cap) = &mut self.cap {
                    cap.room -=
                        i64::from(queen.tracks(size).iter().any(|it| cap.diagonals.contains(it)));
                }
            }
            Guess::AtMost(cap) => self.cap = Some(cap),
            Guess::NoQueen(square) => self.shading.rule_out(square),
            Guess::Used(diagonal) => self.is_required[diagonal] = true,
            Guess::Unused(diagonal) => {
                let along =
                    self.squares().into_iter().filter(|at| at.tracks(size).contains(&diagonal));
                along.for_each(|square| self.shading.rule_out(square));
            }
        }
    }

    /// Places the queen of each row or column that has one square left. False at a dead end.
    pub(super) fn propagate(&mut self) -> bool {
        while let Some((line, 0..=1)) = self.shading.tightest_line() {
            let Some(queen) = self.shading.empty_squares(line).next() else { return false };
            self.apply(Guess::Queen(queen));
        }
        true
    }
}
