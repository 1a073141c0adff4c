//! Making puzzles: the generator and the setter's workbench.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Error, Place,
    base::message::Message,
    slitherlink::{
        check::outlined_loop,
        formats::position,
        generate::{GenerateJob, Request, Symmetry},
        human::Grade,
        workbench::{Analysis, ExamineJob, ThinJob},
    },
    wasm::{
        shape::{self, Bound, BuiltShape},
        task::Task,
    },
};

#[derive(Serialize, Tsify)]
pub struct Analysed {
    summary: Message,
    analysis: Analysis,
}

task_class!(AnalyseTask -> Analysed);

/// Analyses the clues. A clue that it suggests fits whatever is drawn, if any solution does.
#[wasm_bindgen]
pub fn analyse(position: &str) -> Result<AnalyseTask, Error> {
    let present = |analysis: Analysis| Analysed { summary: analysis.message(), analysis };
    Ok(AnalyseTask(Task::new(ExamineJob::new(&shape::read(position)?), present)))
}

#[derive(Serialize, Tsify)]
pub struct Thinned {
    /// The same puzzle, with no clue to spare.
    position: String,
}

task_class!(ThinTask -> Thinned);

#[wasm_bindgen]
pub fn thin(position: &str) -> Result<ThinTask, Error> {
    let present = |thinned| Thinned { position: position::write(&thinned) };
    Ok(ThinTask(Task::new(ThinJob::new(&shape::read(position)?), present)))
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Made {
    Puzzle { position: String },
    Refused { refusal: Message, places: Vec<Place> },
}

task_class!(GenerateTask -> Made);

fn generating(request: Request<BuiltShape>) -> GenerateTask {
    GenerateTask(Task::new(GenerateJob::new(request), |outcome| match outcome {
        Ok(generated) => Made::Puzzle { position: position::write(&generated.puzzle) },
        Err(refusal) => Made::Refused { refusal: refusal.message, places: refusal.places },
    }))
}

fn request(
    grid: BuiltShape,
    grade: Ts<Grade>,
    symmetry: Ts<Symmetry>,
    seed: u32,
) -> Request<BuiltShape> {
    let symmetry = symmetry.to_rust().expect_throw("there is no such symmetry");
    let grade = grade.to_rust().expect_throw("there is no such grade");
    Request { grid, grade, seed: seed.into(), symmetry, outline: None }
}

#[wasm_bindgen]
pub fn generate(
    width: usize,
    height: usize,
    grade: Ts<Grade>,
    symmetry: Ts<Symmetry>,
    seed: u32,
    tiling: Option<String>,
) -> Result<GenerateTask, Error> {
    Ok(generating(request(BuiltShape::of_size(width, height, tiling)?, grade, symmetry, seed)))
}

/// Makes a puzzle whose solution is the loop that is drawn or painted.
#[wasm_bindgen(js_name = generateFromLoop)]
pub fn generate_from_loop(
    position: &str,
    grade: Ts<Grade>,
    symmetry: Ts<Symmetry>,
    seed: u32,
) -> Result<GenerateTask, Error> {
    let puzzle = shape::read(position)?;
    let outline = Some(outlined_loop(&puzzle).map_err(|flaw| flaw.message)?);
    Ok(generating(Request { outline, ..request(puzzle.grid, grade, symmetry, seed) }))
}
