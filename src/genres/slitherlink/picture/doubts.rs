//! What a person should check in a reading, as places to mark and as sentences.

use super::{clues::Guess, witness::Testimony};
use crate::{
    base::message::Message,
    formats::picture::{Doubts, MOST_NAMED, list},
    slitherlink::{
        Puzzle,
        geometry::grid::{Cell, Edge},
        puzzle::Clue,
    },
    vision::placement::Placement,
};

/// A clue that is less likely than this is doubtful, even if the puzzle has one solution with it.
const SURE: f32 = 0.9;

pub(super) fn about_clues(
    puzzle: &Puzzle,
    guesses: &[Guess],
    placement: &Placement,
    testimony: &Testimony,
) -> Doubts {
    let (grid, mut doubts) = (puzzle.grid, Doubts::default());
    let (key, suspects): (_, &[Cell]) = match testimony {
        Testimony::Unique(_, cells) => (None, cells),
        Testimony::OutOfTime => (Some("picture.unchecked"), &[]),
        Testimony::Impossible(cells) if cells.is_empty() => (Some("picture.impossible"), cells),
        Testimony::Impossible(cells) => (Some("picture.clash"), cells),
        Testimony::Ambiguous(cells) => (Some("picture.ambiguous"), cells),
    };
    let name = |cells: &[Cell]| list(cells.iter().map(|&cell| grid.cell_phrase(cell)));
    match key {
        Some(key) => doubts.warnings.push(message!(key, cells = name(suspects))),
        None => doubts.warnings.extend(suspects.iter().map(|&cell| {
            let (seen, taken) = (phrase(guesses[cell.index()].best.0), phrase(puzzle.clues[cell]));
            message!("picture.mended", cell = grid.cell_phrase(cell), seen = seen, taken = taken)
        })),
    }
    let is_mended = |cell: Cell| puzzle.clues[cell] != guesses[cell.index()].best.0;
    let is_unclear = |&cell: &Cell| {
        (guesses[cell.index()].best.1 < SURE || placement.is_hidden(cell.index()))
            && !is_mended(cell)
    };
    let unclear: Vec<Cell> = grid.cells().filter(is_unclear).collect();
    if !unclear.is_empty() {
        let read = |&cell: &Cell| {
            let clue = phrase(puzzle.clues[cell]);
            message!("picture.read-as", cell = grid.cell_phrase(cell), clue = clue)
        };
        doubts
            .warnings
            .push(message!("picture.unclear-cells", cells = list(unclear.iter().map(read))));
    }
    let others = suspects.iter().filter(|cell| !unclear.contains(cell)).take(MOST_NAMED);
    doubts.places = others.chain(&unclear).map(|&cell| grid.cell_place(cell)).collect();
    doubts
}

pub(super) fn add_edges(doubts: &mut Doubts, puzzle: &Puzzle, edges: &[Edge]) {
    if !edges.is_empty() {
        let names = list(edges.iter().map(|&edge| puzzle.grid.edge_phrase(edge)));
        doubts.warnings.push(message!("picture.unclear-edges", edges = names));
        doubts.places.extend(edges.iter().map(|&edge| puzzle.grid.edge_place(edge)));
    }
}

fn phrase(clue: Clue) -> Message {
    match clue {
        Clue::Blank => message!("picture.blank"),
        _ => message!("picture.symbol", symbol = clue.symbol()),
    }
}
