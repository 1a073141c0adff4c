//! The generator's options as a user gives them, and its record.

use serde::Serialize;

use super::{Inside, Record, on_either_shape};
use crate::{
    Error, Verdict,
    base::job::Job,
    slitherlink::{
        Puzzle, Solution,
        check::outlined_loop,
        exact::SolveJob,
        formats,
        formats::AnyPuzzle,
        generate::{
            GenerateJob, Generated, MAX_GENERATED_SIDE, Refusal, Request, Symmetry, TechniqueJob,
        },
        geometry::{
            grid::Grid,
            mesh::Mesh,
            shape::Shape,
            tiled::Tiled,
            tiling::{Patch, Tiling},
        },
        human::{Grade, Local, Technique},
        puzzle::Clue,
    },
};

/// A board of that tiling, whose size is `WxH` or one number for both.
pub(crate) fn blank_board(size: &str, tiling: &str) -> Result<AnyPuzzle, Error> {
    let (width, height) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
    let sides = formats::number(width).zip(formats::number(height));
    let (width, height) = sides.ok_or_else(|| message!("cli.bad-size", text = size))?;
    let (tiling, limit) = (Tiling::named(tiling)?, MAX_GENERATED_SIDE);
    if tiling != Tiling::SQUARE {
        let mesh = Mesh::new(Patch::new(tiling, width, height))?;
        return Ok(AnyPuzzle::Tiled(Puzzle::blank(Tiled::new(mesh))));
    }
    if width.max(height) > limit {
        return Err(
            message!("generator.too-large", width = width, height = height, limit = limit).into()
        );
    }
    Ok(AnyPuzzle::Square(Puzzle::blank(Grid::new(height, width)?)))
}

/// The loop that a board shows: drawn, shaded, as clues of 1 for inside, or as its one solution.
fn loop_of<G: Shape>(
    board: &AnyPuzzle,
    keep_going: &dyn Fn(f64) -> bool,
) -> Result<Solution<G>, Error> {
    let board = &board.clone().on_shape::<G>().ok_or_else(|| message!("tiling.other-patch"))?;
    // No loop on squares fits clues that are all 0 and 1, since the cell at its corner has two lines.
    let is_inside_rows = board.clues.iter().all(|clue| matches!(clue, Clue::Count(0 | 1)));
    let mut drawing = board.clone();
    if !board.has_marks() {
        let solution = match SolveJob::new(board).finish_while(|_| keep_going(0.0))? {
            Verdict::Unique(solution) => return Ok(solution),
            _ if is_inside_rows => {
                let inside = board.clues.iter().map(|&clue| clue == Clue::Count(1)).collect();
                Solution { grid: board.grid.clone(), inside }
            }
            _ => return Err(message!("cli.no-loop").into()),
        };
        drawing.edges = solution.edges();
    }
    outlined_loop(&drawing).map_err(|flaw| flaw.message.into())
}

fn choose_technique<G: Shape>(name: &str) -> Result<&'static Technique, Error> {
    G::Local::technique(name).ok_or_else(|| {
        let names: Vec<_> = G::Local::TECHNIQUES.iter().map(|technique| technique.name).collect();
        message!("cli.bad-choice", name = name, choices = names.join(", ")).into()
    })
}

/// A request to the generator, in which the grade may be left open.
pub(crate) struct GeneratorOptions {
    /// Only its shape counts.
    pub(crate) board: AnyPuzzle,
    pub(crate) grade: Option<Grade>,
    pub(crate) symmetry: Symmetry,
    /// A board that shows the loop.
    pub(crate) outline: Option<AnyPuzzle>,
    pub(crate) technique: Option<String>,
}

/// What came of a request that was not wrong in itself, nor stopped.
type Outcome = Result<Result<Made, Refusal>, Error>;

impl GeneratorOptions {
    /// Left open, the grade is medium, or that of the technique, unless the board or the loop allows
    /// only another. `keep_going` is told the share that is done.
    pub(crate) fn generate(&self, seed: u64, keep_going: impl Fn(f64) -> bool) -> Outcome {
        on_either_shape!(&self.board, board => self.generate_on(&board.grid, seed, &keep_going))
    }

    fn generate_on<G: Shape>(
        &self,
        grid: &G,
        seed: u64,
        keep_going: &dyn Fn(f64) -> bool,
    ) -> Outcome {
        let outline = self.outline.as_ref().map(|board| loop_of(board, keep_going)).transpose()?;
        let technique = self.technique.as_deref().map(choose_technique::<G>).transpose()?;
        let attempt = |grade| {
            let (grid, symmetry, outline) = (grid.clone(), self.symmetry, outline.clone());
            let request = Request { grid, grade, seed, symmetry, outline };
            match technique {
                Some(used) => {
                    TechniqueJob::new(request, used).finish_while(|job| keep_going(job.progress()))
                }
                None => GenerateJob::new(request).finish_while(|job| keep_going(job.progress())),
            }
        };
        let (first, others): (_, &[_]) = match (self.grade, technique.map(|used| used.tier)) {
            (Some(grade), _) => (grade, &[]),
            (None, Some(tier)) => (tier, Grade::ALL[tier as usize + 1..].get(..1).unwrap_or(&[])),
            (None, None) => (Grade::Medium, &[Grade::Easy, Grade::Hard, Grade::Expert]),
        };
        let refusal = match attempt(first)? {
            Ok(generated) => return Ok(Ok(Made::of(generated))),
            Err(refusal) if refusal.is_bad_request() => return Err(refusal.into()),
            Err(refusal) => refusal,
        };
        for &grade in others {
            if let Ok(generated) = attempt(grade)? {
                return Ok(Ok(Made::of(generated)));
            }
        }
        Ok(Err(refusal))
    }
}

/// The object of `generate --json`.
#[derive(Serialize)]
pub(crate) struct Made {
    #[serde(skip)]
    pub(crate) puzzle: AnyPuzzle,
    #[serde(flatten)]
    record: Record,
    inside: Inside,
    grade: Grade,
    seed: u64,
}

impl Made {
    fn of<G: Shape>(Generated { puzzle, solution, grade, seed }: Generated<G>) -> Self {
        let puzzle = AnyPuzzle::from(puzzle);
        Self { record: Record::of(&puzzle), puzzle, inside: Inside::of(&solution), grade, seed }
    }
}
