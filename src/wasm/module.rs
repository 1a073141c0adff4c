//! The bindings of the npm module. They give the JSON that the command line prints.
//!
//! They are a wasm build of their own, because they link the English catalogue and the page must not.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{
    Error,
    api::{
        self, GRADES, GeneratorOptions, LAYERS, Made, ORDERS, STRATEGIES, SYMMETRIES, Solved,
        choose,
    },
    queens::{self, Board, review::Review},
    slitherlink::{Puzzle, formats},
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
        let steps = api::trace(&Puzzle::parse(text)?, choose(STRATEGIES, strategy)?, &without)?;
        Ok(Self(Box::new(steps.map(|step| json(&step)))))
    }

    pub fn advance(&mut self) -> Option<String> {
        self.0.next()
    }
}

#[wasm_bindgen(js_name = countQueens)]
pub fn count_queens(board: &str, milliseconds: f64) -> Result<Option<u128>, JsError> {
    unless_stopped(Board::parse(board)?.count_while(for_milliseconds(milliseconds)))
}

#[wasm_bindgen(js_name = checkQueens)]
pub fn check_queens(solutions: &str, board: Option<String>) -> Result<String, JsError> {
    let listing = queens::formats::read_all(solutions).map_err(crate::Error::from)?;
    let review = Review::new(listing, board.as_deref().map(Board::parse).transpose()?)?;
    Ok(json(&api::Reviewed::from(&review)))
}

#[wasm_bindgen(js_name = readSlitherlinks)]
pub fn read_slitherlinks(text: &str) -> String {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Entry {
        Read { puzzle: formats::record::Written, title: Option<String>, warnings: Vec<String> },
        Refused { error: String },
    }

    let entries = formats::read_all(text).map(|entry| match entry {
        Ok(formats::Import { puzzle, title, warnings, .. }) => Entry::Read {
            puzzle: formats::record::Written::new(&puzzle),
            title,
            warnings: warnings.iter().map(ToString::to_string).collect(),
        },
        Err(error) => Entry::Refused { error: error.to_string() },
    });
    json(&entries.collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = solveSlitherlink)]
pub fn solve_slitherlink(text: &str, milliseconds: f64) -> Result<String, JsError> {
    let puzzle = Puzzle::parse(text)?.without_marks();
    let start = now();
    let verdict = unless_stopped(puzzle.solve_while(for_milliseconds(milliseconds)))?;
    let micros = (1000.0 * (now() - start)) as u64;
    Ok(json(&Solved::new(&puzzle, verdict.as_ref(), micros)))
}

#[wasm_bindgen(js_name = generateSlitherlink)]
pub fn generate_slitherlink(
    size: &str,
    grade: Option<String>,
    seed: u64,
    symmetry: &str,
    outline: Option<String>,
    technique: Option<String>,
) -> Result<String, JsError> {
    let order = GeneratorOptions {
        grid: api::read_size(size)?,
        grade: grade.map(|name| choose(GRADES, &name)).transpose()?,
        symmetry: choose(SYMMETRIES, symmetry)?,
        outline: outline.map(|text| api::loop_of(&Puzzle::parse(&text)?)).transpose()?,
        technique: technique.as_deref().map(api::choose_technique).transpose()?,
    };
    let generated = order.generate(seed, |_| {}).map_err(crate::Error::from)?;
    Ok(json(&Made::from(&generated)))
}
