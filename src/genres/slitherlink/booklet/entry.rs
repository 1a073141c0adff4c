//! A puzzle that is fit to print: it has one solution, and a grade.

use super::{layout::Spot, leaf::Leaf};
use crate::{
    Verdict,
    base::{job::Job, message::Message},
    reasoning::{Grade, GradeJob},
    slitherlink::{Puzzle, exact::SolveJob, formats::AnyPuzzle, geometry::shape::Shape},
};

/// Draws a board, with its answer or without.
type Drawing = dyn Fn(&mut Leaf, Spot, bool);

pub(crate) struct Entry {
    /// Its width and height, in cells.
    pub(super) extent: [f32; 2],
    pub(super) grade: Grade,
    pub(super) draw: Box<Drawing>,
}

impl Entry {
    /// Solves and grades the clues, whatever marks the puzzle has.
    pub(crate) fn new(puzzle: &AnyPuzzle) -> Result<Self, Message> {
        match puzzle {
            AnyPuzzle::Square(puzzle) => Self::of(puzzle.clues_only()),
            AnyPuzzle::Tiled(puzzle) => Self::of(puzzle.clues_only()),
        }
    }

    fn of(puzzle: Puzzle<impl Shape>) -> Result<Self, Message> {
        let solution = match SolveJob::new(&puzzle).finish() {
            Verdict::Unique(only) => only,
            Verdict::None => return Err(message!("booklet.no-solution")),
            Verdict::Multiple(..) => return Err(message!("booklet.not-unique")),
        };
        Ok(Self {
            extent: puzzle.grid.extent(),
            grade: GradeJob::of_unique(&puzzle).finish().grade.unwrap_or(Grade::Expert),
            draw: Box::new(move |leaf, spot, is_answer| {
                leaf.board(&puzzle, is_answer.then_some(&solution), spot);
            }),
        })
    }
}

pub(super) fn grade_name(grade: Grade) -> Message {
    message!(["grade.", grade.name()].concat())
}
