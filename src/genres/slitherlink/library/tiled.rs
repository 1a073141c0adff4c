//! Slitherlink on hexagons, triangles, Penrose tiles and the rest.

use serde::Serialize;

use crate::{
    Error, Kind, Mark, Place, Step, Verdict,
    base::{job::Job, printed::TiledPlace},
    slitherlink::{
        Puzzle, Reason, Strategy, exact::SolveJob, formats, formats::AnyPuzzle,
        geometry::tiled::Tiled, steps::Running,
    },
};

/// A Slitherlink on a tiling other than squares, with any marks. Its faces, vertices and edges are
/// numbered from zero.
///
/// ```
/// use gridtrace::slitherlink::{Strategy, TiledPlace, TiledPuzzle, Verdict};
///
/// let puzzle = TiledPuzzle::parse(r#"{"tiling": "honeycomb", "size": [2, 1], "clues": [6, 1]}"#)?;
/// assert_eq!(puzzle.solve(), Verdict::Unique(vec![true, false]));
/// let first = puzzle.steps(Strategy::Human).next().unwrap();
/// assert_eq!(first.premises(), [TiledPlace::Face(0)]);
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
    pub fn steps(&self, strategy: Strategy) -> impl Iterator<Item = TiledStep> + Clone + use<> {
        Running::new(&self.0, strategy, &[]).map(TiledStep)
    }
}

/// A [`Step`] on a [`TiledPuzzle`]. It serialises as the object that `trace --json` prints.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct TiledStep(Step<Reason>);

fn tiled(places: &[Place]) -> Vec<TiledPlace> {
    places.iter().copied().map(TiledPlace::of).collect()
}

impl TiledStep {
    /// What sort of move this is.
    pub fn kind(&self) -> Kind {
        self.0.kind()
    }

    /// How many guesses are still open after the step.
    pub fn depth(&self) -> u32 {
        self.0.depth()
    }

    /// The stable kebab-case name of the rule behind the step.
    pub fn reason(&self) -> &'static str {
        self.0.reason()
    }

    /// The places that the step rests on.
    pub fn premises(&self) -> Vec<TiledPlace> {
        tiled(self.0.premises())
    }

    /// Each edge that it changes, in order, with its mark before and after.
    pub fn changes(&self) -> Vec<(TiledPlace, Mark, Mark)> {
        self.0.changes().iter().map(|it| (TiledPlace::of(it.at), it.from, it.to)).collect()
    }

    /// One English sentence that sums the step up.
    pub fn text(&self) -> String {
        self.0.text()
    }

    /// Its argument: for each inference, a sentence and the places that it points at.
    pub fn beats(&self) -> Vec<(String, Vec<TiledPlace>)> {
        self.0.beats().iter().map(|beat| (beat.text(), tiled(beat.shows()))).collect()
    }
}
