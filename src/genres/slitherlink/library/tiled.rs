//! Slitherlink on hexagons, triangles, Penrose tiles and the rest.

use crate::Error;
use crate::Step;
use crate::Verdict;
use crate::base::job::Job;
use crate::slitherlink::Puzzle;
use crate::slitherlink::Reason;
use crate::slitherlink::Strategy;
use crate::slitherlink::exact::SolveJob;
use crate::slitherlink::formats;
use crate::slitherlink::formats::AnyPuzzle;
use crate::slitherlink::geometry::tiled::Tiled;
use crate::slitherlink::steps::Running;

/// A Slitherlink on a tiling other than squares, with any marks. Its faces, vertices and edges are
/// numbered from zero.
///
/// ```
/// use gridtrace::{Place, slitherlink::{Strategy, TiledPuzzle, Verdict}};
///
/// let puzzle = TiledPuzzle::parse(r#"{"tiling": "honeycomb", "size": [2, 1], "clues": [6, 1]}"#)?;
/// assert_eq!(puzzle.solve(), Verdict::Unique(vec![true, false]));
/// let first = puzzle.steps(Strategy::Human).next().unwrap();
/// assert_eq!(first.premises(), [Place::Face(0)]);
/// # Ok::<(), gridtrace::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TiledPuzzle(Puzzle<Tiled>);

impl TiledPuzzle {
    /// Reads a puzzle record, a link or a game ID of Loopy's.
    ///
    /// # Errors
    /// If the text is damaged, past a limit or a square puzzle, which [`Puzzle::parse`] reads.
    pub fn parse(text: &str) -> Result<Self, Error> {
        match formats::read_any(text)?.puzzle {
            AnyPuzzle::Tiled(puzzle) => Ok(Self(puzzle)),
            AnyPuzzle::Square(_) => Err(message!("tiling.is-square").into()),
        }
    }

    /// The name of its tiling, such as `"honeycomb"`.
    pub fn tiling(&self) -> &'static str {
        self.0.grid.patch.tiling.name()
    }

    /// How many lines each face must have, if it says.
    pub fn clues(&self) -> Vec<Option<u8>> {
        self.0.grid.cells().map(|face| self.0.required_lines(face)).collect()
    }

    /// Where each vertex lies, across and down.
    pub fn vertices(&self) -> Vec<[i32; 2]> {
        self.0.grid.vertices().map(|vertex| self.0.grid.point(vertex)).collect()
    }

    /// The vertices of each face, clockwise.
    pub fn faces(&self) -> Vec<Vec<usize>> {
        let corners = |face| self.0.grid.corners(face).iter().map(|at| at.index()).collect();
        self.0.grid.cells().map(corners).collect()
    }

    /// The two vertices of each edge.
    pub fn edges(&self) -> Vec<[usize; 2]> {
        self.0.grid.edges().map(|edge| self.0.grid.ends(edge).map(|end| end.index())).collect()
    }

    /// The same clues on a clean board.
    pub fn without_marks(&self) -> Self {
        Self(self.0.clues_only())
    }

    /// As [`Puzzle::solve`]. A solution says of every face whether it is inside the loop.
    pub fn solve(&self) -> Verdict<Vec<bool>> {
        SolveJob::new(&self.0).finish().map(|solution| solution.inside)
    }

    /// As [`Puzzle::solve_while`].
    ///
    /// # Errors
    /// If it was [stopped](Error::is_stopped).
    pub fn solve_while(
        &self,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Verdict<Vec<bool>>, Error> {
        Ok(SolveJob::new(&self.0).finish_while(|_| keep_going())?.map(|solution| solution.inside))
    }

    /// As [`Puzzle::steps`].
    pub fn steps(&self, strategy: Strategy) -> impl Iterator<Item = Step<Reason>> + Clone + use<> {
        Running::new(&self.0, strategy, &[])
    }
}
