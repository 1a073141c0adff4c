//! The generator's options as a user gives them: a board, a symmetry and a loop.

use super::{GenerateJob, Generated, MAX_GENERATED_SIDE, Request, Symmetry, TechniqueJob};
use crate::{
    Error, Mark, Verdict,
    base::job::{AnyJob, Job, finished},
    formats::text::number,
    genre::{self, Generation, Genre, Refusal},
    slitherlink::{
        Puzzle, Solution,
        check::outlined_loop,
        geometry::{
            grid::Grid,
            mesh::Mesh,
            shape::Shape,
            tiled::Tiled,
            tiling::{Patch, Tiling},
        },
        puzzle::AnyPuzzle,
    },
};

impl AnyPuzzle {
    pub(crate) fn blank(width: usize, height: usize, tiling: &str) -> Result<Self, Error> {
        Ok(match Tiling::named(tiling)? {
            Tiling::SQUARE => Puzzle::blank(Grid::new(height, width)?).into(),
            other => Puzzle::blank(Tiled::new(Mesh::new(Patch::new(other, width, height))?)).into(),
        })
    }

    /// A board to generate on, whose size is `WxH` or one number for both.
    pub(crate) fn blank_of_size(size: &str, tiling: &str) -> Result<Self, Error> {
        let (width, height) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
        let sides = number(width).zip(number(height));
        let (width, height) = sides.ok_or_else(|| message!("cli.bad-size", text = size))?;
        let limit = MAX_GENERATED_SIDE;
        if Tiling::named(tiling)? == Tiling::SQUARE && width.max(height) > limit {
            let refusal =
                message!("generator.too-large", width = width, height = height, limit = limit);
            return Err(refusal.into());
        }
        Self::blank(width, height, tiling)
    }

    /// With the loop that it shows: drawn, shaded, as clues of 1 for inside, or as its one solution.
    pub(crate) fn outlined(mut self, keep_going: impl Fn() -> bool) -> Result<Self, Error> {
        if self.has_marks() {
            return Ok(self);
        }
        // No loop on squares fits clues that are all 0 and 1, since its corner cell has two lines.
        let clues = self.givens();
        let inside = match self.solve().finish_while(|_| keep_going())? {
            Verdict::Unique(inside) => inside,
            _ if clues.iter().all(|clue| matches!(clue, '0' | '1')) => {
                clues.iter().map(|&clue| clue == '1').collect()
            }
            _ => return Err(message!("cli.no-loop").into()),
        };
        for cell in (0..inside.len()).filter(|&cell| inside[cell]) {
            self.set_mark(cell, Mark::Inside);
        }
        Ok(self)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Design {
    pub(crate) symmetry: Symmetry,
    /// A board on which the solution is drawn or shaded.
    pub(crate) outline: Option<AnyPuzzle>,
}

impl Design {
    fn loop_on<G: Shape>(&self) -> Result<Option<Solution<G>>, Refusal> {
        let wrong = |message| Refusal { is_bad_request: true, ..Refusal::plain(message) };
        let Some(board) = self.outline.clone() else { return Ok(None) };
        let board = board.on_shape().ok_or_else(|| wrong(message!("tiling.other-patch")))?;
        outlined_loop(&board).map(Some).map_err(|flaw| wrong(flaw.message))
    }

    pub(crate) fn generate<G: Shape>(
        &self,
        grid: &G,
        genre::Request { grade, seed, technique }: genre::Request,
    ) -> AnyJob<Generation<AnyPuzzle>> {
        let outline = match self.loop_on() {
            Ok(outline) => outline,
            Err(refusal) => return finished(Err(refusal)),
        };
        let request = Request { grid: grid.clone(), grade, seed, symmetry: self.symmetry, outline };
        let widen = |made: Result<Generated<G>, Refusal>| {
            made.map(|made| (made.puzzle.into(), made.solution.inside))
        };
        match technique {
            Some(used) => TechniqueJob::new(request, used).map_output(widen),
            None => GenerateJob::new(request).map_output(widen),
        }
    }
}
