//! The clause learner's counting arguments, for which clauses alone need exponential time: a flow
//! for each two kinds of unit, whose capacities are the room where two units meet.

use crate::stars::{
    flow::{Flow, Reach},
    lines::{bits, first_bits, packed},
    position::{COLUMNS, Layout, Position, REGIONS, ROWS},
    puzzle::{Cell, MAX_SIDE},
};

/// The kinds of unit that each flow runs from and to.
const PAIRS: [(usize, usize); 3] = [(ROWS, REGIONS), (COLUMNS, REGIONS), (ROWS, COLUMNS)];

#[derive(Clone, Debug, Default)]
pub(super) struct Cuts {
    /// Each with the places on each line that its capacities were worked out from.
    flows: [(Flow, [u32; MAX_SIDE]); 3],
    /// The crosses that the latest cut rests on.
    pub(super) blamed: Vec<Cell>,
}

impl Cuts {
    /// Looks for units that cannot get their stars, and says whether there are any.
    pub(super) fn find(&mut self, layout: &Layout, at: &Position, work: &mut u64) -> bool {
        let stars = [layout.stars as i8; MAX_SIDE];
        for ((flow, seen), (axis, kind)) in self.flows.iter_mut().zip(PAIRS) {
            let cell = |line, place| if axis == ROWS { (line, place) } else { (place, line) };
            let target = |line, place| layout.units_at(cell(line, place))[kind];
            let possible = &at.possible[axis].0[..layout.side];
            let by_target = |line: usize| {
                let mut parts = [0; MAX_SIDE];
                bits(possible[line]).for_each(|place| parts[target(line, place)] |= 1 << place);
                parts
            };
            for line in (0..layout.side).filter(|&line| seen[line] != possible[line]) {
                let parts = by_target(line);
                for target in bits(seen[line] ^ possible[line]).map(|place| target(line, place)) {
                    flow.set_capacity(line, target, packed(parts[target]).count_ones() as i8);
                }
                *work += 4;
            }
            seen[..layout.side].copy_from_slice(possible);
            let Err(Reach { sources, targets }) = flow.fill(&stars[..layout.side], &stars) else {
                continue;
            };
            self.blamed.clear();
            for line in bits(sources) {
                let parts = by_target(line);
                // A place just after one that is counted would add no room.
                let matters = |&place: &usize| {
                    let target = target(line, place);
                    (targets >> target | packed(parts[target]) << 1 >> place) & 1 == 0
                };
                let crosses = bits(first_bits(layout.side) & !possible[line]).filter(matters);
                let cells = crosses.map(|place| cell(line, place));
                self.blamed.extend(cells.map(|(row, column)| row * layout.side + column));
            }
            return true;
        }
        false
    }
}
