//! The generator's question: do these clues yield to this tier? No step or sentence is made.
//!
//! Clues are added one by one and taken back by levels, so similar sets share their deductions.

use super::{
    Grade,
    argument::{line_if, opposite},
    lookahead::LONGEST_RUN,
    mind::{End, Mind, Reach},
};
use crate::{
    Mark,
    slitherlink::{
        Puzzle, Solution,
        grid::Cell,
        trace::{board::Board, lattice::Spot},
    },
};

pub(crate) struct Prover {
    mind: Mind,
    grade: Grade,
    /// The solution's mark on each edge, which halves the what-ifs: only a wrong one can fail.
    answer: Vec<Mark>,
    clues: Vec<Spot>,
    /// How many clues there were at each open level.
    levels: Vec<usize>,
    /// The what-ifs go round the edges, and give up after a whole round without success.
    next_edge: usize,
    edges_left: usize,
    harmless: Vec<u8>,
}

impl Prover {
    /// Starts with no clues. At `Expert` it uses single what-ifs only.
    pub(crate) fn new(solution: &Solution, grade: Grade) -> Self {
        let board = Board::new(&Puzzle::blank(solution.grid));
        let mut answer = vec![Mark::Cross; board.sites.len()];
        for edge in solution.grid.edges() {
            answer[board.edges[edge.index()]] = line_if(solution.has_line(edge));
        }
        let (clues, levels, harmless) = Default::default();
        let (next_edge, edges_left) = (0, board.edges.len());
        Self {
            mind: Mind::new(board),
            grade,
            answer,
            clues,
            levels,
            next_edge,
            edges_left,
            harmless,
        }
    }

    /// Gives a cell without a clue the one that the solution has there.
    pub(crate) fn add_clue(&mut self, cell: Cell) {
        let lattice = self.mind.board.lattice;
        let cell = lattice.cell(cell);
        let lines =
            lattice.around(cell).into_iter().filter(|&side| self.answer[side] == Mark::Line);
        self.mind.add_clue(cell, lines.count() as u8);
        self.clues.push(cell);
        self.begin_round();
    }

    /// Opens a level, to which [`Self::retract`] returns. [`Self::settle`] must just have answered.
    pub(crate) fn open_level(&mut self) {
        self.levels.push(self.clues.len());
        self.mind.open_level();
    }

    /// Takes back the clues of the latest level, and all that followed from them.
    pub(crate) fn retract(&mut self) {
        self.mind.retract();
        for cell in self.clues.drain(self.levels.pop().expect("a level is open")..) {
            self.mind.board.set_clue(cell, None);
        }
        self.edges_left = 0;
    }

    /// Whether the tier solves the clues so far, which also proves them unique.
    /// `None` if the fuel ran out first: call again with more.
    pub(crate) fn settle(&mut self, fuel: &mut u64) -> Option<bool> {
        self.mind.fuel = i64::try_from(*fuel).unwrap_or(i64::MAX);
        let answer = self.deduce();
        *fuel = self.mind.fuel.max(0) as u64;
        answer
    }

    /// Whether a side of the cell is still undecided.
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        let Board { lattice, marks, .. } = &self.mind.board;
        lattice.around(lattice.cell(cell)).into_iter().any(|side| marks[side] == Mark::Unknown)
    }

    fn deduce(&mut self) -> Option<bool> {
        let reach = match self.grade {
            Grade::Easy => Reach::FirstPatterns,
            Grade::Medium => Reach::Corners,
            Grade::Hard | Grade::Expert => Reach::Regions,
        };
        loop {
            if self.mind.run(reach, &|_, fuel| fuel > 0) == End::Unfinished {
                return None;
            }
            let is_solved = self.mind.board.closed.is_some();
            if is_solved || self.grade < Grade::Expert || !self.what_if()? {
                return Some(is_solved);
            }
        }
    }

    /// Whether some what-if decided an edge.
    fn what_if(&mut self) -> Option<bool> {
        self.harmless.resize(self.answer.len(), 0);
        while self.edges_left > 0 {
            let edges = &self.mind.board.edges;
            let edge = edges[self.next_edge];
            self.next_edge = (self.next_edge + 1) % edges.len();
            self.edges_left -= 1;
            if self.mind.board.marks[edge] != Mark::Unknown {
                continue;
            }
            let right = self.answer[edge];
            if self.mind.refutes((edge, opposite(right)), LONGEST_RUN, &mut self.harmless) {
                self.mind.board.set(edge, right);
                self.begin_round();
                return Some(true);
            }
            if self.mind.fuel <= 0 {
                return None;
            }
        }
        Some(false)
    }

    fn begin_round(&mut self) {
        self.edges_left = self.mind.board.edges.len();
        self.harmless.clear();
    }
}
