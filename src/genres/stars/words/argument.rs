//! A finding with the position in which it was found: what it rests on, and how it is said and drawn.

use std::sync::Arc;

use super::{cell_phrase, cell_pointer, pointer};
use crate::{
    Change, Mark, Place,
    base::{
        figure::Figure,
        message::{Message, Pointer},
    },
    reasoning::Which,
    stars::{
        cells::{At, Cells},
        finding::{Finding, Units, View},
        lines::bits,
        position::{Layout, Position, REGIONS},
    },
};

/// The tone of a [`Figure::Region`].
#[derive(Clone, Copy)]
pub(super) enum Tone {
    /// The units that an argument starts from.
    Subject,
    /// Those that it bears on.
    Object,
    /// Open cells among which some stars must go.
    Group,
    /// Cells that a supposed star would rule out.
    Shadow,
}

pub(super) fn shaded(cells: Cells, tone: Tone) -> Option<Figure> {
    (!cells.is_empty())
        .then(|| Figure::Region { cells: cells.places().collect(), tone: tone as u8 })
}

/// More lines than this that are not side by side are only counted.
const MOST_LISTED: u32 = 4;

#[derive(Debug, PartialEq)]
pub(in crate::genres::stars) struct Argument {
    pub(in crate::genres::stars) layout: Arc<Layout>,
    pub(in crate::genres::stars) at: Position,
    pub(in crate::genres::stars) finding: Finding,
}

impl Argument {
    pub(super) fn view(&self) -> View<'_> {
        View::new(&self.layout, &self.at)
    }

    pub(super) fn name(&self) -> &'static str {
        self.finding.name()
    }

    pub(in crate::genres::stars) fn heart(&self) -> At {
        self.finding.heart()
    }

    /// Those of the finding's cells that a reader wants, or all if that is none.
    pub(super) fn wanted(&self, marks: &[Change]) -> Cells {
        let is_wanted =
            |&at: &At| marks.iter().any(|it| it.at == Place::Cell(at.0 as u16, at.1 as u16));
        let cells: Cells = self.finding.cells.iter().filter(is_wanted).collect();
        if cells.is_empty() { self.finding.cells } else { cells }
    }

    /// The marks that it rests on, and the open cells among which it says that stars must go.
    pub(in crate::genres::stars) fn premises(&self) -> Cells {
        let (view, Finding { mark, cells, subject, object, group, .. }) =
            (self.view(), self.finding);
        let (stars, mut area) = (self.at.stars, view.cells(subject));
        match self.name() {
            "touching" => return cells,
            "full-unit" | "too-many" => return area & stars,
            "band-most" | "band-least" => {
                area = area | view.cells(view.reached(REGIONS, area & view.open))
            }
            "blocks" | "no-room" if subject.len() > 1 => {}
            _ => area = area - view.cells(object),
        }
        let mut counted = view.cells(subject) | view.cells(object);
        if mark == Mark::Cross && self.finding.key.ends_with("crowding") {
            let filled =
                cells.iter().flat_map(|at| view.filled_by(at)).map(|unit| view.cells(unit));
            counted =
                filled.filter(|&unit| !(unit & group).is_empty()).fold(counted, |all, it| all | it);
        }
        let inside = view.cells(Units { kind: REGIONS, set: view.all_units() });
        ((area & inside) - view.open)
            | (counted & stars)
            | if mark == Mark::Unknown { group } else { group - cells }
    }

    /// "row 3", "columns 2 to 4", "these 3 regions".
    pub(super) fn units(&self, units: Units, which: Which) -> Pointer {
        let view = self.view();
        let first_cell = view.cells(units).first();
        let at = view.open_in(units).first().or(first_cell).unwrap_or_default();
        let (count, which) = (units.len(), which.phrase());
        let numbers: Vec<usize> = bits(units.set).map(|line| line + 1).collect();
        let (first, last) = (numbers[0], numbers[numbers.len() - 1]);
        let list = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        let [one, run, listed, several, near] = [
            ["stars.row", "stars.rows.run", "stars.rows.list", "stars.rows", "stars.near.row"],
            [
                "stars.column",
                "stars.columns.run",
                "stars.columns.list",
                "stars.columns",
                "stars.near.column",
            ],
            [
                "stars.region",
                "stars.regions",
                "stars.regions",
                "stars.regions",
                "stars.near.region",
            ],
        ][units.kind];
        let key = match count {
            1 if first_cell.is_none() => "stars.unused-region",
            1 => one,
            _ if last - first + 1 == count as usize => run,
            ..=MOST_LISTED => listed,
            _ => several,
        };
        let cell = cell_phrase(first_cell.unwrap_or_default());
        let far = message!(
            key,
            row = first,
            column = first,
            first = first,
            last = last,
            list = list,
            count = count,
            cell = cell
        );
        let near = if count == 1 {
            message!(near, which = which)
        } else {
            message!(several, count = count)
        };
        pointer(key, far, near, at)
    }

    /// The sentence `stars.PREFIX.KEY`, about these of the finding's cells.
    pub(super) fn saying(&self, prefix: &str, cells: Cells) -> Message {
        self.phrased(["stars.", prefix, ".", self.finding.key].concat(), cells)
    }

    pub(super) fn phrased(&self, key: String, cells: Cells) -> Message {
        let Finding { subject, object, count, .. } = self.finding;
        let (marks, first) =
            (cells.len(), cell_pointer(cells.first().unwrap_or_default(), Which::This));
        let heart = cell_pointer(self.heart(), Which::This);
        let need = self.view().need(subject).unsigned_abs();
        let mut message = message!(
            key,
            count = count.unsigned_abs(),
            need = need,
            marks = marks,
            stars = self.layout.stars,
            place = heart
        );
        message.args.push((
            "cells",
            if marks == 1 { first.into() } else { message!("stars.each-cell").into() },
        ));
        for (name, units, which) in [("unit", subject, Which::This), ("other", object, Which::That)]
        {
            message.args.extend((units.set != 0).then(|| (name, self.units(units, which).into())));
        }
        message
    }

    /// The units, which stay in view throughout.
    pub(super) fn backdrop(&self) -> impl Iterator<Item = Figure> {
        let (view, Finding { subject, object, .. }) = (self.view(), self.finding);
        shaded(view.cells(subject), Tone::Subject)
            .into_iter()
            .chain(shaded(view.cells(object), Tone::Object))
    }

    pub(super) fn figures(&self) -> Vec<Figure> {
        let Finding { cells, group, subject, .. } = self.finding;
        let mut figures: Vec<Figure> = self.backdrop().collect();
        figures.extend(shaded(group & self.at.open_cells(), Tone::Group));
        if self.finding.is_conflict() {
            let clashing = if subject.set == 0 { cells } else { Cells::one(self.heart()) };
            figures.extend(clashing.places().map(|at| Figure::Clash { at }));
        }
        figures
    }
}
