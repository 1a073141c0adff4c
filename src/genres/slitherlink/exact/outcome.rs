//! What any of the searches can report.

use crate::slitherlink::{Solution, geometry::grid::Grid};

/// Where a slice of a search ended.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Outcome<G = Grid> {
    Found(Solution<G>),
    /// No loop fits, given the assumption and the exclusion.
    Exhausted,
    Paused,
}
