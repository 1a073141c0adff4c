//! The eight rotations and reflections of a board, each of which turns a solution into a solution.

use super::square::Square;

#[derive(Clone, Copy, Debug)]
pub(super) struct Symmetry(u8);

impl Symmetry {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// Bit 0 mirrors left and right, bit 1 top and bottom, and bit 2 then swaps rows and columns.
    pub(super) fn apply(self, square: Square, size: usize) -> Square {
        let flip = |bit: u8, at: usize| if self.0 & bit == 0 { at } else { size - 1 - at };
        let (row, col) = (flip(2, square.row()), flip(1, square.col()));
        if self.0 & 4 == 0 { Square::new(row, col) } else { Square::new(col, row) }
    }

    fn image(self, columns: &[usize]) -> Vec<usize> {
        let mut image = vec![0; columns.len()];
        for (row, &col) in columns.iter().enumerate() {
            let square = self.apply(Square::new(row, col), columns.len());
            image[square.row()] = square.col();
        }
        image
    }
}

/// The first, in textbook order, of a solution's rotations and reflections: the name of its class.
pub(crate) fn class_of(columns: &[usize]) -> Vec<usize> {
    Symmetry::all().map(|symmetry| symmetry.image(columns)).min().unwrap_or_default()
}

#[cfg(feature = "cli")]
impl super::Board {
    /// Whether no rotation or reflection of a solution is an earlier solution of this board.
    pub(crate) fn is_fundamental(&self, columns: &[usize]) -> bool {
        let mut images = Symmetry::all().map(|symmetry| symmetry.image(columns));
        !images.any(|image| *image < *columns && self.allows(&image))
    }
}
