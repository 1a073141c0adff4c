//! What a vertex or a clue allows on its four edges, as sets of drawings.
//!
//! Both are a node. A drawing is a way to draw a node's edges: a bit for each line, clockwise from
//! the top. The state of a node is a byte: a bit for each line in the low half, and a bit for each
//! cross in the high half.

/// A bit for each of the sixteen drawings.
pub(crate) type Drawings = u16;

/// Indexed by the number of lines.
pub(crate) const WITH_COUNT: [Drawings; 5] = [0x0001, 0x0116, 0x1668, 0x6880, 0x8000];
pub(crate) const AT_VERTEX: Drawings = WITH_COUNT[0] | WITH_COUNT[2];
/// The drawings with a line on each side.
const WITH_LINE: [Drawings; 4] = [0xaaaa, 0xcccc, 0xf0f0, 0xff00];

/// The drawings with a line on one side, or those with a cross there.
pub(crate) const fn with_side(side: usize, line: bool) -> Drawings {
    if line { WITH_LINE[side % 4] } else { !WITH_LINE[side % 4] }
}

/// The drawings that complete a state.
#[inline(always)]
pub(crate) fn completing(state: u8) -> Drawings {
    TABLES.completing[usize::from(state)]
}

/// The baseline processor has no instruction for this.
#[inline(always)]
pub(crate) fn count(drawings: Drawings) -> u32 {
    u32::from(TABLES.ones[usize::from(drawings & 0xff)] + TABLES.ones[usize::from(drawings >> 8)])
}

/// The lines and crosses that all the drawings share, as a state. Every bit, if there are none.
#[inline(always)]
pub(crate) fn shared_marks(drawings: Drawings) -> u8 {
    let (low, high) = (usize::from(drawings & 0xff), usize::from(drawings >> 8));
    TABLES.marks[0][low] & TABLES.marks[1][high]
}

/// A cell and a vertex that touch have two edges in common. Gives the drawings that this leaves to
/// each of a node's four diagonal neighbours, clockwise from the top left.
#[inline(always)]
pub(crate) fn across_corners(drawings: Drawings) -> [Drawings; 4] {
    let (low, high) = (usize::from(drawings & 0xff), usize::from(drawings >> 8));
    let packed = TABLES.corners[0][low] | TABLES.corners[1][high];
    [packed as u16, (packed >> 16) as u16, (packed >> 32) as u16, (packed >> 48) as u16]
}

/// A set of drawings is looked up a byte at a time, which keeps the tables small.
struct Tables {
    completing: [Drawings; 256],
    ones: [u8; 256],
    marks: [[u8; 256]; 2],
    corners: [[u64; 256]; 2],
}

static TABLES: Tables = {
    let mut tables = Tables {
        completing: [0; 256],
        ones: [0; 256],
        marks: [[u8::MAX; 256]; 2],
        corners: [[0; 256]; 2],
    };
    let mut index = 0;
    while index < 256 * 16 {
        let (byte, drawing) = (index / 16, index % 16);
        tables.ones[byte] = byte.count_ones() as u8;
        let state = (drawing | !drawing << 4) as u8;
        if state & byte as u8 == byte as u8 {
            tables.completing[byte] |= 1 << drawing;
        }
        if byte >> (drawing % 8) & 1 == 1 {
            tables.marks[drawing / 8][byte] &= state;
            tables.corners[drawing / 8][byte] |= corners_of(drawing);
        }
        index += 1;
    }
    tables
};

const fn corners_of(drawing: usize) -> u64 {
    /// The drawings whose side `theirs` is like side `ours` of `drawing`.
    const fn matching(drawing: usize, ours: usize, theirs: usize) -> Drawings {
        with_side(theirs, drawing >> (ours % 4) & 1 == 1)
    }
    let (mut packed, mut side) = (0, 0);
    while side < 4 {
        let left = matching(drawing, side + 3, side + 2) & matching(drawing, side, side + 1);
        packed |= (left as u64) << (16 * side);
        side += 1;
    }
    packed
}
