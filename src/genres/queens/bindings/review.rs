//! The review of a pasted list of N-Queens solutions. A board crosses as its path.

use serde::Serialize;
use tsify::{Ts, Tsify};

use crate::{
    Error,
    base::message::Message,
    queens::{
        formats::{Setup, link},
        play::Draft,
        review::{Judgement, Review},
    },
    wasm::{export, values::typed},
};

/// Nobody looks through more of the missing solutions, and there may be tens of thousands.
const MISSING_SENT: usize = 240;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QueensReview {
    /// If not, the text is one board, to be opened.
    is_answer: bool,
    summary: Message,
    is_faultless: bool,
    warnings: Vec<Message>,
    boards: Vec<ReviewedBoard>,
    missing: Vec<String>,
    missing_count: usize,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ReviewedBoard {
    /// There is none if the board could not be read, or is too large to show.
    path: Option<String>,
    standing: Judgement,
    sentence: Message,
}

fn path_of(setup: &Setup) -> Option<String> {
    Draft::from_setup(setup).ok().map(|draft| draft.path())
}

/// `open` is the path of the board that is open.
#[export(js_name = reviewQueens)]
pub fn review_queens(text: &str, open: &str) -> Result<Ts<QueensReview>, Error> {
    let (review, is_answer) = Review::of_pasted(text, &link::read_path(open)?)?;
    let is_faultless = review.is_faultless();
    let missing = review.missing.unwrap_or_default();
    let sent = missing.iter().take(MISSING_SENT);
    let boards = review.boards.into_iter().map(|board| ReviewedBoard {
        path: board.setup.as_ref().and_then(path_of),
        standing: board.standing,
        sentence: board.sentence,
    });
    Ok(typed(&QueensReview {
        is_answer,
        summary: review.summary,
        is_faultless,
        warnings: review.warnings,
        boards: boards.collect(),
        missing: sent.filter_map(|columns| path_of(&Setup::of_columns(columns))).collect(),
        missing_count: missing.len(),
    }))
}
