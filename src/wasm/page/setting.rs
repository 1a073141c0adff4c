//! Making puzzles: the generator and the setter's workbench.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::task::Task;
use crate::{
    Error, Place,
    base::{job::Job, message::Message},
    slitherlink::{
        Puzzle,
        check::outlined_loop,
        exact::SolveJob,
        formats::position,
        generate::{GenerateJob, Request, Symmetry},
        geometry::grid::Grid,
        human::Grade,
        workbench::{Analysis, AnalysisJob, ThinJob},
    },
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Analysis =
  | { verdict: "none"; clash: Place[] }
  | { verdict: "unique"; removable: Place[] }
  | { verdict: "multiple"; lines: Place[]; crosses: Place[]; undecided: Place[];
      suggestion: { cell: Place; clue: number } | null };
"#;

/// Finds the verdict that an analysis starts from, then the analysis.
struct ExamineJob {
    puzzle: Puzzle,
    solving: SolveJob,
    analysing: Option<AnalysisJob>,
}

impl Job for ExamineJob {
    type Output = Analysis;

    fn advance(&mut self) -> Option<Analysis> {
        if self.analysing.is_none() {
            self.analysing = Some(AnalysisJob::new(&self.puzzle, self.solving.advance()?));
        }
        self.analysing.as_mut()?.advance()
    }

    fn progress(&self) -> f64 {
        self.analysing.as_ref().map_or(0.0, Job::progress)
    }
}

/// The result is a `Message` that sums it up, and the `Analysis`.
#[wasm_bindgen]
pub fn analyse(position: &str) -> Result<Task, Error> {
    let puzzle = position::read(position)?;
    let job = ExamineJob { solving: SolveJob::new(&puzzle), puzzle, analysing: None };
    Ok(Task::new(job, |analysis| (analysis.message(), analysis)))
}

/// The result is the position of the same puzzle with no clue to spare.
#[wasm_bindgen]
pub fn thin(position: &str) -> Result<Task, Error> {
    Ok(Task::new(ThinJob::new(&position::read(position)?), |thinned| position::write(&thinned)))
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum Made {
    Puzzle { position: String },
    Refused { refusal: Message, places: Vec<Place> },
}

fn generating(request: Request) -> Task {
    Task::new(GenerateJob::new(request), |outcome| match outcome {
        Ok(generated) => Made::Puzzle { position: position::write(&generated.puzzle) },
        Err(refusal) => Made::Refused { refusal: refusal.message, places: refusal.places },
    })
}

fn request(grid: Grid, grade: &str, symmetric: bool, seed: u32) -> Request {
    let symmetry = if symmetric { Symmetry::Rotate } else { Symmetry::None };
    // The name comes from stored settings, which may hold anything.
    let grade = Grade::ALL.into_iter().find(|known| known.name() == grade).unwrap_or(Grade::Medium);
    Request { grid, grade, seed: seed.into(), symmetry, outline: None }
}

/// The result is a `Made`.
#[wasm_bindgen]
pub fn generate(
    width: usize,
    height: usize,
    grade: &str,
    symmetric: bool,
    seed: u32,
) -> Result<Task, Error> {
    Ok(generating(request(Grid::new(height, width)?, grade, symmetric, seed)))
}

/// Makes a puzzle whose solution is the loop that is drawn or painted. The result is a `Made`.
#[wasm_bindgen(js_name = generateFromLoop)]
pub fn generate_from_loop(
    position: &str,
    grade: &str,
    symmetric: bool,
    seed: u32,
) -> Result<Task, Error> {
    let puzzle = position::read(position)?;
    let outline = Some(outlined_loop(&puzzle).map_err(|flaw| flaw.message)?);
    Ok(generating(Request { outline, ..request(puzzle.grid, grade, symmetric, seed) }))
}
