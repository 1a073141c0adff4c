//! What the page draws beside a step of clause learning.

use serde::Serialize;

use crate::{Mark, Place, base::message::Message, reasoning::reason::mark_name};

/// A learned clause, as the marks that no solution has all together.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub(crate) struct LearnedClause {
    /// From 1, in the order of learning.
    pub(crate) number: u32,
    /// When the clause fires, all but the first are on the board, and it forbids the first.
    pub(crate) pattern: Vec<(Place, Mark)>,
    pub(crate) sentence: Message,
}

impl LearnedClause {
    /// `first` is the mark that is not a cross.
    pub(super) fn new(number: u32, pattern: Vec<(Place, Mark)>, first: Mark) -> Self {
        let count = pattern.iter().filter(|&&(_, mark)| mark == first).count();
        let (name, crosses) = (mark_name(first), pattern.len() - count);
        let which = match (count, crosses) {
            (1, 0) => name,
            (0, 1) => "cross".into(),
            (_, 0) => name + "s",
            (0, _) => "crosses".into(),
            _ => name + "s-and-crosses",
        };
        let key = ["learning.clause.", &which].concat();
        let sentence = message!(key, number = number, count = count, crosses = crosses);
        Self { number, pattern, sentence }
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = Place> {
        self.pattern.iter().map(|&(place, _)| place)
    }
}

/// Where a mark lies with respect to the cut through the implication graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CutSide {
    /// On the side of the guesses, away from the cut.
    Reason,
    /// On the side of the guesses, with an arrow across the cut: it is in the learned clause.
    Clause,
    Conflict,
}

#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ImpliedMark {
    pub(crate) at: Place,
    pub(crate) mark: Mark,
    pub(crate) level: u32,
    pub(crate) is_guess: bool,
    pub(crate) side: CutSide,
    /// The earlier nodes that forced it. Empty where the graph does not go further back.
    pub(crate) causes: Vec<usize>,
    /// The number of the learned clause that forced it.
    pub(crate) clause: Option<u32>,
}

/// How a conflict became a clause.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Derivation {
    /// The implication graph, oldest mark first: what led to the conflict at its own level, and the
    /// earlier marks that this used. Marks of level 0 go without saying.
    pub(crate) nodes: Vec<ImpliedMark>,
    /// The nodes that cannot all hold.
    pub(crate) conflict: Vec<usize>,
    /// The first unique implication point: the one node of the conflict's level in the clause.
    pub(crate) pivot: usize,
    pub(crate) clause: LearnedClause,
    /// The depths before and after the backjump.
    pub(crate) from_depth: u32,
    pub(crate) to_depth: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub(crate) struct LearningView {
    /// There from a conflict, through its backjump, to the step at which its clause first fires.
    pub(crate) derivation: Option<Derivation>,
    /// The clause that forced this step's mark, or that its conflict breaks.
    pub(crate) fired: Option<LearnedClause>,
    /// How many clauses have been learned so far.
    pub(crate) learned: u32,
}
