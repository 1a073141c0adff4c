//! Reading a puzzle from a screenshot or a photograph.
//!
//! `vision` places the grid, `clues` and `marks` read it, `witness` asks the solver about the
//! result, and `doubts` says what a person should check. `docs/pictures.md` has the method.

mod clues;
mod designs;
mod doubts;
mod marks;
mod networks;
mod strokes;
#[cfg(test)]
mod tests;
mod witness;

use self::{
    clues::{Guess, foreign_share, guess_clues, likeliest_puzzle, usual_contrast},
    witness::Testimony,
};
use super::{Puzzle, geometry::grid::Grid};
use crate::{
    Error,
    formats::picture,
    vision::{
        faces::area_of_other_tiling, lattice::lattices, picture::Picture, placement::Placement,
    },
};

/// With a larger share of things that are no clues, a grid is lying on its side or is no Slitherlink.
const MOST_FOREIGN: f32 = 0.25;

/// Trying other sizes would take too long on a board with more cells.
const MOST_CELLS_TO_RESIZE: usize = 700;

type Scan = picture::Scan<Puzzle>;
type Candidate = (Placement, Vec<Guess>);

fn grid_of(placement: &Placement) -> Grid {
    Grid { rows: placement.rows, cols: placement.cols }
}

/// Finds the puzzle and reads it. Of several, it takes the most prominent, and says so.
pub(crate) fn scan(picture: &Picture) -> Result<Scan, Error> {
    let (grids, mut scan) = search(picture);
    let largest = grids.iter().max_by(|a, b| a.area().total_cmp(&b.area()));
    let board = scan.as_ref().map(|scan| &scan.placement).or(largest);
    // The networks know ink on one colour of paper.
    if let Some(unshaded) = board.and_then(|board| picture.unshaded(board)) {
        let merit = |scan: &Scan| (scan.is_convincing(), scan.placement.cell_count());
        scan = scan.into_iter().chain(search(&unshaded).1).max_by_key(merit);
    }
    let is_outdone_by =
        |area: f32| scan.as_ref().is_none_or(|scan| area > 0.25 * scan.placement.area());
    if !scan.as_ref().is_some_and(Scan::is_convincing)
        && area_of_other_tiling(&picture.brightness).is_some_and(is_outdone_by)
    {
        return Err(message!("picture.not-squares").into());
    }
    let has_grid = grids.iter().any(Placement::is_sizeable);
    scan.ok_or(message!(if has_grid { "picture.no-clues" } else { "picture.no-grid" }).into())
}

/// Reads a board that a person has framed.
pub(crate) fn scan_at(picture: &Picture, placement: Placement) -> Scan {
    let unshaded = picture.unshaded(&placement);
    let picture = unshaded.as_ref().unwrap_or(picture);
    let as_given = || (placement.clone(), guess_clues(&picture.brightness, &placement));
    read(picture, upright(picture, placement.clone()).unwrap_or_else(as_given))
}

/// Every grid, and the reading of the most prominent that holds clues.
fn search(picture: &Picture) -> (Vec<Placement>, Option<Scan>) {
    let mut puzzles: Vec<Candidate> = Vec::new();
    let grids = lattices(&picture.brightness, |placement| {
        upright(picture, placement.clone()).map(|puzzle| puzzles.push(puzzle)).is_some()
    });
    puzzles.sort_by(|a, b| picture.prominence(&a.0).total_cmp(&picture.prominence(&b.0)));
    let Some(mut scan) = puzzles.pop().map(|puzzle| read(picture, puzzle)) else {
        return (grids, None);
    };
    if !scan.is_unique {
        scan = read_resized(picture, &scan.placement).unwrap_or(scan);
    }
    let is_another =
        |other: &Placement| other.is_sizeable() && !scan.placement.covers(other.middle().origin);
    if puzzles.iter().any(|(other, _)| is_another(other)) {
        let Placement { rows, cols, .. } = scan.placement;
        scan.doubts.warnings.push(message!("picture.several", width = cols, height = rows));
    }
    (grids, Some(scan))
}

/// Turns a grid until it holds clues. `None` if it never does.
fn upright(picture: &Picture, mut placement: Placement) -> Option<Candidate> {
    let mut best: Option<(f32, Candidate)> = None;
    for turns in 0..4 {
        let guesses = guess_clues(&picture.brightness, &placement);
        let share = foreign_share(&guesses)?;
        if share < 0.05 {
            return Some((placement, guesses));
        }
        // Most pictures are upright, so a turn must be clearly better.
        let score = share + if turns > 0 { 0.1 } else { 0.0 };
        let next = placement.turned();
        if score <= best.as_ref().map_or(MOST_FOREIGN, |best| best.0) {
            best = Some((score, (placement, guesses)));
        }
        placement = next;
    }
    best.map(|(_, candidate)| candidate)
}

/// A frame or a caption can pass for a row of the board, and a faint row can be missed. A small
/// part of any puzzle may be unique by chance, so it does not count.
fn read_resized(picture: &Picture, found: &Placement) -> Option<Scan> {
    let is_worth_trying =
        |other: &Placement| other.is_sizeable() && found.cell_count() <= MOST_CELLS_TO_RESIZE;
    found.resized().filter(is_worth_trying).find_map(|other| {
        let (guesses, grid) = (guess_clues(&picture.brightness, &other), grid_of(&other));
        witness::is_plainly_unique(&likeliest_puzzle(grid, &guesses)).then(|| {
            let mut scan = read(picture, (other, guesses));
            scan.doubts.warnings.push(message!(
                "picture.resized",
                width = grid.cols,
                height = grid.rows
            ));
            scan
        })
    })
}

fn read(picture: &Picture, (placement, guesses): Candidate) -> Scan {
    let mut puzzle = likeliest_puzzle(grid_of(&placement), &guesses);
    let testimony = witness::testify(&puzzle, &guesses);
    let mut solution = None;
    if let Testimony::Unique(only, mended) = &testimony {
        mended.iter().for_each(|&cell| puzzle.clues[cell] = guesses[cell.index()].runner_up.0);
        solution = Some(only);
    }
    let mut doubts = doubts::about_clues(&puzzle, &guesses, &placement, &testimony);
    let (marks, unclear) =
        marks::read_marks(picture, &placement, usual_contrast(&guesses), solution);
    puzzle.edges = marks;
    doubts::add_edges(&mut doubts, &puzzle, &unclear);
    Scan { puzzle, doubts, placement, colours: Vec::new(), is_unique: solution.is_some() }
}
