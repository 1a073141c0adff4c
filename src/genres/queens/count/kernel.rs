//! Counts one job's solutions a vector of states at a time, with no branch for each node.
//!
//! Each open row has a buffer of states waiting to put a queen on it. A pass takes the lowest
//! untried square of each state in a batch, packs the unfinished states back, and packs the live
//! children into the next row's buffer. The search goes deeper whenever that buffer holds a batch,
//! so none ever holds two, and all stay in the first-level cache.
//!
//! Masks of 16 bits put twice as many states in a vector as masks of 32, so a wider job is cut into
//! parts, by fixing the queens of its first columns.

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    lanes::{self, Lane, WIDEST, unrolled},
    position::Position,
};
use crate::queens::square::bits;

/// How many bytes of each array one pass takes.
const BATCH: usize = 512;
const CAPACITY: usize = 2 * BATCH + WIDEST;
const PASSES_PER_SLICE: u32 = 4096;
/// A part with fewer open rows leaves the buffers so empty that wide lanes do better.
const FEWEST_ROWS: u32 = 11;

pub(crate) struct Kernel {
    level: Level,
    /// What is left of the job besides the part that is in the buffers.
    parts: Vec<Position>,
    rows: Vec<Row>,
    buffers: Vec<Buffer>,
    /// Whether that part fits in 16-bit lanes.
    is_narrow: bool,
    /// The buffers above `shallowest` are empty for good; `depth` is the one being worked on.
    shallowest: usize,
    depth: usize,
    found: u64,
    weight: u8,
}

#[derive(Clone, Copy)]
struct Row {
    /// The squares that the job's own queens and blocks leave open.
    open: u32,
    /// How far below the previous open row it lies.
    gap: u32,
}

/// States as four arrays of masks: free columns, attacks along each diagonal, squares to try.
#[derive(Clone)]
#[repr(C, align(64))]
struct Buffer {
    arrays: [[u8; CAPACITY]; 4],
    /// In bytes.
    end: usize,
}

impl Kernel {
    /// A kernel for the best instructions that this processor has.
    pub(crate) fn new() -> Self {
        Self::with_level(Level::new())
    }

    pub(super) fn with_level(level: Level) -> Self {
        let (parts, rows, buffers) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            level,
            parts,
            rows,
            buffers,
            is_narrow: true,
            shallowest: 0,
            depth: 0,
            found: 0,
            weight: 0,
        }
    }

    /// The job's share of the total.
    #[cfg(feature = "cli")]
    pub(crate) fn count(&mut self, job: &Position) -> u128 {
        self.load(job);
        loop {
            if let Some(count) = self.advance() {
                return count;
            }
        }
    }

    /// Starts a job. The one before must have been run to its end, which empties the buffers.
    pub(super) fn load(&mut self, job: &Position) {
        (self.found, self.weight) = (0, job.weight);
        self.parts.extend((job.weight > 0).then_some(*job));
        self.load_next_part();
    }

    /// A part that is too wide for narrow lanes is cut by the queen of its first column.
    fn load_next_part(&mut self) {
        (self.shallowest, self.depth) = (0, 0);
        self.rows.clear();
        while let Some(part) = self.parts.pop() {
            let (open_rows, excess) =
                (part.rows.count_ones(), part.width().saturating_sub(u16::BITS));
            if open_rows < 3 {
                self.found += part.count_by_recursion();
            } else if excess > 0 && open_rows >= excess + FEWEST_ROWS {
                self.parts.extend(part.narrowed());
            } else {
                return self.load_part(&part);
            }
        }
    }

    fn load_part(&mut self, job: &Position) {
        let margin = job.columns.trailing_zeros();
        let mut previous = job.rows.trailing_zeros() as usize;
        for row in bits(job.rows) {
            self.rows.push(Row { open: job.open[row] >> margin, gap: (row - previous) as u32 });
            previous = row;
        }
        self.is_narrow =
            job.width() <= u16::BITS && self.rows.iter().all(|row| row.gap < u16::BITS);
        if self.buffers.len() < self.rows.len() {
            self.buffers.resize(self.rows.len(), Buffer { arrays: [[0; CAPACITY]; 4], end: 0 });
        }
        let root = &mut self.buffers[0];
        root.end = if self.is_narrow { u16::BYTES } else { u32::BYTES };
        let state = [job.columns >> margin, 0, 0, self.rows[0].open];
        for (array, mask) in root.arrays.iter_mut().zip(state) {
            match self.is_narrow {
                true => array[..2].copy_from_slice(&(mask as u16).to_ne_bytes()),
                false => array[..4].copy_from_slice(&mask.to_ne_bytes()),
            }
        }
        if self.rows[0].open == 0 {
            root.end = 0;
        }
    }

    /// Works for about a millisecond, and gives the job's share of the total if it is finished.
    pub(super) fn advance(&mut self) -> Option<u128> {
        let is_finished = match self.is_narrow {
            true => dispatch!(self.level, simd => self.run::<_, u16>(simd)),
            false => dispatch!(self.level, simd => self.run::<_, u32>(simd)),
        };
        if is_finished && !self.parts.is_empty() {
            self.load_next_part();
            return None;
        }
        is_finished.then(|| u128::from(self.found) * u128::from(self.weight))
    }

    #[inline(always)]
    fn run<S: Simd, L: Lane>(&mut self, simd: S) -> bool {
        for _ in 0..PASSES_PER_SLICE {
            if self.shallowest + 2 >= self.rows.len() {
                return true;
            }
            let [here, next, ..] = &mut self.buffers[self.depth..] else { unreachable!() };
            if next.end >= BATCH {
                self.depth += 1;
            } else if here.end >= BATCH || (here.end > 0 && self.depth == self.shallowest) {
                match &self.rows[self.depth + 1..] {
                    &[a, b] => self.found += finish::<S, L>(simd, here, [a, b]),
                    &[a, b, c] => expand::<S, L, 3>(simd, here, next, [a, b, c]),
                    &[a, b, c, d] => expand::<S, L, 4>(simd, here, next, [a, b, c, d]),
                    &[a, b, c, d, e] => expand::<S, L, 5>(simd, here, next, [a, b, c, d, e]),
                    &[a, b, c, d, e, f] => expand::<S, L, 6>(simd, here, next, [a, b, c, d, e, f]),
                    rows => expand::<S, L, 1>(simd, here, next, [rows[0]]),
                }
            } else if self.depth > self.shallowest {
                self.depth -= 1;
            } else {
                self.shallowest += 1;
                self.depth += 1;
            }
        }
        false
    }
}

/// One pass over a batch. Each state gives up its lowest untried square, and `visit` sees the free
/// columns and both diagonals with a queen there.
#[inline(always)]
fn pass<S: Simd, L: Lane>(simd: S, buffer: &mut Buffer, mut visit: impl FnMut([L::Vector<S>; 3])) {
    let (zero, width) = (L::splat(simd, 0), S::u8s::N);
    let end = buffer.end;
    // Lanes past the end have no free column and nothing to try, so nothing comes of them.
    buffer.arrays[0][end..][..width].fill(0);
    buffer.arrays[3][end..][..width].fill(0);
    let mut at = end.saturating_sub(BATCH);
    let mut kept = at;
    while at < end {
        let free = lanes::load::<S, L>(simd, &buffer.arrays[0], at);
        let rising = lanes::load::<S, L>(simd, &buffer.arrays[1], at);
        let falling = lanes::load::<S, L>(simd, &buffer.arrays[2], at);
        let untried = lanes::load::<S, L>(simd, &buffer.arrays[3], at);
        let queen = untried & (zero - untried);
        let untried = untried ^ queen;
        let unfinished = (!untried.simd_eq(zero)).to_bitmask();
        let state = [free, rising, falling, untried];
        kept = lanes::pack::<S, L, _>(simd, state, unfinished, &mut buffer.arrays, kept);
        visit([free ^ queen, rising | queen, falling | queen]);
        at += width;
    }
    buffer.end = kept;
}

/// Moves a state's diagonals down to `row`, and gives the squares of it that are safe.
#[inline(always)]
fn descend<S: Simd, L: Lane>(simd: S, state: &mut [L::Vector<S>; 3], row: Row) -> L::Vector<S> {
    let [free, rising, falling] = state;
    // The gap is nearly always 1, and wasm shifts by a constant in a quarter of the instructions.
    (*rising, *falling) = (*rising >> 1, *falling << 1);
    for _ in 1..row.gap {
        std::hint::cold_path();
        (*rising, *falling) = (*rising >> 1, *falling << 1);
    }
    *free & L::splat(simd, row.open) & !(*rising | *falling)
}

/// Passes children on to `next`, dropping any that leaves one of `rows` with no safe square. If
/// those are all the rows left, it also drops any that leaves a free column with none.
#[inline(always)]
fn expand<S: Simd, L: Lane, const AHEAD: usize>(
    simd: S,
    buffer: &mut Buffer,
    next: &mut Buffer,
    rows: [Row; AHEAD],
) {
    let (zero, mut end) = (L::splat(simd, 0), next.end);
    pass::<S, L>(
        simd,
        buffer,
        #[inline(always)]
        |mut state| {
            let untried = descend::<S, L>(simd, &mut state, rows[0]);
            let [free, rising, falling] = state;
            let (mut least, mut reachable) = (untried, untried);
            unrolled!(for below in [1, 2, 3, 4, 5] {
                if let Some(&row) = rows.get(below) {
                    let safe = descend::<S, L>(simd, &mut state, row);
                    (least, reachable) = (least.min(safe), reachable | safe);
                }
            });
            let mut alive = !least.simd_eq(zero);
            if AHEAD > 1 {
                alive &= reachable.simd_eq(free);
            }
            let child = [free, rising, falling, untried];
            end = lanes::pack::<S, L, _>(simd, child, alive.to_bitmask(), &mut next.arrays, end);
        },
    );
    next.end = end;
}

/// Counts the ways to fill the last two rows: their two columns can go in either order.
#[inline(always)]
fn finish<S: Simd, L: Lane>(simd: S, buffer: &mut Buffer, [upper, lower]: [Row; 2]) -> u64 {
    let (zero, mut found) = (L::splat(simd, 0), 0);
    pass::<S, L>(
        simd,
        buffer,
        #[inline(always)]
        |mut state| {
            let first = descend::<S, L>(simd, &mut state, upper);
            let second = descend::<S, L>(simd, &mut state, lower);
            let left = state[0] & (zero - state[0]);
            let right = state[0] ^ left;
            let apart = !(left << lower.gap).simd_eq(right);
            unrolled!(for (above, below) in [(left, right), (right, left)] {
                let fits = !(first & above).min(second & below).simd_eq(zero);
                found += u64::from((fits & apart).to_bitmask().count_ones());
            });
        },
    );
    found
}
