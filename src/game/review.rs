//! What a player can see for themselves. Nothing here looks at the solution.

use serde::Serialize;
use tsify::Tsify;

use crate::{Place, base::message::Message, wasm::export};

/// What a slot of a game's snapshot holds above its mark.
#[export]
pub enum BoardFlag {
    InTrial = 16,
    /// It follows from the player's marks, and was filled in for them.
    Implied = 32,
    Met = 64,
    Wrong = 128,
    /// Marks that hang together have their group's number, counted from 1, times this.
    FirstPath = 256,
}

#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub(crate) struct Review {
    /// Slots, each with a [`BoardFlag`] to add to it.
    #[serde(skip)]
    pub(crate) flags: Vec<(usize, u32)>,
    /// Slots whose mark is not the player's, such as a given queen or a square that she attacks.
    #[serde(skip)]
    pub(crate) overlay: Vec<(usize, crate::Mark)>,
    /// Of a board that is not square, whose cells and edges are then each one row of slots.
    pub(crate) patch: Option<String>,
    /// How many marks each row, column and region must hold, or 0 where that is no rule.
    pub(crate) quota: u8,
    /// Dots at which a rule is broken, as row and column.
    pub(crate) bad_dots: Vec<(usize, usize)>,
    /// Pairs of marks that cannot both stand.
    pub(crate) clashes: Vec<(Place, Place)>,
    /// Names a broken rule.
    pub(crate) complaint: Option<Message>,
    /// How much is done, from 0 to 1.
    pub(crate) share_met: f64,
    pub(crate) solved: bool,
}
