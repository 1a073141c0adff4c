//! Plain backtracking with a copy of the position for each guess. It learns nothing but which units
//! fail most, and is the quickest way through the boards that people play.

use super::{
    Outcome,
    window::{FEW_CELLS, Window},
};
use crate::{
    Mark,
    stars::{
        lines::{bits, first_bits, flanks, forced, packed},
        position::{COLUMNS, Layout, Position, REGIONS, ROWS},
        puzzle::{MAX_SIDE, Puzzle},
    },
};

/// The kind and number of a unit that cannot have its stars.
type Failure = (usize, usize);

pub(super) struct Backtracking {
    layout: Layout,
    /// The branches that are still to be tried.
    waiting: Vec<Position>,
    /// How often each unit has failed, plus one.
    weights: [[u32; MAX_SIDE]; 3],
    nodes: u64,
}

impl Backtracking {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (layout, mut start) = (Layout::new(puzzle), Position::new(puzzle));
        let mut rules = Rules { layout: &layout, at: &mut start };
        let mut given = puzzle.marked(Mark::Star).map(|cell| puzzle.row_and_column(cell));
        let mut waiting = Vec::with_capacity(16);
        if given.all(|(row, column)| rules.place(row, column).is_ok()) {
            waiting.push(start);
        }
        Self { layout, waiting, weights: [[1; MAX_SIDE]; 3], nodes: 0 }
    }

    /// Looks for the next solution, until it has seen `until` positions in all.
    pub(super) fn run(&mut self, until: u64) -> Outcome {
        while let Some(at) = self.waiting.last_mut() {
            if self.nodes >= until {
                return Outcome::Paused;
            }
            self.nodes += 1;
            if let Err((kind, unit)) = (Rules { layout: &self.layout, at }).settle() {
                self.weights[kind][unit] += 1;
                self.waiting.pop();
                continue;
            }
            let Some((row, column)) = choose(&self.layout, at, &self.weights) else {
                let side = self.layout.side;
                let stars = at.stars.iter().map(|(row, column)| row * side + column).collect();
                self.waiting.pop();
                return Outcome::Found(stars);
            };
            let top = self.waiting.len() - 1;
            self.waiting.extend_from_within(top..);
            self.waiting[top].cross(&self.layout, (row, column));
            let at = &mut self.waiting[top + 1];
            Rules { layout: &self.layout, at }.place(row, column).expect("the cell is open");
        }
        Outcome::Exhausted
    }
}

/// In the unit that has least choice for its weight, the cell whose units weigh most.
fn choose(
    layout: &Layout,
    at: &Position,
    weights: &[[u32; MAX_SIDE]; 3],
) -> Option<(usize, usize)> {
    let mut urgency = [[0.0f32; MAX_SIDE]; 3];
    let (mut best, mut most) = (None, 0.0);
    for kind in [REGIONS, ROWS, COLUMNS] {
        for unit in 0..layout.side.min(MAX_SIDE) {
            let (need, open) = (f32::from(at.need[kind][unit]), f32::from(at.open[kind][unit]));
            urgency[kind][unit] = weights[kind][unit] as f32 * need / (open * open + 1.0);
        }
        for (unit, &urgency) in urgency[kind][..layout.side].iter().enumerate() {
            if urgency > most {
                (best, most) = (Some((kind, unit)), urgency);
            }
        }
    }
    let (kind, unit) = best?;
    let (mut best, mut most) = (None, 0.0);
    let mut weigh = |row: usize, column: usize| {
        let region = layout.units_at((row, column))[REGIONS];
        let sum = urgency[ROWS][row] + urgency[COLUMNS][column] + urgency[REGIONS][region];
        if sum > most {
            (best, most) = (Some((row, column)), sum);
        }
    };
    match kind {
        ROWS => bits(at.open_in_row(unit)).for_each(|column| weigh(unit, column)),
        COLUMNS => bits(at.possible[COLUMNS].0[unit])
            .filter(|&row| at.stars.0[row] >> unit & 1 == 0)
            .for_each(|row| weigh(row, unit)),
        _ => bits(layout.rows[unit]).for_each(|row| {
            bits(at.open_in_row(row) & layout.cells[unit].0[row]).for_each(|it| weigh(row, it));
        }),
    }
    best
}

struct Rules<'a> {
    layout: &'a Layout,
    at: &'a mut Position,
}

impl Rules<'_> {
    /// Crosses those of these places in a line that are open. The line may be off the board.
    #[inline(always)]
    fn cross(&mut self, axis: usize, line: usize, places: u32) {
        let Some(possible) = self.at.possible[axis].0.get(line) else { return };
        if axis == ROWS {
            let open = possible & places & !self.at.stars.0[line];
            bits(open).for_each(|column| self.at.cross(self.layout, (line, column)));
        } else {
            for row in bits(possible & places) {
                if self.at.stars.0[row] >> line & 1 == 0 {
                    self.at.cross(self.layout, (row, line));
                }
            }
        }
    }

    fn place(&mut self, row: usize, column: usize) -> Result<(), Failure> {
        if self.at.open_in_row(row) >> column & 1 == 0 {
            return Err((ROWS, row));
        }
        let [_, _, region] = self.at.star(self.layout, (row, column));
        let around = flanks(1 << column) | 1 << column;
        self.cross(ROWS, row.wrapping_sub(1), around);
        self.cross(ROWS, row + 1, around);
        self.cross(ROWS, row, if self.at.need[ROWS][row] == 0 { u32::MAX } else { around });
        if self.at.need[COLUMNS][column] == 0 {
            self.cross(COLUMNS, column, u32::MAX);
        }
        if self.at.need[REGIONS][region] == 0 {
            for row in bits(self.layout.rows[region]) {
                self.cross(ROWS, row, self.layout.cells[region].0[row]);
            }
        }
        Ok(())
    }

    fn settle(&mut self) -> Result<(), Failure> {
        while self.at.changed != [0; 3] {
            for region in bits(std::mem::take(&mut self.at.changed[REGIONS])) {
                self.region(region)?;
            }
            self.lines::<ROWS>()?;
            self.lines::<COLUMNS>()?;
        }
        Ok(())
    }

    fn lines<const AXIS: usize>(&mut self) -> Result<(), Failure> {
        let changed = std::mem::take(&mut self.at.changed[AXIS]);
        let stars = u32::from(self.layout.stars);
        for line in bits(changed) {
            let need = self.at.need[AXIS][line] as u16;
            if need == 0 || self.at.open[AXIS][line] > 2 * need {
                continue;
            }
            let places = self.at.possible[AXIS].0[line];
            let room = packed(places).count_ones();
            if room < stars {
                return Err((AXIS, line));
            } else if room == stars {
                for place in bits(forced(places)) {
                    let (row, column) = if AXIS == ROWS { (line, place) } else { (place, line) };
                    if self.at.stars.0[row] >> column & 1 == 0 {
                        self.place(row, column).map_err(|_| (AXIS, line))?;
                    }
                }
                self.cross(AXIS, line.wrapping_sub(1), places);
                self.cross(AXIS, line + 1, places);
            }
        }
        if stars == 1 {
            return Ok(());
        }
        for line in bits((changed | changed >> 1) & first_bits(self.layout.side) >> 1) {
            let places = self.at.possible[AXIS].0[line] | self.at.possible[AXIS].0[line + 1];
            let room = packed(places).count_ones();
            if room < 2 * stars {
                return Err((AXIS, line));
            } else if room == 2 * stars {
                let between = flanks(forced(places));
                self.cross(AXIS, line, between);
                self.cross(AXIS, line + 1, between);
            }
        }
        Ok(())
    }

    fn region(&mut self, region: usize) -> Result<(), Failure> {
        let (need, open) = (self.at.need[REGIONS][region], self.at.open[REGIONS][region]);
        if need == 0 || open > FEW_CELLS {
            return Ok(());
        }
        if open < need as u16 {
            return Err((REGIONS, region));
        }
        let cells = &self.layout.cells[region].0;
        let (rows, columns) = self.at.spread(self.layout, region);
        if open == need as u16 {
            let row = rows.trailing_zeros() as usize;
            let column = (self.at.open_in_row(row) & cells[row]).trailing_zeros() as usize;
            return self.place(row, column);
        }
        // A region that lies in as many lines as it fills leaves nothing to the rest of them.
        if rows.is_power_of_two() {
            let row = rows.trailing_zeros() as usize;
            if self.at.need[ROWS][row] < need {
                return Err((REGIONS, region));
            } else if self.at.need[ROWS][row] == need {
                self.cross(ROWS, row, !cells[row]);
            }
        } else if columns.is_power_of_two() {
            let column = columns.trailing_zeros() as usize;
            if self.at.need[COLUMNS][column] < need {
                return Err((REGIONS, region));
            } else if self.at.need[COLUMNS][column] == need {
                self.cross(COLUMNS, column, !rows);
            }
        }
        if let Some(window) =
            Window::new(rows, columns, need, |row| self.at.open_in_row(row) & cells[row])
        {
            let ruled_out = window.ruled_out(need).ok_or((REGIONS, region))?;
            ruled_out.for_each(|(row, places)| self.cross(ROWS, row, places));
        }
        Ok(())
    }
}
