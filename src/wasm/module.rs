//! The bindings of the npm module. They give the JSON that the command line prints, in English.

use serde::Serialize;
use tsify::Ts;
use wasm_bindgen::{JsError, UnwrapThrowExt};

use super::{
    export as wasm_bindgen,
    task::{now, time_slice},
    values::untyped,
};
use crate::{
    Error, api,
    api::{
        Solved,
        generate::{GRADES, Wish},
    },
    base::{choice::choose, job::Job, lab::Variant},
    formats::Import,
    genre::{Genre, Graded},
    genres::with_graded_genre,
};

pub(crate) fn json(object: &impl Serialize) -> String {
    serde_json::to_string(object).unwrap_throw()
}

/// Nothing if time ran out, which the module tells apart from bad input.
pub(crate) fn unless_stopped<T>(result: Result<T, Error>) -> Result<Option<T>, JsError> {
    match result {
        Err(error) if error.is_stopped() => Ok(None),
        other => Ok(Some(other?)),
    }
}

/// The steps of a solver.
#[wasm_bindgen]
pub struct Trace(Box<dyn Iterator<Item = String>>);

impl Trace {
    pub(crate) fn of(steps: impl Iterator<Item = impl Serialize> + 'static) -> Self {
        Self(Box::new(steps.map(|step| json(&step))))
    }
}

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(constructor)]
    pub fn new(genre: &str, text: &str, variant: Ts<Variant>) -> Result<Trace, JsError> {
        with_graded_genre!(genre, G => {
            Ok(Self::of(api::trace(&G::read(text)?.puzzle, &untyped(variant))?))
        })
    }

    pub fn advance(&mut self) -> Option<String> {
        self.0.next()
    }
}

#[wasm_bindgen(js_name = readAsJson)]
pub fn read_as_json(genre: &str, text: &str) -> String {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Entry<R> {
        Read { puzzle: R, title: Option<String>, warnings: Vec<String> },
        Refused { error: String },
    }

    with_graded_genre!(genre, G => {
        let entries = G::read_all(text).into_iter().map(|entry| match entry {
            Ok(Import { puzzle, title, warnings, .. }) => Entry::Read {
                puzzle: puzzle.record(),
                title,
                warnings: warnings.iter().map(ToString::to_string).collect(),
            },
            Err(error) => Entry::Refused { error: error.to_string() },
        });
        json(&entries.collect::<Vec<_>>())
    })
}

#[wasm_bindgen(js_name = solveAsJson)]
pub fn solve_as_json(genre: &str, text: &str, milliseconds: f64) -> Result<String, JsError> {
    with_graded_genre!(genre, G => {
        let puzzle = G::read(text)?.puzzle.without_marks();
        let (start, has_time) = (now(), time_slice(milliseconds));
        let verdict = unless_stopped(Genre::solve(&puzzle).finish_while(|_| has_time()))?;
        Ok(json(&Solved::new(&puzzle, verdict.as_ref(), (1000.0 * (now() - start)) as u64)))
    })
}

/// A genre's own binding takes the size and design, and comes here.
pub(crate) fn generate_as_json<G: Graded>(
    (board, design): (G, G::Design),
    grade: Option<String>,
    technique: Option<String>,
    seed: u64,
    has_time: impl Fn() -> bool,
) -> Result<Option<String>, JsError> {
    let grade = grade.map(|name| choose(GRADES, &name)).transpose()?;
    let wish = Wish { board, design, grade, technique };
    let made = unless_stopped(wish.generate(seed, |_| has_time()))?;
    Ok(made.transpose().map_err(Error::from)?.map(|(_, made)| json(&made)))
}
