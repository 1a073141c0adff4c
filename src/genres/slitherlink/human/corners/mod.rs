//! Corner counts: how many lines two sides of a cell can hold between them, 0, 1 or 2.
//!
//! There are two methods. On squares a count has only one way to go, so it is followed afresh each
//! time. On other tilings it can spread every way, so the counts are stored and narrowed.

pub(super) mod square;
pub(super) mod tiled;
