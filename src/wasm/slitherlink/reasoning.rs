//! What the techniques alone can tell: uniqueness, a grade, and their own list.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Error, Verdict,
    slitherlink::{
        Solution,
        formats::position,
        geometry::shape::Shape,
        human::{DeduceJob, Grade, GradeJob, Local, Report, Usage},
    },
    wasm::{
        shape,
        shape::{Bound, BuiltShape},
        solved::Solved,
        task::Task,
        values::typed,
    },
};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Deduced {
    /// Without it, only the exact solver can tell.
    solved: Option<Solved>,
}

task_class!(DeduceTask -> Deduced);

#[wasm_bindgen]
pub fn deduce(position: &str) -> Result<DeduceTask, Error> {
    let present = |only: Option<Solution<BuiltShape>>| Deduced {
        solved: only.map(Verdict::Unique).map(Solved::from),
    };
    Ok(DeduceTask(Task::new(DeduceJob::new(shape::read(position)?), present)))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Graded {
    grade: Option<Grade>,
    techniques: Vec<Usage>,
    searched: bool,
    difficulty: Option<f64>,
}

task_class!(GradeTask -> Graded);

/// Only for a puzzle that is known to be unique.
#[wasm_bindgen]
pub fn grade(position: &str) -> Result<GradeTask, Error> {
    let present = |Report { grade, techniques, searched, difficulty, .. }| Graded {
        grade,
        techniques,
        searched,
        difficulty,
    };
    Ok(GradeTask(Task::new(GradeJob::of_unique(&shape::read(position)?), present)))
}

#[derive(Serialize, Tsify)]
pub struct Lesson {
    name: &'static str,
    tier: Grade,
    /// The position of a small board on which the technique soon applies.
    example: String,
}

#[wasm_bindgen]
pub fn lessons() -> Vec<Ts<Lesson>> {
    let lessons = <BuiltShape as Shape>::Local::TECHNIQUES.iter().filter_map(|technique| {
        Some(Lesson {
            name: technique.name,
            tier: technique.tier,
            example: position::write(&BuiltShape::example(technique)?),
        })
    });
    lessons.map(|lesson| typed(&lesson)).collect()
}
