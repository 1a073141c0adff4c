//! The strategies that can be watched, behind one iterator.

mod arcs;
mod forward;
mod reason;
mod repair;
mod textbook;

use std::iter::FusedIterator;

use super::{Board, board::WATCH_LIMIT, square::Square};
use crate::{
    Error, Step,
    base::lab::{Chooser, Stack},
};
use forward::Forward;
pub use forward::Order;
pub use reason::Reason;
use repair::Repair;
use textbook::Textbook;

/// A way to look for solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Backtracking down the rows, trying columns from the left. Finds every solution.
    #[default]
    Textbook,
    /// Forward checking on the row or column with the fewest squares left. Finds every solution.
    Forward,
    /// Min-conflicts. Stops at one solution, or gives up: it cannot prove that there is none.
    Repair {
        /// The same seed always gives the same steps.
        seed: u64,
    },
    /// Forward checking that also keeps rows and columns arc consistent. Finds every solution.
    Arcs,
}

impl Strategy {
    /// Only repair uses the seed.
    pub(crate) fn named(name: &str, seed: u64) -> Result<Self, Error> {
        match name {
            "textbook" => Ok(Strategy::Textbook),
            "forward" => Ok(Strategy::Forward),
            "arcs" => Ok(Strategy::Arcs),
            "repair" => Ok(Strategy::Repair { seed }),
            _ => Err(message!("queens.unknown-strategy", name = name).into()),
        }
    }
}

/// A search in progress, as an iterator of its steps. Made by [`Board::steps`].
#[derive(Clone, Debug)]
pub struct Steps {
    board: Board,
    search: Search,
}

#[derive(Clone, Debug)]
enum Search {
    Textbook(Textbook),
    Forward(Forward),
    Repair(Repair),
}

impl Board {
    /// The steps of a search, made one at a time as they are asked for. N may be up to 64.
    ///
    /// ```
    /// use gridtrace::{Kind, queens::{Board, Strategy}};
    ///
    /// let steps = Board::new(8)?.steps(Strategy::Textbook)?;
    /// assert_eq!(steps.filter(|step| step.kind() == Kind::Solution).count(), 92);
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    pub fn steps(&self, strategy: Strategy) -> Result<Steps, Error> {
        self.within(WATCH_LIMIT, "queens.watch-limit")?;
        let search = match strategy {
            Strategy::Textbook => Search::Textbook(Textbook::new(self)),
            Strategy::Forward => Search::Forward(Forward::new(self, false)),
            Strategy::Arcs => Search::Forward(Forward::new(self, true)),
            Strategy::Repair { seed } => Search::Repair(Repair::new(self, seed)),
        };
        Ok(Steps { board: self.clone(), search })
    }

    /// As [`Board::steps`], with the order in which [`Strategy::Forward`] or [`Strategy::Arcs`]
    /// fills the board. Any other strategy is an error.
    ///
    /// ```
    /// use gridtrace::{Kind, queens::{Board, Order, Strategy}};
    ///
    /// let steps = Board::new(8)?.steps_in_order(Strategy::Arcs, Order::Rows)?;
    /// assert_eq!(steps.filter(|step| step.kind() == Kind::Solution).count(), 92);
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    pub fn steps_in_order(&self, strategy: Strategy, order: Order) -> Result<Steps, Error> {
        let mut steps = self.steps(strategy)?;
        let Search::Forward(search) = &mut steps.search else {
            return Err(message!("queens.no-order").into());
        };
        search.order = order;
        Ok(steps)
    }

    /// In the strategy's own order, unless one is given.
    pub(super) fn steps_in_any_order(
        &self,
        strategy: Strategy,
        order: Option<Order>,
    ) -> Result<Steps, Error> {
        order.map_or_else(|| self.steps(strategy), |order| self.steps_in_order(strategy, order))
    }
}

impl Iterator for Steps {
    type Item = Step<Reason>;

    #[inline]
    fn next(&mut self) -> Option<Step<Reason>> {
        match &mut self.search {
            Search::Textbook(search) => search.step(&self.board),
            Search::Forward(search) => search.step(None),
            Search::Repair(search) => search.step(&self.board),
        }
    }
}

impl FusedIterator for Steps {}

impl Steps {
    /// Every queen that stands, in no particular order.
    pub(super) fn queens(&self) -> Vec<Square> {
        match &self.search {
            Search::Textbook(search) => search.queens(self.board.size()),
            Search::Forward(search) => search.queens(),
            Search::Repair(search) => search.queens(),
        }
    }

    /// The next step, with a person's guess. Repair has none to offer.
    pub(super) fn next_steered(&mut self, choose: Chooser) -> Option<Step<Reason>> {
        match &mut self.search {
            Search::Textbook(search) => search.step_steered(&self.board, choose),
            Search::Forward(search) => search.step(Some(choose)),
            Search::Repair(search) => search.step(&self.board),
        }
    }

    pub(super) fn stack(&self, step: &Step<Reason>) -> Stack {
        match &self.search {
            Search::Textbook(search) => search.stack(step, self.board.size()),
            Search::Forward(_) | Search::Repair(_) => Stack::of_line(step),
        }
    }

    /// Takes up to `most` steps that only reject a square, and gives how many.
    #[inline]
    pub(super) fn skip_conflicts(&mut self, most: u64) -> u64 {
        match &mut self.search {
            Search::Textbook(search) => search.skip_attacked(most, self.board.size()),
            Search::Forward(_) | Search::Repair(_) => 0,
        }
    }

    /// How many steps fit well within a millisecond.
    pub(super) fn per_slice(&self) -> u32 {
        match self.search {
            Search::Textbook(_) => 10_000,
            Search::Forward(_) | Search::Repair(_) => 200,
        }
    }

    /// Roughly how many bytes a clone holds on the heap.
    pub(super) fn footprint(&self) -> usize {
        let size = self.board.size();
        let per_square = if matches!(self.search, Search::Forward(_)) { 6 } else { 1 };
        size * (32 + per_square * size)
    }
}
