//! What any of the searches can report.

use crate::slitherlink::Solution;

/// Where a slice of a search ended.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found(Solution),
    /// No loop fits, given the assumption and the exclusion.
    Exhausted,
    Paused,
}
