//! What stands at one cell or vertex, and the rule that its edges then call for.

use crate::slitherlink::geometry::spots::{MOST_SIDES, SideSet};

/// What stands at a spot. The first thirteen are cells with that clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Site {
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Eleven,
    Twelve,
    Vertex,
    /// A cell whose lines are not counted.
    Blank,
    /// Anything beyond the rim.
    Beyond,
    Edge,
}

impl Site {
    pub(crate) fn of_cell(clue: Option<u8>) -> Self {
        use Site::*;
        const CLUES: [Site; MOST_SIDES + 1] =
            [Zero, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Eleven, Twelve];
        clue.map_or(Site::Blank, |clue| CLUES[usize::from(clue)])
    }

    pub(crate) fn clue(self) -> Option<u8> {
        (self < Site::Vertex).then_some(self as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    ClueFull,
    ClueNeedsAll,
    VertexFull,
    VertexOneWay,
    VertexNoWay,
    EarlyLoop,
    // The rest are conflicts.
    ClueExceeded,
    ClueStarved,
    Branch,
    DeadEnd,
    WrongLoop,
    NoLoop,
}

const fn clue_rule(clue: u32, lines: u32, unknown: u32) -> Option<Rule> {
    match clue.checked_sub(lines) {
        None => Some(Rule::ClueExceeded),
        Some(missing) if missing > unknown => Some(Rule::ClueStarved),
        Some(_) if unknown == 0 => None,
        Some(0) => Some(Rule::ClueFull),
        Some(missing) if missing == unknown => Some(Rule::ClueNeedsAll),
        Some(_) => None,
    }
}

const fn vertex_rule(lines: u32, unknown: u32) -> Option<Rule> {
    match (lines, unknown) {
        (3.., _) => Some(Rule::Branch),
        (2, 1..) => Some(Rule::VertexFull),
        (1, 0) => Some(Rule::DeadEnd),
        (1, 1) => Some(Rule::VertexOneWay),
        (0, 1) => Some(Rule::VertexNoWay),
        _ => None,
    }
}

const fn rule(site: usize, lines: u16, unknown: u16) -> Option<Rule> {
    const VERTEX: usize = Site::Vertex as usize;
    match site {
        0..VERTEX => clue_rule(site as u32, lines.count_ones(), unknown.count_ones()),
        VERTEX => vertex_rule(lines.count_ones(), unknown.count_ones()),
        _ => None,
    }
}

/// The rule for each [`Site`] and each packed state of four edges.
static RULES_OF_FOUR: [[Option<Rule>; 256]; Site::Edge as usize + 1] = {
    let mut table = [[None; 256]; _];
    let mut entry = 0;
    while entry < 256 * (Site::Vertex as usize + 1) {
        let (site, lines, crosses) = (entry / 256, entry as u16 & 15, entry as u16 >> 4 & 15);
        if site <= Site::Four as usize || site == Site::Vertex as usize {
            table[site][entry % 256] = rule(site, lines, 15 & !(lines | crosses));
        }
        entry += 1;
    }
    table
};

#[inline(always)]
pub(crate) fn local_rule(site: Site, sides: impl SideSet) -> Option<Rule> {
    match sides.packed() {
        Some(state) => RULES_OF_FOUR[site as usize][usize::from(state)],
        None => rule(site as usize, sides.lines(), sides.unknown()),
    }
}
