//! What stands at one cell or vertex, and the rule that its four edges then call for.

/// What stands at a spot. The first five are cells with that clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Site {
    Zero,
    One,
    Two,
    Three,
    Four,
    Vertex,
    /// A cell whose lines are not counted.
    Blank,
    /// Anything beyond the rim.
    Beyond,
    Horizontal,
    Vertical,
}

impl Site {
    pub(crate) fn of_cell(clue: Option<u8>) -> Self {
        let clues = [Site::Zero, Site::One, Site::Two, Site::Three, Site::Four];
        clue.map_or(Site::Blank, |clue| clues[usize::from(clue)])
    }

    pub(crate) fn clue(self) -> Option<u8> {
        (self <= Site::Four).then_some(self as u8)
    }
}

/// The marks round a node: a bit for each line, clockwise from the top, then one for each cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides(pub(crate) u8);

impl Sides {
    pub(crate) const fn lines(self) -> u8 {
        self.0 & 15
    }

    pub(crate) const fn crosses(self) -> u8 {
        self.0 >> 4
    }

    pub(crate) const fn unknown(self) -> u8 {
        15 & !(self.lines() | self.crosses())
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

/// The rule for each [`Site`] and each state of its four edges.
static LOCAL_RULES: [[Option<Rule>; 256]; Site::Vertical as usize + 1] = {
    let mut table = [[None; 256]; _];
    let mut entry = 0;
    while entry < 256 * (Site::Vertex as usize + 1) {
        let (site, sides) = (entry / 256, Sides(entry as u8));
        let (lines, unknown) = (sides.lines().count_ones(), sides.unknown().count_ones());
        table[site][entry % 256] = if site == Site::Vertex as usize {
            vertex_rule(lines, unknown)
        } else {
            clue_rule(site as u32, lines, unknown)
        };
        entry += 1;
    }
    table
};

pub(crate) fn local_rule(site: Site, sides: Sides) -> Option<Rule> {
    LOCAL_RULES[site as usize][usize::from(sides.0)]
}
