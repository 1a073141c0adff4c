//! All that the swept part of a board means for the rest, and a memory of such frontiers.
//!
//! The sweep passes the vertices row by row, where a row runs the short way across the board.

/// The most cells across that a frontier has the bits for.
pub(crate) const MAX_WIDTH: usize = 30;

/// The ends of the paths behind the frontier pair up as brackets do, since paths do not cross.
const OPENING: u64 = 1;
const CLOSING: u64 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Frontier {
    /// The next vertex to pass.
    pub(crate) row: u16,
    pub(crate) col: u16,
    /// Two bits for each edge that the frontier cuts: a bracket, if it is a line. Edge `col` comes
    /// into the next vertex from the left, and edge `col + 1` from above.
    ends: u64,
    /// For each clue that the frontier cuts, whether its top side is a line.
    tops: u32,
}

impl Frontier {
    fn end(self, edge: usize) -> u64 {
        self.ends >> (2 * edge) & 3
    }

    fn partner(self, edge: usize) -> usize {
        let (bracket, mut open, mut at) = (self.end(edge), 1, edge);
        while open > 0 {
            at = if bracket == OPENING { at + 1 } else { at - 1 };
            open += i32::from(self.end(at) == bracket) - i32::from(self.end(at) == bracket ^ 3);
        }
        at
    }

    /// Passes a vertex that has no line or two, and closes no loop. `tops_clue` is whether a line
    /// leaves it to the right, along the top of a clue.
    #[inline(always)]
    pub(crate) fn pass(&mut self, goes_down: bool, tops_clue: bool, width: usize) {
        let col = usize::from(self.col);
        let leaving = match (self.end(col), self.end(col + 1)) {
            (0, 0) if goes_down => OPENING | CLOSING << 2,
            (end, 0) | (0, end) => end << if goes_down { 0 } else { 2 },
            (left, above) => {
                // Of the two far ends, the nearer now pairs with the farther.
                if left == above {
                    self.ends ^= 3 << (2 * self.partner(col + usize::from(left == OPENING)));
                }
                0
            }
        };
        self.ends = self.ends & !(15 << (2 * col)) | leaving << (2 * col);
        self.tops = self.tops & !(1 << col) | u32::from(tops_clue) << col;
        self.col += 1;
        if col == width {
            (self.row, self.col, self.ends) = (self.row + 1, 0, self.ends << 2);
        }
    }
}

/// 16 MB.
const MOST_SLOTS: usize = 1 << 20;

/// Frontiers from which no loop can be finished. It forgets one when another needs its slot.
#[derive(Debug)]
pub(crate) struct DeadEnds {
    /// Pairs of slots. An empty one holds the very first frontier, which is never looked up.
    slots: Vec<Frontier>,
    inserted: usize,
}

impl DeadEnds {
    pub(crate) fn new() -> Self {
        Self { slots: vec![Frontier::default(); 1024], inserted: 0 }
    }

    fn first_slot(&self, Frontier { row, col, ends, tops }: Frontier) -> usize {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let rest = u64::from(tops) << 32 | u64::from(row) << 16 | u64::from(col);
        let hash = (ends.wrapping_mul(GOLDEN).rotate_left(29) ^ rest).wrapping_mul(GOLDEN);
        (hash >> (64 - self.slots.len().ilog2())) as usize & !1
    }

    pub(crate) fn contains(&self, frontier: Frontier) -> bool {
        frontier != Frontier::default()
            && self.slots[self.first_slot(frontier)..][..2].contains(&frontier)
    }

    pub(crate) fn insert(&mut self, frontier: Frontier) {
        self.inserted += 1;
        if 4 * self.inserted > self.slots.len() && self.slots.len() < MOST_SLOTS {
            let larger = vec![Frontier::default(); 4 * self.slots.len()];
            let known = std::mem::replace(&mut self.slots, larger).into_iter();
            known.filter(|&it| it != Frontier::default()).for_each(|it| self.place(it));
        }
        self.place(frontier);
    }

    fn place(&mut self, frontier: Frontier) {
        let slot = self.first_slot(frontier);
        self.slots[slot + 1] = std::mem::replace(&mut self.slots[slot], frontier);
    }
}
