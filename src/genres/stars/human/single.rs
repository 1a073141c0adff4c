//! The techniques that look at one star or one unit.

use crate::stars::finding::{Finding, Units, View, needed};
use crate::{
    Mark,
    stars::{
        cells::Cells,
        position::{COLUMNS, REGIONS, ROWS},
    },
};

/// A star takes the room of at most this many cells, so a unit with more for each has room to spare.
const BLOCK: u16 = 4;

/// Stars that touch, and units with too many stars or too little room.
pub(super) fn conflicts(view: &View, found: &mut Vec<Finding>) {
    for star in view.at.stars.iter() {
        if let Some(other) = (Cells::around(star) & view.at.stars).first() {
            let pair = Cells::from_iter([star, other]);
            return found.push(Finding::new("touching", Mark::Unknown, pair, Units::default()));
        }
    }
    for (unit, need, open) in view.units().filter(|it| it.1 != 0) {
        let key = match need {
            ..0 => "too-many",
            _ if open == 0 => "no-room.none",
            _ if open <= BLOCK * (need as u16 - 1)
                && view.open_in(unit).placement(need).is_none() =>
            {
                "no-room"
            }
            _ => continue,
        };
        let finding = Finding::new(key, Mark::Unknown, view.cells(unit), unit);
        found.push(Finding { count: need.into(), ..finding });
    }
}

/// A star rules out its neighbours, and a unit with all its stars rules out the rest of itself.
pub(super) fn ruled_out(view: &View, found: &mut Vec<Finding>) {
    for (unit, ..) in view.units().filter(|&(_, need, open)| need == 0 && open > 0) {
        found.push(Finding::new("full-unit", Mark::Cross, view.open_in(unit), unit));
    }
    for star in view.at.stars.iter() {
        let cells = Cells::around(star) & view.open;
        if !cells.is_empty() {
            let finding = Finding::new("neighbours", Mark::Cross, cells, Units::default());
            found.push(Finding { group: Cells::one(star), ..finding });
        }
    }
}

/// The stars of units that have no room to spare: all of a unit's, or else only some.
fn stars(view: &View, are_all: bool, found: &mut Vec<Finding>) {
    let is_tight =
        |&(_, need, open): &(Units, i8, u16)| need > 0 && open <= BLOCK * (need as u16 - 1) + 1;
    for (unit, need, _) in view.units().filter(is_tight) {
        let group = view.open_in(unit);
        let cells = needed(group, need);
        let key = match cells.len() {
            0 => continue,
            count if (count == need as usize) != are_all => continue,
            _ if cells == group => "last-cells",
            _ if are_all => "only-way",
            _ => "needed-cell",
        };
        found.push(Finding {
            group,
            count: need.into(),
            ..Finding::new(key, Mark::Star, cells, unit)
        });
    }
}

pub(super) fn filled(view: &View, found: &mut Vec<Finding>) {
    stars(view, true, found);
}

pub(super) fn needed_cells(view: &View, found: &mut Vec<Finding>) {
    stars(view, false, found);
}

/// A region that lies in one line and needs all its stars, and the other way round.
pub(super) fn confined(view: &View, found: &mut Vec<Finding>) {
    for (subject, need, _) in view.units().filter(|it| it.1 > 0) {
        let group = view.open_in(subject);
        let Some(units) = group.first().map(|at| view.layout.units_at(at)) else { continue };
        let (key, kinds): (_, &[_]) = match subject.kind {
            REGIONS => ("region-in-line", &[ROWS, COLUMNS]),
            _ => ("line-in-region", &[REGIONS]),
        };
        for object in kinds.iter().map(|&kind| Units::one(kind, units[kind])) {
            let cells = view.open_in(object);
            if view.need(object) == i16::from(need) && (group - cells).is_empty() && cells != group
            {
                let finding = Finding::new(key, Mark::Cross, cells - group, subject);
                found.push(Finding { object, group, count: need.into(), ..finding });
            }
        }
    }
}

/// Cells on which a star would leave some unit too little room.
pub(super) fn crowding(view: &View, found: &mut Vec<Finding>) {
    for (unit, need, _) in view.units().filter(|it| it.1 > 0) {
        let group = view.open_in(unit);
        let cells = view.crowding(group, need);
        if !cells.is_empty() {
            let finding = Finding::new("crowding", Mark::Cross, cells, unit);
            found.push(Finding { group, count: need.into(), ..finding });
        }
    }
}
