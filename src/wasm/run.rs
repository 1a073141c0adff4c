//! A solver's [`Timeline`], as an object that the page's player drives without knowing the puzzle.

use std::{any::Any, task::Poll};

use js_sys::Uint16Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{task::time_slice, values::typed};
use crate::{
    Beat, Change, Kind, Place, Step,
    base::{figure::Figure, message::Message, solver::Solver, step::Explain},
    timeline::{self, Timeline, TreeNode},
};

/// How a slot of a run's board is packed.
#[wasm_bindgen]
pub enum SlotLayout {
    /// The bits of its `MarkCode`.
    Mark = 15,
    Guessed = 16,
    /// The bits from this one up hold the number of guesses that the mark rests on.
    DepthShift = 5,
}

const _: () = assert!(
    SlotLayout::Guessed as u16 == timeline::GUESSED
        && SlotLayout::DepthShift as u32 == timeline::DEPTH_SHIFT
);

/// The sort of step that ends a journey before its target.
#[wasm_bindgen]
pub enum Stop {
    Never = "never",
    Solution = "solution",
    Insight = "insight",
}

#[wasm_bindgen]
pub enum Arrival {
    Target = "target",
    Stopped = "stopped",
    End = "end",
    Interrupted = "interrupted",
}

impl From<timeline::Arrival> for Arrival {
    fn from(arrival: timeline::Arrival) -> Self {
        match arrival {
            timeline::Arrival::Target => Self::Target,
            timeline::Arrival::Stopped => Self::Stopped,
            timeline::Arrival::End => Self::End,
            timeline::Arrival::Interrupted => Self::Interrupted,
        }
    }
}

/// A step with all that the page draws and says for it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct ShownStep {
    kind: Kind,
    depth: u32,
    reason: &'static str,
    premises: Vec<Place>,
    changes: Vec<Change>,
    sentence: Message,
    code_line: &'static str,
    figures: Vec<Figure>,
    /// Empty if the sentence and the figures say it all.
    beats: Vec<Beat>,
}

impl<R: Explain> From<&Step<R>> for ShownStep {
    fn from(step: &Step<R>) -> Self {
        Self {
            kind: step.kind,
            depth: step.depth,
            reason: step.reason.name(),
            premises: step.premises.to_vec(),
            changes: step.changes.to_vec(),
            sentence: step.reason.sentence(),
            code_line: step.reason.code_line(),
            figures: step.reason.figures(),
            beats: Some(step.beats()).filter(|beats| beats.len() > 1).unwrap_or_default(),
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

trait Playback: Any {
    fn travel(&mut self, target: u64, stop: timeline::Stop, milliseconds: f64)
    -> timeline::Arrival;
    fn moment(&self) -> Moment;
    fn board(&self) -> &[u16];
    fn depth_plot(&self) -> Vec<u16>;
    fn tree(&self, leaves: usize, levels: u32) -> Vec<TreeNode>;
}

/// Whether this step is the last. A seek that ends on it has not yet found that out.
fn is_spent<S: Solver>(now: &timeline::Frame<S>) -> bool {
    // Asking costs a clone, so it is kept for the steps that a search can end on.
    let may_end = |step: &Step<S::Reason>| match step.kind {
        Kind::Deduce | Kind::Guess => false,
        Kind::Conflict | Kind::Retract => step.depth == 0,
        Kind::Solution => true,
    };
    now.last_step.as_ref().is_some_and(may_end)
        && matches!(now.solver.clone().poll(), Poll::Ready(None))
}

impl<S: Solver + 'static> Playback for Timeline<S> {
    fn travel(
        &mut self,
        target: u64,
        stop: timeline::Stop,
        milliseconds: f64,
    ) -> timeline::Arrival {
        Timeline::travel(self, target, stop, time_slice(milliseconds))
    }

    fn moment(&self) -> Moment {
        let (now, plot) = (self.now(), Timeline::depth_plot(self));
        Moment {
            position: now.position,
            reached: plot.steps(),
            at_end: self.is_at_end() || is_spent(now),
            step: now.last_step.as_ref().map(ShownStep::from),
            deductions: now.count(Kind::Deduce),
            guesses: now.count(Kind::Guess),
            conflicts: now.count(Kind::Conflict),
            retractions: now.count(Kind::Retract),
            solutions: now.count(Kind::Solution),
            steps_per_column: plot.steps_per_column(),
        }
    }

    fn board(&self) -> &[u16] {
        &self.now().board
    }

    fn depth_plot(&self) -> Vec<u16> {
        let columns = Timeline::depth_plot(self).columns().iter();
        let narrow = |depth: u32| depth.min(u16::MAX.into()) as u16;
        columns.flat_map(|c| [narrow(c.shallowest), narrow(c.deepest), c.solved.into()]).collect()
    }

    fn tree(&self, leaves: usize, levels: u32) -> Vec<TreeNode> {
        self.now().tree(leaves, levels)
    }
}

#[wasm_bindgen]
pub struct Run(Box<dyn Playback>);

impl Run {
    pub(super) fn new(solver: impl Solver + 'static) -> Self {
        Self(Box::new(Timeline::new(solver)))
    }

    /// Its timeline, if its solver is an `S`.
    pub(super) fn timeline<S: Solver + 'static>(&self) -> Option<&Timeline<S>> {
        <dyn Any>::downcast_ref(&*self.0)
    }

    pub(super) fn timeline_mut<S: Solver + 'static>(&mut self) -> Option<&mut Timeline<S>> {
        <dyn Any>::downcast_mut(&mut *self.0)
    }
}

#[wasm_bindgen]
impl Run {
    /// Moves towards step number `target` for about that long, or until a step of the `stop` sort.
    pub fn travel(&mut self, target: f64, stop: Stop, milliseconds: f64) -> Arrival {
        let stop = match stop {
            Stop::Never => timeline::Stop::Never,
            Stop::Solution => timeline::Stop::AtSolution,
            Stop::Insight => timeline::Stop::AtInsight,
            _ => wasm_bindgen::throw_str("there is no such stop"),
        };
        self.0.travel(target as u64, stop, milliseconds).into()
    }

    pub fn moment(&self) -> Ts<Moment> {
        typed(&self.0.moment())
    }

    /// Each slot is packed as `SlotLayout` says.
    pub fn board(&self) -> Uint16Array {
        self.0.board().into()
    }

    /// The search tree at this step, in preorder, folded to about that many leaves and levels.
    pub fn tree(&self, leaves: usize, levels: u32) -> Vec<Ts<TreeNode>> {
        self.0.tree(leaves, levels).iter().map(typed).collect()
    }

    /// For each column: the least depth, the greatest, and 1 if it holds a solution.
    #[wasm_bindgen(js_name = depthPlot)]
    pub fn depth_plot(&self) -> Vec<u16> {
        self.0.depth_plot()
    }
}
