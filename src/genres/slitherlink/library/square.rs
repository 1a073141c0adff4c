//! Reading, solving and stepping through a square [`Puzzle`].

use crate::{
    Error, Step, Verdict,
    base::job::{Job, poll_while},
    slitherlink::{
        Layer, Puzzle, Reason, Solution, Strategy, exact::SolveJob, formats, geometry::grid::Grid,
        steps::Running,
    },
};

impl Puzzle {
    /// Reads a puzzle, with any marks, from a link, a game ID, a saved file, a grid or a drawing.
    ///
    /// ```
    /// use gridtrace::slitherlink::Puzzle;
    ///
    /// let linked = Puzzle::parse("https://puzz.link/p?slither/5/4/327dh212583d")?;
    /// assert_eq!(linked, Puzzle::parse("322.3/....2/120.3/.33..")?);
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is damaged, ambiguous, past a limit or another kind of puzzle.
    pub fn parse(text: &str) -> Result<Self, Error> {
        formats::read(text).map(|import| import.puzzle)
    }

    /// The same clues on a clean board.
    pub fn without_marks(&self) -> Self {
        self.clues_only()
    }

    /// Decides whether the puzzle has no solution, exactly one, or more than one.
    ///
    /// A solution must agree with the lines and crosses on the board. To ignore them, solve
    /// [`without_marks`](Self::without_marks).
    ///
    /// ```
    /// use gridtrace::slitherlink::{Puzzle, Verdict};
    ///
    /// let Verdict::Unique(only) = Puzzle::parse("212\n1.1\n212")?.solve() else { panic!() };
    /// assert_eq!(only.inside_rows(), ["111", "111", "111"]);
    /// assert!(matches!(Puzzle::parse("32\n23")?.solve(), Verdict::Multiple(..)));
    ///
    /// let marked = Puzzle::parse(r#"{"clues": ["33"], "lines": [["v", 0, 1]]}"#)?;
    /// assert_eq!(marked.solve(), Verdict::None);
    /// assert!(matches!(marked.without_marks().solve(), Verdict::Unique(_)));
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    pub fn solve(&self) -> Verdict<Solution> {
        SolveJob::new(self).finish()
    }

    /// As [`solve`](Self::solve), for as long as `keep_going` says so. It is asked about once a
    /// millisecond, and may watch a clock, a count or a flag.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// use gridtrace::slitherlink::Puzzle;
    ///
    /// let deadline = Instant::now() + Duration::from_secs(60);
    /// let puzzle = Puzzle::parse("212/1.1/212")?;
    /// assert_eq!(puzzle.solve_while(|| Instant::now() < deadline)?, puzzle.solve());
    /// assert!(puzzle.solve_while(|| false).unwrap_err().is_stopped());
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it was [stopped](Error::is_stopped).
    pub fn solve_while(
        &self,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Verdict<Solution>, Error> {
        SolveJob::new(self).finish_while(|_| keep_going())
    }

    /// Solves the puzzle one step at a time, starting from its lines and crosses.
    ///
    /// The steps go on past each solution until every one has been visited.
    ///
    /// ```
    /// use gridtrace::{Kind, slitherlink::{Puzzle, Strategy}};
    ///
    /// let puzzle = Puzzle::parse("3.3.\n..3.\n2...")?;
    /// let first = puzzle.steps(Strategy::Human).next().unwrap();
    /// assert_eq!(first.reason(), "corner-three");
    /// println!("{}", first.text());
    ///
    /// let solutions = puzzle.steps(Strategy::Textbook).filter(|step| step.kind() == Kind::Solution);
    /// assert_eq!(solutions.count(), 1);
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    pub fn steps(&self, strategy: Strategy) -> Steps {
        Steps(Running::new(self, strategy, &[]))
    }

    /// The steps of [`Strategy::Textbook`] when these layers deduce nothing. A broken rule is still
    /// a conflict, so it finds the same solutions in the same order.
    ///
    /// ```
    /// use gridtrace::{Kind, slitherlink::{Layer, Puzzle}};
    ///
    /// let puzzle = Puzzle::parse("212/1.1/212")?;
    /// let guesses = |without| puzzle.textbook_steps(without).filter(|s| s.kind() == Kind::Guess);
    /// assert!(guesses(&[Layer::Clues]).count() > guesses(&[]).count());
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    pub fn textbook_steps(&self, without: &[Layer]) -> Steps {
        Steps(Running::new(self, Strategy::Textbook, without))
    }
}

/// The steps of a solver, from [`Puzzle::steps`]. They are made on demand and never stored.
#[derive(Clone, Debug)]
pub struct Steps(pub(crate) Running<Grid>);

impl Steps {
    /// The next step, for which the solver may think as long as `keep_going` says so.
    ///
    /// # Errors
    /// If it was [stopped](Error::is_stopped). Another call goes on from there.
    pub fn next_while(
        &mut self,
        keep_going: impl FnMut() -> bool,
    ) -> Result<Option<Step<Reason>>, Error> {
        poll_while(|| self.0.poll(), keep_going)
    }
}

impl Iterator for Steps {
    type Item = Step<Reason>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl std::iter::FusedIterator for Steps {}
