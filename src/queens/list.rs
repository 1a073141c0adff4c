//! Every solution, in the order in which the textbook search finds them, but without its steps.
//!
//! The last rows are searched with bit masks. Higher up, where one bad queen can waste years, a
//! queen is kept only once the completion search has shown that some solution goes on from it.

use super::{Board, board::WATCH_LIMIT, shading::Shading, solve::CompletionJob, square::Square};
use crate::{Error, Mark, base::job::Job};

/// How many rows the masks can exhaust in about the time that one completion search takes.
const BLIND_ROWS: usize = 12;

/// An iterator over a board's solutions. Made by [`Board::solutions`].
#[derive(Clone, Debug)]
pub struct Solutions {
    /// The board with every fixed queen's attacks shaded.
    start: Shading,
    /// For each row, the columns that the board itself leaves open.
    open: Vec<u64>,
    rows: Vec<Row>,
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
        Ok(Solutions { start, open, rows })
    }
}

impl Solutions {
    fn can_be_completed(&self) -> bool {
        let mut shading = self.start.clone();
        for (index, row) in self.rows.iter().enumerate() {
            let queen = Square::new(index, row.queen);
            if shading.mark(queen) == Mark::Empty {
                shading.place(queen);
            }
        }
        CompletionJob::new(shading).finish().is_some()
    }
}

impl Iterator for Solutions {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        loop {
            let placed = self.rows.len();
            let row = self.rows.last_mut()?;
            if row.untried == 0 {
                self.rows.pop();
                continue;
            }
            row.queen = row.untried.trailing_zeros() as usize;
            let bit = 1 << row.queen;
            row.untried ^= bit;
            let Some(open) = self.open.get(placed) else {
                return Some(self.rows.iter().map(|row| row.queen).collect());
            };
            let columns = row.columns | bit;
            let (rising, falling) = ((row.rising | bit) >> 1, (row.falling | bit) << 1);
            let untried = open & !(columns | rising | falling);
            let is_blind = self.open.len() - placed <= BLIND_ROWS;
            if untried != 0 && (is_blind || self.can_be_completed()) {
                self.rows.push(Row { columns, rising, falling, untried, queen: 0 });
            }
        }
    }
}

impl std::iter::FusedIterator for Solutions {}
