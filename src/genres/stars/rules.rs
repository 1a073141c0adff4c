//! The rules, as a judge applies them: what is wrong with a set of marks.

use super::puzzle::{Cell, Puzzle, Unit};
use crate::{Mark, base::message::Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Touching(Cell, Cell),
    /// A star on a cell that is in no region.
    Outside(Cell),
    /// A unit, and how many stars it has.
    TooMany(Unit, usize),
    TooFew(Unit, usize),
}

/// Every way in which the stars among `marks` fail to be a solution.
pub(crate) fn faults(puzzle: &Puzzle, marks: &[Mark]) -> Vec<Fault> {
    let is_star = |cell: &Cell| marks[*cell] == Mark::Star;
    let mut faults = Vec::new();
    for star in puzzle.cells().filter(is_star) {
        let later = puzzle.neighbours(star).filter(|&other| other > star).filter(is_star);
        faults.extend(later.map(|other| Fault::Touching(star, other)));
        faults.extend(puzzle.region_of(star).is_none().then_some(Fault::Outside(star)));
    }
    for unit in puzzle.units() {
        let found = puzzle.cells_of(unit).filter(is_star).count();
        faults.extend((found > puzzle.stars()).then_some(Fault::TooMany(unit, found)));
        faults.extend((found < puzzle.stars()).then_some(Fault::TooFew(unit, found)));
    }
    faults
}

pub(crate) fn is_solved(puzzle: &Puzzle) -> bool {
    faults(puzzle, &puzzle.marks).is_empty()
}

/// The faults that no further mark can mend.
pub(crate) fn clashes(puzzle: &Puzzle) -> Vec<Fault> {
    let is_usable =
        |&cell: &Cell| puzzle.marks[cell] != Mark::Cross && puzzle.region_of(cell).is_some();
    let mut faults = faults(puzzle, &puzzle.marks);
    faults.retain(|fault| match *fault {
        Fault::TooFew(unit, _) => puzzle.cells_of(unit).filter(is_usable).count() < puzzle.stars(),
        _ => true,
    });
    faults
}

impl Fault {
    pub(crate) fn message(self, puzzle: &Puzzle) -> Message {
        let at = |cell| puzzle.cell_phrase(cell);
        match self {
            Fault::Touching(one, other) => {
                message!("stars.fault.touching", one = at(one), other = at(other))
            }
            Fault::Outside(cell) => message!("stars.fault.outside", cell = at(cell)),
            Fault::TooMany(unit, found) | Fault::TooFew(unit, found) => {
                let (unit, stars) = (puzzle.unit_phrase(unit), puzzle.stars);
                message!("stars.fault.count", unit = unit, found = found, stars = stars)
            }
        }
    }

    /// The cells to light up.
    pub(crate) fn cells(self, puzzle: &Puzzle) -> Vec<Cell> {
        match self {
            Fault::Touching(one, other) => vec![one, other],
            Fault::Outside(cell) => vec![cell],
            Fault::TooMany(unit, _) | Fault::TooFew(unit, _) => puzzle.cells_of(unit).collect(),
        }
    }
}
