//! Every solution, in the order in which the textbook search finds them, but without its steps.
//!
//! The last rows are searched with bit masks. Higher up, where one bad queen can waste years, a
//! queen is kept only once the completion search has shown that some solution goes on from it.

use std::task::Poll;

use super::{Board, board::WATCH_LIMIT, shading::Shading, solve::CompletionJob, square::Square};
use crate::{
    Error, Mark,
    base::job::{Job, poll_while},
};

/// How many rows the masks can exhaust in about the time that one completion search takes.
const BLIND_ROWS: usize = 12;
const MOVES_PER_SLICE: u32 = 100_000;

/// An iterator over a board's solutions. Made by [`Board::solutions`].
#[derive(Clone, Debug)]
pub struct Solutions {
    /// The board with every fixed queen's attacks shaded.
    start: Shading,
    /// For each row, the columns that the board itself leaves open.
    open: Vec<u64>,
    rows: Vec<Row>,
    /// The search for a completion of the queens so far, and the row that follows if it finds one.
    check: Option<(CompletionJob, Row)>,
    /// The last completion found. It answers for every queen that it shares with the rows.
    witness: Vec<usize>,
}

/// A row being searched: what the queens above it attack, and how far it has got.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    columns: u64,
    rising: u64,
    falling: u64,
    untried: u64,
    queen: usize,
}

impl Board {
    /// Every solution in textbook order, each found as it is asked for. N may be up to 64.
    ///
    /// ```
    /// let solutions: Vec<_> = gridtrace::queens::Board::new(4)?.solutions()?.collect();
    /// assert_eq!(solutions, [[1, 3, 0, 2], [2, 0, 3, 1]]);
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    pub fn solutions(&self) -> Result<Solutions, Error> {
        self.within(WATCH_LIMIT, "queens.list-limit")?;
        let start = Shading::shaded(self);
        let open = start.row_masks(|mark| matches!(mark, Mark::Empty | Mark::Queen));
        let rows = vec![Row { untried: open[0], ..Row::default() }];
        Ok(Solutions { start, open, rows, check: None, witness: Vec::new() })
    }
}

impl Solutions {
    /// The next solution, which may be looked for as long as `keep_going` says so.
    ///
    /// ```
    /// let mut solutions = gridtrace::queens::Board::new(4)?.solutions()?;
    /// assert!(solutions.next_while(|| false).unwrap_err().is_stopped());
    /// assert_eq!(solutions.next_while(|| true)?, Some(vec![1, 3, 0, 2]));
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it was [stopped](Error::is_stopped). Another call goes on from there.
    pub fn next_while(
        &mut self,
        keep_going: impl FnMut() -> bool,
    ) -> Result<Option<Vec<usize>>, Error> {
        poll_while(|| self.poll(), keep_going)
    }

    /// The columns of the rows from the top: every solution before these has been given.
    pub(crate) fn reached(&self) -> Vec<usize> {
        self.rows.iter().map(|row| row.queen).collect()
    }

    /// Roughly how much of the search for the first `limit` solutions is done, if so many are found.
    #[cfg(feature = "cli")]
    pub(super) fn progress(&self, found: u64, limit: u64) -> f64 {
        let size = self.open.len() as f64;
        let passed = self.rows.iter().rfold(0.0, |below, row| (row.queen as f64 + below) / size);
        let settled = self.rows.len() as f64 / size;
        passed.max((found as f64 + settled) / limit as f64)
    }

    /// The next solution, `Ready(None)` at the end, or `Pending` after about a millisecond.
    pub(crate) fn poll(&mut self) -> Poll<Option<Vec<usize>>> {
        if let Some((search, next)) = &mut self.check {
            let Some(completion) = search.advance() else { return Poll::Pending };
            if let Some(witness) = completion {
                self.witness = witness;
                self.rows.push(*next);
            }
            self.check = None;
        }
        for _ in 0..MOVES_PER_SLICE {
            let placed = self.rows.len();
            let Some(row) = self.rows.last_mut() else { return Poll::Ready(None) };
            if row.untried == 0 {
                self.rows.pop();
                continue;
            }
            row.queen = row.untried.trailing_zeros() as usize;
            let bit = 1 << row.queen;
            row.untried ^= bit;
            let Some(open) = self.open.get(placed) else {
                return Poll::Ready(Some(self.reached()));
            };
            let columns = row.columns | bit;
            let (rising, falling) = ((row.rising | bit) >> 1, (row.falling | bit) << 1);
            let untried = open & !(columns | rising | falling);
            if untried == 0 {
                continue;
            }
            let next = Row { columns, rising, falling, untried, queen: 0 };
            if self.open.len() - placed > BLIND_ROWS && !self.witness.starts_with(&self.reached()) {
                self.check = Some((self.completion(), next));
                break;
            }
            self.rows.push(next);
        }
        Poll::Pending
    }

    fn completion(&self) -> CompletionJob {
        let mut shading = self.start.clone();
        for (index, row) in self.rows.iter().enumerate() {
            let queen = Square::new(index, row.queen);
            if shading.mark(queen) == Mark::Empty {
                shading.place(queen);
            }
        }
        CompletionJob::for_listing(shading)
    }
}

impl Iterator for Solutions {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        loop {
            if let Poll::Ready(solution) = self.poll() {
                return solution;
            }
        }
    }
}

impl std::iter::FusedIterator for Solutions {}
