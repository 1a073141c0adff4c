//! Puzzles of either shape, square or tiled, and how each is printed.

use std::fmt;

use serde::Serialize;

use crate::slitherlink::{
    Solution,
    formats::{AnyPuzzle, record, tiled},
    geometry::shape::Shape,
};

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Record {
    Square(record::Written),
    Tiled(tiled::Written),
}

impl Record {
    pub(crate) fn of(puzzle: &AnyPuzzle) -> Self {
        match puzzle {
            AnyPuzzle::Square(puzzle) => Self::Square(record::Written::new(puzzle)),
            AnyPuzzle::Tiled(puzzle) => Self::Tiled(tiled::Written::new(puzzle)),
        }
    }
}

/// A solution: 1 for each cell inside the loop, and 0 for each outside.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Inside {
    Rows(Vec<String>),
    Faces(Vec<u8>),
}

impl Inside {
    pub(crate) fn of(Solution { grid, inside }: &Solution<impl Shape>) -> Self {
        match grid.as_square() {
            Some(grid) => Self::Rows(Solution { grid, inside: inside.clone() }.inside_rows()),
            None => Self::Faces(inside.iter().map(|&inside| inside.into()).collect()),
        }
    }
}

/// On one line.
impl fmt::Display for Inside {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rows(rows) => out.write_str(&rows.join("/")),
            Self::Faces(faces) => faces.iter().try_for_each(|digit| digit.fmt(out)),
        }
    }
}
