//! "Am I right so far?": whether the marks can still be completed, and if not, since when.

use serde::Serialize;

use super::history::{Extent, Game};
use crate::{
    Verdict,
    base::job::{AnyJob, Job},
    genre::Genre,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "standing", content = "rewind", rename_all = "lowercase")]
pub(crate) enum Standing {
    Right,
    /// Undoing this many moves leaves a board that is right. `None` if the history is too short.
    Wrong(Option<usize>),
    /// The clues alone have no solution.
    Impossible,
}

pub(crate) struct CheckJob<G: Genre> {
    game: Game<G>,
    solving: AnyJob<Verdict<G::Solution>>,
    /// `None` while `solving` is still at work on the clues alone.
    undone: Option<usize>,
}

impl<G: Genre> CheckJob<G> {
    pub(crate) fn new(game: Game<G>) -> Self {
        Self { solving: game.draft.without_marks().solve(), game, undone: None }
    }

    fn agrees_with(&self, solution: &G::Solution) -> bool {
        let puzzle = &self.game.draft;
        let fits = |(slot, right)| {
            puzzle.is_locked(slot) || [puzzle.choices(slot)[0], right].contains(&puzzle.mark(slot))
        };
        puzzle.marks_of(solution).into_iter().enumerate().all(fits)
    }

    /// Gives false when there is no move left to take back.
    fn take_back(&mut self) -> bool {
        let possible = self.game.next_undo() == Some(Extent::Marks);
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

impl<G: Genre> Job for CheckJob<G> {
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
        self.solving = self.game.draft.solve();
        None
    }

    fn progress(&self) -> f64 {
        self.solving.progress()
    }
}
