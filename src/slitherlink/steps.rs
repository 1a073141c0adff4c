//! The strategies that can be watched, and the iterator of steps that runs one.

use std::task::Poll;

use super::{
    Puzzle,
    board::{backtrack::Backtracker, reason::Reason, state::Board, textbook::Textbook},
    human::Human,
};
use crate::{Mark, Step, base::step::Solver};

/// How a watched solver goes about a Slitherlink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Counting at clues and vertices, no early loop, and backtracking.
    Textbook,
    /// The easiest technique that applies, as a person would: patterns, regions, then what-ifs.
    Human,
}

/// The steps of a solver, from [`Puzzle::steps`]. They are made on demand and never stored.
#[derive(Clone, Debug)]
pub struct Steps(Running);

#[derive(Clone, Debug)]
enum Running {
    Textbook(Box<Backtracker<Textbook>>),
    Human(Box<Backtracker<Human>>),
}

impl Steps {
    pub(super) fn new(puzzle: &Puzzle, strategy: Strategy) -> Self {
        let board = Board::new(puzzle);
        Self(match strategy {
            Strategy::Textbook => Running::Textbook(Box::new(Backtracker::new(Textbook(board)))),
            Strategy::Human => Running::Human(Box::new(Backtracker::new(Human::new(board)))),
        })
    }

    fn board(&self) -> &Board {
        match &self.0 {
            Running::Textbook(search) => &search.tactic.0,
            Running::Human(search) => &search.tactic.deducer.board,
        }
    }
}

impl Solver for Steps {
    type Reason = Reason;

    fn size(&self) -> (usize, usize) {
        let grid = self.board().lattice.grid();
        (grid.rows, grid.cols)
    }

    fn starting_marks(&self) -> Vec<Mark> {
        let board = self.board();
        let mut marks = vec![Mark::Unknown; board.lattice.grid().cell_count()];
        marks.extend(board.edges.iter().map(|&edge| board.marks[edge]));
        marks
    }

    fn poll(&mut self) -> Poll<Option<Step<Reason>>> {
        match &mut self.0 {
            Running::Textbook(search) => search.poll(),
            Running::Human(search) => search.poll(),
        }
    }

    fn polls_per_slice(&self) -> u32 {
        match &self.0 {
            // A guess or a refused loop may scan the whole board.
            Running::Textbook(_) => (200_000 / self.board().edges.len() as u32).clamp(1, 1000),
            // Any poll may think for a whole slice.
            Running::Human(_) => 1,
        }
    }

    fn footprint(&self) -> usize {
        match &self.0 {
            Running::Textbook(_) => self.board().footprint(),
            Running::Human(search) => search.tactic.footprint(),
        }
    }
}

impl Iterator for Steps {
    type Item = Step<Reason>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_step()
    }
}

impl std::iter::FusedIterator for Steps {}
