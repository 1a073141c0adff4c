//! Slitherlink in the lab: every strategy and setting, the union-find, and the learned clauses.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    Error,
    slitherlink::{
        Strategy, exact::watched::view::LearningView, steps::Running, textbook::forest::Forest,
    },
    wasm::{
        lab::{self, EffortTask, Variant},
        run::Run,
        shape::{self, BuiltShape},
        values::typed,
    },
};

type Steps = Running<BuiltShape>;

fn strategy_named(name: &str) -> Result<Strategy, Error> {
    match name {
        "textbook" => Ok(Strategy::Textbook),
        "human" => Ok(Strategy::Human),
        "learning" => Ok(Strategy::Learning),
        _ => Err(message!("slitherlink.unknown-strategy").into()),
    }
}

fn steps_of(position: &str, variant: Ts<Variant>) -> Result<Steps, Error> {
    let (puzzle, variant) = (shape::read(position)?, Variant::read(variant));
    let strategy = strategy_named(&variant.strategy)?;
    strategy.check_shape(&puzzle.grid)?;
    Ok(Running::new(&puzzle, strategy, &variant.without))
}

/// Refuses a board that is too large for the strategy.
#[wasm_bindgen(js_name = checkStrategy)]
pub fn check_strategy(position: &str, strategy: &str) -> Result<(), Error> {
    strategy_named(strategy)?.check_shape(&shape::read(position)?.grid)
}

/// With `choices`, the guesses are a person's.
#[wasm_bindgen(js_name = watchVariant)]
pub fn watch_variant(
    position: &str,
    variant: Ts<Variant>,
    choices: Option<String>,
) -> Result<Run, Error> {
    lab::start(steps_of(position, variant)?, choices)
}

#[wasm_bindgen(js_name = measureVariant)]
pub fn measure_variant(position: &str, variant: Ts<Variant>) -> Result<EffortTask, Error> {
    Ok(lab::measure(steps_of(position, variant)?))
}

probe_class!(SlitherlinkProbe for Steps);

/// Only the textbook solver has one.
#[wasm_bindgen(js_name = forestOf)]
pub fn forest_of(run: &Run) -> Option<Ts<Forest>> {
    let now = lab::timeline::<Steps>(run).now();
    now.solver.solver.forest(now.last_step.as_ref()).as_ref().map(typed)
}

/// Only the clause learner has one.
#[wasm_bindgen(js_name = learningOf)]
pub fn learning_of(run: &Run) -> Option<Ts<LearningView>> {
    lab::solver::<Steps>(run).learning_view().as_ref().map(typed)
}
