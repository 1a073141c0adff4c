//! A count as a numbered list of jobs, worked out from the number and never stored.
//!
//! A checkpoint records only how many jobs are done, and shards run on different machines must fit
//! together, so the jobs and their order are frozen with the checkpoint's version.

use std::{fmt, str::FromStr};

use super::{
    position::{COUNT_LIMIT, Position},
    seeds::{self, Seed},
};
use crate::{
    Error,
    queens::{Board, shading::Shading, square::Square},
};

/// A job with more open rows than this is cut further, so that none takes more than some seconds.
const OPEN_ROWS: usize = 16;

/// Every `of`-th job, from the `number`-th on, counting from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    number: u64,
    of: u64,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { number: 1, of: 1 };

    pub(crate) fn new(number: u64, of: u64) -> Option<Self> {
        (1..=of).contains(&number).then_some(Self { number, of })
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let read = |(number, of): (&str, &str)| Self::new(number.parse().ok()?, of.parse().ok()?);
        let shard = text.split_once('/').and_then(read);
        shard.ok_or_else(|| message!("queens.bad-shard", text = text).into())
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.number, self.of)
    }
}

#[derive(Debug)]
pub(crate) struct Plan {
    size: u64,
    start: Position,
    seeds: Vec<Seed>,
    /// How many rows a job fills besides its seed. Their columns are digits of the job's number.
    extra_rows: u32,
    shard: Shard,
    jobs: u64,
    /// Coprime to `jobs`. Taking jobs this far apart mixes heavy with light, so progress is steady.
    stride: u64,
}

impl Plan {
    pub(crate) fn new(board: &Board, shard: Shard) -> Result<Self, Error> {
        Self::cut_to(OPEN_ROWS, board, shard)
    }

    pub(super) fn cut_to(most_rows: usize, board: &Board, shard: Shard) -> Result<Self, Error> {
        board.within(COUNT_LIMIT, "queens.count-limit")?;
        let mut shading = Shading::shaded(board);
        let start = Position::new(&shading);
        let seeds = match board.is_plain() {
            true => seeds::frames(board.size()),
            false => seeds::branches(&mut shading),
        };
        let placed = seeds.iter().map(|seed| seed.queens.len()).max().unwrap_or(0);
        let open_rows = start.rows.count_ones() as usize - placed;
        let extra_rows = open_rows.saturating_sub(most_rows) as u32 / 2;
        let size = board.size() as u64;
        let all_jobs = seeds.len() as u64 * size.pow(extra_rows);
        let jobs = all_jobs.saturating_sub(shard.number - 1).div_ceil(shard.of);
        let near_golden_section = jobs * 610 / 987;
        let stride = (near_golden_section..).find(|&stride| gcd(stride, jobs) == 1).unwrap_or(1);
        Ok(Self { size, start, seeds, extra_rows, shard, jobs, stride })
    }

    pub(crate) fn jobs(&self) -> u64 {
        self.jobs
    }

    /// The job to do when `done` others have been taken.
    pub(crate) fn job(&self, done: u64) -> Position {
        let within_shard = u128::from(done) * u128::from(self.stride) % u128::from(self.jobs);
        let number = within_shard as u64 * self.shard.of + (self.shard.number - 1);
        let seed = &self.seeds[(number % self.seeds.len() as u64) as usize];
        let mut position = Position { weight: seed.weight, ..self.start };
        seed.queens.iter().for_each(|&queen| position.place(queen));
        let mut digits = number / self.seeds.len() as u64;
        for _ in 0..self.extra_rows {
            let row = position.first_row().expect("a job is cut only while it has open rows");
            position.place(Square::new(row, (digits % self.size) as usize));
            digits /= self.size;
        }
        position
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
