//! Where a run stands, as the page is given it.

use std::task::Poll;

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Beat, Card, Change, Kind, Place, Step,
    base::{beat::Explanation, figure::Figure, message::Message, solver::Solver, step::Explain},
    timeline::{Frame, Timeline},
};

/// A step with all that the page draws and says for it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ShownStep {
    kind: Kind,
    depth: u32,
    reason: &'static str,
    premises: Vec<Place>,
    changes: Vec<Change>,
    sentence: Message,
    code_line: &'static str,
    figures: Vec<Figure>,
    /// Both are empty if the sentence and the figures say it all.
    outline: Vec<Card>,
    beats: Vec<Beat>,
}

impl<R: Explain> From<&Step<R>> for ShownStep {
    fn from(step: &Step<R>) -> Self {
        let told = Some(R::explanation(step)).filter(|told| told.beats.len() > 1);
        let Explanation { outline, beats } = told.unwrap_or_default();
        Self {
            kind: step.kind,
            depth: step.depth,
            reason: step.reason.name(),
            premises: step.premises.to_vec(),
            changes: step.changes.to_vec(),
            sentence: step.reason.sentence(),
            code_line: step.reason.code_line(),
            figures: step.reason.figures(),
            outline,
            beats,
        }
    }
}

/// Where a run stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Moment {
    position: u64,
    /// The farthest step seen so far.
    reached: u64,
    at_end: bool,
    step: Option<ShownStep>,
    deductions: u64,
    guesses: u64,
    conflicts: u64,
    retractions: u64,
    solutions: u64,
    steps_per_column: u64,
}

/// Whether this step is the last. A seek that ends on it has not yet found that out.
fn is_spent<S: Solver>(now: &Frame<S>) -> bool {
    // Asking costs a clone, so it is kept for the steps that a search can end on.
    let may_end = |step: &Step<S::Reason>| match step.kind {
        Kind::Deduce | Kind::Guess => false,
        Kind::Conflict | Kind::Retract => step.depth == 0,
        Kind::Solution => true,
    };
    now.last_step.as_ref().is_some_and(may_end)
        && matches!(now.solver.clone().poll(), Poll::Ready(None))
}

impl Moment {
    pub(super) fn of<S: Solver>(timeline: &Timeline<S>) -> Self {
        let (now, plot) = (timeline.now(), timeline.depth_plot());
        Self {
            position: now.position,
            reached: plot.steps(),
            at_end: timeline.is_at_end() || is_spent(now),
            step: now.last_step.as_ref().map(ShownStep::from),
            deductions: now.count(Kind::Deduce),
            guesses: now.count(Kind::Guess),
            conflicts: now.count(Kind::Conflict),
            retractions: now.count(Kind::Retract),
            solutions: now.count(Kind::Solution),
            steps_per_column: plot.steps_per_column(),
        }
    }
}
