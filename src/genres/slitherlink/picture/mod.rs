//! Reading a puzzle from a screenshot or a photograph.
//!
//! `find` places the grid, `clues` and `marks` read it, `witness` asks the solver about the result,
//! and `doubts` says what a person should check. `docs/pictures.md` has the method.

mod clues;
mod designs;
mod doubts;
mod find;
mod marks;
mod networks;
mod placement;
mod strokes;
#[cfg(test)]
mod tests;
mod witness;

use self::{
    clues::{Guess, foreign_share, guess_clues, likeliest_puzzle},
    doubts::Doubts,
    placement::Placement,
    witness::Testimony,
};
use super::{Puzzle, formats::Import, geometry::grid::Grid};
use crate::{
    Error,
    vision::{
        affine::Point,
        decode::decode,
        raster::{ColourRaster, Pyramid},
    },
};

/// With a larger share of things that are no clues, a grid is lying on its side or is no Slitherlink.
const MOST_FOREIGN: f32 = 0.25;

/// Trying other sizes would take too long on a board with more cells.
const MOST_CELLS_TO_RESIZE: usize = 700;

/// A decoded picture, which may be read more than once.
pub(crate) struct Picture {
    pub(crate) colours: ColourRaster,
    brightness: Pyramid,
}

/// A puzzle as it was read from a picture.
pub(crate) struct Scan {
    pub(crate) puzzle: Puzzle,
    pub(crate) doubts: Doubts,
    is_unique: bool,
    /// The board's corners in the picture, clockwise from its top left.
    pub(crate) corners: [Point; 4],
    /// The board seen from straight above, with a margin of half a cell.
    pub(crate) straightened: ColourRaster,
}

impl From<Scan> for Import {
    fn from(Scan { puzzle, doubts, .. }: Scan) -> Self {
        Self { warnings: doubts.warnings, ..Self::new(puzzle, "format.picture") }
    }
}

type Candidate = (Placement, Vec<Guess>);

impl Picture {
    /// Refuses a file that is damaged, past a limit, or neither PNG nor JPEG.
    pub(crate) fn open(file: &[u8]) -> Result<Self, Error> {
        let colours = decode(file)?;
        Ok(Self { brightness: Pyramid::new(&colours), colours })
    }

    /// Finds the puzzle and reads it. Of several, it takes the most prominent, and says so.
    pub(crate) fn scan(&self) -> Result<Scan, Error> {
        let (mut grids, mut puzzles) = (Vec::new(), Vec::<Candidate>::new());
        for level in (0..self.brightness.levels.len()).rev() {
            let is_last = puzzles.iter().any(|(placement, _)| placement.is_sizeable());
            find::find_lattices(&self.brightness, level, &mut grids, |placement| {
                self.upright(placement.clone()).map(|puzzle| puzzles.push(puzzle)).is_some()
            });
            // A neighbour on the same page may have somewhat smaller cells.
            if is_last {
                break;
            }
        }
        puzzles.sort_by(|a, b| self.prominence(&a.0).total_cmp(&self.prominence(&b.0)));
        let Some((placement, guesses)) = puzzles.pop() else {
            let key = if grids.iter().any(|grid| grid.placement.is_sizeable()) {
                "picture.no-clues"
            } else {
                "picture.no-grid"
            };
            return Err(message!(key).into());
        };
        let mut scan = self.read(&placement, &guesses);
        if !scan.is_unique
            && let Some(resized) = self.read_resized(&placement)
        {
            scan = resized;
        }
        if puzzles
            .iter()
            .any(|(other, _)| other.is_sizeable() && !placement.covers(other.middle().origin))
        {
            let Grid { rows, cols } = placement.grid;
            scan.doubts.warnings.push(message!("picture.several", width = cols, height = rows));
        }
        Ok(scan)
    }

    /// Reads the board of this size whose corners, clockwise from its top left, are about here.
    pub(crate) fn scan_between(&self, corners: [Point; 4], grid: Grid) -> Result<Scan, Error> {
        let placement = find::board_between(&self.brightness, corners, grid)
            .ok_or(message!("picture.crossed-corners"))?;
        let as_given = || (placement.clone(), guess_clues(&self.brightness, &placement));
        let (placement, guesses) = self.upright(placement.clone()).unwrap_or_else(as_given);
        Ok(self.read(&placement, &guesses))
    }

    /// Turns a grid until it holds clues. `None` if it never does.
    fn upright(&self, mut placement: Placement) -> Option<Candidate> {
        let mut best: Option<(f32, Candidate)> = None;
        for turns in 0..4 {
            let guesses = guess_clues(&self.brightness, &placement);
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

    /// A board's area in the picture, counted for less the farther it lies from the middle.
    fn prominence(&self, placement: &Placement) -> f32 {
        let half = Point::new(self.colours.width as f32, self.colours.height as f32) * 0.5;
        let middle = placement.middle();
        let area = middle.scale().powi(2) * placement.grid.cell_count() as f32;
        area * (1.2 - (middle.origin - half).length() / half.length())
    }

    /// A frame or a caption can pass for a row of the board, and a faint row can be missed.
    fn read_resized(&self, found: &Placement) -> Option<Scan> {
        let mut others =
            found.resized().filter(|_| found.grid.cell_count() <= MOST_CELLS_TO_RESIZE);
        others.find_map(|other| {
            let guesses = guess_clues(&self.brightness, &other);
            witness::is_plainly_unique(&likeliest_puzzle(other.grid, &guesses)).then(|| {
                let (mut scan, Grid { rows, cols }) = (self.read(&other, &guesses), other.grid);
                scan.doubts.warnings.push(message!("picture.resized", width = cols, height = rows));
                scan
            })
        })
    }

    fn read(&self, placement: &Placement, guesses: &[Guess]) -> Scan {
        let mut puzzle = likeliest_puzzle(placement.grid, guesses);
        let testimony = witness::testify(&puzzle, guesses);
        let mut solution = None;
        if let Testimony::Unique(only, mended) = &testimony {
            mended.iter().for_each(|&cell| puzzle.clues[cell] = guesses[cell.index()].runner_up.0);
            solution = Some(only);
        }
        let mut doubts = Doubts::about_clues(&puzzle, guesses, placement, &testimony);
        let straightened = placement.straighten(&self.colours);
        let (marks, unclear) =
            marks::read_marks(&self.brightness, &straightened, placement, solution);
        puzzle.edges = marks;
        doubts.add_edges(&puzzle, &unclear);
        let (is_unique, corners) = (solution.is_some(), placement.corners());
        Scan { puzzle, doubts, is_unique, corners, straightened }
    }
}
