//! What every watched strategy shares: the board, the basic rules and backtracking.

pub(super) mod backtrack;
pub(super) mod local;
mod paths;
pub(super) mod reason;
pub(super) mod rules;
pub(super) mod state;
#[cfg(test)]
mod tests;
pub(super) mod textbook;
