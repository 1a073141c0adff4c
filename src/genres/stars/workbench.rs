//! What a setter is told of a draft: the cells in doubt, and a change towards one solution.

use std::cmp::Reverse;

use serde::Serialize;

use super::{
    Puzzle, Solution,
    exact::{SolveJob, count_solutions},
    puzzle::Cell,
};
use crate::{
    Mark, Place, Verdict,
    base::{job::Job, message::Message},
};

/// A change is weighed by the solutions that it leaves, as far as so many positions show.
const NODES: u64 = 2000;
/// No move is added once this many cells have changed region.
const ENOUGH_CHANGES: usize = 10;
const MOST_WEIGHED: usize = 60;

#[derive(Debug, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub struct Doubts {
    summary: Message,
    /// The cells that are a star in some solutions, but not in all.
    pub(super) cells: Vec<Place>,
    /// The cells to move, each with the letter of its new region. There may be none.
    pub(super) changes: Vec<(Place, char)>,
    /// What the changes would do.
    advice: Option<Message>,
}

/// Looks at a puzzle's regions, whatever marks it has.
pub(super) struct DoubtJob {
    puzzle: Puzzle,
    solving: Option<SolveJob>,
    /// The cell that `solving` asks about; none while it finds the verdict.
    asked: Option<Cell>,
    /// For each cell, in how many of the solutions seen it is a star.
    tally: Vec<u32>,
    seen: Vec<Solution>,
    mending: Option<Mending>,
}

impl DoubtJob {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (puzzle, tally) = (puzzle.clues_only(), vec![0; puzzle.marks.len()]);
        Self {
            solving: Some(SolveJob::new(&puzzle)),
            puzzle,
            asked: None,
            tally,
            seen: Vec::new(),
            mending: None,
        }
    }

    fn is_in_doubt(&self, cell: Cell) -> bool {
        (1..self.seen.len() as u32).contains(&self.tally[cell])
    }

    /// Notes the solutions, and asks whether the next cell that they agree on can be otherwise.
    fn note(&mut self, verdict: &Verdict<Solution>) {
        for solution in verdict.solutions().into_iter().flatten() {
            solution.stars.iter().for_each(|&cell| self.tally[cell] += 1);
            self.seen.push(solution.clone());
        }
        let mut later = self.asked.map_or(0, |cell| cell + 1)..self.tally.len();
        self.asked = later.find(|&cell| self.seen.len() > 1 && !self.is_in_doubt(cell));
        self.solving = self.asked.map(|cell| {
            let mut trial = self.puzzle.clone();
            trial.marks[cell] = if self.tally[cell] == 0 { Mark::Star } else { Mark::Cross };
            SolveJob::new(&trial)
        });
    }

    fn conclude(&self) -> Doubts {
        let doubted = self.puzzle.cells().filter(|&cell| self.is_in_doubt(cell));
        let cells: Vec<Place> = doubted.map(|cell| self.puzzle.place(cell)).collect();
        let verdict = ["stars.doubts.none", "stars.doubts.unique", "stars.doubts.multiple"]
            [self.seen.len().min(2)];
        let summary =
            self.puzzle.missing_regions().unwrap_or(message!(verdict, count = cells.len()));
        let mended = self.mending.as_ref().filter(|mending| mending.helps());
        let change =
            |&(cell, region)| (self.puzzle.place(cell), super::puzzle::region_name(region));
        let changes: Vec<_> = mended.iter().flat_map(|mending| &mending.made).map(change).collect();
        let advice = mended.map(|mending| {
            let key = match mending.left {
                1 => "stars.advice.unique",
                _ if self.seen.is_empty() => "stars.advice.solvable",
                _ => "stars.advice.fewer",
            };
            message!(key, count = changes.len())
        });
        Doubts { summary, cells, changes, advice }
    }
}

impl Job for DoubtJob {
    type Output = Doubts;

    fn advance(&mut self) -> Option<Doubts> {
        if let Some(solving) = &mut self.solving {
            let verdict = solving.advance()?;
            self.note(&verdict);
            return None;
        }
        if self.seen.len() != 1 && self.puzzle.missing_regions().is_none() {
            let mending = self
                .mending
                .get_or_insert_with(|| Mending::new(&self.puzzle, &self.seen, &self.tally));
            mending.advance()?;
        }
        Some(self.conclude())
    }

    fn progress(&self) -> f64 {
        let asked = self.asked.or(self.mending.as_ref().map(|_| self.tally.len()));
        0.8 * asked.unwrap_or(0) as f64 / self.tally.len() as f64
    }
}

/// How far a board is from unique: its number of solutions, or one of these.
const COUNTLESS: u32 = u32::MAX - 1;
const UNSOLVABLE: u32 = u32::MAX;

/// Cells, and their new region.
type Move = (Vec<Cell>, u8);

/// Moves one cell after another to a region beside it, each time the one that leaves the fewest
/// solutions, until there are fewer than at the start. No region is split.
struct Mending {
    puzzle: Puzzle,
    /// Where solutions cannot be counted, the stars of one stay where they are, so that it remains.
    kept: Vec<Cell>,
    tally: Vec<u32>,
    at_start: u32,
    left: u32,
    made: Vec<(Cell, u8)>,
    /// The likeliest is last.
    unweighed: Vec<Move>,
    best: Option<((bool, u32), Move)>,
}

fn distance(puzzle: &Puzzle, has_solution: bool) -> u32 {
    match count_solutions(puzzle, NODES) {
        (0, is_complete) if is_complete || !has_solution => UNSOLVABLE,
        (count, true) => count,
        (_, false) => COUNTLESS,
    }
}

impl Mending {
    fn new(puzzle: &Puzzle, seen: &[Solution], tally: &[u32]) -> Self {
        let left = distance(puzzle, !seen.is_empty());
        let kept =
            seen.first().filter(|_| left == COUNTLESS).map_or_else(Vec::new, |it| it.stars.clone());
        let (puzzle, tally, made, unweighed) =
            (puzzle.clone(), tally.to_vec(), Vec::new(), Vec::new());
        let mut mending =
            Self { puzzle, kept, tally, at_start: left, left, made, unweighed, best: None };
        mending.list_moves();
        mending
    }

    /// Where solutions are too many to count, it is enough that some of them go.
    fn helps(&self) -> bool {
        !self.made.is_empty()
            && (self.left < self.at_start || [self.left, self.at_start] == [COUNTLESS; 2])
    }

    /// A cell, with whatever its going would cut off from the greater part of its region.
    fn leaving_with(&self, cell: Cell) -> Vec<Cell> {
        let puzzle = &self.puzzle;
        let is_joined = |one, other| {
            ![one, other].contains(&cell) && puzzle.regions[one] == puzzle.regions[other]
        };
        if puzzle.holds_together_without(cell) {
            return vec![cell];
        }
        let pieces = puzzle.pieces(is_joined);
        let own =
            puzzle.beside(cell).filter(|&other| puzzle.regions[other] == puzzle.regions[cell]);
        let mut parts: Vec<Cell> = own.map(|other| pieces[other]).collect();
        let greatest =
            parts.iter().copied().max_by_key(|part| pieces.iter().filter(|&it| it == part).count());
        parts.retain(|&part| Some(part) != greatest);
        puzzle.cells().filter(|&other| other == cell || parts.contains(&pieces[other])).collect()
    }

    /// Single cells come first, then those in doubt, then those that make a small region smaller.
    fn list_moves(&mut self) {
        let Self { puzzle, kept, made, tally, .. } = &*self;
        let size = |region: u8| puzzle.regions.iter().filter(|&&it| it == region).count();
        let is_free =
            |cell: &Cell| !kept.contains(cell) && made.iter().all(|change| change.0 != *cell);
        let mut moves = Vec::new();
        for (cell, own) in puzzle.cells().filter_map(|cell| Some((cell, puzzle.region_of(cell)?))) {
            let cells = self.leaving_with(cell);
            if cells.iter().all(is_free) && size(own) > cells.len() + 1 {
                let others = puzzle
                    .beside(cell)
                    .filter_map(|it| puzzle.region_of(it))
                    .filter(|&it| it != own);
                let rank = |region| {
                    (
                        Reverse(cells.len()),
                        tally[cell] > 0,
                        size(region) as i32 - 3 * size(own) as i32,
                    )
                };
                moves.extend(others.map(|region| (rank(region), (cells.clone(), region))));
            }
        }
        moves.sort();
        moves.dedup();
        let most = if self.at_start == COUNTLESS { MOST_WEIGHED } else { 5 * MOST_WEIGHED };
        self.unweighed = moves.drain(moves.len().saturating_sub(most)..).map(|it| it.1).collect();
    }

    /// Weighs one move. `Some` once it is done.
    fn advance(&mut self) -> Option<()> {
        if let Some((cells, region)) = self.unweighed.pop() {
            let mut changed = self.puzzle.clone();
            cells.iter().for_each(|&cell| changed.regions[cell] = region);
            let left = distance(&changed, !self.kept.is_empty());
            // Where no move helps at once, one that changes something may open the way.
            let is_idle = left == self.left && cells.iter().all(|&cell| self.tally[cell] == 0);
            let rank = (is_idle || left == UNSOLVABLE, left);
            if self.best.as_ref().is_none_or(|best| rank < best.0) {
                self.best = Some((rank, (cells, region)));
            }
            return None;
        }
        let Some(((_, left), (cells, region))) = self.best.take() else { return Some(()) };
        cells.iter().for_each(|&cell| self.puzzle.regions[cell] = region);
        self.made.extend(cells.into_iter().map(|cell| (cell, region)));
        self.left = left;
        self.list_moves();
        (left < self.at_start
            || left == UNSOLVABLE
            || self.made.len()
                >= if self.at_start == COUNTLESS { ENOUGH_CHANGES / 2 } else { ENOUGH_CHANGES })
        .then_some(())
    }
}
