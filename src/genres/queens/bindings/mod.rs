//! Setting up, watching and counting N-Queens. A board crosses as its path, such as `8/3Q12x`.

#![allow(private_interfaces, reason = "what is `pub` here is so for JavaScript, not for Rust")]

pub mod module;
pub mod review;

use serde::Serialize;
use tsify::{Ts, Tsify};

use crate::{
    Error, Place,
    base::{job::Job, message::Message},
    queens::{
        Position,
        board::clash,
        count::{CountJob, Plan, Shard},
        play::{Advice, AdviceJob, Draft, clashes},
        square::Square,
        symmetry::class_of,
        watch::Watched,
    },
    wasm::{
        export,
        run::Run,
        values::{MarkCode, typed},
    },
};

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

#[export(js_name = openQueens)]
pub fn open_queens(path: &str) -> Result<Ts<QueensSetup>, Error> {
    Ok(setup(&Draft::from_path(path)?))
}

/// From the text of a board, in any known form.
#[export(js_name = readQueens)]
pub fn read_queens(text: &str) -> Result<Ts<QueensSetup>, Error> {
    Ok(setup(&Draft::parse(text)?))
}

#[export(js_name = markQueens)]
pub fn mark_queens(
    path: &str,
    row: usize,
    col: usize,
    mark: MarkCode,
) -> Result<Ts<QueensSetup>, Error> {
    let mut draft = Draft::from_path(path)?;
    draft.set(Square::new(row, col), mark.into());
    Ok(setup(&draft))
}

fn watched(run: &Run) -> &Watched {
    &run.frame::<Position>().solver.solver
}

#[export(js_name = queensClashes)]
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

#[export(js_name = gallerySize)]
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

#[export(js_name = gallerySolution)]
pub fn gallery_solution(run: &Run, index: usize) -> Ts<GallerySolution> {
    let (step, columns) = watched(run).gallery().get(index);
    typed(&GallerySolution { step, columns })
}

/// A name that a solution shares with its rotations and reflections, and with no other.
#[export(js_name = galleryClass)]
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

#[export(js_name = adviseQueens)]
pub fn advise_queens(path: &str, wants_hint: bool) -> Result<AdviceTask, Error> {
    let places = |squares: Vec<Square>| squares.into_iter().map(Place::from).collect();
    let present = move |advice: Advice| QueensAdvice {
        can_be_completed: advice.can_be_completed,
        sentence: advice.sentence,
        premises: places(advice.premises),
        place: advice.place.map(Place::from),
        lift: places(advice.lift),
    };
    let draft = Draft::from_path(path)?;
    Ok(AdviceTask(AdviceJob::new(draft.clone(), draft.queens(), wants_hint).map_output(present)))
}

#[derive(Serialize, Tsify)]
pub struct Counted {
    /// A count may be too large for a number.
    digits: String,
}

task_class!(CountTask -> Counted);

/// Counts shard `number` of so many, from one.
#[export(js_name = countQueensShard)]
pub fn count_queens_shard(path: &str, number: u32, of: u32) -> Result<CountTask, Error> {
    let shard = Shard::new(number.into(), of.into()).expect("the page asks for real shards");
    let plan = Plan::new(&Draft::from_path(path)?.board()?, shard)?;
    Ok(CountTask(CountJob::new(plan).map_output(|count| Counted { digits: count.to_string() })))
}
