//! Where things are on a board, and what can stand there.

use serde::{Deserialize, Serialize};

/// A cell or an edge, counted from zero. In JSON: `["cell", 2, 3]`, or on a tiling `["face", 7]`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, tsify::Tsify,
)]
#[tsify(type = "[Tag, number, number] | [TiledTag, number]")]
#[serde(into = "Written", from = "Written")]
pub enum Place {
    /// A cell of a square grid, by row and column.
    Cell(u16, u16),
    /// The top edge of that cell. The row may equal the row count.
    Horizontal(u16, u16),
    /// The left edge of that cell. The column may equal the column count.
    Vertical(u16, u16),
    /// A cell of another tiling. Faces are in the order of the clues.
    Face(u16),
    /// An edge there. Edges are numbered as they are first met, clockwise round each face in turn.
    Edge(u16),
}

impl Place {
    /// The index into a flat board: cells, then horizontal edges, then vertical ones.
    /// A tiling counts as one row of faces.
    pub(crate) fn slot(self, rows: usize, cols: usize) -> usize {
        let (first, stride, row, col) = match self {
            Place::Cell(row, col) => (0, cols, row, col),
            Place::Horizontal(row, col) => (rows * cols, cols, row, col),
            Place::Vertical(row, col) => ((2 * rows + 1) * cols, cols + 1, row, col),
            Place::Face(number) => (0, 0, 0, number),
            Place::Edge(number) => (cols, 0, 0, number),
        };
        first + usize::from(row) * stride + usize::from(col)
    }
}

#[derive(Serialize, Deserialize, tsify::Tsify)]
enum Tag {
    #[serde(rename = "cell")]
    Cell,
    #[serde(rename = "h")]
    Horizontal,
    #[serde(rename = "v")]
    Vertical,
}

#[derive(Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
enum TiledTag {
    Face,
    Edge,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Square(Tag, u16, u16),
    Tiled(TiledTag, u16),
}

impl From<Place> for Written {
    fn from(place: Place) -> Self {
        match place {
            Place::Cell(row, col) => Self::Square(Tag::Cell, row, col),
            Place::Horizontal(row, col) => Self::Square(Tag::Horizontal, row, col),
            Place::Vertical(row, col) => Self::Square(Tag::Vertical, row, col),
            Place::Face(number) => Self::Tiled(TiledTag::Face, number),
            Place::Edge(number) => Self::Tiled(TiledTag::Edge, number),
        }
    }
}

impl From<Written> for Place {
    fn from(written: Written) -> Self {
        match written {
            Written::Square(Tag::Cell, row, col) => Place::Cell(row, col),
            Written::Square(Tag::Horizontal, row, col) => Place::Horizontal(row, col),
            Written::Square(Tag::Vertical, row, col) => Place::Vertical(row, col),
            Written::Tiled(TiledTag::Face, number) => Place::Face(number),
            Written::Tiled(TiledTag::Edge, number) => Place::Edge(number),
        }
    }
}

/// The state of a [`Place`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[repr(u8)]
pub enum Mark {
    /// An edge or a cell that is not decided.
    Unknown,
    /// An edge that the loop uses.
    Line,
    /// An edge that the loop does not use, or a cell that holds no star.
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
    /// A cell that holds a star.
    Star,
}
