//! What a vertex or a clue forces on its four edges, as a table.
//!
//! Both are a node that allows certain numbers of lines. The state of a node is a byte: a bit for
//! each line in the low half, and a bit for each cross in the high half.

use std::sync::LazyLock;

/// What stands at a site of the lattice. The first five are clues, and equal their number.
pub(super) type Role = u8;
pub(super) const BLANK: Role = 5;
pub(super) const VERTEX: Role = 6;
pub(super) const EDGE: Role = 7;

/// Marks a state that no drawing completes.
pub(super) const BROKEN: u8 = u8::MAX;

#[derive(Clone, Copy, Default)]
pub(super) struct Ruling {
    /// The new lines and crosses, laid out like a state, or [`BROKEN`].
    pub(super) forced: u8,
    /// The fewest edges that lead to the same ruling.
    pub(super) because: u8,
}

/// Indexed by role, then by state.
pub(super) type Rulings = [[Ruling; 256]; 8];

pub(super) static RULINGS: LazyLock<Box<Rulings>> = LazyLock::new(|| {
    let mut table = Box::new([[Ruling::default(); 256]; 8]);
    for role in 0..=VERTEX {
        for state in (0..=u8::MAX).filter(|state| state & state >> 4 == 0) {
            table[usize::from(role)][usize::from(state)] = ruling(role, state);
        }
    }
    table
});

pub(super) fn allows(role: Role, lines: u8) -> bool {
    match role {
        BLANK => true,
        VERTEX => matches!(lines.count_ones(), 0 | 2),
        clue => lines.count_ones() == u32::from(clue),
    }
}

/// The marks that all completions of `state` share; every bit, if there is no completion.
fn shared_marks(role: Role, state: u8) -> u8 {
    let drawings = (0..16).filter(|&lines| allows(role, lines)).map(|lines| lines | !lines << 4);
    drawings.filter(|drawing| drawing & state == state).fold(BROKEN, |all, drawing| all & drawing)
}

fn ruling(role: Role, state: u8) -> Ruling {
    let shared = shared_marks(role, state);
    let forced = if shared == BROKEN { BROKEN } else { shared & !state };
    if forced == 0 {
        return Ruling::default();
    }
    let suffices = |edges: u8| shared_marks(role, state & (edges * 0x11)) & forced == forced;
    let drop_if_spare = |edges: u8, side: u8| {
        let fewer = edges & !(1 << side);
        if suffices(fewer) { fewer } else { edges }
    };
    Ruling { forced, because: (0..4).fold(0xf, drop_if_spare) }
}
