//! The Slitherlink bindings are written once, and built for squares and for the other tilings.

use crate::{
    Error,
    slitherlink::{
        Puzzle,
        formats::{position, tiled::patch_name},
        geometry::{
            grid::Grid,
            mesh::Mesh,
            shape::Shape,
            tiled::Tiled,
            tiling::{Patch, Tiling},
        },
        human::Technique,
        play::{Reshape, reshaped},
    },
};

/// A check of all the features at once takes squares.
#[cfg(all(feature = "wasm-tilings", not(feature = "wasm")))]
pub(super) type BuiltShape = Tiled;
#[cfg(not(all(feature = "wasm-tilings", not(feature = "wasm"))))]
pub(super) type BuiltShape = Grid;

pub(super) fn read(position: &str) -> Result<Puzzle<BuiltShape>, Error> {
    position::read_on(position)
}

/// Where the two builds differ.
pub(super) trait Bound: Shape {
    fn of_size(width: usize, height: usize, tiling: Option<String>) -> Result<Self, Error>;

    /// The name by which the page asks where the parts lie. It knows squares by itself.
    fn patch_name(&self) -> Option<String>;

    fn reshaped(puzzle: &Puzzle<Self>, reshape: Reshape) -> Result<Puzzle<Self>, Error>;

    fn example(technique: &Technique) -> Option<Puzzle<Self>>;
}

impl Bound for Grid {
    fn of_size(width: usize, height: usize, _: Option<String>) -> Result<Self, Error> {
        Grid::new(height, width)
    }

    fn patch_name(&self) -> Option<String> {
        None
    }

    fn reshaped(puzzle: &Puzzle, reshape: Reshape) -> Result<Puzzle, Error> {
        reshaped(puzzle, reshape)
    }

    fn example(technique: &Technique) -> Option<Puzzle> {
        Some(technique.example())
    }
}

impl Bound for Tiled {
    fn of_size(width: usize, height: usize, tiling: Option<String>) -> Result<Self, Error> {
        let tiling = Tiling::named(&tiling.unwrap_or_default())?;
        Mesh::new(Patch::new(tiling, width, height)).map(Tiled::new)
    }

    fn patch_name(&self) -> Option<String> {
        Some(patch_name(self.patch))
    }

    fn reshaped(_: &Puzzle<Self>, _: Reshape) -> Result<Puzzle<Self>, Error> {
        Err(message!("size.square-only").into())
    }

    fn example(technique: &Technique) -> Option<Puzzle<Self>> {
        technique.tiled_example()
    }
}
