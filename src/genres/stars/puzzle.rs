//! A board's regions, and the marks that a player has made on it.

use crate::{Error, Mark, Place, base::message::Message};

/// A row or a column fits in a `u32`.
pub(crate) const MAX_SIDE: usize = 32;
pub(crate) const MAX_STARS: u8 = 8;

/// The region of a cell that is in none, and so holds no star.
pub(crate) const NO_REGION: u8 = u8::MAX;

/// An index into a board, in reading order.
pub(crate) type Cell = usize;

/// A Star Battle board: its regions, and any stars and crosses already on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) side: usize,
    /// How many each row, column and region holds.
    pub(crate) stars: u8,
    /// For each cell, a number below `side` or [`NO_REGION`]. A draft may leave a number unused.
    pub(crate) regions: Vec<u8>,
    /// `Unknown`, `Star` or `Cross` for each cell.
    pub(crate) marks: Vec<Mark>,
}

/// Cells that hold a puzzle's number of stars between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Row(u8),
    Column(u8),
    Region(u8),
}

/// `A` to `Z` and then small letters, or `.` for no region.
pub(crate) fn region_name(region: u8) -> char {
    match region {
        NO_REGION => '.',
        0..26 => (b'A' + region).into(),
        _ => (b'a' + region - 26).into(),
    }
}

/// The inverse of [`region_name`], on a board of this side.
pub(crate) fn region_named(name: char, side: usize) -> Option<u8> {
    (0..side as u8).chain([NO_REGION]).find(|&region| region_name(region) == name)
}

pub(crate) fn check_side(side: usize) -> Result<(), Error> {
    match side {
        0 => Err(message!("stars.no-cells").into()),
        1..=MAX_SIDE => Ok(()),
        _ => Err(message!("stars.too-large", limit = MAX_SIDE).into()),
    }
}

pub(crate) fn check_stars(stars: usize) -> Result<u8, Error> {
    let known = u8::try_from(stars).ok().filter(|stars| (1..=MAX_STARS).contains(stars));
    known.ok_or_else(|| message!("stars.star-count", limit = MAX_STARS).into())
}

/// Numbers labels in order of first appearance, and counts the different ones.
fn numbered<L: PartialEq>(labels: impl IntoIterator<Item = Option<L>>) -> (Vec<u8>, usize) {
    let mut known = Vec::with_capacity(MAX_SIDE);
    let number = |label: Option<L>| {
        let Some(label) = label else { return NO_REGION };
        known.iter().rposition(|other| *other == label).unwrap_or_else(|| {
            known.push(label);
            known.len() - 1
        }) as u8
    };
    (labels.into_iter().map(number).collect(), known.len())
}

impl Puzzle {
    /// `labels` has an item for each cell. Cells with equal labels are one region.
    pub(crate) fn from_labels<L: PartialEq>(
        side: usize,
        stars: usize,
        labels: impl IntoIterator<Item = Option<L>>,
    ) -> Result<Self, Error> {
        check_side(side)?;
        let stars = check_stars(stars)?;
        match numbered(labels) {
            (regions, found) if found == side => Ok(Self::with_regions(side, stars, regions)),
            (_, found) => Err(message!("stars.region-count", found = found, side = side).into()),
        }
    }

    pub(crate) fn with_regions(side: usize, stars: u8, regions: Vec<u8>) -> Self {
        assert_eq!(regions.len(), side * side);
        Self { side, stars, marks: vec![Mark::Unknown; regions.len()], regions }
    }

    /// A board whose regions are its rows.
    pub(crate) fn striped(side: usize, stars: usize) -> Result<Self, Error> {
        check_side(side)?;
        let rows = (0..side * side).map(|cell| (cell / side) as u8);
        Ok(Self::with_regions(side, check_stars(stars)?, rows.collect()))
    }

    /// The number of rows, which is also that of columns and of regions.
    pub fn side(&self) -> usize {
        self.side
    }

    /// How many stars each row, column and region holds.
    pub fn stars(&self) -> usize {
        self.stars.into()
    }

    /// A string for each row. Regions are `A`, `B`, … in order of first appearance, and `.` is a
    /// cell in none.
    pub fn region_rows(&self) -> Vec<String> {
        let name = |row: &[u8]| row.iter().map(|&region| region_name(region)).collect();
        self.renumbered().regions.chunks(self.side).map(name).collect()
    }

    /// The same board with no marks, and its regions numbered as a reader would number them.
    pub(crate) fn renumbered(&self) -> Self {
        let (regions, _) = numbered((0..self.regions.len()).map(|cell| self.region_of(cell)));
        Self::with_regions(self.side, self.stars, regions)
    }

    pub(crate) fn clues_only(&self) -> Self {
        Self::with_regions(self.side, self.stars, self.regions.clone())
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.marks.iter().any(|&mark| mark != Mark::Unknown)
    }

    pub(crate) fn cells(&self) -> std::ops::Range<Cell> {
        0..self.regions.len()
    }

    pub(crate) fn marked(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.marks[cell] == mark)
    }

    pub(crate) fn region_of(&self, cell: Cell) -> Option<u8> {
        Some(self.regions[cell]).filter(|&region| region != NO_REGION)
    }

    pub(crate) fn row_and_column(&self, cell: Cell) -> (usize, usize) {
        (cell / self.side, cell % self.side)
    }

    pub(crate) fn cell_at(&self, row: usize, column: usize) -> Option<Cell> {
        (row < self.side && column < self.side).then(|| row * self.side + column)
    }

    pub(crate) fn cell_of(&self, place: Place) -> Option<Cell> {
        let Place::Cell(row, column) = place else { return None };
        self.cell_at(row.into(), column.into())
    }

    pub(crate) fn place(&self, cell: Cell) -> Place {
        let (row, column) = self.row_and_column(cell);
        Place::Cell(row as u16, column as u16)
    }

    /// "row 2, column 3".
    pub(crate) fn cell_phrase(&self, cell: Cell) -> Message {
        let (row, column) = self.row_and_column(cell);
        message!("place.cell", row = row + 1, column = column + 1)
    }

    /// "row 3". A region goes by its first cell, since a source may have called it anything.
    pub(crate) fn unit_phrase(&self, unit: Unit) -> Message {
        match (unit, self.cells_of(unit).next()) {
            (Unit::Row(row), _) => message!("stars.row", row = row + 1),
            (Unit::Column(column), _) => message!("stars.column", column = column + 1),
            (_, Some(first)) => message!("stars.region", cell = self.cell_phrase(first)),
            (_, None) => message!("stars.unused-region"),
        }
    }

    /// The cells that touch a cell, even at a corner.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.offsets(cell, [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)])
    }

    /// The cells that share a side with a cell.
    pub(crate) fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.offsets(cell, [(-1, 0), (0, -1), (0, 1), (1, 0)])
    }

    fn offsets<const N: usize>(
        &self,
        cell: Cell,
        offsets: [(isize, isize); N],
    ) -> impl Iterator<Item = Cell> {
        let (row, column) = self.row_and_column(cell);
        offsets.into_iter().filter_map(move |(down, across)| {
            self.cell_at(row.wrapping_add_signed(down), column.wrapping_add_signed(across))
        })
    }

    /// Rows, then columns, then regions.
    pub(crate) fn units(&self) -> impl Iterator<Item = Unit> + use<> {
        let side = self.side as u8;
        [Unit::Row, Unit::Column, Unit::Region]
            .into_iter()
            .flat_map(move |kind| (0..side).map(kind))
    }

    pub(crate) fn cells_of(&self, unit: Unit) -> impl Iterator<Item = Cell> {
        let (first, stride, count) = match unit {
            Unit::Row(row) => (usize::from(row) * self.side, 1, self.side),
            Unit::Column(column) => (column.into(), self.side, self.side),
            Unit::Region(_) => (0, 1, self.regions.len()),
        };
        let is_inside = move |&cell: &Cell| match unit {
            Unit::Region(region) => self.regions[cell] == region,
            _ => true,
        };
        (first..).step_by(stride).take(count).filter(is_inside)
    }

    /// Numbers the pieces that cells make when `is_joined` says which of those side by side hold
    /// together. A piece's number is its first cell.
    pub(crate) fn pieces(&self, is_joined: impl Fn(Cell, Cell) -> bool) -> Vec<Cell> {
        let mut pieces = vec![Cell::MAX; self.regions.len()];
        let mut waiting = Vec::new();
        for first in self.cells() {
            waiting.push(first);
            while let Some(cell) = waiting.pop() {
                if pieces[cell] == Cell::MAX {
                    pieces[cell] = first;
                    waiting.extend(self.beside(cell).filter(|&next| is_joined(cell, next)));
                }
            }
        }
        pieces
    }

    /// Whether every region is in one piece.
    pub(crate) fn is_connected(&self) -> bool {
        let pieces = self.pieces(|one, other| self.regions[one] == self.regions[other]);
        let firsts = self.cells().filter(|&cell| pieces[cell] == cell);
        let mut seen = [false; MAX_SIDE];
        let mut regions = firsts.filter_map(|cell| self.region_of(cell));
        regions.all(|region| !std::mem::replace(&mut seen[usize::from(region)], true))
    }

    /// Whether the cells of its own region beside a cell are joined by the ring round it, so that it
    /// can leave without splitting the region.
    pub(crate) fn holds_together_without(&self, cell: Cell) -> bool {
        let (row, column) = self.row_and_column(cell);
        let ring = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)].map(
            |(down, across)| {
                let other =
                    self.cell_at(row.wrapping_add_signed(down), column.wrapping_add_signed(across));
                other.is_some_and(|other| self.regions[other] == self.regions[cell])
            },
        );
        let ends_run = |&side: &usize| ring[side] && !(ring[side + 1] && ring[(side + 2) % 8]);
        (0..8).step_by(2).filter(ends_run).count() <= 1
    }

    /// A board drawn as `"AAB/ACB/CCB"`.
    #[cfg(any(test, feature = "paper"))]
    pub(crate) fn drawn(stars: usize, rows: &str) -> Self {
        let labels = rows.chars().filter(|&it| it != '/').map(|it| (it != '.').then_some(it));
        Self::from_labels(rows.split('/').count(), stars, labels).expect("it is drawn as a board")
    }
}
