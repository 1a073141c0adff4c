//! What every watched strategy shares: the board, the basic rules and backtracking.

pub(crate) mod backtrack;
#[allow(dead_code, reason = "awaits its binding")]
pub(crate) mod forest;
#[allow(dead_code, reason = "awaits its binding")]
mod inspect;
pub(super) mod local;
mod paths;
pub(super) mod pointer;
pub(super) mod reason;
pub(super) mod ring;
pub(super) mod rules;
pub(super) mod script;
pub(crate) mod state;
#[cfg(test)]
mod tests;
pub(crate) mod textbook;
