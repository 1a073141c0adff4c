//! The verdict on one answer.

use super::{Rule, any_solution, broken_rules, lines_in};
use crate::{
    Error, Mark,
    base::message::Message,
    judge::printed,
    slitherlink::{
        Puzzle, Solution, formats,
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

    /// The lines in a text, held to the clues of `puzzle`.
    pub(crate) fn of_text(text: &str, puzzle: &AnyPuzzle) -> Result<Self, Error> {
        let mut unread = None;
        if let AnyPuzzle::Square(puzzle) = puzzle {
            let checked = lines_in(text, puzzle).map(|drawn| Self::of_lines(&drawn));
            if !checked.as_ref().is_some_and(|it| it.is_correct) && printed::says_no_solution(text)
            {
                let is_correct = any_solution(&puzzle.clues_only()).is_none();
                let summary =
                    message!(if is_correct { "judge.check.none" } else { "judge.check.solvable" });
                return Ok(Self { is_correct, summary, broken: Vec::new() });
            } else if let Some(checked) = checked {
                return Ok(checked);
            }
            let (rows, cols, advice) =
                (puzzle.grid.rows, puzzle.grid.cols, message!("judge.slitherlink.form"));
            unread = Some(Error::from(message!(
                "judge.check.unread",
                rows = rows,
                cols = cols,
                advice = advice
            )));
        }
        let answer =
            formats::read_any(text).map_err(|refusal| unread.clone().unwrap_or(refusal))?.puzzle;
        if let Some(unread) = unread.filter(|_| !on_either_shape!(&answer, it => it.has_marks())) {
            return Err(unread);
        }
        Self::against(answer, puzzle)
    }

    /// The lines on one board, held to the clues of another.
    pub(crate) fn against(answer: AnyPuzzle, puzzle: &AnyPuzzle) -> Result<Self, Error> {
        fn on<G: Shape>(answer: AnyPuzzle, puzzle: &Puzzle<G>) -> Option<Checked> {
            let answer = answer.on_shape::<G>().filter(|it| it.grid == puzzle.grid)?;
            Some(Checked::of_lines(&Puzzle { clues: puzzle.clues.clone(), ..answer }))
        }

        let checked = on_either_shape!(puzzle, puzzle => on(answer, puzzle));
        checked.ok_or_else(|| message!("judge.check.other-board").into())
    }

    /// With no lines, the loop is the rim of the cells that are shaded inside.
    fn of_lines<G: Shape>(board: &Puzzle<G>) -> Self {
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
