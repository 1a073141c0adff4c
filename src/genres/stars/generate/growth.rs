//! Grows a skeleton's regions a cell at a time, keeping the puzzle solvable at its grade throughout.
//!
//! A cell in no region is as good as crossed. So a new cell does no harm if the techniques can cross
//! it, and taking one away never does. Where no region can take a cell, one that spoils it is taken
//! away, which moves the gap elsewhere.

use crate::{
    Mark,
    base::rng::Rng,
    reasoning::Grade,
    stars::{
        Puzzle, Solution,
        cells::{At, Cells},
        exact::quick_solution,
        human::left_open,
        lines::{first_bits, flanks},
        puzzle::NO_REGION,
    },
};

// What goes into the choice of the next cell.
const FIT_WEIGHT: i32 = 4;
const SIZE_WEIGHT: i32 = 3;

const CHANCE: usize = 16;

/// A search of this many positions spares the techniques most cells that would add a solution.
const NODES: u64 = 100;

const REPAIRS_PER_ROW: usize = 5;

/// To make way for one cell.
const MOST_TAKEN: usize = 4;

#[derive(Clone, Copy, Default)]
struct Region {
    cells: Cells,
    size: i32,
    /// The cells that it could not take.
    refused: Cells,
    /// How eagerly it grows, so that sizes differ.
    vigour: i32,
    /// Until it has this many cells for each star, it comes before all others.
    modest: i32,
}

impl Region {
    /// The cells that share a side with it, some of which may be off the board.
    fn rim(&self) -> Cells {
        let row = |row: usize| self.cells.0.get(row).copied().unwrap_or(0);
        Cells(std::array::from_fn(|at| flanks(row(at)) | row(at.wrapping_sub(1)) | row(at + 1)))
    }

    /// High for a cell that fills a notch or squares off a corner.
    fn fit(&self, (row, column): At) -> i32 {
        let near = |row: usize, across: u32| {
            self.cells.0.get(row).map_or(0, |it| (it & across).count_ones())
        };
        let (own, beside) = (1 << column, flanks(1 << column));
        let rows = [row.wrapping_sub(1), row + 1].map(|row| 3 * near(row, own) + near(row, beside));
        (rows[0] + rows[1] + 3 * near(row, beside)) as i32
    }
}

pub(super) struct Growth {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Solution,
    grade: Grade,
    regions: Vec<Region>,
    free: Cells,
    repairs_left: usize,
}

pub(super) enum Progress {
    Growing,
    Full,
    Stuck,
}

impl Growth {
    /// `None` if the skeleton itself is too hard. The greater `unevenness`, the more sizes differ.
    pub(super) fn new(
        puzzle: Puzzle,
        solution: Solution,
        (grade, unevenness): (Grade, usize),
        rng: &mut Rng,
        fuel: &mut i64,
    ) -> Option<Self> {
        left_open(&puzzle, grade.min(Grade::Medium), None, fuel).is_empty().then_some(())?;
        let (side, skeleton) = (puzzle.side, puzzle.regions.clone());
        // Two stars leave a large board so open that its regions must start smaller.
        let spread = if puzzle.stars == 2 && side > 11 { 2 } else { 4 };
        let mut region = || Region {
            vigour: rng.below(unevenness) as i32,
            modest: 1 + i32::from(grade > Grade::Easy) + rng.below(spread) as i32,
            ..Region::default()
        };
        let (regions, mut free) = ((0..side).map(|_| region()).collect(), Cells::default());
        free.0[..side].fill(first_bits(side));
        let puzzle = Puzzle { regions: vec![NO_REGION; side * side], ..puzzle };
        let mut growth =
            Self { puzzle, solution, grade, regions, free, repairs_left: side * REPAIRS_PER_ROW };
        for (cell, region) in skeleton.into_iter().enumerate().filter(|it| it.1 != NO_REGION) {
            growth.give((cell / side, cell % side), region);
        }
        Some(growth)
    }

    fn give(&mut self, at: At, region: u8) {
        self.puzzle.regions[at.0 * self.puzzle.side + at.1] = region;
        let region = &mut self.regions[usize::from(region)];
        region.cells.insert(at);
        (region.size, self.free) = (region.size + 1, self.free.without(at));
    }

    /// Takes a cell from its region, which is not to try it again. Gives that region.
    fn take(&mut self, at: At) -> u8 {
        let old =
            std::mem::replace(&mut self.puzzle.regions[at.0 * self.puzzle.side + at.1], NO_REGION);
        let region = &mut self.regions[usize::from(old)];
        (region.size, region.cells) = (region.size - 1, region.cells.without(at));
        region.refused.insert(at);
        self.free.insert(at);
        old
    }

    /// Adds a cell, or learns that it cannot.
    pub(super) fn step(&mut self, rng: &mut Rng, fuel: &mut i64) -> Progress {
        *fuel -= 4 * self.regions.len() as i64;
        if let Some((at, region)) = self.best_addition(rng) {
            self.give(at, region);
            if !self.spoilers(at, fuel).is_empty() {
                self.take(at);
            }
            return Progress::Growing;
        } else if self.free.is_empty() {
            return Progress::Full;
        } else if self.repairs_left == 0 {
            return Progress::Stuck;
        }
        self.repairs_left -= 1;
        let rims =
            (0..).zip(&self.regions).map(|(number, region)| (number, region.rim() & self.free));
        let all: Vec<(At, u8)> =
            rims.flat_map(|(number, rim)| rim.iter().map(move |at| (at, number))).collect();
        let (at, region) = all[rng.below(all.len())];
        self.force(at, region, rng, fuel);
        Progress::Growing
    }

    pub(super) fn has_single_cell(&self) -> bool {
        self.regions.iter().any(|region| region.size == 1)
    }

    /// Opens up a full board: frees some cells of the larger regions, for others to take.
    pub(super) fn loosen(&mut self, rng: &mut Rng) {
        let side = self.puzzle.side;
        self.repairs_left = side * REPAIRS_PER_ROW;
        self.regions.iter_mut().for_each(|region| region.refused = Cells::default());
        for _ in 0..4 * side {
            let at = (rng.below(side), rng.below(side));
            let Some(own) = self.puzzle.region_of(at.0 * side + at.1) else { continue };
            let size = self.regions[usize::from(own)].size;
            if self.regions.iter().any(|it| it.size < size && it.rim().contains(at))
                && self.can_spare(at)
            {
                self.take(at);
            }
        }
    }

    /// Small regions come first, and cells that fit well.
    fn best_addition(&self, rng: &mut Rng) -> Option<(At, u8)> {
        let mut best = None;
        for (number, region) in (0..).zip(&self.regions) {
            let size = region.size / i32::from(self.puzzle.stars);
            let hunger =
                if size < region.modest { 1 << 20 } else { region.vigour } - SIZE_WEIGHT * size;
            for at in ((region.rim() & self.free) - region.refused).iter() {
                let score = hunger + FIT_WEIGHT * region.fit(at) + rng.below(CHANCE) as i32;
                best = best.max(Some((score, (at, number))));
            }
        }
        best.map(|(_, addition)| addition)
    }

    /// None if a new cell can be crossed. Otherwise, the cells whose loss might let it be.
    fn spoilers(&mut self, at: At, fuel: &mut i64) -> Cells {
        let (puzzle, side) = (&mut self.puzzle, self.solution.side);
        if self.grade > Grade::Easy {
            // So few positions keep an expert's what-ifs short.
            let nodes = if self.grade == Grade::Expert {
                (5 * side * side * puzzle.stars() / 4) as u64
            } else {
                NODES
            };
            puzzle.marks[at.0 * side + at.1] = Mark::Star;
            let other = quick_solution(puzzle, nodes);
            puzzle.marks[at.0 * side + at.1] = Mark::Unknown;
            *fuel -= (side * side) as i64;
            match other {
                Some(Some(other)) => return other.stars().into_iter().collect(),
                Some(None) if self.grade == Grade::Expert => return Cells::default(),
                _ => {}
            }
        }
        left_open(puzzle, self.grade, Some(at), fuel)
    }

    /// Adds a cell at the price of others, or leaves all as it was.
    fn force(&mut self, at: At, region: u8, rng: &mut Rng, fuel: &mut i64) {
        self.give(at, region);
        let mut taken: Vec<(At, u8)> = Vec::new();
        loop {
            let spoilers = self.spoilers(at, fuel);
            if spoilers.is_empty() {
                for (at, old) in taken {
                    self.regions.iter_mut().for_each(|it| it.refused = it.refused.without(at));
                    self.regions[usize::from(old)].refused.insert(at);
                }
                return;
            }
            let spare: Vec<At> =
                spoilers.without(at).iter().filter(|&it| self.can_spare(it)).collect();
            if spare.is_empty() || taken.len() == MOST_TAKEN {
                break;
            }
            let spoiler = spare[rng.below(spare.len())];
            taken.push((spoiler, self.take(spoiler)));
        }
        self.take(at);
        taken.into_iter().for_each(|(at, region)| self.give(at, region));
    }

    fn can_spare(&self, (row, column): At) -> bool {
        let cell = row * self.puzzle.side + column;
        let least = if self.grade == Grade::Easy { 1 } else { 2 };
        self.regions[usize::from(self.puzzle.regions[cell])].size > least
            && !self.solution.stars.contains(&cell)
            && self.puzzle.holds_together_without(cell)
    }
}
