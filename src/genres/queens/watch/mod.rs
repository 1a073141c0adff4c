//! A search as the page shows it: its steps and the solutions found.

mod gallery;
#[cfg(test)]
mod tests;

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
    task::Poll,
};

use super::{
    Board, Order, Reason, Steps, Strategy,
    play::{Draft, clashes},
    square::Square,
};
use crate::{
    Kind, Mark, Step,
    base::{
        lab::{Chooser, Inspect, Stack, Steer},
        solver::Solver,
    },
};
pub(crate) use gallery::Gallery;

#[derive(Clone)]
pub(crate) struct Watched {
    draft: Rc<Draft>,
    /// `None` if the draft's queens clash. Its only step is then to name two of them.
    steps: Option<Steps>,
    backtracks: bool,
    /// Shared by all clones, so that going back forgets no solution.
    gallery: Rc<RefCell<Gallery>>,
    position: u64,
}

impl Watched {
    #[cfg(test)]
    pub(crate) fn new(draft: Draft, strategy: Strategy) -> Self {
        Self::in_order(draft, strategy, Order::default())
    }

    /// Only the strategies that look ahead heed the order.
    pub(crate) fn in_order(draft: Draft, strategy: Strategy, order: Order) -> Self {
        let start =
            |board: Board| board.steps_in_order(strategy, order).or_else(|_| board.steps(strategy));
        Self {
            steps: draft.board().and_then(start).ok(),
            backtracks: !matches!(strategy, Strategy::Repair { .. }),
            gallery: Rc::new(RefCell::new(Gallery::new(draft.size()))),
            draft: Rc::new(draft),
            position: 0,
        }
    }

    pub(crate) fn gallery(&self) -> Ref<'_, Gallery> {
        self.gallery.borrow()
    }

    /// The queens that attack each other at this step.
    pub(crate) fn clashes(&self) -> Vec<(Square, Square)> {
        let queens = self.steps.as_ref().map_or_else(|| self.draft.queens(), Steps::queens);
        clashes(&queens, self.draft.size())
    }

    #[inline]
    fn poll_with(
        &mut self,
        next: impl FnOnce(&mut Steps) -> Option<Step<Reason>>,
    ) -> Poll<Option<Step<Reason>>> {
        let Some(steps) = &mut self.steps else { return Poll::Ready(self.refuse()) };
        let step = next(steps);
        if let Some(step) = &step {
            self.position += 1;
            if step.kind == Kind::Solution {
                self.gallery.borrow_mut().add(self.position, steps);
            }
        }
        Poll::Ready(step)
    }

    #[cold]
    fn refuse(&mut self) -> Option<Step<Reason>> {
        let is_first = std::mem::replace(&mut self.position, 1) == 0;
        let &(by, queen) = self.clashes().first().filter(|_| is_first)?;
        Some(Reason::fixed_queens_clash(queen, by))
    }
}

impl Solver for Watched {
    type Reason = Reason;

    fn size(&self) -> (usize, usize) {
        (self.draft.size(), self.draft.size())
    }

    fn starting_marks(&self) -> Vec<Mark> {
        self.draft.marks().to_vec()
    }

    #[inline]
    fn poll(&mut self) -> Poll<Option<Step<Reason>>> {
        self.poll_with(Steps::next)
    }

    #[inline]
    fn skip_conflicts(&mut self, most: u64) -> u64 {
        let skipped = self.steps.as_mut().map_or(0, |steps| steps.skip_conflicts(most));
        self.position += skipped;
        skipped
    }

    fn backtracks(&self) -> bool {
        self.backtracks
    }

    fn polls_per_slice(&self) -> u32 {
        self.steps.as_ref().map_or(1, Steps::per_slice)
    }

    fn footprint(&self) -> usize {
        self.steps.as_ref().map_or(0, Steps::footprint) + size_of::<Self>()
    }
}

impl Steer for Watched {
    fn poll_steered(&mut self, choose: Chooser) -> Poll<Option<Step<Reason>>> {
        self.poll_with(|steps| steps.next_steered(choose))
    }
}

impl Inspect for Watched {
    fn stack(&self, step: &Step<Reason>) -> Stack {
        self.steps.as_ref().map_or_else(|| Stack::of_line(step), |steps| steps.stack(step))
    }
}
