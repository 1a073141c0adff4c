//! Making puzzles: wind a loop, write all its clues, and remove them while a grade's techniques
//! still solve it. The exact solver and the grader then check the result from scratch.

use super::{
    pruning::PruneJob,
    request::{Generated, MOST_CELLS_FOR_REGIONS, Request},
    winding::Winding,
};
use crate::{
    Place, Verdict,
    base::{job::Job, rng::Rng},
    genre::Refusal,
    reasoning::{Grade, GradeJob},
    slitherlink::{
        Puzzle, Solution,
        exact::{FUEL_PER_SLICE, SolveJob},
        geometry::{
            grid::{Cell, Grid},
            shape::Shape,
        },
        human::SolvableAtGrade,
        workbench::{Analysis, AnalysisJob},
    },
};

/// How often one attempt may wind anew the parts of its loop that even full clues leave open.
const REPAIRS: u32 = 40;

/// Makes the puzzle that a [`Request`] describes, or gives up after a fixed number of attempts.
pub(crate) struct GenerateJob<G: Shape = Grid> {
    request: Request<G>,
    rng: Rng,
    attempts: usize,
    repairs: u32,
    /// Whether the clues must do without reasoning about regions.
    is_local: bool,
    /// The loop and the clues of this attempt.
    outline: Solution<G>,
    puzzle: Puzzle<G>,
    stage: Stage<G>,
}

enum Stage<G: Shape> {
    Starting,
    Winding(Winding<G>),
    /// Do the full clues yield to the grade?
    Trying(SolvableAtGrade<G>),
    Pruning(PruneJob<G>, Grade),
    Proving(SolveJob<G>),
    Grading(GradeJob<Puzzle<G>>),
    /// A given loop's full clues left these cells open. Has it a twin, or is it just too hard?
    Doubting(SolveJob<G>, Vec<Cell>),
    /// Where do a given loop's twins differ from it?
    Comparing(AnalysisJob<G>),
}

impl<G: Shape> GenerateJob<G> {
    pub(crate) fn new(request: Request<G>) -> Self {
        Self {
            // The grades of one seed do not share a solution.
            rng: Rng::new(request.seed ^ (request.grade as u64) << 62),
            attempts: 0,
            repairs: 0,
            is_local: request.grid.cell_count() > MOST_CELLS_FOR_REGIONS,
            outline: Solution { grid: request.grid.clone(), inside: Vec::new() },
            puzzle: Puzzle::blank(request.grid.clone()),
            stage: Stage::Starting,
            request,
        }
    }

    /// A small board seldom needs a high grade, but an attempt at it is cheap.
    fn attempt_limit(&self) -> usize {
        (50_000 / self.request.grid.cell_count()).clamp(10, 2000)
    }

    fn start(&mut self) -> Result<Stage<G>, Refusal> {
        let bad_request = |message| Refusal { is_bad_request: true, ..Refusal::plain(message) };
        self.request.check().map_err(bad_request)?;
        if self.attempts == self.attempt_limit() {
            let Request { grid, outline, .. } = &self.request;
            let (grade, attempts) = (self.request.grade.phrase(), self.attempts);
            let message = if outline.is_some() {
                message!("generator.loop-too-easy", grade = grade, attempts = attempts)
            } else {
                let (width, height) = grid.dimensions();
                message!(
                    "generator.gave-up",
                    grade = grade,
                    attempts = attempts,
                    width = width,
                    height = height
                )
            };
            return Err(Refusal::plain(message));
        }
        self.attempts += 1;
        self.repairs = 0;
        Ok(match self.request.outline.clone() {
            Some(outline) => self.try_full_clues(outline),
            None => Stage::Winding(Winding::new(&self.request.grid, &mut self.rng)),
        })
    }

    fn solvable(&self, tier: Grade) -> SolvableAtGrade<G> {
        let mut solvable = SolvableAtGrade::new(&self.outline, tier);
        if self.is_local {
            solvable.keep_local();
        }
        solvable
    }

    /// An expert puzzle is pruned as a hard one first. What the quick test's what-ifs find depends on
    /// their order, so they may stop short, and by themselves would leave part of the board dense.
    fn first_tier(&self) -> Grade {
        self.request.grade.min(Grade::Hard)
    }

    fn prune(&mut self, puzzle: Puzzle<G>, tier: Grade) -> Stage<G> {
        // The easier tiers are quick anyway, and their long chains of small steps need the whole board.
        let by_blocks = self.is_local && tier >= Grade::Hard;
        let (solvable, symmetry) = (self.solvable(tier), self.request.symmetry);
        let pruning = PruneJob::new(puzzle, solvable, symmetry, by_blocks, &mut self.rng);
        Stage::Pruning(pruning, tier)
    }

    fn try_full_clues(&mut self, outline: Solution<G>) -> Stage<G> {
        self.outline = outline;
        let is_given = self.request.outline.is_some();
        let mut solvable =
            self.solvable(if is_given { self.request.grade } else { self.first_tier() });
        self.request.grid.cells().for_each(|cell| solvable.add_clue(cell));
        Stage::Trying(solvable)
    }

    fn on_stuck(&mut self, open: Vec<Cell>) -> Stage<G> {
        self.repairs += 1;
        if self.request.outline.is_some() {
            if std::mem::take(&mut self.is_local) {
                return self.try_full_clues(self.outline.clone());
            }
            Stage::Doubting(SolveJob::new(&self.outline.full_clues()), open)
        } else if self.repairs > REPAIRS {
            Stage::Starting
        } else {
            let near = open.into_iter().flat_map(|cell| self.request.grid.neighbourhood(cell));
            let mut is_near = vec![false; self.request.grid.cell_count()];
            let cells = near.filter(|&cell| !std::mem::replace(&mut is_near[cell], true));
            Stage::Winding(Winding::reworking(self.outline.clone(), cells.collect()))
        }
    }

    /// Refuses the given loop, naming the first of the cells at fault.
    fn refuse_loop(&self, key: &'static str, places: Vec<Place>) -> Refusal {
        let grid = &self.request.grid;
        let first = grid.cell_at(places[0]).expect("the places are cells");
        let (cell, grade) = (grid.cell_phrase(first), self.request.grade.phrase());
        let refusal =
            Refusal::plain(message!(key, count = places.len(), cell = cell, grade = grade));
        Refusal { places, ..refusal }
    }
}

impl<G: Shape> Job for GenerateJob<G> {
    type Output = Result<Generated<G>, Refusal>;

    fn advance(&mut self) -> Option<Self::Output> {
        let (grid, grade, seed) =
            (self.request.grid.clone(), self.request.grade, self.request.seed);
        self.stage = match &mut self.stage {
            Stage::Starting => match self.start() {
                Ok(stage) => stage,
                Err(refusal) => return Some(Err(refusal)),
            },
            Stage::Winding(winding) => {
                let outline = winding.advance(&mut self.rng)?;
                self.try_full_clues(outline)
            }
            Stage::Trying(solvable) => {
                if solvable.settle(&mut { FUEL_PER_SLICE })? {
                    self.prune(self.outline.full_clues(), self.first_tier())
                } else {
                    let open = grid.cells().filter(|&cell| solvable.is_open(cell)).collect();
                    self.on_stuck(open)
                }
            }
            Stage::Pruning(pruning, tier) if *tier < grade => {
                let puzzle = pruning.advance()?;
                self.prune(puzzle, grade)
            }
            Stage::Pruning(pruning, _) => {
                self.puzzle = pruning.advance()?;
                // With nothing but 0s, all that is hard is to see that there must be a loop.
                let asks_for_a_line = |cell| self.puzzle.required_lines(cell) > Some(0);
                if grid.cells().any(asks_for_a_line) {
                    Stage::Proving(SolveJob::new(&self.puzzle))
                } else {
                    Stage::Starting
                }
            }
            Stage::Proving(solving) => match solving.advance()? {
                Verdict::Unique(only) if only == self.outline => {
                    Stage::Grading(GradeJob::of_unique(&self.puzzle).for_grade_alone())
                }
                _ => Stage::Starting,
            },
            Stage::Grading(grading) => {
                let report = grading.advance()?;
                if report.grade == Some(grade) && !report.searched {
                    let (puzzle, solution) = (self.puzzle.clone(), self.outline.clone());
                    return Some(Ok(Generated { puzzle, solution, grade, seed }));
                }
                Stage::Starting
            }
            Stage::Doubting(solving, open) => match solving.advance()? {
                verdict @ Verdict::Multiple(..) => {
                    Stage::Comparing(AnalysisJob::new(&self.outline.full_clues(), verdict))
                }
                _ => {
                    let places = open.iter().map(|&cell| grid.cell_place(cell)).collect();
                    return Some(Err(self.refuse_loop("generator.loop-too-hard", places)));
                }
            },
            Stage::Comparing(analysing) => {
                let Analysis::Multiple { undecided, .. } = analysing.advance()? else {
                    unreachable!("the verdict was that there are several loops")
                };
                return Some(Err(self.refuse_loop("generator.loop-has-twin", undecided)));
            }
        };
        None
    }

    fn progress(&self) -> f64 {
        match &self.stage {
            Stage::Pruning(pruning, tier) => {
                let (from, to) = match (tier, self.request.grade) {
                    (Grade::Expert, _) => (0.25, 0.85),
                    (_, Grade::Expert) => (0.05, 0.25),
                    _ => (0.05, 0.85),
                };
                from + (to - from) * pruning.progress()
            }
            Stage::Proving(_) => 0.85,
            Stage::Grading(grading) => 0.85 + 0.15 * grading.progress(),
            _ => 0.0,
        }
    }
}
