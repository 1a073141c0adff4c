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

/// It gives up after this many slices for each cell, which happens only where a grade is impossible
/// or a technique is rare.
const SLICES_PER_CELL: usize = 150;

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
    Growing(Box<Growth>),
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
}

impl GenerateJob {
    pub(super) fn new(side: usize, stars: u8, request: Request) -> Self {
        // So that one seed does not give much the same board at every grade.
        let rng = Rng::new(request.seed ^ (request.grade as u64) << 56);
        Self { side, stars, request, rng, stage: Stage::Starting, slices: 0 }
    }

    fn bad_request(&self) -> Option<Message> {
        let Request { grade, technique, .. } = self.request;
        let too_hard = technique.filter(|technique| technique.tier > grade).map(|it| {
            message!("generator.technique-too-hard", technique = it.name, tier = it.tier.phrase(), grade = grade.phrase())
        });
        refusal(self.side, self.stars.into()).or(too_hard)
    }

    fn gave_up(&self) -> Message {
        let (side, stars, grade) = (self.side, self.stars, self.request.grade.phrase());
        match self.request.technique {
            Some(it) => message!("stars.generator.no-technique", side = side, stars = stars, technique = it.name),
            None => message!("stars.generator.gave-up", side = side, stars = stars, grade = grade),
        }
    }

    /// Whether a full board needs its grade, and gives no star away.
    fn is_hard_enough(&self, puzzle: &Puzzle, fuel: &mut i64) -> bool {
        let Some(easier) = (self.request.grade as usize).checked_sub(1) else { return true };
        let size = |region| puzzle.regions.iter().filter(|&&it| it == region).count();
        (0..self.side as u8).all(|region| size(region) > 1)
            && !left_open(puzzle, Grade::ALL[easier], None, fuel).is_empty()
    }

    fn step(&mut self, fuel: &mut i64) -> Option<(Puzzle, Solution)> {
        let (rng, Request { grade, technique, .. }) = (&mut self.rng, self.request);
        self.stage = match std::mem::replace(&mut self.stage, Stage::Starting) {
            Stage::Starting => {
                *fuel -= 20 * (self.side * self.side) as i64;
                let (puzzle, solution) = skeleton::skeleton(self.side, self.stars, rng)?;
                Stage::Growing(Box::new(Growth::new(puzzle, solution, grade, rng, fuel)?))
            }
            Stage::Growing(mut growth) => match growth.step(rng, fuel) {
                Progress::Growing => Stage::Growing(growth),
                Progress::Full if self.is_hard_enough(&growth.puzzle, fuel) => {
                    let (puzzle, solution) = (growth.puzzle.renumbered(), growth.solution);
                    if technique.is_none() {
                        return Some((puzzle, solution));
                    }
                    Stage::Grading(Box::new(GradeJob::of_unique(&puzzle)), puzzle, solution)
                }
                Progress::Full | Progress::Stuck => Stage::Starting,
            },
            Stage::Grading(mut job, puzzle, solution) => {
                *fuel = 0;
                let Some(report) = job.advance() else {
                    self.stage = Stage::Grading(job, puzzle, solution);
                    return None;
                };
                let is_used = report.techniques.iter().any(|used| Some(used.name) == technique.map(|it| it.name));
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
