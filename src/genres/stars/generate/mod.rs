//! New puzzles: a `skeleton` of regions round a random solution, and then their `growth`.

mod growth;
mod practice;
mod skeleton;
#[cfg(test)]
mod tests;

use self::growth::{Growth, Progress};
pub(super) use self::practice::PractiseJob;
use super::{Puzzle, Solution, human::left_open};
use crate::{
    Error,
    base::{job::Job, message::Message, rng::Rng},
    genre::{Generation, Refusal, Request},
    reasoning::{Grade, GradeJob},
};

/// The least and the greatest side, for one, two and three stars.
const SIDES: [[usize; 2]; 3] = [[4, 18], [8, 14], [12, 14]];

const FUEL_PER_SLICE: i64 = 20_000;
const MOST_LOOSENED: u32 = 20;

/// It gives up after this many slices for each cell, which happens only where a grade is impossible
/// or a technique is rare.
const SLICES_PER_CELL: usize = 100;

/// Why no puzzle of this size is generated, if none is.
fn refusal(side: usize, stars: usize) -> Option<Message> {
    let Some(&[least, most]) = SIDES.get(stars.wrapping_sub(1)) else {
        return Some(message!("stars.generator.stars", limit = SIDES.len()));
    };
    let key = if side < least { "stars.generator.too-small" } else { "stars.generator.too-large" };
    let limit = side.clamp(least, most);
    (side != limit).then(|| message!(key, side = side, stars = stars, limit = limit))
}

impl Puzzle {
    /// A board that stands for a size which can be generated.
    pub(super) fn to_generate(side: usize, stars: usize) -> Result<Self, Error> {
        refusal(side, stars).map_or_else(|| Self::striped(side, stars), |it| Err(it.into()))
    }
}

enum Stage {
    Starting,
    /// With the number of times that it has been full but too easy.
    Growing(Box<Growth>, u32),
    /// The puzzle is done but for the check that it needs a technique.
    Grading(Box<GradeJob<Puzzle>>, Puzzle, Solution),
}

pub(super) struct GenerateJob {
    side: usize,
    stars: u8,
    request: Request,
    rng: Rng,
    stage: Stage,
    slices: usize,
    unevenness: usize,
}

impl GenerateJob {
    pub(super) fn new(side: usize, stars: u8, request: Request) -> Self {
        // So that one seed does not give much the same board at every grade.
        let rng = Rng::new(request.seed ^ (request.grade as u64) << 56);
        Self {
            side,
            stars,
            request,
            rng,
            stage: Stage::Starting,
            slices: 0,
            unevenness: 60 + 40 * side.saturating_sub(10),
        }
    }

    fn bad_request(&self) -> Option<Message> {
        let Request { grade, technique, .. } = self.request;
        let too_hard = technique.filter(|technique| technique.tier > grade).map(|it| {
            message!(
                "generator.technique-too-hard",
                technique = it.name,
                tier = it.tier.phrase(),
                grade = grade.phrase()
            )
        });
        refusal(self.side, self.stars.into()).or(too_hard)
    }

    fn gave_up(&self) -> Message {
        let (side, stars, grade) = (self.side, self.stars, self.request.grade.phrase());
        match self.request.technique {
            Some(it) => message!(
                "stars.generator.no-technique",
                side = side,
                stars = stars,
                technique = it.name
            ),
            None => message!("stars.generator.gave-up", side = side, stars = stars, grade = grade),
        }
    }

    fn is_too_easy(&self, puzzle: &Puzzle, fuel: &mut i64) -> bool {
        let easier = (self.request.grade as usize).checked_sub(1);
        easier.is_some_and(|easier| left_open(puzzle, Grade::ALL[easier], None, fuel).is_empty())
    }

    /// Regions of uneven size fill a board more readily, and even ones make it harder.
    fn start_again(&mut self, percent: usize) -> Stage {
        self.unevenness = (self.unevenness * percent / 100).clamp(20, 5000);
        Stage::Starting
    }

    fn step(&mut self, fuel: &mut i64) -> Option<(Puzzle, Solution)> {
        let (rng, Request { grade, technique, .. }) = (&mut self.rng, self.request);
        self.stage = match std::mem::replace(&mut self.stage, Stage::Starting) {
            Stage::Starting => {
                *fuel -= 20 * (self.side * self.side) as i64;
                let (puzzle, solution) = skeleton::skeleton(self.side, self.stars, rng)?;
                let growth = Growth::new(puzzle, solution, (grade, self.unevenness), rng, fuel)?;
                Stage::Growing(Box::new(growth), 0)
            }
            Stage::Growing(mut growth, loosened) => match growth.step(rng, fuel) {
                Progress::Growing => Stage::Growing(growth, loosened),
                Progress::Stuck => self.start_again(150),
                Progress::Full if grade > Grade::Easy && growth.has_single_cell() => {
                    Stage::Starting
                }
                Progress::Full if !self.is_too_easy(&growth.puzzle, fuel) => {
                    let (puzzle, solution) = (growth.puzzle.renumbered(), growth.solution);
                    if technique.is_none() {
                        return Some((puzzle, solution));
                    }
                    Stage::Grading(Box::new(GradeJob::of_unique(&puzzle)), puzzle, solution)
                }
                Progress::Full if loosened == MOST_LOOSENED => self.start_again(80),
                Progress::Full => {
                    growth.loosen(&mut self.rng);
                    Stage::Growing(growth, loosened + 1)
                }
            },
            Stage::Grading(mut job, puzzle, solution) => {
                *fuel = 0;
                let Some(report) = job.advance() else {
                    self.stage = Stage::Grading(job, puzzle, solution);
                    return None;
                };
                let is_used = report
                    .techniques
                    .iter()
                    .any(|used| Some(used.name) == technique.map(|it| it.name));
                return is_used.then_some((puzzle, solution));
            }
        };
        None
    }
}

impl Job for GenerateJob {
    type Output = Generation<Puzzle>;

    fn advance(&mut self) -> Option<Self::Output> {
        if let Some(message) = self.bad_request() {
            return Some(Err(Refusal { is_bad_request: true, ..Refusal::plain(message) }));
        } else if self.slices == SLICES_PER_CELL * self.side * self.side {
            return Some(Err(Refusal::plain(self.gave_up())));
        }
        self.slices += 1;
        let mut fuel = FUEL_PER_SLICE;
        while fuel > 0 {
            if let Some(made) = self.step(&mut fuel) {
                return Some(Ok(made));
            }
        }
        None
    }

    fn progress(&self) -> f64 {
        self.slices as f64 / (self.slices + self.side * self.side) as f64
    }
}
