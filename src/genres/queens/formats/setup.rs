//! What the readers give.

use std::collections::BTreeMap;

use crate::{Mark, base::message::Message, queens::square::Square};

/// The largest board on which a [`Square`] can be named.
pub(super) const SQUARE_LIMIT: usize = u16::MAX as usize;

/// No smaller board has a solution, but for the single square, which any stray symbol could be.
pub(super) const SMALLEST_SOLVED: usize = 4;

/// What a text is read as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// A board to start from: `x` is a blocked square, and a number alone is a size.
    Puzzle,
    /// Solutions, for this size if it is known: any symbol may be the queen.
    Answers(Option<usize>),
}

impl Purpose {
    pub(super) fn size(self) -> Option<usize> {
        match self {
            Purpose::Puzzle => None,
            Purpose::Answers(size) => size,
        }
    }
}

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

    /// The first two queens that attack each other.
    pub(crate) fn clash(&self) -> Option<(Square, Square)> {
        let mut holders: BTreeMap<usize, Square> = BTreeMap::new();
        self.queens().find_map(|queen| {
            let mut tracks =
                queen.tracks(self.size).into_iter().chain([5 * self.size + queen.row()]);
            tracks.find_map(|track| holders.insert(track, queen)).map(|other| (other, queen))
        })
    }

    pub(crate) fn is_solution(&self) -> bool {
        self.queens().count() == self.size && self.clash().is_none()
    }

    /// The mark of every square. Check the size first.
    pub(crate) fn all_marks(&self) -> Vec<Mark> {
        let mut all = vec![Mark::Empty; self.size * self.size];
        self.marks.iter().for_each(|&(square, mark)| all[square.index(self.size)] = mark);
        all
    }
}

/// A board, or what is wrong with its text.
pub(crate) type Entry = Result<Setup, Message>;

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

    /// Of two ways to read a text, the one with more solutions is what was meant.
    pub(super) fn solutions(&self) -> usize {
        self.boards.iter().flatten().filter(|it| it.size > 1 && it.is_solution()).count()
    }
}
