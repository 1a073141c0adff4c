//! What a technique looks at, and what it finds.

use crate::{
    Mark,
    stars::{
        cells::{At, Cells},
        lines::{bits, first_bits},
        position::{COLUMNS, Layout, Position, REGIONS, ROWS},
    },
};

/// Some units of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Units {
    pub(super) kind: usize,
    pub(super) set: u32,
}

impl Units {
    pub(super) fn one(kind: usize, unit: usize) -> Self {
        Self { kind, set: 1 << unit }
    }

    pub(super) fn len(self) -> u32 {
        self.set.count_ones()
    }
}

/// A move or a conflict, with all that its argument names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    /// The technique's name, then perhaps a full stop and a variant.
    pub(super) key: &'static str,
    /// What `cells` must be. For a conflict it is `Unknown`, and they are where it lies.
    pub(super) mark: Mark,
    pub(super) cells: Cells,
    /// The units that the argument starts from, and those that it bears on.
    pub(super) subject: Units,
    pub(super) object: Units,
    /// Cells that must hold `count` more stars.
    pub(super) group: Cells,
    pub(super) count: i16,
}

impl Finding {
    pub(super) fn new(key: &'static str, mark: Mark, cells: Cells, subject: Units) -> Self {
        Self {
            key,
            mark,
            cells,
            subject,
            object: Units::default(),
            group: Cells::default(),
            count: 0,
        }
    }

    pub(super) fn is_conflict(&self) -> bool {
        self.mark == Mark::Unknown
    }

    pub(super) fn name(&self) -> &'static str {
        self.key.split_once('.').map_or(self.key, |(name, _)| name)
    }

    /// Where a reader is to look.
    pub(super) fn heart(&self) -> At {
        self.group.first().or(self.cells.first()).unwrap_or_default()
    }

    /// How much a person must hold in mind to check it.
    pub(super) fn load(&self, view: &View) -> u32 {
        let (cells, stars) = (self.group.len() as u32, u32::from(self.count.unsigned_abs()));
        let units = self.subject.len();
        match self.name() {
            "touching" | "too-many" | "full-unit" | "neighbours" | "last-cells" => 2,
            "only-way" | "no-room" => 2 + units * stars,
            "region-in-line" => 4,
            "line-in-region" => 5,
            "needed-cell" | "crowding" => 3 + cells / 2 + 2 * stars,
            "blocks" => 8 + stars + u32::from(self.key != "blocks.gaps"),
            "band-most" | "band-least" => {
                12 + units + 2 * view.reached(REGIONS, view.open_in(self.subject)).len()
            }
            "lines-in-lines" => 8 + 3 * units,
            _ => {
                let runs = (self.object.set & !(self.object.set << 1)).count_ones();
                3 + 3 * units + if self.object.kind == REGIONS { 1 } else { runs - runs.min(1) }
            }
        }
    }
}

/// A position, with the questions that techniques ask of it.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) layout: &'a Layout,
    pub(super) at: &'a Position,
    pub(super) open: Cells,
}

impl<'a> View<'a> {
    pub(super) fn new(layout: &'a Layout, at: &'a Position) -> Self {
        Self { layout, at, open: at.open_cells() }
    }

    pub(super) fn cells(&self, Units { kind, set }: Units) -> Cells {
        let (side, mut cells) = (self.layout.side, Cells::default());
        match kind {
            ROWS => bits(set).for_each(|row| cells.0[row] = first_bits(side)),
            COLUMNS => cells.0[..side].fill(set),
            _ => bits(set).for_each(|region| cells = cells | self.layout.cells[region]),
        }
        cells
    }

    pub(super) fn all_units(&self) -> u32 {
        first_bits(self.layout.side)
    }

    pub(super) fn open_in(&self, units: Units) -> Cells {
        self.cells(units) & self.open
    }

    /// How many more stars they need between them.
    pub(super) fn need(&self, units: Units) -> i16 {
        bits(units.set).map(|unit| i16::from(self.at.need[units.kind][unit])).sum()
    }

    /// Each unit with its need and its number of open cells. Regions come first, as they do to a player.
    pub(super) fn units(&self) -> impl Iterator<Item = (Units, i8, u16)> {
        [REGIONS, ROWS, COLUMNS].into_iter().flat_map(move |kind| {
            let Position { need, open, .. } = self.at;
            (0..self.layout.side)
                .map(move |unit| (Units::one(kind, unit), need[kind][unit], open[kind][unit]))
        })
    }

    /// The units of a kind that some cells reach.
    pub(super) fn reached(&self, kind: usize, cells: Cells) -> Units {
        let set = match kind {
            ROWS => cells.rows(),
            COLUMNS => cells.columns(),
            _ => cells.iter().fold(0, |all, at| all | 1 << self.layout.units_at(at)[REGIONS]),
        };
        Units { kind, set }
    }

    /// The units that a star on a cell would fill.
    pub(super) fn filled_by(&self, at: At) -> impl Iterator<Item = Units> {
        let units = self.layout.units_at(at).into_iter().enumerate();
        units
            .filter(|&(kind, unit)| self.at.need[kind][unit] == 1)
            .map(|(kind, unit)| Units::one(kind, unit))
    }

    /// The other cells that a star on a cell would rule out at once. It goes both ways.
    pub(super) fn shadow(&self, at: At) -> Cells {
        self.filled_by(at).fold(Cells::around(at), |all, unit| all | self.cells(unit)).without(at)
    }

    /// The open cells on which a star would leave a group no room for so many.
    pub(super) fn crowding(&self, group: Cells, stars: i8) -> Cells {
        // Only a cell that spoils every placement seen so far is worth trying.
        let spoilers =
            |placed: Cells| placed.iter().fold(Cells::default(), |all, at| all | self.shadow(at));
        let mut untried = group.placement(stars).map_or_else(Cells::default, spoilers) & self.open;
        let mut crowding = Cells::default();
        while let Some(at) = untried.first() {
            untried = untried.without(at);
            let is_inside = group.contains(at);
            match (group - self.shadow(at)).without(at).placement(stars - i8::from(is_inside)) {
                Some(placed) if is_inside => {
                    untried = untried & (spoilers(placed) | self.shadow(at))
                }
                Some(placed) => untried = untried & spoilers(placed),
                None => crowding.insert(at),
            }
        }
        crowding
    }
}

/// The cells without which a group has no room for so many stars.
pub(super) fn needed(group: Cells, stars: i8) -> Cells {
    let placed = group.placement(stars).unwrap_or_default();
    placed.iter().filter(|&at| group.without(at).placement(stars).is_none()).collect()
}
