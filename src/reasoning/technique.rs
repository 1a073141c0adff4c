//! The four tiers, and what a genre's catalogue says of each technique.

use serde::{Deserialize, Serialize};

use crate::base::message::Message;

/// A tier of techniques, and the grade of a puzzle that needs it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, tsify::Tsify,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    /// The rules themselves, and the first patterns.
    Easy,
    /// What can be seen in one part of the board.
    Medium,
    /// Arguments that reach across the board.
    Hard,
    /// What-ifs.
    Expert,
}

impl Grade {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Also the key of its line of pseudo-code.
    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub(crate) fn phrase(self) -> Message {
        message!(["grade.", self.name()].concat())
    }
}

/// Its words are `technique.NAME.title` and `technique.NAME.about`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Technique {
    /// The `reason` of its steps.
    pub(crate) name: &'static str,
    pub(crate) tier: Grade,
    /// How hard one use is to spot. The difficulty adds these up.
    pub(crate) effort: u32,
    /// Whether it is so plain that a run of such steps is played, and told, as one.
    pub(crate) is_routine: bool,
    /// Whether it takes more than a single what-if.
    pub(crate) is_deep: bool,
    /// A small unique puzzle in which the human strategy soon uses it, in the genre's own notation.
    pub(crate) example: &'static str,
}

impl Technique {
    /// A what-if in place of a hard technique's longer argument, for a catalogue that lists it.
    pub(crate) const SHORT_WHAT_IF: Self = Self::new(Grade::Hard, "short-what-if", "");
    /// Every catalogue lists these three.
    pub(crate) const WHAT_IF: Self = Self::new(Grade::Expert, "what-if", "");
    pub(crate) const BOTH_WAYS: Self = Self { name: "both-ways", is_deep: true, ..Self::WHAT_IF };
    pub(crate) const NESTED_WHAT_IF: Self = Self { name: "nested-what-if", ..Self::BOTH_WAYS };

    /// With the effort that is usual in its tier.
    pub(crate) const fn new(tier: Grade, name: &'static str, example: &'static str) -> Self {
        let effort = [1, 3, 12, 20][tier as usize];
        Self { name, tier, effort, is_routine: false, is_deep: false, example }
    }

    pub(crate) const fn effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// Every puzzle takes the routine ones, so they add nothing to the difficulty.
    pub(crate) const fn routine(self) -> Self {
        Self { is_routine: true, effort: 0, ..self }
    }

    pub(crate) const fn with_example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    pub(crate) fn among(catalogue: &'static [Self], name: &str) -> Option<&'static Self> {
        catalogue.iter().find(|technique| technique.name == name)
    }
}
