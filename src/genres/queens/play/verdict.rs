//! Whether a board has no solution, one, or more than one.

use super::Draft;
use crate::{
    Mark, Verdict,
    base::job::Job,
    queens::{shading::Shading, solve::CompletionJob, square::Square},
};

/// A second solution first differs from the one found in some row, so each row is tried in turn.
pub(crate) struct VerdictJob {
    /// With the first solution's queens in the rows that have been tried.
    draft: Draft,
    first: Option<Vec<usize>>,
    /// That solution's queens which are still to be moved, from the bottom up.
    untried: Vec<Square>,
    /// `None` if queens clash.
    search: Option<CompletionJob>,
}

fn search_on(draft: &Draft) -> Option<CompletionJob> {
    draft.board().ok().map(|board| CompletionJob::new(Shading::shaded(&board)))
}

impl VerdictJob {
    pub(crate) fn new(draft: Draft) -> Self {
        Self { search: search_on(&draft), draft, first: None, untried: Vec::new() }
    }
}

impl Job for VerdictJob {
    type Output = Verdict<Vec<usize>>;

    fn advance(&mut self) -> Option<Self::Output> {
        let Some(search) = &mut self.search else { return Some(Verdict::None) };
        let first = match (search.advance()?, self.first.take()) {
            (None, None) => return Some(Verdict::None),
            (Some(second), Some(first)) => return Some(Verdict::Multiple(first, second)),
            (None, Some(first)) => first,
            (Some(first), None) => {
                let queens = first.iter().enumerate().map(|(row, &col)| Square::new(row, col));
                let given = self.draft.queens();
                self.untried = queens.rev().filter(|queen| !given.contains(queen)).collect();
                first
            }
        };
        let Some(queen) = self.untried.pop() else { return Some(Verdict::Unique(first)) };
        self.draft.set(queen, Mark::Blocked);
        (self.search, self.first) = (search_on(&self.draft), Some(first));
        self.draft.set(queen, Mark::Queen);
        None
    }

    /// The searches cannot tell how far they have to go.
    fn progress(&self) -> f64 {
        0.0
    }
}
