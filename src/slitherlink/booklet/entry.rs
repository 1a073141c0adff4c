//! A puzzle that is fit to print: it has one solution, and a grade.

use crate::{
    base::{job::Job, message::Message},
    slitherlink::{
        Puzzle, Solution, Verdict,
        human::{Grade, GradeJob},
    },
};

pub(crate) struct Entry {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Solution,
    pub(super) grade: Grade,
}

impl Entry {
    /// Solves and grades the clues, whatever marks the puzzle has.
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Self, Message> {
        let puzzle = puzzle.without_marks();
        let solution = match puzzle.solve() {
            Verdict::Unique(only) => only,
            Verdict::None => return Err(message!("booklet.no-solution")),
            Verdict::Multiple(..) => return Err(message!("booklet.not-unique")),
        };
        let grade = GradeJob::of_unique(&puzzle).finish().grade.unwrap_or(Grade::Expert);
        Ok(Self { puzzle, solution, grade })
    }
}

pub(super) fn grade_name(grade: Grade) -> Message {
    message!(["grade.", grade.name()].concat())
}
