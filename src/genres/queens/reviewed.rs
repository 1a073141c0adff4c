//! The object of `queens check --json`.

use serde::Serialize;

use crate::queens::review::{Judgement, Review};

#[derive(Serialize)]
pub(crate) struct Reviewed<'a> {
    size: usize,
    correct: bool,
    right: usize,
    wrong: Vec<Fault>,
    repeated: Vec<Fault>,
    unread: Vec<Fault>,
    missing: Option<&'a [Vec<usize>]>,
    text: String,
}

#[derive(Serialize)]
struct Fault {
    /// The board's place in the list, from zero.
    index: usize,
    text: String,
}

impl<'a> From<&'a Review> for Reviewed<'a> {
    fn from(review: &'a Review) -> Self {
        let faults = |standing| {
            let boards = review.boards.iter().enumerate();
            let chosen = boards.filter(|(_, board)| board.standing == standing);
            chosen.map(|(index, board)| Fault { index, text: board.sentence.to_string() }).collect()
        };
        Self {
            size: review.size,
            correct: review.is_faultless(),
            right: review.count(Judgement::Right),
            wrong: faults(Judgement::Wrong),
            repeated: faults(Judgement::Repeated),
            unread: faults(Judgement::Unread),
            missing: review.missing.as_deref(),
            text: review.summary.to_string(),
        }
    }
}
