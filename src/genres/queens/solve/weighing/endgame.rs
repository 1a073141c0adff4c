//! The last queens, by plain search over vectors of bit masks.
//!
//! It visits thousands of nodes in the time that weighing takes for one, so it is the quicker way
//! once the tree is small. The rows and columns that are left are numbered afresh, whatever N is,
//! and each has a lane of a vector, so one pass counts the room in them all.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64, u16x32};

use super::bound::Layout;
use crate::queens::square::Square;

/// The most queens that may be left.
pub(super) const QUEENS: usize = 24;
const LANES: usize = 64;

/// A set of squares, twice: by the columns in each row, and by the rows in each column. A line's
/// bits are in its lane of all three vectors.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Squares([[u8; LANES]; QUEENS / 8]);

impl Squares {
    const NONE: Self = Self([[0; LANES]; QUEENS / 8]);

    fn add(&mut self, lane: usize, bit: usize) {
        self.0[bit / 8][lane] |= 1 << (bit % 8);
    }

    #[inline(always)]
    fn in_lane(&self, lane: usize) -> u32 {
        u32::from_le_bytes([self.0[0][lane], self.0[1][lane], self.0[2][lane], 0])
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, part: usize) -> u8x64<S> {
        u8x64::from_slice(simd, &self.0[part])
    }
}

/// A line whose squares are being tried.
#[derive(Clone, Copy)]
struct Choice {
    open: Squares,
    /// The lanes that need a queen.
    waiting: u64,
    lane: usize,
    untried: u32,
}

/// The search has used up its nodes.
pub(super) struct TooLong;

pub(super) struct Endgame {
    /// The squares of each lane, and after those of each diagonal.
    tracks: Vec<Squares>,
    /// For each bit of each lane, its square and her four tracks: row, column and diagonals.
    crossings: Vec<(Square, [u16; 4])>,
    open: Squares,
    left: usize,
    pub(super) nodes_left: usize,
}

impl Endgame {
    pub(super) fn new(layout: &Layout, size: usize, nodes_left: usize) -> Self {
        let left = layout.rows.len();
        // Each square's row and column, as lines: first the rows that are left, then the columns.
        let numbered = || {
            layout.rows.iter().enumerate().flat_map(|(row, range)| {
                layout.squares[range.clone()].iter().map(move |&(square, on)| {
                    let col = layout.tracks[0].partition_point(|&col| col < square.col());
                    (square, [row, left + col], on)
                })
            })
        };
        // Of lines with equal room the first lane is filled, so the tightest go first.
        let (mut rooms, mut lanes) = (vec![0; 2 * left], vec![0; 2 * left]);
        numbered().flat_map(|(_, lines, _)| lines).for_each(|line| rooms[line] += 1);
        let mut lines: Vec<_> = (0..2 * left).collect();
        lines.sort_by_key(|&line| rooms[line]);
        lines.iter().enumerate().for_each(|(lane, &line)| lanes[line] = lane);

        let (mut tracks, mut open) = (vec![Squares::NONE; 2 * left], Squares::NONE);
        let mut numbers = vec![0; 5 * size];
        for &diagonal in layout.tracks[1..].iter().flatten() {
            numbers[diagonal] = tracks.len();
            tracks.push(Squares::NONE);
        }
        let mut crossings = vec![(Square::BEYOND, [0; 4]); 2 * left * QUEENS];
        for (square, [row, col], [_, rising, falling]) in numbered() {
            let [rising, falling] = [rising, falling].map(|track| numbers[usize::from(track)]);
            let on = [lanes[row], lanes[col], rising, falling];
            for (lane, bit) in [(lanes[row], col - left), (lanes[col], row)] {
                open.add(lane, bit);
                on.into_iter().for_each(|track| tracks[track].add(lane, bit));
                crossings[lane * QUEENS + bit] = (square, on.map(|track| track as u16));
            }
        }
        Self { tracks, crossings, open, left, nodes_left }
    }

    /// The queens that complete the board, if any do.
    pub(super) fn solve(&mut self, level: Level) -> Result<Option<Vec<Square>>, TooLong> {
        match self.left {
            0 => Ok(Some(Vec::new())),
            _ => dispatch!(level, simd => self.search(simd)),
        }
    }

    /// Fills the line with the least room.
    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S) -> Result<Option<Vec<Square>>, TooLong> {
        let (open, waiting) = (self.open, (1 << (2 * self.left)) - 1);
        let mut choices = [Choice { open, waiting, lane: 0, untried: open.in_lane(0) }; QUEENS + 1];
        // By the lane of the row. Those of abandoned choices are overwritten in the end.
        let mut queens = [Square::BEYOND; LANES];
        let mut count = 1;
        while count > 0 {
            self.nodes_left = self.nodes_left.checked_sub(1).ok_or(TooLong)?;
            let choice = &mut choices[count - 1];
            let bit = choice.untried.trailing_zeros() as usize;
            choice.untried &= choice.untried - 1;
            count -= usize::from(choice.untried == 0);
            let (queen, [row, col, rising, falling]) = self.crossings[choice.lane * QUEENS + bit];
            queens[usize::from(row) % LANES] = queen;
            let waiting = choice.waiting ^ (1 << row | 1 << col);
            if waiting == 0 {
                return Ok(Some(queens.into_iter().filter(|&at| at != Square::BEYOND).collect()));
            }
            let track = |number: u16| &self.tracks[usize::from(number)];
            let attacked = [track(row), track(col), track(rising), track(falling)];
            // Written out, because the page's wasm is built for size and unrolls no loop.
            let open = [
                spared(simd, &choice.open, attacked, 0),
                spared(simd, &choice.open, attacked, 1),
                spared(simd, &choice.open, attacked, 2),
            ];
            if within(open[0] | open[1] | open[2], 0) & waiting != 0 {
                continue;
            }
            let lane = tightest(ones(open[0]) + ones(open[1]) + ones(open[2]), waiting);
            let next = &mut choices[count];
            open[0].store_slice(&mut next.open.0[0]);
            open[1].store_slice(&mut next.open.0[1]);
            open[2].store_slice(&mut next.open.0[2]);
            (next.waiting, next.lane, next.untried) = (waiting, lane, next.open.in_lane(lane));
            count += 1;
        }
        Ok(None)
    }
}

/// One vector of the open squares that are on none of four tracks.
#[inline(always)]
fn spared<S: Simd>(simd: S, open: &Squares, [a, b, c, d]: [&Squares; 4], part: usize) -> u8x64<S> {
    let attacked =
        a.load(simd, part) | b.load(simd, part) | c.load(simd, part) | d.load(simd, part);
    open.load(simd, part) & !attacked
}

/// How many bits each lane has, by looking up its two halves.
#[inline(always)]
fn ones<S: Simd>(bits: u8x64<S>) -> u8x64<S> {
    const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    let table = u8x64::block_splat(u8x16::from_slice(bits.simd, &ONES));
    let high: u8x64<S> = (bits.bitcast::<u16x32<S>>() >> 4).to_bytes();
    table.swizzle_dyn_within_blocks(bits & 15) + table.swizzle_dyn_within_blocks(high & 15)
}

/// A bit for each lane that is no greater than `most`.
#[inline(always)]
fn within<S: Simd>(lanes: u8x64<S>, most: u8) -> u64 {
    lanes.simd_le(most).to_bitmask()
}

/// The first waiting lane with the least room. That is nearly always 1 or 2, and as good as random.
#[inline(always)]
fn tightest<S: Simd>(rooms: u8x64<S>, waiting: u64) -> usize {
    let (forced, mut most) = (within(rooms, 1) & waiting, 2);
    let mut lanes = select_unpredictable(forced != 0, forced, within(rooms, most) & waiting);
    while lanes == 0 {
        most += 1;
        lanes = within(rooms, most) & waiting;
    }
    lanes.trailing_zeros() as usize % LANES
}
