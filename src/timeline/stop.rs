//! What ends a journey along the timeline before its target.

use crate::{
    Kind, Step,
    base::{lab::Breaks, step::Explain},
};

pub(crate) trait StopRule: Copy {
    fn applies<R: Explain>(self, step: &Step<R>) -> bool;

    /// If not, the timeline may jump ahead to a checkpoint.
    fn may_apply(self) -> bool;

    /// If not, a solver may pass over its conflicts without building them.
    fn may_apply_to_conflicts(self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, tsify::Tsify)]
pub(crate) enum Stop {
    #[serde(rename = "never")]
    Never,
    #[serde(rename = "solution")]
    AtSolution,
    /// At the first step that is not trivial.
    #[serde(rename = "insight")]
    AtInsight,
}

impl StopRule for Stop {
    fn applies<R: Explain>(self, step: &Step<R>) -> bool {
        match self {
            Stop::Never => false,
            Stop::AtSolution => step.kind == Kind::Solution,
            Stop::AtInsight => !step.reason.is_trivial(),
        }
    }

    fn may_apply(self) -> bool {
        self != Stop::Never
    }

    fn may_apply_to_conflicts(self) -> bool {
        self == Stop::AtInsight
    }
}

impl StopRule for &Breaks {
    fn applies<R: Explain>(self, step: &Step<R>) -> bool {
        step.depth < self.below
            || self.kinds.contains(&step.kind)
            || self.lines.iter().any(|line| line == step.reason.code_line())
    }

    fn may_apply(self) -> bool {
        *self != Breaks::default()
    }

    fn may_apply_to_conflicts(self) -> bool {
        self.kinds.contains(&Kind::Conflict) || !self.lines.is_empty()
    }
}
