//! The object of `solve --json`.

use serde::Serialize;

use super::SolutionField;
use crate::{Verdict, genre::Graded};

#[derive(Serialize)]
#[serde(bound = "")]
pub(crate) struct Solved<G: Graded> {
    #[serde(flatten)]
    record: G::Record,
    pub(crate) verdict: &'static str,
    #[serde(flatten)]
    solution: SolutionField<G>,
    other: Option<G::SolutionRecord>,
    micros: u64,
}

impl<G: Graded> Solved<G> {
    /// There is no verdict if time ran out.
    pub(crate) fn new(puzzle: &G, verdict: Option<&Verdict<G::Solution>>, micros: u64) -> Self {
        let solutions = verdict.map_or([None; 2], Verdict::solutions);
        let [first, other] = solutions.map(|found| found.map(|it| puzzle.solution_record(it)));
        Self {
            record: puzzle.without_marks().record(),
            verdict: verdict.map_or("unknown", Verdict::name),
            solution: SolutionField(first),
            other,
            micros,
        }
    }
}
