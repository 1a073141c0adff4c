//! "Am I right so far?": whether the marks can still be completed, and if not, since when.

use serde::Serialize;

use super::history::{Game, Reach};
use crate::{
    Mark, Verdict,
    base::job::Job,
    slitherlink::{
        Solution,
        exact::SolveJob,
        geometry::{grid::Grid, shape::Shape},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "standing", content = "rewind", rename_all = "lowercase")]
pub(crate) enum Standing {
    Right,
    /// Undoing this many moves leaves a board that is right. `None` if the history is too short.
    Wrong(Option<usize>),
    /// The clues alone have no solution.
    Impossible,
}

pub(crate) struct CheckJob<G: Shape = Grid> {
    game: Game<G>,
    solving: SolveJob<G>,
    /// `None` while `solving` is still at work on the clues alone.
    undone: Option<usize>,
}

impl<G: Shape> CheckJob<G> {
    pub(crate) fn new(game: Game<G>) -> Self {
        Self { solving: SolveJob::new(&game.draft.clues_only()), game, undone: None }
    }

    fn agrees_with(&self, solution: &Solution<G>) -> bool {
        let puzzle = &self.game.draft;
        let wrong_shade = |cell| if solution.inside[cell] { Mark::Outside } else { Mark::Inside };
        let wrong_edge = |edge| if solution.has_line(edge) { Mark::Cross } else { Mark::Line };
        puzzle.grid.cells().all(|cell| puzzle.shades[cell] != wrong_shade(cell))
            && puzzle.grid.edges().all(|edge| puzzle.edges[edge] != wrong_edge(edge))
    }

    /// Gives false when there is no move left to take back.
    fn take_back(&mut self) -> bool {
        let possible = self.game.next_undo() == Some(Reach::Marks);
        if possible {
            self.game.undo();
            self.undone = Some(self.undone.unwrap_or(0) + 1);
        }
        possible
    }

    fn right_again(&self) -> Standing {
        match self.undone {
            None | Some(0) => Standing::Right,
            undone => Standing::Wrong(undone),
        }
    }
}

impl<G: Shape> Job for CheckJob<G> {
    type Output = Standing;

    fn advance(&mut self) -> Option<Standing> {
        match (self.solving.advance()?, self.undone) {
            (Verdict::None, None) => return Some(Standing::Impossible),
            (Verdict::Unique(solution), None) => {
                while !self.agrees_with(&solution) {
                    if !self.take_back() {
                        return Some(Standing::Wrong(None));
                    }
                }
                return Some(self.right_again());
            }
            // With several solutions there is none to compare with, so each position is solved.
            (Verdict::Multiple(..), None) => self.undone = Some(0),
            (Verdict::None, Some(_)) => {
                if !self.take_back() {
                    return Some(Standing::Wrong(None));
                }
            }
            (_, Some(_)) => return Some(self.right_again()),
        }
        self.solving = SolveJob::new(&self.game.draft);
        None
    }

    fn progress(&self) -> f64 {
        self.solving.progress()
    }
}
