//! The board of a watched solver or a hint: marks on a trail, with a level for each open guess.

use std::sync::Arc;

use super::{
    Puzzle, Reason,
    cells::At,
    finding::{Finding, View},
    position::{Layout, Position},
    words::{Argument, Wording},
};
use crate::{
    Change, Kind, Mark, Place, Step,
    base::spot::Spot,
    reasoning::{self, Board as _},
};

/// A spot is a cell's index. A cell in no region counts as crossed, and is never shown so.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(super) layout: Arc<Layout>,
    pub(super) at: Position,
    spots: Arc<[Spot]>,
    marks: Vec<Mark>,
    trail: Vec<Spot>,
    levels: Vec<usize>,
    before_guesses: Vec<Position>,
}

impl Board {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let is_inside = |&cell: &usize| puzzle.region_of(cell).is_some();
        let start = |cell| if is_inside(&cell) { Mark::Unknown } else { Mark::Cross };
        let mut board = Self {
            layout: Arc::new(Layout::new(puzzle)),
            at: Position::new(&puzzle.clues_only()),
            spots: puzzle.cells().filter(is_inside).map(Spot::from_index).collect(),
            marks: puzzle.cells().map(start).collect(),
            trail: Vec::new(),
            levels: Vec::new(),
            before_guesses: Vec::new(),
        };
        for cell in
            puzzle.cells().filter(is_inside).filter(|&cell| puzzle.marks[cell] != Mark::Unknown)
        {
            board.set(Spot::from_index(cell), puzzle.marks[cell]);
        }
        board
    }

    pub(super) fn view(&self) -> View<'_> {
        View::new(&self.layout, &self.at)
    }

    pub(super) fn spot(&self, (row, column): At) -> Spot {
        Spot::from_index(row * self.layout.side + column)
    }

    pub(super) fn position(&self, spot: Spot) -> At {
        (spot.index() / self.layout.side, spot.index() % self.layout.side)
    }

    pub(super) fn open_level(&mut self) {
        self.levels.push(self.trail.len());
        self.before_guesses.push(self.at);
    }

    pub(super) fn retract(&mut self) {
        let (length, at) =
            self.levels.pop().zip(self.before_guesses.pop()).expect("a level is open");
        self.trail.drain(length..).for_each(|spot| self.marks[spot] = Mark::Unknown);
        self.at = at;
    }

    pub(super) fn footprint(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.before_guesses[..]) + 5 * self.marks.len()
    }

    /// Makes those of a finding's marks that are not yet made.
    pub(super) fn apply(&mut self, finding: &Finding) {
        if !finding.is_conflict() {
            (finding.cells & self.at.open_cells())
                .iter()
                .for_each(|at| self.set(self.spot(at), finding.mark));
        }
    }

    /// The step that a finding would be, if it were applied now.
    pub(super) fn step_for(&self, finding: Finding, code_line: &'static str) -> Step<Reason> {
        let Finding { key, mark, cells, .. } = finding;
        let argument = Argument { layout: self.layout.clone(), at: self.at, finding };
        let (spot, premises) =
            (self.spot(argument.heart()), argument.premises().places().collect());
        let mut reason = Reason::new(key, spot, spot, Wording::of_argument(argument));
        (reason.code_line, reason.proved) = (code_line, mark);
        let changes = cells.places().map(|at| Change { at, from: Mark::Unknown, to: mark });
        let (kind, changes) = match mark {
            Mark::Unknown => (Kind::Conflict, Default::default()),
            _ => (Kind::Deduce, changes.collect()),
        };
        Step { premises, ..self.bare_step(kind, reason, changes) }
    }
}

impl reasoning::Board for Board {
    type Wording = Wording;

    const MARKS: [Mark; 2] = [Mark::Star, Mark::Cross];

    fn marks(&self) -> &[Mark] {
        &self.marks
    }

    fn trail(&self) -> &[Spot] {
        &self.trail
    }

    fn levels(&self) -> &[usize] {
        &self.levels
    }

    fn spots(&self) -> &[Spot] {
        &self.spots
    }

    fn set(&mut self, spot: Spot, mark: Mark) {
        let at = self.position(spot);
        self.marks[spot] = mark;
        self.trail.push(spot);
        if mark == Mark::Star {
            _ = self.at.star(&self.layout, at)
        } else {
            self.at.cross(&self.layout, at)
        }
    }

    fn place(&self, spot: Spot) -> Place {
        let (row, column) = self.position(spot);
        Place::Cell(row as u16, column as u16)
    }

    fn spot_at(&self, place: Place) -> Option<Spot> {
        let Place::Cell(row, column) = place else { return None };
        (usize::from(row.max(column)) < self.layout.side)
            .then(|| self.spot((row.into(), column.into())))
    }

    fn distance(&self, first: Spot, second: Spot) -> u16 {
        let (first, second) = (self.position(first), self.position(second));
        (first.0.abs_diff(second.0) + first.1.abs_diff(second.1)) as u16
    }

    fn wording(&self, _at: Spot, _about: Spot) -> Wording {
        Wording::plain(self.layout.side)
    }

    fn size(&self) -> (usize, usize) {
        (self.layout.side, self.layout.side)
    }

    fn starting_marks(&self) -> Vec<Mark> {
        let mut marks = vec![Mark::Unknown; self.marks.len()];
        self.trail.iter().for_each(|&spot| marks[spot] = self.marks[spot]);
        marks
    }
}
