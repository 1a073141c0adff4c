//! A board's size, fixed queens and blocked squares. No two fixed queens attack each other.

use super::{
    formats::{self, Setup},
    square::Square,
};
use crate::{Error, Mark, base::message::Message};

const SIZE_LIMIT: usize = 1_000_000;
/// The largest board with marks: as many squares as the longest text has characters.
const MARKED_LIMIT: usize = 2048;
/// The largest board whose search can be watched, or whose solutions can be listed.
pub(crate) const WATCH_LIMIT: usize = 64;

/// An N×N board, perhaps with queens that every solution keeps and squares that none may use.
///
/// ```
/// use gridtrace::queens::Board;
///
/// assert_eq!(Board::parse("8")?, Board::new(8)?);
/// assert_eq!(Board::parse(".Q..\n....\n...x\n....")?.size(), 4);
/// # Ok::<(), gridtrace::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: usize,
    /// `Empty`, `Queen` or `Blocked` for each square; no marks at all if every square is empty.
    marks: Vec<Mark>,
}

impl Board {
    /// An empty board of `size` rows and columns, from 1 to 1,000,000.
    pub fn new(size: usize) -> Result<Self, Error> {
        match size {
            0 => Err(message!("queens.size-zero").into()),
            1..=SIZE_LIMIT => Ok(Self { size, marks: Vec::new() }),
            _ => Err(message!("queens.size-limit", limit = SIZE_LIMIT).into()),
        }
    }

    /// Reads a number N, or N rows of `.`, `Q` (a fixed queen) and `x` (a blocked square).
    ///
    /// Rows end at a line break or `/`. Spaces and blank lines are ignored. Fixed queens that
    /// attack each other are an error, which names them. It also reads a list of rows, a 0/1
    /// matrix, a list of columns, FEN and the page's links, and of several boards the first.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_setup(&formats::read(text)?.0)
    }

    pub(crate) fn from_setup(setup: &Setup) -> Result<Self, Error> {
        let empty = Self::new(setup.size)?;
        if setup.marks.is_empty() {
            return Ok(empty);
        }
        empty.within(MARKED_LIMIT, "queens.marked-limit")?;
        Self::with_marks(setup.size, setup.all_marks())
    }

    pub(crate) fn with_marks(size: usize, marks: Vec<Mark>) -> Result<Self, Error> {
        if marks.iter().all(|&mark| mark == Mark::Empty) {
            return Self::new(size);
        }
        let board = Self { size, marks };
        let mut earlier: Vec<Square> = Vec::new();
        for queen in board.fixed_queens() {
            if let Some(&other) = earlier.iter().find(|other| other.attacks(queen)) {
                return Err(clash(other, queen).into());
            }
            earlier.push(queen);
        }
        Ok(board)
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether no queen is fixed and no square blocked.
    pub(crate) fn is_plain(&self) -> bool {
        self.marks.is_empty()
    }

    pub(super) fn mark(&self, square: Square) -> Mark {
        self.marks.get(square.index(self.size)).copied().unwrap_or(Mark::Empty)
    }

    pub(super) fn fixed_queens(&self) -> impl Iterator<Item = Square> {
        Square::all(self.size).filter(|&square| self.mark(square) == Mark::Queen)
    }

    /// The rows that have no fixed queen, from the top.
    pub(super) fn open_rows(&self) -> Vec<usize> {
        let mut rows: Vec<usize> = (0..self.size).collect();
        self.fixed_queens().for_each(|queen| rows.retain(|&row| row != queen.row()));
        rows
    }

    /// Whether a queen on each row's column keeps every fixed queen and avoids every block.
    #[cfg(feature = "cli")]
    pub(super) fn allows(&self, columns: &[usize]) -> bool {
        let is_open = |(row, &col)| self.mark(Square::new(row, col)) != Mark::Blocked;
        columns.iter().enumerate().all(is_open)
            && self.fixed_queens().all(|queen| columns[queen.row()] == queen.col())
    }

    /// What to say once it is proved.
    pub(crate) fn no_solution(&self) -> Message {
        let key = if self.is_plain() { "queens.no-solution" } else { "queens.no-completion" };
        message!(key, size = self.size)
    }

    /// Refuses a board larger than `limit`, with the sentence that `key` names.
    pub(super) fn within(&self, limit: usize, key: &'static str) -> Result<(), Error> {
        if self.size > limit {
            return Err(message!(key, size = self.size, limit = limit).into());
        }
        Ok(())
    }

    /// As [`Board::parse`] reads it: N if the board is empty, or else its rows.
    #[cfg(feature = "cli")]
    pub(crate) fn on_one_line(&self) -> String {
        if self.is_plain() {
            return self.size.to_string();
        }
        let rows =
            self.marks.chunks(self.size).map(|row| row.iter().copied().map(symbol).collect());
        rows.collect::<Vec<String>>().join("/")
    }
}

pub(super) fn symbol(mark: Mark) -> char {
    match mark {
        Mark::Queen => 'Q',
        Mark::Blocked => 'x',
        _ => '.',
    }
}

/// Names two queens that attack each other.
pub(crate) fn clash(first: Square, second: Square) -> Message {
    let line = first.shared_line(second);
    message!("queens.clash", first = first.name(), second = second.name(), line = line)
}
