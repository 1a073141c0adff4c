//! What the generator is asked for, and what it answers.

use serde::{Deserialize, Serialize};

use crate::{
    base::{choice::Choices, message::Message},
    reasoning::Grade,
    slitherlink::{
        Puzzle, Solution,
        geometry::{
            grid::{Cell, Grid},
            shape::Shape,
        },
    },
};

/// The most rows or columns that a generated board may have.
pub(crate) const MAX_GENERATED_SIDE: usize = 100;

/// On a larger board, reasoning about regions is too much for a person and slow for the quick test.
pub(super) const MOST_CELLS_FOR_REGIONS: usize = 1000;

/// Where the clues stand in relation to each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Symmetry {
    #[default]
    None,
    /// A half turn of the board takes cells with a clue to cells with a clue.
    Rotate,
    /// So does swapping left and right.
    Mirror,
    /// So does a quarter turn, which only a square board has.
    Quarter,
}

impl Symmetry {
    pub(crate) const NAMED: Choices<Self> = &[
        ("none", Self::None),
        ("rotate", Self::Rotate),
        ("mirror", Self::Mirror),
        ("quarter", Self::Quarter),
    ];

    /// The other cells that have a clue just if this one has.
    pub(super) fn partners<G: Shape>(
        self,
        shape: &G,
        cell: Cell,
    ) -> impl Iterator<Item = Cell> + use<G> {
        let grid = shape.as_square();
        let image = move |&from: &Cell| {
            let grid = grid?;
            let (row, col) = grid.cell_position(from);
            let to = match self {
                Symmetry::None => from,
                Symmetry::Rotate => grid.cell(grid.rows - 1 - row, grid.cols - 1 - col),
                Symmetry::Mirror => grid.cell(row, grid.cols - 1 - col),
                Symmetry::Quarter => grid.cell(col, grid.cols - 1 - row),
            };
            (to != cell).then_some(to)
        };
        std::iter::successors(image(&cell), image)
    }
}

/// Equal requests give equal puzzles, on every platform.
#[derive(Clone, Debug)]
pub(crate) struct Request<G = Grid> {
    pub(crate) grid: G,
    pub(crate) grade: Grade,
    pub(crate) seed: u64,
    pub(crate) symmetry: Symmetry,
    /// The loop that must be the solution. Without one, it is random.
    pub(crate) outline: Option<Solution<G>>,
}

impl<G: Shape> Request<G> {
    /// Refuses a board past the limit or without the symmetry, or a loop of another size.
    pub(crate) fn check(&self) -> Result<(), Message> {
        let (cols, rows) = self.grid.dimensions();
        if self.grid.as_square().is_none() && self.symmetry != Symmetry::None {
            return Err(message!("tiling.no-symmetry"));
        }
        if self.grid.as_square().is_some() && rows.max(cols) > MAX_GENERATED_SIDE {
            let limit = MAX_GENERATED_SIDE;
            return Err(message!(
                "generator.too-large",
                width = cols,
                height = rows,
                limit = limit
            ));
        }
        if self.symmetry == Symmetry::Quarter && rows != cols {
            return Err(message!("generator.not-square", width = cols, height = rows));
        }
        match self.outline.as_ref().map(|outline| &outline.grid) {
            Some(drawn) if *drawn != self.grid && drawn.as_square().is_none() => {
                Err(message!("tiling.other-patch"))
            }
            Some(drawn) if *drawn != self.grid => Err(message!(
                "generator.other-size",
                width = cols,
                height = rows,
                columns = drawn.dimensions().0,
                rows = drawn.dimensions().1,
            )),
            _ => Ok(()),
        }
    }
}

/// A puzzle that has one solution, yields to its grade's techniques and not to the grade below.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Generated<G = Grid> {
    pub(crate) puzzle: Puzzle<G>,
    pub(crate) solution: Solution<G>,
    pub(crate) grade: Grade,
    pub(crate) seed: u64,
}
