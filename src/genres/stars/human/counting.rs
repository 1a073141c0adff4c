//! The techniques that count the stars of several units together.

use crate::stars::finding::{Finding, Units, View, needed};
use crate::{
    Mark,
    stars::{
        cells::Cells,
        flow::{Flow, Reach},
        lines::{bits, first_bits, flanks, forced, packed},
        position::{COLUMNS, REGIONS, ROWS},
        puzzle::MAX_SIDE,
    },
};

/// Units that lie within others, and need as many stars as those have left; or more, a conflict.
pub(super) fn enclosed(view: &View, found: &mut Vec<Finding>) {
    let pairs = [
        ("regions-in-lines", REGIONS, ROWS),
        ("regions-in-lines", REGIONS, COLUMNS),
        ("lines-in-regions", ROWS, REGIONS),
        ("lines-in-regions", COLUMNS, REGIONS),
        ("lines-in-lines", ROWS, COLUMNS),
        ("lines-in-lines", COLUMNS, ROWS),
    ];
    for (key, from, to) in pairs {
        let mut flow = Flow::default();
        for units in view.open.iter().map(|at| view.layout.units_at(at)) {
            flow.set_capacity(units[from], units[to], i8::MAX);
        }
        let finding = |key, mark, reach: Reach| {
            let subject = Units { kind: from, set: reach.sources };
            let object = Units { kind: to, set: reach.targets };
            let group = view.open_in(subject);
            let cells = if mark == Mark::Cross { view.open_in(object) - group } else { group };
            Finding { key, mark, cells, subject, object, group, count: view.need(subject) }
        };
        let (supply, demand) = (&view.at.need[from][..view.layout.side], &view.at.need[to]);
        if let Err(reach) = flow.fill(supply, demand) {
            found.push(finding("overfull", Mark::Unknown, reach));
            continue;
        }
        let mut seen = Vec::new();
        for source in (0..supply.len()).filter(|&source| supply[source] > 0) {
            if let Err(reach) = flow.push(source, demand)
                && !seen.contains(&reach)
            {
                seen.push(reach);
                found.extend(
                    Some(finding(key, Mark::Cross, reach)).filter(|it| !it.cells.is_empty()),
                );
            }
        }
    }
}

/// The cells of two neighbouring lines at these places along them.
fn across(view: &View, band: Units, places: u32) -> Cells {
    view.open_in(band) & view.cells(Units { kind: 1 - band.kind, set: places })
}

/// Blocks of 2×2 or less that cover the open cells of two neighbouring lines, and are fewest. Where
/// a run of cells leaves a choice, the blocks are as narrow as it allows, and leave gaps.
pub(in crate::genres::stars) fn blocks_of(view: &View, band: Units) -> impl Iterator<Item = Cells> {
    let places = view.reached(1 - band.kind, view.open_in(band)).set;
    let narrow = forced(places);
    bits(packed(places))
        .map(move |place| across(view, band, (3 - 2 * (narrow >> place & 1)) << place))
}

/// Two neighbouring lines that need a star in each of the blocks that cover them.
pub(super) fn blocks(view: &View, found: &mut Vec<Finding>) {
    for (axis, first) in [ROWS, COLUMNS]
        .into_iter()
        .flat_map(|it| (1..view.layout.side).map(move |last| (it, last - 1)))
    {
        let band = Units { kind: axis, set: 3 << first };
        let places = view.reached(1 - axis, view.open_in(band)).set;
        let (room, need) = (packed(places).count_ones() as i16, view.need(band));
        let finding = |key, mark, cells, group| Finding {
            group,
            count: need,
            ..Finding::new(key, mark, cells, band)
        };
        if room < need {
            found.push(finding("no-room.band", Mark::Unknown, view.cells(band), Cells::default()));
        }
        if room != need || need == 0 {
            continue;
        }
        let start = found.len();
        let gaps = across(view, band, flanks(forced(places)));
        found.push(finding("blocks.gaps", Mark::Cross, gaps, Cells::default()));
        let mut inside = [(0, Cells::default()); MAX_SIDE];
        for block in blocks_of(view, band) {
            found.push(finding("blocks.star", Mark::Star, needed(block, 1), block));
            found.push(finding(
                "blocks.crowding",
                Mark::Cross,
                view.crowding(block, 1) - gaps,
                block,
            ));
            let regions = view.reached(REGIONS, block).set;
            if regions.is_power_of_two() {
                let (count, cells) = &mut inside[regions.ilog2() as usize];
                (*count, *cells) = (*count + 1, *cells | block);
            }
        }
        for (region, &(count, group)) in inside.iter().enumerate().filter(|it| it.1.0 > 1) {
            let object = Units::one(REGIONS, region);
            if count == view.need(object) {
                found.push(Finding {
                    object,
                    ..finding("blocks.region", Mark::Cross, view.open_in(object) - group, group)
                });
            }
        }
        found.extract_if(start.., |it| it.cells.is_empty()).count();
    }
}

/// What a region can give to a band of lines.
#[derive(Clone, Copy)]
pub(in crate::genres::stars) struct Share {
    pub(in crate::genres::stars) region: Units,
    pub(in crate::genres::stars) need: i8,
    pub(in crate::genres::stars) inside: Cells,
    pub(in crate::genres::stars) outside: Cells,
    pub(in crate::genres::stars) least: i8,
    pub(in crate::genres::stars) most: i8,
}

/// For each region with open cells in the band.
pub(in crate::genres::stars) fn shares(view: &View, band: Units) -> impl Iterator<Item = Share> {
    let cells = view.cells(band);
    (0..view.layout.side).filter_map(move |region| {
        let (need, open) = (view.at.need[REGIONS][region], view.layout.cells[region] & view.open);
        let (inside, outside) = (open & cells, open - cells);
        (!inside.is_empty()).then(|| {
            let (least, most) = (need - outside.room(need), inside.room(need));
            Share { region: Units::one(REGIONS, region), need, inside, outside, least, most }
        })
    })
}

/// Adds up the most that the other regions can give to a band, which leaves one region some stars to
/// put inside it; or the least, which leaves it some to put outside.
pub(super) fn band_sums(view: &View, found: &mut Vec<Finding>) {
    let side = view.layout.side;
    let mut all = Vec::new();
    let sizes =
        (1..side).flat_map(|lines| (0..=side - lines).map(move |first| first_bits(lines) << first));
    for band in sizes.flat_map(|set| [ROWS, COLUMNS].map(|kind| Units { kind, set })) {
        let ends = [band.set.trailing_zeros(), band.set.ilog2()];
        if ends.iter().any(|&line| view.at.need[band.kind][line as usize] == 0) {
            continue;
        }
        all.clear();
        all.extend(shares(view, band));
        let sum =
            |bound: fn(&Share) -> i8| all.iter().map(|share| i16::from(bound(share))).sum::<i16>();
        let spare = [sum(|it| it.most) - view.need(band), view.need(band) - sum(|it| it.least)];
        for &Share { region, need, inside, outside, least, most } in &all {
            let parts = [
                (["band-most.full", "band-most.star", "band-most.crowding"], inside, most, least),
                (
                    ["band-least.full", "band-least.star", "band-least.crowding"],
                    outside,
                    need - least,
                    need - most,
                ),
            ];
            for ((keys, group, room, known), spare) in parts.into_iter().zip(spare) {
                let count = i16::from(room) - spare;
                if spare < 0 || count <= i16::from(known) {
                    continue;
                }
                let rest = if count == i16::from(need) {
                    (inside | outside) - group
                } else {
                    Cells::default()
                };
                let moves = [
                    (Mark::Cross, rest),
                    (Mark::Star, needed(group, count as i8)),
                    (Mark::Cross, view.crowding(group, count as i8) - rest),
                ];
                for (key, (mark, cells)) in
                    keys.into_iter().zip(moves).filter(|it| !it.1.1.is_empty())
                {
                    found.push(Finding {
                        key,
                        mark,
                        cells,
                        subject: band,
                        object: region,
                        group,
                        count,
                    });
                }
            }
        }
    }
}
