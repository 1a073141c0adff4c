//! What is still possible on a board, as bits and counts that are cheap to copy.

use super::{
    cells::{At, Cells},
    flow::Counts,
    lines::{bits, first_bits},
    puzzle::{MAX_SIDE, NO_REGION, Puzzle},
};
use crate::Mark;

/// The kinds of unit, as indices. The first two are the axes.
pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = 1;
pub(super) const REGIONS: usize = 2;

/// What never changes in a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) side: usize,
    pub(super) stars: u8,
    /// By row and column.
    region: [[u8; MAX_SIDE]; MAX_SIDE],
    /// For each region, its cells.
    pub(super) cells: Vec<Cells>,
    /// For each region, the rows that it reaches.
    pub(super) rows: [u32; MAX_SIDE],
}

impl Layout {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let Puzzle { side, stars, .. } = *puzzle;
        let (region, cells) = ([[0; MAX_SIDE]; MAX_SIDE], vec![Cells::default(); side]);
        let mut layout = Self { side, stars, region, cells, rows: [0; MAX_SIDE] };
        for (row, regions) in puzzle.regions.chunks(side).enumerate() {
            layout.region[row][..side].copy_from_slice(regions);
            for (column, &region) in regions.iter().enumerate().filter(|it| *it.1 != NO_REGION) {
                layout.cells[usize::from(region)].insert((row, column));
                layout.rows[usize::from(region)] |= 1 << row;
            }
        }
        layout
    }

    /// A cell's unit of each kind. The remainders spare the checks of bounds.
    #[inline(always)]
    pub(super) fn units_at(&self, (row, column): At) -> [usize; 3] {
        let (row, column) = (row % MAX_SIDE, column % MAX_SIDE);
        [row, column, usize::from(self.region[row][column]) % MAX_SIDE]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    /// The cells that are not crossed, stars among them; and the same with rows for columns.
    pub(super) possible: [Cells; 2],
    pub(super) stars: Cells,
    /// For each unit, how many more stars it needs.
    pub(super) need: [Counts; 3],
    /// For each unit, how many of its cells are undecided.
    pub(super) open: [[u16; MAX_SIDE]; 3],
    /// For each kind, the units that have changed since the rules last looked at them.
    pub(super) changed: [u32; 3],
}

impl Position {
    /// With the puzzle's crosses, but not yet its stars.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let mut position = Self {
            possible: Default::default(),
            stars: Cells::default(),
            need: [[puzzle.stars as i8; MAX_SIDE]; 3],
            open: [[0; MAX_SIDE]; 3],
            changed: [first_bits(puzzle.side); 3],
        };
        let rows = puzzle.regions.chunks(puzzle.side).zip(puzzle.marks.chunks(puzzle.side));
        for (row, (regions, marks)) in rows.enumerate() {
            for (column, (&region, &mark)) in regions.iter().zip(marks).enumerate() {
                if region != NO_REGION && mark != Mark::Cross {
                    position.possible[ROWS].insert((row, column));
                    position.possible[COLUMNS].insert((column, row));
                    position.open[ROWS][row] += 1;
                    position.open[COLUMNS][column] += 1;
                    position.open[REGIONS][usize::from(region)] += 1;
                }
            }
        }
        position
    }

    #[inline(always)]
    pub(super) fn open_in_row(&self, row: usize) -> u32 {
        self.possible[ROWS].0[row % MAX_SIDE] & !self.stars.0[row % MAX_SIDE]
    }

    /// The rows and the columns in which a region has open cells.
    #[inline(always)]
    pub(super) fn spread(&self, layout: &Layout, region: usize) -> (u32, u32) {
        bits(layout.rows[region]).fold((0, 0), |(rows, columns), row| {
            let open = self.open_in_row(row) & layout.cells[region].0[row];
            (rows | u32::from(open != 0) << row, columns | open)
        })
    }

    pub(super) fn open_cells(&self) -> Cells {
        self.possible[ROWS] - self.stars
    }

    /// Notes that an open cell is decided, and gives its units.
    #[inline(always)]
    fn close(&mut self, layout: &Layout, at: At) -> [usize; 3] {
        let units = layout.units_at(at);
        for (kind, unit) in units.into_iter().enumerate() {
            self.open[kind][unit] -= 1;
            self.changed[kind] |= 1 << unit;
        }
        units
    }

    #[inline(always)]
    pub(super) fn cross(&mut self, layout: &Layout, at: At) {
        let [row, column, _] = self.close(layout, at);
        self.possible[ROWS].0[row] &= !(1 << column);
        self.possible[COLUMNS].0[column] &= !(1 << row);
    }

    /// Gives the cell's units.
    #[inline(always)]
    pub(super) fn star(&mut self, layout: &Layout, at: At) -> [usize; 3] {
        let units = self.close(layout, at);
        self.stars.insert((units[ROWS], units[COLUMNS]));
        units.iter().enumerate().for_each(|(kind, &unit)| self.need[kind][unit] -= 1);
        units
    }
}
