//! A game's board, as the page is given it.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    game::{self, BoardFlag, Extent, Review},
    genre::Genre,
};

/// All that the page draws of a game, and needs to know of its history.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct BoardSnapshot {
    rows: usize,
    cols: usize,
    /// One symbol for what is given in each cell.
    clues: String,
    /// Each has a `MarkCode`, and any of `BoardFlag`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    slots: js_sys::Uint32Array,
    #[serde(flatten)]
    review: Review,
    marked: bool,
    in_trial: bool,
    undo: Option<Extent>,
    redo: Option<Extent>,
}

pub(super) fn as_shown<G: Genre>(puzzle: &G, fill_crosses: bool) -> G {
    if fill_crosses { puzzle.with_obvious_crosses() } else { puzzle.clone() }
}

pub(super) fn snapshot<G: Genre>(
    game: &game::Game<G>,
    playing: bool,
    fill_crosses: bool,
) -> BoardSnapshot {
    // Judging filled-in crosses would find faults in a board that nobody has touched.
    let (own, review) = (game.draft.marks(), game.draft.review(playing));
    let mut shown = as_shown(&game.draft, fill_crosses).marks();
    review.overlay.iter().for_each(|&(slot, mark)| shown[slot] = mark);
    let implied = |(&shown, own)| if shown == own { 0 } else { BoardFlag::Implied as u32 };
    let mut slots = Vec::from_iter(shown.iter().zip(own).map(|it| *it.0 as u32 | implied(it)));
    game.trial_slots().into_iter().for_each(|slot| slots[slot] |= BoardFlag::InTrial as u32);
    review.flags.iter().for_each(|&(slot, flag)| slots[slot] |= flag);
    let (rows, cols) = game.draft.size();
    BoardSnapshot {
        rows,
        cols,
        clues: game.draft.givens().into_iter().collect(),
        slots: slots.as_slice().into(),
        review,
        marked: game.draft.has_marks(),
        in_trial: game.in_trial(),
        undo: game.next_undo(),
        redo: game.next_redo(),
    }
}
