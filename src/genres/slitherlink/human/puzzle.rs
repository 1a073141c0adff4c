//! A Slitherlink as hints, grades and exercises see it.

use super::{argument::line_if, deducer::Deducer};
use crate::{
    Mark, Place,
    reasoning::Deducible,
    slitherlink::{
        Puzzle, Solution, board::state::Board, check::is_solved, exact::SolveJob,
        geometry::shape::Shape,
    },
};

impl<G: Shape> Deducible for Puzzle<G> {
    type Board = Board<G>;
    type Deducer = Deducer<G>;
    type Solution = Solution<G>;
    type SolveJob = SolveJob<G>;

    fn board(&self) -> Board<G> {
        Board::new(self)
    }

    fn clues_only(&self) -> Self {
        Puzzle::clues_only(self)
    }

    fn set_mark(&mut self, place: Place, mark: Mark) {
        if let Some(edge) = self.grid.edge_at(place) {
            self.edges[edge] = mark;
        }
    }

    fn solve_job(&self) -> SolveJob<G> {
        SolveJob::new(self)
    }

    fn is_solved(&self) -> bool {
        is_solved(self)
    }

    fn mark_in(solution: &Solution<G>, place: Place) -> Mark {
        line_if(solution.grid.edge_at(place).is_some_and(|edge| solution.has_line(edge)))
    }

    fn mistakes(&self, solution: &Solution<G>) -> Vec<Place> {
        let Self { grid, edges, shades, .. } = self;
        let edges = grid.edges().filter(|&edge| edges[edge] == line_if(!solution.has_line(edge)));
        let wrong_shade = |cell| if solution.inside[cell] { Mark::Outside } else { Mark::Inside };
        let cells = grid.cells().filter(|&cell| shades[cell] == wrong_shade(cell));
        edges.map(|edge| grid.edge_place(edge)).chain(cells.map(|at| grid.cell_place(at))).collect()
    }

    fn clue_places(&self) -> Vec<Place> {
        let clues = self.grid.cells().filter(|&cell| self.required_lines(cell).is_some());
        clues.map(|cell| self.grid.cell_place(cell)).collect()
    }
}
