//! Small Slitherlink boards, and what the brute-force oracle says of them.

use super::oracle::Loop;
use crate::{
    Kind, Mark, Place, Step,
    slitherlink::{Puzzle, Reason, geometry::shape::Shape},
};

pub(crate) fn mark_in(solution: Loop, edge: Place) -> Mark {
    let is_line = match edge {
        Place::Horizontal(row, col) => solution.horizontal(row.into(), col.into()),
        Place::Vertical(row, col) => solution.vertical(row.into(), col.into()),
        _ => panic!("{edge:?} is no edge"),
    };
    if is_line { Mark::Line } else { Mark::Cross }
}

/// Whether a loop agrees with the puzzle's clue or mark at a place, which must have one.
fn fits(candidate: Loop, puzzle: &Puzzle, place: Place) -> bool {
    if let Place::Cell(row, col) = place {
        let clue = puzzle.required_lines(puzzle.grid.cell_at(place).unwrap());
        return clue.expect("a premise has a clue")
            == candidate.lines_round(row.into(), col.into());
    }
    let mark = puzzle.edges[puzzle.grid.edge_at(place).unwrap()];
    assert_ne!(mark, Mark::Unknown, "a premise is decided");
    mark == mark_in(candidate, place)
}

/// The places of the clues, the lines and the crosses.
pub(crate) fn given(puzzle: &Puzzle<impl Shape>) -> Vec<Place> {
    let grid = &puzzle.grid;
    let clues = grid.cells().filter(|&cell| puzzle.required_lines(cell).is_some());
    let marks = grid.edges().filter(|&edge| puzzle.edges[edge] != Mark::Unknown);
    clues.map(|cell| grid.cell_place(cell)).chain(marks.map(|edge| grid.edge_place(edge))).collect()
}

pub(crate) fn solutions(puzzle: &Puzzle, loops: &[Loop]) -> Vec<Loop> {
    let given = given(puzzle);
    loops.iter().copied().filter(|&each| given.iter().all(|&at| fits(each, puzzle, at))).collect()
}

/// The premises alone, on a blank board, force a deduction's changes and leave a conflict no loop.
pub(crate) fn assert_follows(board: &Puzzle, step: &Step<Reason>, loops: &[Loop]) {
    if !matches!(step.kind, Kind::Deduce | Kind::Conflict) {
        return;
    }
    assert_eq!(step.changes.is_empty(), step.kind == Kind::Conflict, "{step:?}");
    for &each in loops.iter().filter(|&&each| step.premises.iter().all(|&p| fits(each, board, p))) {
        let agrees = step.changes.iter().all(|change| mark_in(each, change.at) == change.to);
        assert!(step.kind == Kind::Deduce && agrees, "{board:?}\n{step:?}\n{each:?}");
    }
}

pub(crate) fn apply(board: &mut Puzzle<impl Shape>, step: &Step<Reason>) {
    for change in &step.changes {
        let mark = &mut board.edges[board.grid.edge_at(change.at).unwrap()];
        assert_eq!(std::mem::replace(mark, change.to), change.from, "{step:?}");
    }
}
