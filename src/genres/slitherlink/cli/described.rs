//! A Slitherlink in a terminal.

use crate::{
    Mark, Place,
    base::message::Message,
    cli::puzzle::Described,
    slitherlink::{
        Puzzle,
        formats::typed::drawing,
        genre::loop_round,
        geometry::{shape::Shape, spots::SpotNames},
        puzzle::{AnyPuzzle, on_either_shape},
    },
};

impl Described for AnyPuzzle {
    const GOAL: &'static str = "line";

    /// Text cannot draw a tiling, so there it lists the faces inside the loop.
    fn drawing(&self, inside: Option<&Vec<bool>>) -> Option<String> {
        let Self::Square(puzzle) = self else {
            let faces = (1..).zip(inside?).filter(|face| *face.1).map(|face| face.0.to_string());
            let faces = faces.collect::<Vec<_>>().join(", ");
            return Some(message!("tiling.faces-inside", faces = faces).to_string());
        };
        let line = |mark| if mark == Mark::Line { mark } else { Mark::Unknown };
        let lines =
            |inside: &Vec<bool>| loop_round(puzzle, inside).edges().into_iter().map(line).collect();
        let edges = inside.map_or_else(|| puzzle.edges.clone(), lines);
        Some(drawing::write(&Puzzle { edges, ..puzzle.clues_only() }))
    }

    fn phrase(&self, place: Place) -> Option<Message> {
        on_either_shape!(self, puzzle => {
            let spots = puzzle.grid.spots();
            Some(spots.phrase(spots.spot_at(place)))
        })
    }

    fn cell_near(&self, row: usize, col: usize) -> Option<Place> {
        let distance = |(y, x): (usize, usize)| y.abs_diff(row) + x.abs_diff(col);
        on_either_shape!(self, puzzle => {
            let grid = &puzzle.grid;
            Some(grid.cell_place(grid.cells().min_by_key(|&at| distance(grid.cell_position(at)))?))
        })
    }
}
