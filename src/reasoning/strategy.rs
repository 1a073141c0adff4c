//! The three ways in which a graded genre is solved in view.

use crate::base::choice::Choices;

/// How a watched solver goes about a Slitherlink or a Star Battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The rules alone, and backtracking.
    Textbook,
    /// The easiest technique that applies, as a person would, and then what-ifs.
    Human,
    /// The rules, with a clause learned from each conflict and a jump back to where it applies. It is
    /// the exact solver's own learner.
    Learning,
}

impl Strategy {
    pub(crate) const NAMED: Choices<Self> =
        &[("textbook", Self::Textbook), ("human", Self::Human), ("learning", Self::Learning)];
}
