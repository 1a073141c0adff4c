//! The clue to add to an ambiguous puzzle: of those tried, the one that settles most of the board.

use super::{
    analysis::{Analysis, Suggestion},
    compare::Survey,
    shared::share_done,
};
use crate::{
    Mark, Verdict,
    base::job::Job,
    slitherlink::{
        Puzzle, Solution,
        exact::SolveJob,
        geometry::{
            grid::{Cell, Edge},
            shape::Shape,
        },
        puzzle::Clue,
    },
};

/// The number of clues that are tried, times the cells of the board, is about this.
const EFFORT: usize = 40_000;
const FEWEST_TRIALS: usize = 8;

pub(super) struct NarrowJob<G: Shape> {
    survey: Survey<G>,
    /// The puzzle, with the edges that all its solutions share drawn in.
    inked: Puzzle<G>,
    /// The last is on trial.
    candidates: Vec<(Cell, u8)>,
    total: usize,
    /// Whether the candidates are known to fit a solution. If not, each is solved to the end.
    witnessed: bool,
    trial: Option<SolveJob<G>>,
    best: Option<(f64, Suggestion)>,
}

impl<G: Shape> NarrowJob<G> {
    /// With a `wanted` solution, only the clues that it meets are tried.
    pub(super) fn new(survey: Survey<G>, wanted: Option<&Solution<G>>) -> Self {
        let (mut inked, grid) = (survey.puzzle.clone(), survey.puzzle.grid.clone());
        for (edge, mark) in grid.edges().zip(survey.first.edges()) {
            if !survey.edge_varies[edge] {
                inked.edges[edge] = mark;
            }
        }
        let is_open = |&cell: &Cell| {
            inked.required_lines(cell).is_none()
                && grid.sides(cell).any(|edge| survey.edge_varies[edge])
        };
        let most = |cell| grid.sides(cell).len() as u8;
        let clues = grid
            .cells()
            .filter(is_open)
            .flat_map(|cell| (0..=most(cell)).map(move |lines| (cell, lines)));
        let fits =
            |&(cell, lines): &(Cell, u8)| wanted.is_none_or(|w| w.lines_round(cell) == lines);
        let seen = |&(cell, lines): &(Cell, u8)| survey.counts[cell] >> lines & 1 == 1;
        // A line on every side would make any board unique, and no puzzle.
        let telling = |clue: &(Cell, u8)| match wanted {
            Some(_) => fits(clue) && survey.counts[clue.0] != 1 << clue.1,
            None => seen(clue) && clue.1 < most(clue.0) && survey.counts[clue.0].count_ones() > 1,
        };
        let mut candidates: Vec<_> = clues.clone().filter(telling).collect();
        let witnessed = !candidates.is_empty();
        if witnessed {
            let trials = (EFFORT / grid.cell_count()).max(FEWEST_TRIALS);
            candidates =
                candidates.iter().copied().step_by(candidates.len().div_ceil(trials)).collect();
        } else if wanted.is_none() {
            // The solutions seen have the same numbers, but one that was not seen may differ.
            candidates.extend(clues.filter(|clue| !seen(clue)));
        }
        Self {
            total: candidates.len(),
            survey,
            inked,
            candidates,
            witnessed,
            trial: None,
            best: None,
        }
    }

    fn analysis(&self) -> Analysis {
        let grid = &self.inked.grid;
        let marked = |mark| {
            let edges = grid.edges().filter(|&edge: &Edge| self.inked.edges[edge] == mark);
            edges.map(|edge| grid.edge_place(edge)).collect()
        };
        let undecided = grid.cells().filter(|&cell| self.survey.cell_varies[cell]);
        Analysis::Multiple {
            lines: marked(Mark::Line),
            crosses: marked(Mark::Cross),
            undecided: undecided.map(|cell| grid.cell_place(cell)).collect(),
            suggestion: self.best.map(|(_, suggestion)| suggestion),
        }
    }
}

impl<G: Shape> Job for NarrowJob<G> {
    type Output = Analysis;

    fn advance(&mut self) -> Option<Analysis> {
        let Some(&(cell, clue)) = self.candidates.last() else { return Some(self.analysis()) };
        let solving = self.trial.get_or_insert_with(|| {
            let mut narrowed = self.inked.clone();
            narrowed.clues[cell] = Clue::Count(clue);
            SolveJob::new(&narrowed)
        });
        let settled = match solving.advance() {
            None if !self.witnessed => return None,
            None | Some(Verdict::Multiple(..)) => Some(solving.progress()),
            Some(Verdict::None) => None,
            Some(Verdict::Unique(_)) => {
                self.candidates.clear();
                Some(f64::INFINITY)
            }
        };
        if let Some(settled) = settled
            && self.best.is_none_or(|(best, _)| settled > best)
        {
            self.best =
                Some((settled, Suggestion { cell: self.inked.grid.cell_place(cell), clue }));
        }
        self.trial = None;
        self.candidates.pop();
        None
    }

    fn progress(&self) -> f64 {
        share_done(self.candidates.len(), self.total)
    }
}
