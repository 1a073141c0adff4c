//! All that a user of the library can do with a [`Puzzle`].

use super::{Layer, Puzzle, Steps, Strategy, Verdict, exact::SolveJob, formats};
use crate::{Error, base::job::Job};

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

    /// The clues, a string for each row: `0` to `4`, `.` for none and `?` for one of unknown value.
    pub fn clue_rows(&self) -> Vec<String> {
        let rows = self.clues.chunks(self.grid.cols);
        rows.map(|row| row.iter().map(|clue| clue.symbol()).collect()).collect()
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
    pub fn solve(&self) -> Verdict {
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
    pub fn solve_while(&self, mut keep_going: impl FnMut() -> bool) -> Result<Verdict, Error> {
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
        Steps::new(self, strategy)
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
        Steps::textbook(self, without)
    }
}
