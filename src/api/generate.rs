//! A request to the generator as a user gives it, and the record that answers it.

use serde::Serialize;

use super::SolutionField;
use crate::{
    Error,
    base::{
        choice::{Choices, choose},
        job::Job,
    },
    genre::{Graded, Refusal, Request},
    reasoning::Grade,
};

pub(crate) const GRADES: Choices<Grade> = &[
    ("easy", Grade::Easy),
    ("medium", Grade::Medium),
    ("hard", Grade::Hard),
    ("expert", Grade::Expert),
];

/// Unlike a [`Request`], it may leave the grade open.
pub(crate) struct Wish<G: Graded> {
    /// Only its size and shape count.
    pub(crate) board: G,
    pub(crate) design: G::Design,
    pub(crate) grade: Option<Grade>,
    pub(crate) technique: Option<String>,
}

impl<G: Graded> Wish<G> {
    /// Left open, the grade is medium, or that of the technique, unless the board allows only
    /// another. `keep_going` is told the share that is done. A wrong request is the outer error.
    pub(crate) fn generate(
        &self,
        seed: u64,
        keep_going: impl Fn(f64) -> bool,
    ) -> Result<Result<(G, Made<G>), Refusal>, Error> {
        let named = Vec::from_iter(self.board.techniques().iter().map(|it| (it.name, it)));
        let technique = self.technique.as_deref().map(|name| choose(&named, name)).transpose()?;
        let attempt = |grade| {
            let job = self.board.generate(&self.design, Request { grade, seed, technique });
            let generation = job.finish_while(|job| keep_going(job.progress()))?;
            Ok::<_, Error>(generation.map(|(puzzle, solution)| {
                let solution = SolutionField(Some(puzzle.solution_record(&solution)));
                let made = Made { record: puzzle.record(), solution, grade, seed };
                (puzzle, made)
            }))
        };
        let (first, others): (_, &[_]) = match (self.grade, technique.map(|used| used.tier)) {
            (Some(grade), _) => (grade, &[]),
            (None, Some(tier)) => (tier, Grade::ALL[tier as usize + 1..].get(..1).unwrap_or(&[])),
            (None, None) => (Grade::Medium, &[Grade::Easy, Grade::Hard, Grade::Expert]),
        };
        let refusal = match attempt(first)? {
            Ok(made) => return Ok(Ok(made)),
            Err(refusal) if refusal.is_bad_request => return Err(refusal.into()),
            Err(refusal) => refusal,
        };
        for &grade in others {
            if let Ok(made) = attempt(grade)? {
                return Ok(Ok(made));
            }
        }
        Ok(Err(refusal))
    }
}

/// The object of `generate --json`.
#[derive(Serialize)]
#[serde(bound = "")]
pub(crate) struct Made<G: Graded> {
    #[serde(flatten)]
    record: G::Record,
    #[serde(flatten)]
    solution: SolutionField<G>,
    grade: Grade,
    seed: u64,
}
