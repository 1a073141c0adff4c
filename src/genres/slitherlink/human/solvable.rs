//! The generator's question: do these clues yield to this tier? No step or sentence is made.
//!
//! Clues are added one by one and taken back by levels, so similar sets share their deductions.

use super::{
    argument::{line_if, opposite},
    deducer::{Deducer, Family},
    worklist::Worklist,
};
use crate::{
    Mark,
    reasoning::{Deducer as _, End, Grade, Harmless},
    slitherlink::{
        Puzzle, Solution,
        board::state::Board,
        geometry::{
            grid::{Cell, Grid},
            shape::Shape,
            spots::{Spot, Spots},
        },
    },
};

/// On a large board, the number of edges times the number of those that get a what-if.
const WHAT_IF_BUDGET: u32 = 1_000_000;

pub(crate) struct SolvableAtGrade<G: Shape = Grid> {
    deducer: Deducer<G>,
    grade: Grade,
    last: Family,
    /// While this is false, it stops short of the techniques that read the whole board.
    pub(crate) with_regions: bool,
    /// What-ifs are tried at one edge in this many.
    spacing: u32,
    /// The solution's mark on each edge, which halves the what-ifs: only a wrong one can fail.
    answer: Vec<Mark>,
    clues: Vec<Spot>,
    /// How many clues there were at each open level.
    levels: Vec<usize>,
    /// The edges that have had no what-if since something near them changed.
    untried: Worklist,
    harmless: Harmless,
    /// The edges whose what-if has ever failed. They are tried again however far off the change
    /// is, so that clues which were solved once are nearly always solved in another order.
    keys: Vec<Spot>,
    keys_are_due: bool,
}

impl<G: Shape> SolvableAtGrade<G> {
    /// Starts with no clues. Up to `Hard` it solves exactly what the watched strategy solves at
    /// that tier. At `Expert` it solves less: it tries single what-ifs, and only near a change.
    pub(crate) fn new(solution: &Solution<G>, grade: Grade) -> Self {
        let board = Board::new(&Puzzle::blank(solution.grid.clone()));
        let mut answer = vec![Mark::Cross; board.sites.len()];
        for edge in solution.grid.edges() {
            answer[board.edges[edge.index()]] = line_if(solution.has_line(edge));
        }
        let (clues, levels, harmless, keys, keys_are_due) = Default::default();
        let untried = Worklist::new(&board);
        let last = match grade {
            Grade::Easy => Family::FirstPatterns,
            Grade::Medium => Family::Corners,
            Grade::Hard | Grade::Expert => Family::Regions,
        };
        Self {
            deducer: Deducer::new(board),
            grade,
            last,
            with_regions: true,
            spacing: 1,
            answer,
            clues,
            levels,
            untried,
            harmless,
            keys,
            keys_are_due,
        }
    }

    /// For large boards: leaves out the techniques that read the whole board, and tries what-ifs at
    /// fewer edges the more clues there are to try. It then solves less, and far sooner.
    pub(crate) fn keep_local(&mut self) {
        self.last = self.last.min(Family::Colours);
        let edges = self.deducer.board.edges.len() as u32;
        // Odd, because edges stand at every other spot.
        self.spacing = (edges / (WHAT_IF_BUDGET / edges)) | 1;
    }

    /// Gives a cell without a clue the one that the solution has there.
    pub(crate) fn add_clue(&mut self, cell: Cell) {
        let spots = &self.deducer.board.spots;
        let cell = spots.cell(cell);
        let lines = spots.around(cell).into_iter().filter(|&side| self.answer[side] == Mark::Line);
        let clue = lines.count() as u8;
        self.deducer.add_clue(cell, clue);
        self.clues.push(cell);
        if self.grade == Grade::Expert {
            self.stir(cell);
        }
    }

    /// Opens a level, to which [`Self::retract`] returns. [`Self::settle`] must just have answered.
    pub(crate) fn open_level(&mut self) {
        self.levels.push(self.clues.len());
        self.deducer.open_level();
    }

    /// Takes back the clues of the latest level, and all that followed from them.
    pub(crate) fn retract(&mut self) {
        self.deducer.retract();
        for cell in self.clues.drain(self.levels.pop().expect("a level is open")..) {
            self.deducer.board.set_clue(cell, None);
        }
        self.untried.rewind(self.deducer.board.trail.len());
    }

    /// Whether the tier solves the clues so far, which also proves them unique.
    /// `None` if the fuel ran out first: call again with more.
    pub(crate) fn settle(&mut self, fuel: &mut u64) -> Option<bool> {
        self.deducer.fuel = i64::try_from(*fuel).unwrap_or(i64::MAX);
        let answer = self.deduce();
        *fuel = self.deducer.fuel.max(0) as u64;
        answer
    }

    /// Whether a side of the cell is still undecided.
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        let Board { spots, marks, .. } = &self.deducer.board;
        spots.around(spots.cell(cell)).into_iter().any(|side| marks[side] == Mark::Unknown)
    }

    fn deduce(&mut self) -> Option<bool> {
        loop {
            self.run(if self.with_regions { self.last } else { self.last.min(Family::Colours) })?;
            let is_solved = self.deducer.board.closed.is_some();
            if is_solved || self.grade < Grade::Expert || !self.what_if()? {
                return Some(is_solved);
            }
            // A what-if costs less than a pass over the regions, so those wait for a lull.
            while self.run(Family::Colours)? && self.what_if()? {}
        }
    }

    /// Whether there is more to do after these techniques.
    fn run(&mut self, last: Family) -> Option<bool> {
        let end = self.deducer.run_up_to(last, &|_, fuel| fuel > 0);
        (end != End::Unfinished).then_some(self.deducer.board.closed.is_none())
    }

    /// Whether some what-if decided an edge.
    fn what_if(&mut self) -> Option<bool> {
        while let Some(&edge) = self.deducer.board.trail.get(self.untried.seen) {
            self.stir(edge);
            self.untried.seen += 1;
        }
        while let Some(edge) = self.next_what_if() {
            let (is_open, right) =
                (self.deducer.board.marks[edge] == Mark::Unknown, self.answer[edge]);
            if is_open
                && edge.0.is_multiple_of(self.spacing)
                && self.harmless.refutes(&mut self.deducer, (edge, opposite(right)))
            {
                self.deducer.board.set(edge, right);
                if !self.keys.contains(&edge) {
                    self.keys.push(edge);
                }
                return Some(true);
            }
            if self.deducer.fuel <= 0 {
                return None;
            }
        }
        Some(false)
    }

    fn next_what_if(&mut self) -> Option<Spot> {
        let board = &self.deducer.board;
        self.untried.pop(board).or_else(|| {
            if std::mem::take(&mut self.keys_are_due) {
                let open = self.keys.iter().filter(|&&key| board.marks[key] == Mark::Unknown);
                open.for_each(|&key| self.untried.add(key));
            }
            self.untried.pop(board)
        })
    }

    /// Makes the open edges near a new mark or clue worth a what-if again.
    fn stir(&mut self, spot: Spot) {
        let board = &self.deducer.board;
        board.spots.visit_near(spot, |near| {
            if board.marks[near] == Mark::Unknown {
                self.untried.add(near);
            }
        });
        self.harmless.forget();
        self.keys_are_due = true;
    }
}
