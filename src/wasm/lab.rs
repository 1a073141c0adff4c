//! What the lab does with a run of either puzzle: steer it, break it, and look inside.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    run::{Arrival, Run},
    task::{Task, time_slice},
    values::typed,
};
use crate::{
    Error,
    base::{
        lab::{Breaks, Inspect, Stack, Steer},
        solver::Solver,
    },
    queens::Order,
    slitherlink::Layer,
    timeline::{
        Effort, EffortJob, Timeline,
        steered::{ChoiceList, Fork, Steered},
    },
};

const NOT_OURS: &str = "the run was made for this solver, by `start`";
/// How long the page may be held up to learn whether the next step is a guess.
const LOOK_AHEAD_MS: f64 = 30.0;

/// A strategy and its settings. Each strategy heeds only those that it has.
#[derive(Deserialize, Tsify)]
pub struct Variant {
    pub(super) strategy: String,
    pub(super) without: Vec<Layer>,
    pub(super) order: Order,
}

impl Variant {
    pub(super) fn read(variant: Ts<Self>) -> Self {
        variant.to_rust().expect_throw("it is no variant")
    }
}

pub(super) fn start(solver: impl Steer + 'static, choices: Option<String>) -> Result<Run, Error> {
    Ok(Run::new(Steered::new(solver, choices.map(|text| text.parse()).transpose()?)))
}

/// Refuses a list of choices that is damaged.
#[wasm_bindgen(js_name = checkChoices)]
pub fn check_choices(text: &str) -> Result<(), Error> {
    text.parse::<ChoiceList>().map(drop)
}

task_class!(EffortTask -> Effort);

pub(super) fn measure(solver: impl Solver + 'static) -> EffortTask {
    EffortTask(Task::new(EffortJob::new(solver), |effort| effort))
}

pub(super) fn timeline<S: Steer + 'static>(run: &Run) -> &Timeline<Steered<S>> {
    run.timeline().expect(NOT_OURS)
}

/// The solver as it is at this step.
pub(super) fn solver<S: Steer + 'static>(run: &Run) -> &S {
    &timeline(run).now().solver.solver
}

pub(super) fn travel<S: Steer + 'static>(
    run: &mut Run,
    target: f64,
    breaks: Ts<Breaks>,
    milliseconds: f64,
) -> Arrival {
    let breaks = breaks.to_rust().expect_throw("these are no breaks");
    let timeline = run.timeline_mut::<Steered<S>>().expect(NOT_OURS);
    timeline.travel(target as u64, &breaks, time_slice(milliseconds)).into()
}

pub(super) fn stack<S: Steer + Inspect + 'static>(run: &Run) -> Option<Ts<Stack>> {
    let now = timeline::<S>(run).now();
    now.last_step.as_ref().map(|step| typed(&now.solver.stack(step)))
}

pub(super) fn fork<S: Steer + 'static>(run: &Run) -> Option<Ts<Fork>> {
    let (timeline, has_time) = (timeline::<S>(run), time_slice(LOOK_AHEAD_MS));
    // At its end, a run that waits must not pass for one that is over.
    timeline.now().solver.fork(|| timeline.is_at_end() || has_time()).as_ref().map(typed)
}

/// Declares a class whose static methods look into the runs of that solver.
macro_rules! probe_class {
    ($name:ident for $solver:ty) => {
        #[wasm_bindgen]
        pub struct $name;

        #[wasm_bindgen]
        impl $name {
            /// As `Run.travel`, with other steps to stop at.
            pub fn travel(
                run: &mut Run,
                target: f64,
                breaks: Ts<$crate::base::lab::Breaks>,
                milliseconds: f64,
            ) -> $crate::wasm::run::Arrival {
                $crate::wasm::lab::travel::<$solver>(run, target, breaks, milliseconds)
            }

            /// There is none before the first step.
            pub fn stack(run: &Run) -> Option<Ts<$crate::base::lab::Stack>> {
                $crate::wasm::lab::stack::<$solver>(run)
            }

            /// The choice that is a person's to make at this step.
            pub fn fork(run: &Run) -> Option<Ts<$crate::timeline::steered::Fork>> {
                $crate::wasm::lab::fork::<$solver>(run)
            }
        }
    };
}
