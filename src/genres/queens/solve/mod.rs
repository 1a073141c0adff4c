//! One solution: by formula on an empty board, and by search on any other.

mod complete;
mod matching;
mod restarts;
mod weighing;

pub(crate) use complete::CompletionJob;

use super::{Board, shading::Shading};
use crate::{Error, base::job::Job};

impl Board {
    /// One solution, or `None` if there is none. An empty board takes linear time and memory.
    ///
    /// ```
    /// use gridtrace::queens::Board;
    ///
    /// assert_eq!(Board::parse("..Q./..../..../....")?.solve(), Some(vec![2, 0, 3, 1]));
    /// assert_eq!(Board::new(3)?.solve(), None);
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    pub fn solve(&self) -> Option<Vec<usize>> {
        SolveJob::new(self).finish()
    }

    /// As [`solve`](Self::solve), for as long as `keep_going` says so.
    ///
    /// ```
    /// let board = gridtrace::queens::Board::parse("..Q./..../..../....")?;
    /// assert_eq!(board.solve_while(|| true)?, board.solve());
    /// assert!(board.solve_while(|| false).unwrap_err().is_stopped());
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it was [stopped](Error::is_stopped).
    pub fn solve_while(
        &self,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Option<Vec<usize>>, Error> {
        SolveJob::new(self).finish_while(|_| keep_going())
    }
}

pub(crate) enum SolveJob {
    Formula(usize),
    Search(Box<CompletionJob>),
}

impl SolveJob {
    pub(crate) fn new(board: &Board) -> Self {
        match board.size() {
            size @ 4.. if board.is_plain() => Self::Formula(size),
            _ => Self::Search(Box::new(CompletionJob::new(Shading::shaded(board)))),
        }
    }
}

impl Job for SolveJob {
    type Output = Option<Vec<usize>>;

    fn advance(&mut self) -> Option<Self::Output> {
        match self {
            Self::Formula(size) => Some(Some(staircases(*size))),
            Self::Search(search) => search.advance(),
        }
    }

    fn progress(&self) -> f64 {
        0.0
    }
}

/// Two staircases of knight's moves, on the odd columns and then the even ones. They share a
/// diagonal only when N leaves 2 or 3 on division by 6, and then moving three queens mends it.
fn staircases(size: usize) -> Vec<usize> {
    let mut odd: Vec<usize> = (1..size).step_by(2).collect();
    let mut even: Vec<usize> = (0..size).step_by(2).collect();
    match size % 6 {
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    odd.append(&mut even);
    odd
}
