//! Setting up, watching and counting N-Queens. A board crosses as its path, such as `8/3Q12x`.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{run::Run, task::Task, to_js};
use crate::{
    Error, Mark, Place,
    base::message::Message,
    queens::{
        Strategy,
        board::clash,
        count::{CountJob, Plan, Shard},
        play::{Advice, AdviceJob, Draft, clashes},
        square::Square,
        symmetry::class_of,
        watch::Watched,
    },
    timeline::{Effort, EffortJob},
};

#[wasm_bindgen(typescript_custom_section)]
const EFFORT: &str = r#"
export interface QueensEffort { outcome: "solved" | "no-solution" | "gave-up" | "unfinished"; steps: number; placed: number }
"#;

/// A user's own board, with all that the page draws and says for it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct QueensSetup {
    path: String,
    rows: String,
    size: usize,
    /// With attacked squares shaded.
    marks: Vec<u8>,
    queens: usize,
    clashes: Vec<(Place, Place)>,
    /// Names the first of them.
    clash: Option<Message>,
    is_solved: bool,
}

fn pairs_of_places(pairs: Vec<(Square, Square)>) -> Vec<(Place, Place)> {
    pairs.into_iter().map(|(first, second)| (first.into(), second.into())).collect()
}

fn setup(draft: &Draft) -> JsValue {
    let (size, queens) = (draft.size(), draft.queens());
    let pairs = clashes(&queens, size);
    to_js(&QueensSetup {
        path: draft.path(),
        rows: draft.rows(),
        size,
        marks: draft.shaded().into_iter().map(|mark| mark as u8).collect(),
        queens: queens.len(),
        clash: pairs.first().map(|&(first, second)| clash(first, second)),
        is_solved: queens.len() == size && pairs.is_empty(),
        clashes: pairs_of_places(pairs),
    })
}

#[wasm_bindgen(js_name = openQueens, unchecked_return_type = "QueensSetup")]
pub fn open_queens(path: &str) -> Result<JsValue, Error> {
    Ok(setup(&Draft::from_path(path)?))
}

/// From N, or from rows of `.`, `Q` and `x`.
#[wasm_bindgen(js_name = readQueens, unchecked_return_type = "QueensSetup")]
pub fn read_queens(text: &str) -> Result<JsValue, Error> {
    Ok(setup(&Draft::parse(text)?))
}

#[wasm_bindgen(js_name = markQueens, unchecked_return_type = "QueensSetup")]
pub fn mark_queens(
    path: &str,
    row: usize,
    col: usize,
    #[wasm_bindgen(unchecked_param_type = r#""queen" | "blocked" | "empty""#)] mark: &str,
) -> Result<JsValue, Error> {
    let mut draft = Draft::from_path(path)?;
    let mark = match mark {
        "queen" => Mark::Queen,
        "blocked" => Mark::Blocked,
        _ => Mark::Empty,
    };
    draft.set(Square::new(row, col), mark);
    Ok(setup(&draft))
}

#[wasm_bindgen(js_name = watchQueens)]
pub fn watch_queens(path: &str, strategy: &str, seed: u32) -> Result<Run, Error> {
    let strategy = Strategy::named(strategy, seed.into())?;
    Ok(Run::new(Watched::new(Draft::from_path(path)?, strategy)))
}

fn watched(run: &Run) -> &Watched {
    run.solver().expect("the run was made by watchQueens")
}

#[wasm_bindgen(js_name = queensClashes, unchecked_return_type = "[Place, Place][]")]
pub fn queens_clashes(run: &Run) -> JsValue {
    to_js(&pairs_of_places(watched(run).clashes()))
}

/// How many solutions the gallery holds.
#[wasm_bindgen(js_name = gallerySize)]
pub fn gallery_size(run: &Run) -> usize {
    watched(run).gallery().len()
}

/// The step at which a solution was found, and the column of each of its rows.
#[wasm_bindgen(js_name = gallerySolution, unchecked_return_type = "[number, number[]]")]
pub fn gallery_solution(run: &Run, index: usize) -> JsValue {
    to_js(&watched(run).gallery().get(index))
}

/// A name that a solution shares with its rotations and reflections, and with no other.
#[wasm_bindgen(js_name = galleryClass)]
pub fn gallery_class(run: &Run, index: usize) -> String {
    let least = class_of(&watched(run).gallery().get(index).1);
    least.into_iter().map(|col| char::from(b'0' + col as u8)).collect()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct QueensAdvice {
    can_be_completed: bool,
    sentence: Message,
    premises: Vec<Place>,
    place: Option<Place>,
    lift: Vec<Place>,
}

/// The result is a `QueensAdvice`.
#[wasm_bindgen(js_name = adviseQueens)]
pub fn advise_queens(path: &str, wants_hint: bool) -> Result<Task, Error> {
    let places = |squares: Vec<Square>| squares.into_iter().map(Place::from).collect();
    let present = move |advice: Advice| QueensAdvice {
        can_be_completed: advice.can_be_completed,
        sentence: advice.sentence,
        premises: places(advice.premises),
        place: advice.place.map(Place::from),
        lift: places(advice.lift),
    };
    Ok(Task::new(AdviceJob::new(Draft::from_path(path)?, wants_hint), present))
}

/// The result is a `QueensEffort`.
#[wasm_bindgen(js_name = measureQueens)]
pub fn measure_queens(path: &str, strategy: &str, seed: u32) -> Result<Task, Error> {
    let strategy = Strategy::named(strategy, seed.into())?;
    let steps = Watched::new(Draft::from_path(path)?, strategy);
    Ok(Task::new(EffortJob::new(steps), |effort: Effort| effort))
}

/// Counts shard `number` of so many, from one. The result is a string of digits.
#[wasm_bindgen(js_name = countQueensShard)]
pub fn count_queens_shard(path: &str, number: u32, of: u32) -> Result<Task, Error> {
    let shard = Shard::new(number.into(), of.into()).expect("the page asks for real shards");
    let plan = Plan::new(&Draft::from_path(path)?.board()?, shard)?;
    Ok(Task::new(CountJob::new(plan), |count| count.to_string()))
}
