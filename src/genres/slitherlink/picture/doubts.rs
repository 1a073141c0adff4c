//! What a person should check in a reading, as places to mark and as sentences.

use super::{clues::Guess, placement::Placement, witness::Testimony};
use crate::{
    Place,
    base::message::Message,
    slitherlink::{
        Puzzle,
        geometry::grid::{Cell, Edge},
        puzzle::Clue,
    },
};

/// A clue that is less likely than this is doubtful, even if the puzzle has one solution with it.
const SURE: f32 = 0.9;
/// The sentences name this many places, and count the rest.
const MOST_NAMED: usize = 12;

#[derive(Default)]
pub(crate) struct Doubts {
    pub(crate) places: Vec<Place>,
    pub(crate) warnings: Vec<Message>,
}

impl Doubts {
    pub(super) fn about_clues(
        puzzle: &Puzzle,
        guesses: &[Guess],
        placement: &Placement,
        testimony: &Testimony,
    ) -> Self {
        let (grid, mut doubts) = (puzzle.grid, Self::default());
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
                let (seen, taken) =
                    (phrase(guesses[cell.index()].best.0), phrase(puzzle.clues[cell]));
                message!(
                    "picture.mended",
                    cell = grid.cell_phrase(cell),
                    seen = seen,
                    taken = taken
                )
            })),
        }
        let is_mended = |cell: Cell| puzzle.clues[cell] != guesses[cell.index()].best.0;
        let is_unclear = |&cell: &Cell| {
            (guesses[cell.index()].best.1 < SURE || placement.is_hidden(cell)) && !is_mended(cell)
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

    pub(super) fn add_edges(&mut self, puzzle: &Puzzle, edges: &[Edge]) {
        if !edges.is_empty() {
            let names = list(edges.iter().map(|&edge| puzzle.grid.edge_phrase(edge)));
            self.warnings.push(message!("picture.unclear-edges", edges = names));
            self.places.extend(edges.iter().map(|&edge| puzzle.grid.edge_place(edge)));
        }
    }
}

fn phrase(clue: Clue) -> Message {
    match clue {
        Clue::Blank => message!("picture.blank"),
        _ => message!("picture.symbol", symbol = clue.symbol()),
    }
}

fn list(phrases: impl ExactSizeIterator<Item = Message>) -> Message {
    let rest = phrases.len().saturating_sub(MOST_NAMED);
    let more = (rest > 0).then(|| message!("picture.more", count = rest));
    let joined = |first, second| message!("picture.list", first = first, second = second);
    phrases.take(MOST_NAMED).chain(more).reduce(joined).unwrap_or(message!("picture.blank"))
}
