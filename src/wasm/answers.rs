//! What takes thought: a verdict, a check of a game, a hint, a grade and a new puzzle.

use serde::Serialize;
use tsify::{Ts, Tsify};

use super::{
    export,
    values::{typed, untyped},
};
use crate::{
    Beat, Card, Change, Error, Mark, Place,
    base::{job::Job, message::Message},
    game::{CheckJob, Game, Standing},
    genre::{Generation, Genre, Graded, Request},
    genres::{with_genre, with_graded_genre},
    reasoning::{Goal, Grade, Hint, Report, Status, Usage},
};

#[derive(Serialize, Tsify)]
pub struct Solved {
    #[tsify(type = "\"none\" | \"unique\" | \"multiple\"")]
    verdict: &'static str,
    /// For each solution, the mark of every slot. What is outside a loop needs no shade.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array[]")]
    solutions: js_sys::Array,
}

task_class!(SolveTask -> Solved);

fn solving<G: Genre>(puzzle: G) -> SolveTask {
    SolveTask(puzzle.solve().map_output(move |verdict| {
        let code = |mark| if mark == Mark::Outside { Mark::Unknown } else { mark } as u8;
        let slots = |solution| Vec::from_iter(puzzle.marks_of(solution).into_iter().map(code));
        let solutions = verdict.solutions().into_iter().flatten().map(slots);
        let solutions = solutions.map(|slots| js_sys::Uint8Array::from(&slots[..])).collect();
        Solved { verdict: verdict.name(), solutions }
    }))
}

/// Decides the puzzle, with its marks as given.
#[export]
pub fn solve(genre: &str, position: &str) -> Result<SolveTask, Error> {
    with_genre!(genre, G => G::from_position(position).map(solving))
}

task_class!(CheckTask -> Standing);

/// Whether a saved game is right so far.
#[export]
pub fn check(genre: &str, saved: &str) -> Result<CheckTask, Error> {
    with_genre!(genre, G => {
        let game = Game::<G>::restore(saved).ok_or(message!("play.marks-damaged"))?;
        Ok(CheckTask(Box::new(CheckJob::new(game))))
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ShownHint {
    status: Status,
    reason: Option<&'static str>,
    premises: Vec<Place>,
    changes: Vec<Change>,
    mistakes: Vec<Place>,
    look: Message,
    sentence: Message,
    outline: Vec<Card>,
    beats: Vec<Beat>,
}

impl From<Hint> for ShownHint {
    fn from(hint: Hint) -> Self {
        Self {
            status: hint.status,
            reason: hint.reason,
            premises: hint.premises,
            changes: hint.changes,
            mistakes: hint.mistakes,
            look: hint.look,
            sentence: hint.sentence,
            outline: hint.outline,
            beats: hint.beats,
        }
    }
}

task_class!(HintTask -> ShownHint);

#[export]
pub fn hint(
    genre: &str,
    position: &str,
    goal: Ts<Goal>,
    last_move: Option<Ts<Place>>,
) -> Result<HintTask, Error> {
    let (goal, near) = (untyped(goal), last_move.and_then(|place| place.to_rust().ok()));
    let job = with_genre!(genre, G => G::from_position(position)?.hint(goal, near));
    Ok(HintTask(job.map_output(ShownHint::from)))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Grading {
    grade: Option<Grade>,
    techniques: Vec<Usage>,
    searched: bool,
    difficulty: Option<f64>,
}

task_class!(GradeTask -> Grading);

/// Only for a puzzle that is known to be unique.
#[export]
pub fn grade(genre: &str, position: &str) -> Result<GradeTask, Error> {
    let job = with_graded_genre!(genre, G => G::from_position(position)?.grade());
    Ok(GradeTask(job.map_output(|Report { grade, techniques, searched, difficulty, .. }| {
        Grading { grade, techniques, searched, difficulty }
    })))
}

#[derive(Serialize, Tsify)]
pub struct Lesson {
    name: &'static str,
    tier: Grade,
    /// The position of a small board on which the technique soon applies.
    example: String,
}

/// The techniques that serve on boards like this one, easiest first.
#[export]
pub fn lessons(genre: &str, position: &str) -> Result<Vec<Ts<Lesson>>, Error> {
    with_graded_genre!(genre, G => {
        let board = G::from_position(position)?;
        let lessons = board.techniques().iter().filter_map(|technique| {
            let example = board.example(technique)?.position();
            Some(typed(&Lesson { name: technique.name, tier: technique.tier, example }))
        });
        Ok(lessons.collect())
    })
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Made {
    Puzzle { position: String },
    Refused { refusal: Message, places: Vec<Place> },
}

task_class!(GenerateTask -> Made);

/// A genre's own binding takes the size and design, and comes here.
pub(crate) fn generating<G: Graded>(
    board: &G,
    design: &G::Design,
    grade: Ts<Grade>,
    seed: u32,
) -> GenerateTask {
    let request = Request { grade: untyped(grade), seed: seed.into(), technique: None };
    GenerateTask(board.generate(design, request).map_output(|made: Generation<G>| match made {
        Ok((puzzle, _)) => Made::Puzzle { position: puzzle.position() },
        Err(refusal) => Made::Refused { refusal: refusal.message, places: refusal.places },
    }))
}
