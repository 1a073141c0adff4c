//! Squares, and the rows and columns that each need exactly one queen.

use crate::{Change, Mark, Place, base::message::Message};

/// The row in the high half and the column in the low, so squares sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Square(u32);

impl Square {
    /// On no board.
    pub(super) const BEYOND: Self = Self(u32::MAX);

    pub(crate) fn new(row: usize, col: usize) -> Self {
        Self((row << 16 | col) as u32)
    }

    /// Every square of a board, in reading order.
    pub(crate) fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |row| Line::Row(row).squares(size))
    }

    pub(crate) fn row(self) -> usize {
        (self.0 >> 16) as usize
    }

    pub(crate) fn col(self) -> usize {
        (self.0 & 0xffff) as usize
    }

    /// The position in reading order.
    pub(crate) fn index(self, size: usize) -> usize {
        self.row() * size + self.col()
    }

    /// Its column and both diagonals, numbered apart from each other and below `5 * size`.
    pub(super) fn tracks(self, size: usize) -> [usize; 3] {
        let (row, col) = (self.row(), self.col());
        [col, size + row + col, 4 * size + col - row]
    }

    pub(crate) fn attacks(self, other: Self) -> bool {
        let (down, across) = (self.row().abs_diff(other.row()), self.col().abs_diff(other.col()));
        self != other && (down == 0 || across == 0 || down == across)
    }

    /// The kind of line that it shares with a square that it attacks.
    pub(super) fn shared_line(self, other: Self) -> Message {
        message!(match (self.row() == other.row(), self.col() == other.col()) {
            (true, _) => "queens.row",
            (_, true) => "queens.column",
            _ => "queens.diagonal",
        })
    }

    pub(super) fn change(self, from: Mark, to: Mark) -> Change {
        Change { at: self.into(), from, to }
    }

    pub(crate) fn name(self) -> Message {
        message!("queens.square", row = self.row() + 1, column = self.col() + 1)
    }
}

impl From<Square> for Place {
    fn from(square: Square) -> Self {
        Place::Cell(square.row() as u16, square.col() as u16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Row(usize),
    Column(usize),
}

impl Line {
    /// The inverse of [`Line::index`].
    pub(super) fn at(index: usize, size: usize) -> Self {
        index.checked_sub(size).map_or(Line::Row(index), Line::Column)
    }

    /// Rows come first, then columns.
    pub(super) fn index(self, size: usize) -> usize {
        match self {
            Line::Row(row) => row,
            Line::Column(col) => size + col,
        }
    }

    pub(super) fn squares(self, size: usize) -> impl Iterator<Item = Square> {
        (0..size).map(move |position| self.square(position))
    }

    pub(super) fn square(self, position: usize) -> Square {
        match self {
            Line::Row(row) => Square::new(row, position),
            Line::Column(col) => Square::new(position, col),
        }
    }

    /// How far along it one of its squares lies.
    pub(super) fn position(self, square: Square) -> usize {
        match self {
            Line::Row(_) => square.col(),
            Line::Column(_) => square.row(),
        }
    }

    pub(super) fn holds(self, square: Square) -> bool {
        self.square(self.position(square)) == square
    }

    pub(super) fn name(self) -> Message {
        match self {
            Line::Row(row) => message!("queens.row-number", number = row + 1),
            Line::Column(col) => message!("queens.column-number", number = col + 1),
        }
    }
}

/// The rows or columns of a mask: the positions of its set bits, lowest first.
pub(super) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = mask.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        lowest
    })
}
