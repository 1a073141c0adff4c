//! Looking inside a Slitherlink's solvers: the union-find, and the learned clauses.

use tsify::Ts;

use crate::{
    Step,
    reasoning::learning::view::LearningView,
    slitherlink::{
        Reason,
        geometry::{grid::Grid, tiled::Tiled},
        puzzle::AnyPuzzle,
        steps::Running,
        textbook::forest::Forest,
    },
    wasm::{export, run::Run, values::typed},
};

/// Runs `$body` with the solver of a run, on whichever shape it is.
macro_rules! inside {
    ($run:expr, $solver:ident => $body:expr) => {{
        let any = &$run.frame::<AnyPuzzle>().solver.solver;
        let square = any.downcast::<Running<Grid>>().and_then(|$solver| $body);
        square.or_else(|| any.downcast::<Running<Tiled>>().and_then(|$solver| $body))
    }};
}

/// Only the textbook solver has one.
#[export(js_name = forestOf)]
pub fn forest_of(run: &Run) -> Option<Ts<Forest>> {
    let step: Option<&Step<Reason>> = run.frame::<AnyPuzzle>().last_step.as_ref();
    inside!(run, solver => solver.forest(step)).as_ref().map(typed)
}

/// Only the clause learner has one.
#[export(js_name = learningOf)]
pub fn learning_of(run: &Run) -> Option<Ts<LearningView>> {
    inside!(run, solver => solver.learning_view()).as_ref().map(typed)
}
