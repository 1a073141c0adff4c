//! Setting up, watching and counting N-Queens. A board crosses as its path, such as `8/3Q12x`.

mod review;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    lab::{self, EffortTask, Variant},
    run::Run,
    task::Task,
    values::typed,
};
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
};

#[wasm_bindgen]
pub enum QueensStrategy {
    Textbook = "textbook",
    Forward = "forward",
    Repair = "repair",
}

impl QueensStrategy {
    fn seeded(self, seed: u32) -> Result<Strategy, Error> {
        match self {
            Self::__Invalid => Err(message!("queens.unknown-strategy", name = "?").into()),
            known => Strategy::named(known.to_str(), seed.into()),
        }
    }
}

/// What a person can put on a square.
#[wasm_bindgen]
pub enum Piece {
    Queen = "queen",
    Blocked = "blocked",
    Empty = "empty",
}

/// A user's own board, with all that the page draws and says for it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct QueensSetup {
    path: String,
    rows: String,
    size: usize,
    /// With attacked squares shaded.
    marks: Vec<u8>,
    queens: usize,
    clashes: Vec<Clash>,
    /// Names the first of them.
    clash: Option<Message>,
    is_solved: bool,
}

/// Two queens that attack each other.
#[derive(Serialize, Tsify)]
pub struct Clash(Place, Place);

fn pairs_of_places(pairs: Vec<(Square, Square)>) -> Vec<Clash> {
    pairs.into_iter().map(|(first, second)| Clash(first.into(), second.into())).collect()
}

fn setup(draft: &Draft) -> Ts<QueensSetup> {
    let (size, queens) = (draft.size(), draft.queens());
    let pairs = clashes(&queens, size);
    typed(&QueensSetup {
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

#[wasm_bindgen(js_name = openQueens)]
pub fn open_queens(path: &str) -> Result<Ts<QueensSetup>, Error> {
    Ok(setup(&Draft::from_path(path)?))
}

/// From the text of a board, in any known form.
#[wasm_bindgen(js_name = readQueens)]
pub fn read_queens(text: &str) -> Result<Ts<QueensSetup>, Error> {
    Ok(setup(&Draft::parse(text)?))
}

#[wasm_bindgen(js_name = markQueens)]
pub fn mark_queens(
    path: &str,
    row: usize,
    col: usize,
    piece: Piece,
) -> Result<Ts<QueensSetup>, Error> {
    let mut draft = Draft::from_path(path)?;
    let mark = match piece {
        Piece::Queen => Mark::Queen,
        Piece::Blocked => Mark::Blocked,
        _ => Mark::Empty,
    };
    draft.set(Square::new(row, col), mark);
    Ok(setup(&draft))
}

#[wasm_bindgen(js_name = watchQueens)]
pub fn watch_queens(path: &str, strategy: QueensStrategy, seed: u32) -> Result<Run, Error> {
    let strategy = strategy.seeded(seed)?;
    lab::start(Watched::new(Draft::from_path(path)?, strategy), None)
}

fn watched(run: &Run) -> &Watched {
    lab::solver(run)
}

fn variant_of(path: &str, variant: Ts<Variant>, seed: u32) -> Result<Watched, Error> {
    let Variant { strategy, order, .. } = Variant::read(variant);
    Ok(Watched::in_order(Draft::from_path(path)?, Strategy::named(&strategy, seed.into())?, order))
}

/// With `choices`, the guesses are a person's.
#[wasm_bindgen(js_name = watchQueensVariant)]
pub fn watch_queens_variant(
    path: &str,
    variant: Ts<Variant>,
    seed: u32,
    choices: Option<String>,
) -> Result<Run, Error> {
    lab::start(variant_of(path, variant, seed)?, choices)
}

#[wasm_bindgen(js_name = measureQueensVariant)]
pub fn measure_queens_variant(
    path: &str,
    variant: Ts<Variant>,
    seed: u32,
) -> Result<EffortTask, Error> {
    Ok(lab::measure(variant_of(path, variant, seed)?))
}

probe_class!(QueensProbe for Watched);

#[wasm_bindgen(js_name = queensClashes)]
pub fn queens_clashes(run: &Run) -> Vec<Ts<Clash>> {
    pairs_of_places(watched(run).clashes()).iter().map(typed).collect()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GallerySize {
    kept: usize,
    /// More were found than it has room for.
    is_overfull: bool,
}

#[wasm_bindgen(js_name = gallerySize)]
pub fn gallery_size(run: &Run) -> Ts<GallerySize> {
    let gallery = watched(run).gallery();
    typed(&GallerySize { kept: gallery.len(), is_overfull: gallery.is_overfull })
}

#[derive(Serialize, Tsify)]
pub struct GallerySolution {
    /// The step at which it was found.
    step: u64,
    columns: Vec<usize>,
}

#[wasm_bindgen(js_name = gallerySolution)]
pub fn gallery_solution(run: &Run, index: usize) -> Ts<GallerySolution> {
    let (step, columns) = watched(run).gallery().get(index);
    typed(&GallerySolution { step, columns })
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
pub struct QueensAdvice {
    can_be_completed: bool,
    sentence: Message,
    premises: Vec<Place>,
    place: Option<Place>,
    lift: Vec<Place>,
}

task_class!(AdviceTask -> QueensAdvice);

#[wasm_bindgen(js_name = adviseQueens)]
pub fn advise_queens(path: &str, wants_hint: bool) -> Result<AdviceTask, Error> {
    let places = |squares: Vec<Square>| squares.into_iter().map(Place::from).collect();
    let present = move |advice: Advice| QueensAdvice {
        can_be_completed: advice.can_be_completed,
        sentence: advice.sentence,
        premises: places(advice.premises),
        place: advice.place.map(Place::from),
        lift: places(advice.lift),
    };
    Ok(AdviceTask(Task::new(AdviceJob::new(Draft::from_path(path)?, wants_hint), present)))
}

#[wasm_bindgen(js_name = measureQueens)]
pub fn measure_queens(
    path: &str,
    strategy: QueensStrategy,
    seed: u32,
) -> Result<EffortTask, Error> {
    let strategy = strategy.seeded(seed)?;
    Ok(lab::measure(Watched::new(Draft::from_path(path)?, strategy)))
}

#[derive(Serialize, Tsify)]
pub struct Counted {
    /// A count may be too large for a number.
    digits: String,
}

task_class!(CountTask -> Counted);

/// Counts shard `number` of so many, from one.
#[wasm_bindgen(js_name = countQueensShard)]
pub fn count_queens_shard(path: &str, number: u32, of: u32) -> Result<CountTask, Error> {
    let shard = Shard::new(number.into(), of.into()).expect("the page asks for real shards");
    let plan = Plan::new(&Draft::from_path(path)?.board()?, shard)?;
    Ok(CountTask(Task::new(CountJob::new(plan), |count| Counted { digits: count.to_string() })))
}
