//! A puzzle that is fit to print: it has one solution, and a grade.

use super::Printable;
use crate::{
    Verdict,
    base::{
        job::{AnyJob, Job},
        message::Message,
    },
    reasoning::{Grade, Report},
};

pub(crate) struct Entry<G: Printable> {
    pub(super) puzzle: G,
    pub(super) solution: G::Solution,
    pub(super) grade: Grade,
    /// Empty if it has none.
    pub(super) name: String,
}

/// Solves and grades what is given, whatever marks the puzzle has.
pub(crate) struct EntryJob<G: Printable> {
    puzzle: G,
    name: String,
    solving: AnyJob<Verdict<G::Solution>>,
    grading: Option<(G::Solution, AnyJob<Report>)>,
}

impl<G: Printable> EntryJob<G> {
    pub(crate) fn new(puzzle: &G, name: &str) -> Self {
        let puzzle = puzzle.without_marks();
        Self { solving: puzzle.solve(), grading: None, puzzle, name: name.into() }
    }
}

impl<G: Printable> Job for EntryJob<G> {
    type Output = Result<Entry<G>, Message>;

    fn advance(&mut self) -> Option<Self::Output> {
        let Some((_, grading)) = &mut self.grading else {
            match self.solving.advance()? {
                Verdict::Unique(only) => self.grading = Some((only, self.puzzle.grade())),
                Verdict::None => return Some(Err(message!("booklet.no-solution"))),
                Verdict::Multiple(..) => return Some(Err(message!("booklet.not-unique"))),
            }
            return None;
        };
        let grade = grading.advance()?.grade.unwrap_or(Grade::Expert);
        let (solution, _) = self.grading.take()?;
        Some(Ok(Entry { puzzle: self.puzzle.clone(), solution, grade, name: self.name.clone() }))
    }

    fn progress(&self) -> f64 {
        match &self.grading {
            None => self.solving.progress() / 2.0,
            Some((_, grading)) => 0.5 + grading.progress() / 2.0,
        }
    }
}

pub(super) fn grade_name(grade: Grade) -> Message {
    message!(["grade.", grade.name()].concat())
}
