//! The bindings of the npm module. They give the JSON that the command line prints.
//!
//! They are a wasm build of their own, because they link the English catalogue and the page must not.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{
    Error,
    api::{
        self, GRADES, GeneratorOptions, LAYERS, ORDERS, STRATEGIES, SYMMETRIES, Solved, choose,
        on_either_shape,
    },
    base::job::Job,
    queens::{self, Board, review::Review},
    slitherlink::{exact::SolveJob, formats},
};

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn json(object: &impl Serialize) -> String {
    serde_json::to_string(object).unwrap_throw()
}

fn for_milliseconds(milliseconds: f64) -> impl Fn() -> bool + Copy {
    let deadline = now() + milliseconds;
    move || now() < deadline
}

/// Nothing if time ran out, which the module tells apart from bad input.
fn unless_stopped<T>(result: Result<T, Error>) -> Result<Option<T>, JsError> {
    match result {
        Err(error) if error.is_stopped() => Ok(None),
        other => Ok(Some(other?)),
    }
}

/// The steps of a solver.
#[wasm_bindgen]
pub struct Trace(Box<dyn Iterator<Item = String>>);

#[wasm_bindgen]
impl Trace {
    pub fn queens(
        board: &str,
        strategy: &str,
        order: Option<String>,
        seed: u64,
    ) -> Result<Trace, JsError> {
        let strategy = queens::Strategy::named(strategy, seed)?;
        let order = order.map(|name| choose(ORDERS, &name)).transpose()?;
        let steps = api::trace_queens(&Board::parse(board)?, strategy, order)?;
        Ok(Self(Box::new(steps.map(|step| json(&step)))))
    }

    pub fn slitherlink(text: &str, strategy: &str, without: &str) -> Result<Trace, JsError> {
        let without: Vec<_> = without
            .split_terminator(',')
            .map(|name| choose(LAYERS, name))
            .collect::<Result<_, _>>()?;
        let (puzzle, strategy) = (formats::read_any(text)?.puzzle, choose(STRATEGIES, strategy)?);
        let steps = on_either_shape!(&puzzle, puzzle => api::trace(puzzle, strategy, &without))?;
        Ok(Self(Box::new(steps.map(|step| json(&step)))))
    }

    pub fn advance(&mut self) -> Option<String> {
        self.0.next()
    }
}

/// In decimal digits.
#[wasm_bindgen(js_name = countQueens)]
pub fn count_queens(board: &str, milliseconds: f64) -> Result<Option<String>, JsError> {
    let count = Board::parse(board)?.count_while(for_milliseconds(milliseconds));
    unless_stopped(count.map(|count| count.to_string()))
}

#[wasm_bindgen(js_name = checkQueens)]
pub fn check_queens(solutions: &str, board: Option<String>) -> Result<String, JsError> {
    let puzzle = board.as_deref().map(Board::parse).transpose()?;
    let review = Review::of_text(solutions, puzzle.as_ref())?;
    Ok(json(&api::Reviewed::from(&review)))
}

#[wasm_bindgen(js_name = readSlitherlinks)]
pub fn read_slitherlinks(text: &str) -> String {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Entry {
        Read { puzzle: Box<api::Record>, title: Option<String>, warnings: Vec<String> },
        Refused { error: String },
    }

    let entries = formats::read_all_any(text).map(|entry| match entry {
        Ok(formats::Import { puzzle, title, warnings, .. }) => Entry::Read {
            puzzle: Box::new(api::Record::of(&puzzle)),
            title,
            warnings: warnings.iter().map(ToString::to_string).collect(),
        },
        Err(error) => Entry::Refused { error: error.to_string() },
    });
    json(&entries.collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = solveSlitherlink)]
pub fn solve_slitherlink(text: &str, milliseconds: f64) -> Result<String, JsError> {
    on_either_shape!(formats::read_any(text)?.puzzle, puzzle => {
        let (start, has_time) = (now(), for_milliseconds(milliseconds));
        let solving = SolveJob::new(&puzzle.clues_only());
        let verdict = unless_stopped(solving.finish_while(|_| has_time()))?;
        let micros = (1000.0 * (now() - start)) as u64;
        Ok(json(&Solved::new(&puzzle, verdict.as_ref(), micros)))
    })
}

#[wasm_bindgen(js_name = generateSlitherlink)]
#[expect(clippy::too_many_arguments, reason = "they are the options of the call")]
pub fn generate_slitherlink(
    size: &str,
    tiling: &str,
    grade: Option<String>,
    seed: u64,
    milliseconds: f64,
    symmetry: &str,
    outline: Option<String>,
    technique: Option<String>,
) -> Result<Option<String>, JsError> {
    let order = GeneratorOptions {
        board: api::blank_board(size, tiling)?,
        grade: grade.map(|name| choose(GRADES, &name)).transpose()?,
        symmetry: choose(SYMMETRIES, symmetry)?,
        outline: outline.map(|text| formats::read_any(&text)).transpose()?.map(|it| it.puzzle),
        technique,
    };
    let has_time = for_milliseconds(milliseconds);
    let made = unless_stopped(order.generate(seed, |_| has_time()))?;
    Ok(made.transpose().map_err(Error::from)?.map(|made| json(&made)))
}
