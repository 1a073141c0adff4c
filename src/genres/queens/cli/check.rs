//! `queens check`

use clap::Args;

use super::source;
use crate::queens::reviewed::Reviewed;
use crate::{
    cli::{
        outcome::{Failure, Outcome, Status},
        output::{Output, warn},
    },
    queens::{
        Board, formats,
        review::{Judgement, Review},
    },
};

/// People get this many of the missing solutions, and `--json` gives them all.
const MISSING_SHOWN: usize = 20;

#[derive(Args)]
pub(crate) struct Arguments {
    /// A file, - for standard input, or the text itself: one solution or a list, as rows, a 0/1
    /// matrix, columns or FEN
    #[arg(default_value = "-", allow_negative_numbers = true)]
    solutions: String,
    /// The board that they should solve [default: the empty one of their size]
    #[arg(long)]
    board: Option<String>,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let puzzle = arguments.board.as_deref().map(source::read_board).transpose()?;
    let size = puzzle.as_ref().map(Board::size);
    let listing =
        source::read_with(&arguments.solutions, |text| formats::read_answers(text, size))?;
    let review = Review::new(listing, puzzle.as_ref())?;
    review.warnings.iter().for_each(|warning| warn(warning));
    if output.json {
        output.object(&Reviewed::from(&review))?;
    } else {
        print(&review, output)?;
    }
    Ok(match review.is_faultless() {
        true => Status::Done,
        false if review.is_undecided() => Status::BadInput,
        false => Status::NoSolution,
    })
}

fn print(review: &Review, output: &mut Output) -> Result<(), Failure> {
    for (board, number) in review.boards.iter().zip(1_usize..) {
        if board.standing != Judgement::Right && review.boards.len() > 1 {
            output.line(message!(
                "review.board",
                number = number,
                text = board.sentence.clone()
            ))?;
        }
    }
    let missing = review.missing.as_deref().unwrap_or_default();
    for columns in missing.iter().take(MISSING_SHOWN) {
        let columns: Vec<String> = columns.iter().map(usize::to_string).collect();
        output.line(message!("cli.missing", columns = columns.join(" ")))?;
    }
    if missing.len() > MISSING_SHOWN {
        output.line(message!("cli.missing-more", count = missing.len() - MISSING_SHOWN))?;
    }
    output.line(&review.summary)
}
