//! Where things are on a board, and what can stand there.

use serde::{Deserialize, Serialize};

/// A cell or an edge, as row and column counted from zero. In JSON: `["cell", 2, 3]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify), tsify(type = "[Tag, number, number]"))]
#[serde(into = "Triple", from = "Triple")]
pub enum Place {
    /// A Slitherlink cell or a chess square.
    Cell(u16, u16),
    /// The top edge of that cell. The row may equal the row count.
    Horizontal(u16, u16),
    /// The left edge of that cell. The column may equal the column count.
    Vertical(u16, u16),
}

impl Place {
    /// The index into a flat board: cells, then horizontal edges, then vertical ones.
    pub(crate) fn slot(self, rows: usize, cols: usize) -> usize {
        let (first, stride, row, col) = match self {
            Place::Cell(row, col) => (0, cols, row, col),
            Place::Horizontal(row, col) => (rows * cols, cols, row, col),
            Place::Vertical(row, col) => ((2 * rows + 1) * cols, cols + 1, row, col),
        };
        first + usize::from(row) * stride + usize::from(col)
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify))]
enum Tag {
    #[serde(rename = "cell")]
    Cell,
    #[serde(rename = "h")]
    Horizontal,
    #[serde(rename = "v")]
    Vertical,
}

type Triple = (Tag, u16, u16);

impl From<Place> for Triple {
    fn from(place: Place) -> Self {
        match place {
            Place::Cell(row, col) => (Tag::Cell, row, col),
            Place::Horizontal(row, col) => (Tag::Horizontal, row, col),
            Place::Vertical(row, col) => (Tag::Vertical, row, col),
        }
    }
}

impl From<Triple> for Place {
    fn from((tag, row, col): Triple) -> Self {
        match tag {
            Tag::Cell => Place::Cell(row, col),
            Tag::Horizontal => Place::Horizontal(row, col),
            Tag::Vertical => Place::Vertical(row, col),
        }
    }
}

/// The state of a [`Place`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[repr(u8)]
pub enum Mark {
    /// An edge or a Slitherlink cell that is not decided.
    Unknown,
    /// An edge that the loop uses.
    Line,
    /// An edge that the loop does not use.
    Cross,
    /// A cell within the loop.
    Inside,
    /// A cell beyond the loop.
    Outside,
    /// A free chess square.
    Empty,
    /// A square that holds a queen.
    Queen,
    /// A square that a queen attacks.
    Attacked,
    /// A square on which no queen may stand.
    Blocked,
}
