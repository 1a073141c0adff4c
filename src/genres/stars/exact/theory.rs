//! The rules as a theory for the clause learner. A variable is a cell, and says whether it is a star.

use super::{
    cuts::Cuts,
    window::{FEW_CELLS, Window},
};
use crate::{
    Mark,
    clause_learning::{Learner, Literal, NO, Theory, Trail, UNKNOWN, Variable, YES},
    stars::{
        lines::{bits, first_bits, flanks, forced, packed},
        position::{COLUMNS, Layout, Position, REGIONS, ROWS},
        puzzle::{Cell, Puzzle},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Two cells that touch. A star given in no region counts as touching itself.
    Touching(u16, u16),
    /// A unit, by kind and number, has all its stars.
    Full(u8, u8),
    /// A unit has no cell to spare.
    Last(u8, u8),
    /// A line or a band has no room to spare, for all its cells at the places `closed` are crosses.
    /// `against` is a cell whose mark does not fit that.
    Packed { axis: u8, line: u8, is_band: bool, closed: u32, against: Option<u16> },
    /// A region has only the cells of this window left.
    Small(u8, Window),
    /// Some units cannot get their stars from the others. [`Cuts`] keeps the reason.
    Starved,
}

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub(in crate::genres::stars) layout: Layout,
    /// As far as the trail has been propagated.
    at: Position,
    before_guesses: Vec<Position>,
    /// Each cell's row and column, to spare a division.
    positions: Vec<[u8; 2]>,
    /// Without these, it keeps to the rules that a beginner knows.
    cuts: Option<Cuts>,
}

pub(crate) fn learner(puzzle: &Puzzle, is_plain: bool) -> Learner<Rules> {
    let (layout, at) = (Layout::new(puzzle), Position::new(&puzzle.clues_only()));
    let positions = puzzle.cells().map(|cell| puzzle.row_and_column(cell));
    let positions = positions.map(|(row, column)| [row as u8, column as u8]).collect();
    let is_out = |cell| puzzle.region_of(cell).is_none();
    let start = |cell| if is_out(cell) && puzzle.marks[cell] != Mark::Star { NO } else { UNKNOWN };
    let mut trail = Trail::new(puzzle.cells().map(start).collect());
    for cell in puzzle.cells().filter(|&cell| puzzle.marks[cell] != Mark::Unknown) {
        if trail.is_open(cell) {
            trail.assign_fact(Literal::new(cell, puzzle.marks[cell] == Mark::Star));
        }
    }
    let cuts = (!is_plain).then(Cuts::default);
    Learner::new(Rules { layout, at, before_guesses: Vec::new(), positions, cuts }, trail)
}

impl Rules {
    #[inline(always)]
    fn cell(&self, axis: usize, line: usize, place: usize) -> Cell {
        if axis == ROWS { line * self.layout.side + place } else { place * self.layout.side + line }
    }

    /// Visits the cells of a unit that were not crosses when the trail was last propagated, or all.
    #[inline(always)]
    fn for_cells(&self, kind: usize, unit: usize, all: bool, mut visit: impl FnMut(Cell)) {
        let every = if all { first_bits(self.layout.side) } else { 0 };
        if kind == REGIONS {
            for row in bits(self.layout.rows[unit]) {
                let places =
                    self.layout.cells[unit].0[row] & (self.at.possible[ROWS].0[row] | every);
                bits(places).for_each(|column| visit(self.cell(ROWS, row, column)));
            }
        } else {
            let places = self.at.possible[kind].0[unit] | every;
            bits(places).for_each(|place| visit(self.cell(kind, unit, place)));
        }
    }

    fn star(&mut self, cell: Cell, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let [row, column] = self.positions[cell].map(usize::from);
        if self.at.possible[ROWS].0[row] >> column & 1 == 0 {
            return Err(Cause::Touching(cell as u16, cell as u16));
        }
        let around = flanks(1 << column) | 1 << column;
        for near in row.saturating_sub(1)..(row + 2).min(self.layout.side) {
            for place in bits(around & self.at.possible[ROWS].0[near]) {
                let other = self.cell(ROWS, near, place);
                let cause = Cause::Touching(cell as u16, other as u16);
                if other != cell && !force(trail, other, false, cause) {
                    return Err(cause);
                }
            }
        }
        for (kind, unit) in self.at.star(&self.layout, (row, column)).into_iter().enumerate() {
            if self.at.need[kind][unit] == 0 {
                let (cause, mut stars) = (Cause::Full(kind as u8, unit as u8), 0);
                self.for_cells(kind, unit, false, |it| {
                    stars += u8::from(!force(trail, it, false, cause))
                });
                if stars > self.layout.stars {
                    return Err(cause);
                }
            }
        }
        Ok(())
    }

    fn fill(&self, kind: usize, unit: usize, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let (need, open) = (self.at.need[kind][unit], self.at.open[kind][unit]);
        let cause = Cause::Last(kind as u8, unit as u8);
        if open < need as u16 {
            return Err(cause);
        } else if need > 0 && open == need as u16 {
            self.for_cells(kind, unit, false, |cell| _ = force(trail, cell, true, cause));
        }
        Ok(())
    }

    /// Tries every placement of a small region's stars.
    fn try_placements(&self, region: usize, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let (need, open) = (self.at.need[REGIONS][region], self.at.open[REGIONS][region]);
        if need == 0 || open == need as u16 || open > FEW_CELLS {
            return Ok(());
        }
        let (rows, columns) = self.at.spread(&self.layout, region);
        let in_row = |row| self.at.open_in_row(row) & self.layout.cells[region].0[row];
        let Some(window) = Window::new(rows, columns, need, in_row) else { return Ok(()) };
        let cause = Cause::Small(region as u8, window);
        for (row, places) in
            window.ruled_out(need).ok_or(cause)?.filter(|it| it.0 < self.layout.side)
        {
            // A star that is yet to be propagated will meet its own conflict.
            bits(places & self.at.open_in_row(row))
                .for_each(|it| _ = force(trail, self.cell(ROWS, row, it), false, cause));
        }
        Ok(())
    }

    /// The rule for a line, or for the band that starts with it.
    #[inline(always)]
    fn pack(
        &self,
        axis: usize,
        line: usize,
        is_band: bool,
        trail: &mut Trail<Cause>,
    ) -> Result<(), Cause> {
        let last = line + usize::from(is_band);
        let places = self.at.possible[axis].0[line] | self.at.possible[axis].0[last];
        let (picks, stars) = (packed(places), u32::from(self.layout.stars) << u8::from(is_band));
        let room = picks.count_ones();
        if room > stars {
            return Ok(());
        }
        let cause = |covered: u32, against: Option<Cell>| Cause::Packed {
            axis: axis as u8,
            line: line as u8,
            is_band,
            closed: first_bits(self.layout.side) & !covered,
            against: against.map(|cell| cell as u16),
        };
        if room < stars {
            return Err(cause(picks | picks << 1, None));
        }
        let mut give = |line: usize, targets: u32, is_star: bool| {
            let possible = self.at.possible[axis].0.get(line).unwrap_or(&0);
            for cell in bits(targets & possible).map(|place| self.cell(axis, line, place)) {
                if !force(trail, cell, is_star, cause(places, None)) {
                    return Err(cause(places, Some(cell)));
                }
            }
            Ok(())
        };
        if is_band {
            let between = flanks(forced(places));
            give(line, between, false)?;
            give(last, between, false)
        } else {
            give(line, forced(places), true)?;
            give(line.wrapping_sub(1), places, false)?;
            give(line + 1, places, false)
        }
    }

    /// Applies the rules that count crosses to the units that have changed.
    fn count(&mut self, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let changed = std::mem::take(&mut self.at.changed);
        bits(changed[REGIONS]).try_for_each(|region| self.fill(REGIONS, region, trail))?;
        for axis in [ROWS, COLUMNS] {
            if self.cuts.is_none() {
                bits(changed[axis]).try_for_each(|line| self.fill(axis, line, trail))?;
                continue;
            }
            for line in bits(changed[axis]).filter(|&line| self.at.need[axis][line] > 0) {
                self.pack(axis, line, false, trail)?;
            }
            let bands = (changed[axis] | changed[axis] >> 1) & first_bits(self.layout.side) >> 1;
            bits(bands).try_for_each(|line| self.pack(axis, line, true, trail))?;
        }
        let mut regions = bits(changed[REGIONS]).filter(|_| self.cuts.is_some());
        regions.try_for_each(|region| self.try_placements(region, trail))
    }
}

/// Gives a cell its value if it is open, and says whether it has that value now.
#[inline(always)]
fn force(trail: &mut Trail<Cause>, cell: Cell, is_star: bool, cause: Cause) -> bool {
    let literal = Literal::new(cell, is_star);
    if trail.is_open(cell) {
        trail.imply(literal, cause);
    }
    trail.holds(literal)
}

impl Theory for Rules {
    type Cause = Cause;

    fn deduce(&mut self, trail: &mut Trail<Cause>) -> Result<bool, Cause> {
        if trail.literals().is_empty() {
            self.count(trail)?;
        }
        Ok(true)
    }

    fn propagate(&mut self, literal: Literal, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let cell = literal.variable();
        if literal.is_yes() {
            self.star(cell, trail)?;
        } else {
            let [row, column] = self.positions[cell].map(usize::from);
            self.at.cross(&self.layout, (row, column));
        }
        // Counting waits until the trail is used up, so that it is done once for many crosses.
        if trail.literals().last() == Some(&literal) { self.count(trail) } else { Ok(()) }
    }

    fn inspect(&mut self, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let Some(cuts) = &mut self.cuts else { return Ok(()) };
        if cuts.find(&self.layout, &self.at, &mut trail.work) {
            Err(Cause::Starved)
        } else {
            Ok(())
        }
    }

    fn explain(&mut self, cause: Cause, trail: &Trail<Cause>, out: &mut Vec<Variable>) {
        let mut with_value = |kind, unit: u8, value| {
            self.for_cells(kind, unit.into(), true, |cell| {
                out.extend((trail.values()[cell] == value).then_some(cell));
            });
        };
        match cause {
            Cause::Touching(one, other) => out.extend([one, other].map(usize::from)),
            Cause::Full(kind, unit) => with_value(kind.into(), unit, YES),
            Cause::Last(kind, unit) => with_value(kind.into(), unit, NO),
            Cause::Packed { axis, line, is_band, closed, against } => {
                for line in line..=line + u8::from(is_band) {
                    out.extend(
                        bits(closed).map(|place| self.cell(axis.into(), line.into(), place)),
                    );
                }
                out.extend(against.map(usize::from));
            }
            Cause::Small(region, window) => self.for_cells(REGIONS, region.into(), true, |cell| {
                let [row, column] = self.positions[cell].map(usize::from);
                out.extend((!window.contains((row, column))).then_some(cell));
            }),
            Cause::Starved => out.extend(self.cuts.iter().flat_map(|cuts| &cuts.blamed)),
        }
    }

    fn urgency(&self, cell: Variable) -> u8 {
        let [row, column] = self.positions[cell].map(usize::from);
        15 - (self.at.open[REGIONS][self.layout.units_at((row, column))[REGIONS]] / 2).min(15) as u8
    }

    fn open_level(&mut self) {
        self.before_guesses.push(self.at);
    }

    fn backtrack(&mut self, level: u32) {
        self.at = self.before_guesses[level as usize];
        self.before_guesses.truncate(level as usize);
    }
}
