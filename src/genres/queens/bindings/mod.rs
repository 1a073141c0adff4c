//! What only N-Queens has: the clashes and gallery of a run, a plain dead end, and the count.

#![allow(private_interfaces, reason = "what is `pub` here is so for JavaScript, not for Rust")]

pub mod judge;
pub mod module;
pub mod review;

use serde::Serialize;
use tsify::{Ts, Tsify};

use crate::{
    Error, Place,
    base::{job::Job, message::Message},
    genre::Genre,
    queens::{
        Position,
        count::{CountJob, Plan, Shard},
        play::dead_end,
        symmetry::class_of,
        watch::Watched,
    },
    wasm::{export, run::Run, values::typed},
};

/// Two queens that attack each other.
#[derive(Serialize, Tsify)]
pub struct Clash(Place, Place);

fn watched(run: &Run) -> &Watched {
    &run.frame::<Position>().solver.solver
}

#[export(js_name = queensClashes)]
pub fn queens_clashes(run: &Run) -> Vec<Ts<Clash>> {
    let pairs = watched(run).clashes().into_iter();
    pairs.map(|(first, second)| typed(&Clash(first.into(), second.into()))).collect()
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
pub struct DeadEnd {
    sentence: Message,
    premises: Vec<Place>,
}

/// Why a position cannot be completed, where that is plain to see.
#[export(js_name = queensDeadEnd)]
pub fn queens_dead_end(position: &str) -> Result<Option<Ts<DeadEnd>>, Error> {
    Ok(dead_end(&Position::from_position(position)?.merged()).map(|advice| {
        let premises = advice.premises.into_iter().map(Place::from).collect();
        typed(&DeadEnd { sentence: advice.sentence, premises })
    }))
}

#[derive(Serialize, Tsify)]
pub struct Counted {
    /// A count may be too large for a number.
    digits: String,
}

task_class!(CountTask -> Counted);

/// Counts shard `number` of so many, from one.
#[export(js_name = countQueensShard)]
pub fn count_queens_shard(position: &str, number: u32, of: u32) -> Result<CountTask, Error> {
    let shard = Shard::new(number.into(), of.into()).expect("the page asks for real shards");
    let plan = Plan::new(&Position::from_position(position)?.merged().board()?, shard)?;
    Ok(CountTask(CountJob::new(plan).map_output(|count| Counted { digits: count.to_string() })))
}
