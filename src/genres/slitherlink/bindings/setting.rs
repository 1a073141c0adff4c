//! Making puzzles: the generator and the setter's workbench.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

use crate::{
    Error,
    base::{choice::choose, job::Job, message::Message},
    genre::Genre,
    reasoning::Grade,
    slitherlink::{
        generate::{Design, Symmetry},
        puzzle::{AnyPuzzle, on_either_shape},
        workbench::{Analysis, ExamineJob, ThinJob},
    },
    wasm::{
        answers::{GenerateTask, generating},
        export,
        module::{generate_as_json, unless_stopped},
        task::time_slice,
        values::untyped,
    },
};

#[derive(Serialize, Tsify)]
pub struct Analysed {
    summary: Message,
    analysis: Analysis,
}

task_class!(AnalyseTask -> Analysed);

/// Analyses the clues. A clue that it suggests fits whatever is drawn, if any solution does.
#[export]
pub fn analyse(position: &str) -> Result<AnalyseTask, Error> {
    let present = |analysis: Analysis| Analysed { summary: analysis.message(), analysis };
    let any = AnyPuzzle::from_position(position)?;
    Ok(AnalyseTask(on_either_shape!(&any, puzzle => ExamineJob::new(puzzle).map_output(present))))
}

#[derive(Serialize, Tsify)]
pub struct Thinned {
    /// The same puzzle, with no clue to spare.
    position: String,
}

task_class!(ThinTask -> Thinned);

#[export]
pub fn thin(position: &str) -> Result<ThinTask, Error> {
    let any = AnyPuzzle::from_position(position)?;
    let job = on_either_shape!(&any, puzzle => ThinJob::new(puzzle).map_output(AnyPuzzle::from));
    Ok(ThinTask(job.map_output(|thinned| Thinned { position: thinned.position() })))
}

#[export(js_name = generateSlitherlink)]
pub fn generate_slitherlink(
    width: usize,
    height: usize,
    grade: Ts<Grade>,
    symmetry: Ts<Symmetry>,
    seed: u32,
    tiling: Option<String>,
) -> Result<GenerateTask, Error> {
    let board = AnyPuzzle::blank(width, height, tiling.as_deref().unwrap_or("square"))?;
    Ok(generating(&board, &Design { symmetry: untyped(symmetry), outline: None }, grade, seed))
}

/// Makes a puzzle whose solution is the loop that is drawn or painted.
#[export(js_name = generateFromLoop)]
pub fn generate_from_loop(
    position: &str,
    grade: Ts<Grade>,
    symmetry: Ts<Symmetry>,
    seed: u32,
) -> Result<GenerateTask, Error> {
    let board = AnyPuzzle::from_position(position)?;
    let design = Design { symmetry: untyped(symmetry), outline: Some(board.clone()) };
    Ok(generating(&board, &design, grade, seed))
}

/// For the npm module.
#[export(js_name = generateSlitherlinkAsJson)]
#[expect(clippy::too_many_arguments, reason = "they are the options of the call")]
pub fn generate_slitherlink_as_json(
    size: &str,
    tiling: &str,
    grade: Option<String>,
    seed: u64,
    milliseconds: f64,
    symmetry: &str,
    outline: Option<String>,
    technique: Option<String>,
) -> Result<Option<String>, JsError> {
    let (board, has_time) = (AnyPuzzle::blank_of_size(size, tiling)?, time_slice(milliseconds));
    let outline = outline.map(|text| AnyPuzzle::read(&text)?.puzzle.outlined(has_time));
    let Some(outline) = unless_stopped(outline.transpose())? else { return Ok(None) };
    let design = Design { symmetry: choose(Symmetry::NAMED, symmetry)?, outline };
    generate_as_json((board, design), grade, technique, seed, has_time)
}
