//! What a Rust program calls.

use super::{Puzzle, Reason, Solution, Strategy, exact::SolveJob, formats, puzzle::check_stars};
use crate::{
    Error, Step, Verdict,
    base::{job::Job, solver::Solver},
};

impl Puzzle {
    /// Reads a puzzle, with any marks, from a link, a record, a saved file or a grid. If the text does
    /// not give the number of stars, it is the least that gives exactly one solution, or else 1.
    ///
    /// # Errors
    /// If the text is damaged, past a limit or another kind of puzzle.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Ok(formats::read(text, None)?.puzzle)
    }

    /// As [`parse`](Self::parse), with so many stars if the text does not say.
    ///
    /// # Errors
    /// Likewise.
    pub fn parse_with_stars(text: &str, stars: usize) -> Result<Self, Error> {
        Ok(formats::read(text, Some(check_stars(stars)?))?.puzzle)
    }

    /// The same regions on a clean board.
    pub fn without_marks(&self) -> Self {
        self.clues_only()
    }

    /// Decides whether no solution agrees with the puzzle's marks, exactly one, or more than one.
    pub fn solve(&self) -> Verdict<Solution> {
        SolveJob::new(self).finish()
    }

    /// As [`solve`](Self::solve), for as long as `keep_going` says so. It is asked about once a
    /// millisecond.
    ///
    /// # Errors
    /// If it was [stopped](Error::is_stopped).
    pub fn solve_while(
        &self,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Verdict<Solution>, Error> {
        SolveJob::new(self).finish_while(|_| keep_going())
    }

    /// Solves the puzzle one step at a time, from its marks, until every solution has been visited.
    ///
    /// ```
    /// use gridtrace::{Kind, stars::{Puzzle, Strategy}};
    ///
    /// let puzzle = Puzzle::parse_with_stars("AAAA/BBBB/CCCC/DDDD", 1)?;
    /// let steps = puzzle.steps(Strategy::Textbook);
    /// assert_eq!(steps.filter(|step| step.kind() == Kind::Solution).count(), 2);
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    pub fn steps(&self, strategy: Strategy) -> impl Iterator<Item = Step<Reason>> + use<> {
        let mut solver = self.running(strategy);
        std::iter::from_fn(move || solver.next_step())
    }
}
