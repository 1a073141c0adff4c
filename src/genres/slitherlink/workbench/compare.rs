//! What all the solutions of an ambiguous puzzle have in common.
//!
//! For each edge and cell in turn, one search looks for a solution that differs there from the
//! first. Most are spared that, because a solution already seen differs there, or one that is a few
//! flipped cells away from it.

use super::shared::share_done;
use crate::{
    Place,
    base::job::Job,
    slitherlink::{
        Puzzle, Solution,
        exact::{FUEL_PER_SLICE, LoopSearch, Outcome},
        geometry::{
            grid::{Cell, Edge},
            shape::Shape,
        },
    },
};

/// The differences among the solutions seen so far.
#[derive(Clone)]
pub(super) struct Survey<G: Shape> {
    pub(super) puzzle: Puzzle<G>,
    pub(super) first: Solution<G>,
    pub(super) cell_varies: Vec<bool>,
    pub(super) edge_varies: Vec<bool>,
    /// For each cell, a bit for each number of lines that it has been seen with.
    pub(super) counts: Vec<u16>,
}

impl<G: Shape> Survey<G> {
    /// Records a cell of a solution, and its sides.
    fn note(&mut self, solution: &Solution<G>, cell: Cell) {
        let grid = &self.puzzle.grid;
        self.cell_varies[cell] |= solution.inside[cell] != self.first.inside[cell];
        let mut lines = 0;
        for edge in grid.sides(cell) {
            let line = solution.has_line(edge);
            lines += u8::from(line);
            self.edge_varies[edge] |= line != self.first.has_line(edge);
        }
        self.counts[cell] |= 1 << lines;
    }
}

pub(super) struct CompareJob<G: Shape> {
    survey: Survey<G>,
    search: LoopSearch<G>,
    /// The solution seen last.
    latest: Solution<G>,
    /// Cells of `latest` that are still to be recorded, and then flipped if that shows anything new.
    fresh: Vec<Cell>,
    /// The edges and then the cells before this one are settled.
    next: usize,
}

impl<G: Shape> CompareJob<G> {
    pub(super) fn new(puzzle: &Puzzle<G>, first: Solution<G>, second: Solution<G>) -> Self {
        let grid = puzzle.grid.clone();
        let mut search = LoopSearch::new(puzzle);
        search.prefer(&first);
        let survey = Survey {
            puzzle: puzzle.clone(),
            cell_varies: vec![false; grid.cell_count()],
            edge_varies: vec![false; grid.edge_count()],
            counts: grid.cells().map(|cell| 1 << first.lines_round(cell)).collect(),
            first,
        };
        Self { survey, search, latest: second, fresh: grid.cells().collect(), next: 0 }
    }

    fn question_count(&self) -> usize {
        self.survey.edge_varies.len() + self.survey.cell_varies.len()
    }

    /// The next place, and its value in the first solution, unless it is known to vary.
    fn question(&self) -> Option<(Place, bool)> {
        let Survey { first, cell_varies, edge_varies, .. } = &self.survey;
        if let Some(cell) = self.next.checked_sub(edge_varies.len()) {
            let cell = Cell(cell as u32);
            (!cell_varies[cell]).then(|| (first.grid.cell_place(cell), first.inside[cell]))
        } else {
            let edge = Edge(self.next as u32);
            (!edge_varies[edge]).then(|| (first.grid.edge_place(edge), first.has_line(edge)))
        }
    }

    /// Records the fresh cells, flipping those that can be. Gives the work done.
    fn absorb(&mut self) -> u64 {
        let grid = self.latest.grid.clone();
        self.fresh.iter().for_each(|&cell| self.survey.note(&self.latest, cell));
        let mut work = 0;
        while let Some(cell) = self.fresh.pop() {
            work += 4;
            let is_news = !self.survey.cell_varies[cell]
                || grid.sides(cell).any(|edge| !self.survey.edge_varies[edge]);
            if is_news && self.latest.try_flip(cell, &self.survey.puzzle) {
                for near in grid.neighbourhood(cell) {
                    self.survey.note(&self.latest, near);
                    self.fresh.push(near);
                }
            }
        }
        work
    }
}

impl<G: Shape> Job for CompareJob<G> {
    type Output = Survey<G>;

    fn advance(&mut self) -> Option<Survey<G>> {
        let mut fuel = FUEL_PER_SLICE;
        while self.next < self.question_count() {
            fuel = fuel.checked_sub(self.absorb() + 1)?;
            if let Some((place, usual)) = self.question() {
                self.search.assume(place, !usual);
                match self.search.run(&mut fuel) {
                    Outcome::Paused => return None,
                    Outcome::Exhausted => {}
                    Outcome::Found(solution) => {
                        let grid = solution.grid.clone();
                        let changed =
                            |&cell: &Cell| solution.inside[cell] != self.latest.inside[cell];
                        self.fresh.extend(
                            grid.cells().filter(changed).flat_map(|cell| grid.neighbourhood(cell)),
                        );
                        self.latest = solution;
                        continue;
                    }
                }
            }
            self.next += 1;
        }
        Some(self.survey.clone())
    }

    fn progress(&self) -> f64 {
        share_done(self.question_count() - self.next, self.question_count())
    }
}
