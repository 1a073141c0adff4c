//! Making a puzzle whose solve uses a given technique: puzzles are generated until one does.
//!
//! The generator never leaves a puzzle needing more than single what-ifs, nor a large one needing
//! regions. For those, each puzzle is thinned further for as long as it stays unique and in grade.

use super::{
    generator::GenerateJob,
    request::{Generated, MOST_CELLS_FOR_REGIONS, Request},
};
use crate::{
    Verdict,
    base::{job::Job, rng::Rng},
    genre::Refusal,
    reasoning::{Grade, GradeJob, Technique},
    slitherlink::{
        Puzzle,
        exact::SolveJob,
        geometry::{
            grid::{Cell, Grid},
            shape::Shape,
        },
        puzzle::Clue,
    },
};

/// It gives up after this many slices of work, which take a few seconds, but not before it has
/// tried a few puzzles.
const MOST_SLICES: u32 = 60_000;
const FEWEST_PUZZLES: u32 = 3;

pub(crate) struct TechniqueJob<G: Shape = Grid> {
    request: Request<G>,
    technique: &'static Technique,
    rng: Rng,
    slices: u32,
    puzzles: u32,
    stage: Stage<G>,
}

enum Stage<G: Shape> {
    Generating(Box<GenerateJob<G>>),
    Proving(Trial<G>, Box<SolveJob<G>>),
    Grading(Trial<G>, Box<GradeJob<Puzzle<G>>>),
}

/// A puzzle that is in grade, and a thinner one that is being tried in its place.
#[derive(Clone)]
struct Trial<G> {
    made: Generated<G>,
    thinner: Puzzle<G>,
    /// The clues that may yet be taken away.
    untried: Vec<Cell>,
}

impl<G: Shape> TechniqueJob<G> {
    pub(crate) fn new(request: Request<G>, technique: &'static Technique) -> Self {
        let mut rng = Rng::new(request.seed);
        let stage = generating(&request, &mut rng);
        Self { request, technique, rng, slices: 0, puzzles: 0, stage }
    }

    fn needs_thinning(&self) -> bool {
        let is_large = self.request.grid.cell_count() > MOST_CELLS_FOR_REGIONS;
        self.technique.is_deep || (is_large && self.technique.tier == Grade::Hard)
    }

    fn begin(&mut self, made: Generated<G>) -> Stage<G> {
        self.puzzles += 1;
        let mut untried: Vec<_> =
            made.puzzle.grid.cells().filter(|_| self.needs_thinning()).collect();
        self.rng.shuffle(&mut untried);
        let grading = Box::new(GradeJob::of_unique(&made.puzzle));
        Stage::Grading(Trial { thinner: made.puzzle.clone(), made, untried }, grading)
    }

    /// Takes another clue away, or starts on another puzzle.
    fn go_on(&mut self, mut trial: Trial<G>) -> Stage<G> {
        let puzzle = &trial.made.puzzle;
        let mut cells = std::iter::from_fn(|| trial.untried.pop());
        let Some(cell) = cells.find(|&cell| puzzle.clues[cell] != Clue::Blank) else {
            return generating(&self.request, &mut self.rng);
        };
        trial.thinner = puzzle.clone();
        for cell in self.request.symmetry.partners(&puzzle.grid, cell).chain([cell]) {
            trial.thinner.clues[cell] = Clue::Blank;
        }
        let solving = Box::new(SolveJob::new(&trial.thinner));
        Stage::Proving(trial, solving)
    }

    fn refuse(&self, key: &'static str) -> Refusal {
        let (Request { grid, grade, .. }, technique) = (&self.request, self.technique);
        Refusal::plain(message!(
            key,
            technique = message!(["technique.", technique.name, ".title"].concat()),
            tier = technique.tier.phrase(),
            grade = grade.phrase(),
            width = grid.dimensions().0,
            height = grid.dimensions().1,
            attempts = self.puzzles,
        ))
    }
}

fn generating<G: Shape>(request: &Request<G>, rng: &mut Rng) -> Stage<G> {
    let seed = rng.below(u32::MAX as usize) as u64;
    Stage::Generating(Box::new(GenerateJob::new(Request { seed, ..request.clone() })))
}

impl<G: Shape> Job for TechniqueJob<G> {
    type Output = Result<Generated<G>, Refusal>;

    fn advance(&mut self) -> Option<Self::Output> {
        if self.request.grade < self.technique.tier {
            let refusal = self.refuse("generator.technique-too-hard");
            return Some(Err(Refusal { is_bad_request: true, ..refusal }));
        }
        self.slices += 1;
        if self.slices > MOST_SLICES && self.puzzles >= FEWEST_PUZZLES {
            return Some(Err(self.refuse("generator.no-technique")));
        }
        self.stage = match &mut self.stage {
            Stage::Generating(job) => match job.advance()? {
                Ok(made) => self.begin(Generated { seed: self.request.seed, ..made }),
                Err(refusal) if self.puzzles == 0 => return Some(Err(refusal)),
                Err(_) => generating(&self.request, &mut self.rng),
            },
            Stage::Proving(trial, job) => {
                let (verdict, trial) = (job.advance()?, trial.clone());
                if let Verdict::Unique(_) = verdict {
                    let grading = Box::new(GradeJob::of_unique(&trial.thinner));
                    Stage::Grading(trial, grading)
                } else {
                    self.go_on(trial)
                }
            }
            Stage::Grading(trial, job) => {
                let (report, mut trial) = (job.advance()?, trial.clone());
                if report.grade == Some(self.request.grade) && !report.searched {
                    trial.made.puzzle = trial.thinner.clone();
                    if report.techniques.iter().any(|used| used.name == self.technique.name) {
                        return Some(Ok(trial.made));
                    }
                }
                self.go_on(trial)
            }
        };
        None
    }

    fn progress(&self) -> f64 {
        f64::from(self.slices.min(MOST_SLICES)) / f64::from(MOST_SLICES)
    }
}
