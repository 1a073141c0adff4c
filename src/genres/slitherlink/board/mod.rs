//! What every watched strategy shares: the board, the basic rules, and their words.

pub(super) mod local;
pub(super) mod paths;
pub(super) mod pointer;
pub(super) mod reason;
pub(super) mod ring;
pub(super) mod rules;
pub(super) mod script;
pub(crate) mod state;
