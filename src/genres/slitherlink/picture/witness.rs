//! The solver as a witness: a published puzzle has one solution, so a reading without is suspect.

use super::clues::Guess;
use crate::{
    Place, Verdict,
    base::job::Job,
    slitherlink::{
        Puzzle, Solution,
        exact::SolveJob,
        geometry::grid::Cell,
        workbench::{Analysis, AnalysisJob},
    },
};

/// The slices of work, of about a millisecond each, that one reading may take in all.
const SLICES: u32 = 600;
/// A runner-up that is less likely than this would be an invention, not a reading.
const PLAUSIBLE: f32 = 0.01;
const MOST_SUSPECTS: usize = 8;

pub(super) enum Testimony {
    /// It has one solution, once these cells, if any, have their runners-up.
    Unique(Solution, Vec<Cell>),
    /// No loop fits. These clues clash, if there was time to find them.
    Impossible(Vec<Cell>),
    /// Two loops fit, which differ in these cells.
    Ambiguous(Vec<Cell>),
    OutOfTime,
}

/// `puzzle` has the best guess in each cell, and no marks: a player's may be wrong.
pub(super) fn testify(puzzle: &Puzzle, guesses: &[Guess]) -> Testimony {
    let grid = puzzle.grid;
    let mut slices = SLICES;
    let verdict = match within(&mut slices, SolveJob::new(puzzle)) {
        None => return Testimony::OutOfTime,
        Some(Verdict::Unique(only)) => return Testimony::Unique(only, Vec::new()),
        Some(verdict) => verdict,
    };
    for cells in likely_misreadings(puzzle, guesses) {
        let mut other = puzzle.clone();
        cells.iter().for_each(|&cell| other.clues[cell] = guesses[cell.index()].runner_up.0);
        if let Some(Verdict::Unique(only)) = within(&mut slices, SolveJob::new(&other)) {
            return Testimony::Unique(only, cells);
        }
    }
    if let Verdict::Multiple(first, second) = &verdict {
        let differs = |&cell: &Cell| first.inside[cell] != second.inside[cell];
        return Testimony::Ambiguous(grid.cells().filter(differs).collect());
    }
    let clash: Vec<Place> = match within(&mut slices, AnalysisJob::new(puzzle, verdict)) {
        Some(Analysis::None { clash }) => clash,
        _ => Vec::new(),
    };
    Testimony::Impossible(clash.into_iter().filter_map(|place| grid.cell_at(place)).collect())
}

/// Whether a puzzle is soon seen to have one solution.
pub(super) fn is_plainly_unique(puzzle: &Puzzle) -> bool {
    matches!(within(&mut (SLICES / 30), SolveJob::new(puzzle)), Some(Verdict::Unique(_)))
}

/// Each of the least sure cells, then each pair of them.
fn likely_misreadings(puzzle: &Puzzle, guesses: &[Guess]) -> Vec<Vec<Cell>> {
    let odds = |cell: Cell| guesses[cell.index()].runner_up.1 / guesses[cell.index()].best.1;
    let mut suspects: Vec<Cell> =
        puzzle.grid.cells().filter(|&cell| odds(cell) > PLAUSIBLE).collect();
    suspects.sort_by(|&a, &b| odds(b).total_cmp(&odds(a)));
    suspects.truncate(MOST_SUSPECTS);
    let mut sets: Vec<Vec<Cell>> = suspects.iter().map(|&cell| vec![cell]).collect();
    for (index, &second) in suspects.iter().enumerate() {
        let pairs =
            suspects[..index].iter().filter(|&&first| odds(first) * odds(second) > PLAUSIBLE);
        sets.extend(pairs.map(|&first| vec![first, second]));
    }
    sets
}

fn within<J: Job>(slices: &mut u32, mut job: J) -> Option<J::Output> {
    loop {
        *slices = slices.checked_sub(1)?;
        if let Some(output) = job.advance() {
            return Some(output);
        }
    }
}
