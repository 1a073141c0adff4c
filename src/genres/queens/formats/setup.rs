//! What the readers give.

use crate::{Mark, base::message::Message, queens::square::Square};

/// The largest board on which a [`Square`] can be named.
pub(super) const SQUARE_LIMIT: usize = u16::MAX as usize;

/// A board as it was written. Its size is not yet checked, and its queens may clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) size: usize,
    /// The queens and blocked squares, in reading order.
    pub(crate) marks: Vec<(Square, Mark)>,
}

impl Setup {
    pub(super) fn empty(size: usize) -> Self {
        Self { size, marks: Vec::new() }
    }

    pub(crate) fn of_columns(columns: &[usize]) -> Self {
        let queen = |(row, &col)| (Square::new(row, col), Mark::Queen);
        Self { size: columns.len(), marks: columns.iter().enumerate().map(queen).collect() }
    }

    pub(crate) fn queens(&self) -> impl Iterator<Item = Square> {
        self.marks.iter().filter(|(_, mark)| *mark == Mark::Queen).map(|&(square, _)| square)
    }

    /// The mark of every square. Check the size first.
    pub(crate) fn all_marks(&self) -> Vec<Mark> {
        let mut all = vec![Mark::Empty; self.size * self.size];
        self.marks.iter().for_each(|&(square, mark)| all[square.index(self.size)] = mark);
        all
    }
}

/// A board, or what is wrong with its text.
pub(super) type Entry = Result<Setup, Message>;

/// The boards of a text, in order.
#[derive(Debug)]
pub(crate) struct Listing {
    pub(crate) boards: Vec<Entry>,
    /// Whatever had to be assumed.
    pub(crate) warnings: Vec<Message>,
}

impl Listing {
    pub(super) fn of(boards: Vec<Entry>) -> Self {
        Self { boards, warnings: Vec::new() }
    }
}
