//! What is found out about a draft.

use serde::Serialize;

use crate::{Place, base::message::Message};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub(crate) enum Analysis {
    None {
        /// No loop fits these clues, and one fits as soon as any of them goes.
        clash: Vec<Place>,
    },
    Unique {
        /// The puzzle stays unique without any one of these clues.
        removable: Vec<Place>,
    },
    Multiple {
        /// The edges that every solution uses.
        lines: Vec<Place>,
        /// The edges that no solution uses.
        crosses: Vec<Place>,
        /// The cells that are inside some solutions and outside others.
        undecided: Vec<Place>,
        /// `None` if all the solutions have the same number in every cell.
        suggestion: Option<Suggestion>,
    },
}

/// A clue that at least one solution meets and at least one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub(crate) struct Suggestion {
    pub(crate) cell: Place,
    pub(crate) clue: u8,
}

impl Analysis {
    /// One sentence that sums it up.
    pub(crate) fn message(&self) -> Message {
        match self {
            Analysis::None { clash } if clash.is_empty() => message!("analysis.marks-clash"),
            Analysis::None { clash } => message!("analysis.clash", count = clash.len()),
            Analysis::Unique { removable } if removable.is_empty() => message!("analysis.minimal"),
            Analysis::Unique { removable } => {
                message!("analysis.removable", count = removable.len())
            }
            Analysis::Multiple { undecided, suggestion, .. } => {
                let key =
                    if suggestion.is_some() { "analysis.undecided" } else { "analysis.twins" };
                message!(key, count = undecided.len())
            }
        }
    }
}
