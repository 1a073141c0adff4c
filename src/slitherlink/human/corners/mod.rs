//! Corner counts: how many lines two sides of a cell can hold between them, 0, 1 or 2.
//!
//! Corners that face each other across a dot hold 0 or 2 lines together, and opposite corners of a
//! cell add up to its clue. So what is known of a corner *flows* along a diagonal: from a source,
//! through any untouched 2s, to a sink where it decides an edge. Nothing is stored, since any other
//! cell on the way would be a sink itself.

mod explain;
mod flow;
mod general;

pub(super) use self::{
    explain::explain,
    flow::{Flow, find, look_at},
    general::CornerCounts,
};
