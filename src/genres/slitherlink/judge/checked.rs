//! The verdict on one answer.

use super::{Rule, rules::broken_rules};
use crate::{
    Error, Mark,
    base::message::Message,
    slitherlink::{
        Puzzle, Solution,
        geometry::shape::Shape,
        puzzle::{AnyPuzzle, Clue, on_either_shape},
    },
};

pub(crate) struct Checked {
    pub(crate) is_correct: bool,
    pub(crate) summary: Message,
    pub(crate) broken: Vec<(Rule, Message)>,
}

impl Checked {
    /// An answer that holds its own clues: a link, a drawing or a file with the lines on it.
    pub(crate) fn of_board(board: &AnyPuzzle) -> Result<Self, Error> {
        let is_bits = matches!(board, AnyPuzzle::Square(it) if !it.has_marks()
            && it.clues.iter().all(|clue| matches!(clue, Clue::Count(0 | 1))) && it.clues.contains(&Clue::Count(1)));
        match is_bits {
            true => Err(message!("judge.check.no-clues").into()),
            false => Ok(on_either_shape!(board, board => Self::of_lines(board))),
        }
    }

    /// With no lines, the loop is the rim of the cells that are shaded inside.
    pub(super) fn of_lines<G: Shape>(board: &Puzzle<G>) -> Self {
        let mut board = board.clone();
        if !board.edges.contains(&Mark::Line) {
            let inside = board.shades.iter().map(|&shade| shade == Mark::Inside).collect();
            board.edges = Solution { grid: board.grid.clone(), inside }.edges();
        }
        let broken = broken_rules(&board);
        let summary = match &broken[..] {
            [] => message!("judge.rule.none"),
            [(_, only)] => message!("judge.rule.one", fault = only.clone()),
            [(_, first), rest @ ..] => {
                message!("judge.rule.more", fault = first.clone(), count = rest.len())
            }
        };
        Self { is_correct: broken.is_empty(), summary, broken }
    }
}
