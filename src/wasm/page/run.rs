//! A solver's [`Timeline`], as an object that the page's player drives without knowing the puzzle.

use std::any::Any;

use js_sys::Uint16Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{time_slice, to_js};
use crate::{
    Change, Kind, Place, Step,
    base::{
        message::Message,
        step::{Explain, Figure, Solver},
    },
    timeline::{Arrival, Stop, Timeline, TreeNode},
};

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
        }
    }
}

/// Where a run stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Moment {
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

trait Playback {
    fn travel(&mut self, target: u64, stop: Stop, milliseconds: f64) -> Arrival;
    fn moment(&self) -> Moment;
    fn board(&self) -> &[u16];
    fn skyline(&self) -> Vec<u16>;
    fn tree(&self, leaves: usize, levels: u32) -> Vec<TreeNode>;
    fn solver(&self) -> &dyn Any;
}

impl<S: Solver + 'static> Playback for Timeline<S> {
    fn travel(&mut self, target: u64, stop: Stop, milliseconds: f64) -> Arrival {
        Timeline::travel(self, target, stop, time_slice(milliseconds))
    }

    fn moment(&self) -> Moment {
        let (now, plot) = (self.now(), Timeline::depth_plot(self));
        Moment {
            position: now.position,
            reached: plot.steps(),
            at_end: self.is_at_end(),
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

    fn skyline(&self) -> Vec<u16> {
        let columns = Timeline::depth_plot(self).columns().iter();
        let narrow = |depth: u32| depth.min(u16::MAX.into()) as u16;
        columns.flat_map(|c| [narrow(c.shallowest), narrow(c.deepest), c.solved.into()]).collect()
    }

    fn tree(&self, leaves: usize, levels: u32) -> Vec<TreeNode> {
        self.now().tree(leaves, levels)
    }

    fn solver(&self) -> &dyn Any {
        &self.now().solver
    }
}

#[wasm_bindgen]
pub struct Run(Box<dyn Playback>);

impl Run {
    pub(super) fn new(solver: impl Solver + 'static) -> Self {
        Self(Box::new(Timeline::new(solver)))
    }

    /// The solver as it is at this step, if it is an `S`.
    pub(super) fn solver<S: 'static>(&self) -> Option<&S> {
        self.0.solver().downcast_ref()
    }
}

#[wasm_bindgen]
impl Run {
    /// Moves towards step number `target` for about that long, or until a step of the `stop` sort.
    #[wasm_bindgen(unchecked_return_type = r#""target" | "stopped" | "end" | "interrupted""#)]
    pub fn travel(
        &mut self,
        target: f64,
        #[wasm_bindgen(unchecked_param_type = r#""never" | "solution" | "insight""#)] stop: &str,
        milliseconds: f64,
    ) -> String {
        let stop = match stop {
            "solution" => Stop::AtSolution,
            "insight" => Stop::AtInsight,
            _ => Stop::Never,
        };
        match self.0.travel(target as u64, stop, milliseconds) {
            Arrival::Target => "target",
            Arrival::Stopped => "stopped",
            Arrival::End => "end",
            Arrival::Interrupted => "interrupted",
        }
        .into()
    }

    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self) -> JsValue {
        to_js(&self.0.moment())
    }

    /// For each slot: the mark in bits 0 to 3, whether it was guessed in bit 4, its depth above.
    pub fn board(&self) -> Uint16Array {
        self.0.board().into()
    }

    /// The search tree at this step, in preorder, folded to about that many leaves and levels.
    #[wasm_bindgen(unchecked_return_type = "TreeNode[]")]
    pub fn tree(&self, leaves: usize, levels: u32) -> JsValue {
        to_js(&self.0.tree(leaves, levels))
    }

    /// For each column: the least depth, the greatest, and 1 if it holds a solution.
    pub fn skyline(&self) -> Vec<u16> {
        self.0.skyline()
    }
}
