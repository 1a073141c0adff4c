//! A puzzle's grade: the hardest tier that the human strategy needs, and what it used on the way.

use serde::{Serialize, Serializer};

use super::{Grade, Human, Technique, deducer::FUEL_PER_SLICE};
use crate::{
    Kind, Step,
    base::job::Job,
    slitherlink::{
        Puzzle, Reason,
        board::{backtrack::Thought, state::Board},
        geometry::{grid::Grid, shape::Shape},
        human::Local,
    },
};

/// It serialises as the JSON object that `slitherlink grade --json` prints.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Report {
    /// `None` unless the puzzle has exactly one solution.
    pub(crate) grade: Option<Grade>,
    /// Easiest first. The steps inside a what-if count as that what-if.
    #[serde(serialize_with = "names_to_counts")]
    pub(crate) techniques: Vec<Usage>,
    /// The deepest nesting of what-ifs.
    pub(crate) lookahead: u32,
    /// Whether it came to a blind guess. The report covers the steps up to there.
    pub(crate) searched: bool,
    /// From 1 for easy to 4 for expert, and a fraction that grows with the effort for each cell.
    pub(crate) difficulty: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Usage {
    pub(crate) name: &'static str,
    pub(crate) tier: Grade,
    pub(crate) count: u32,
    /// Its first step on the human timeline, counted from one.
    pub(crate) first_step: u32,
}

/// What each step within a what-if adds to the effort.
const SUPPOSED_EFFORT: u32 = 2;

/// How hard one use of a technique is to spot. The basic rules, which every puzzle takes, are free.
fn effort(&Usage { name, tier, .. }: &Usage) -> u32 {
    match (name, tier) {
        ("line-into-three", _) => 1,
        ("corner-across-dot" | "corner-across-cell", _) => 4,
        ("diagonal-chain" | "even-corner" | "corner-relay", _) => 10,
        _ if name.starts_with("clue-") || name.starts_with("vertex-") || name.contains("loop") => 0,
        (_, Grade::Easy) => 1,
        (_, Grade::Medium) => 3,
        (_, Grade::Hard) => 12,
        (_, Grade::Expert) => 20,
    }
}

fn names_to_counts<S: Serializer>(used: &[Usage], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(used.iter().map(|usage| (usage.name, usage.count)))
}

/// Grades a puzzle's clues, whatever marks it has.
pub(crate) struct GradeJob<G: Shape = Grid> {
    human: Human<G>,
    steps: u32,
    effort: u32,
    /// It lists every technique until the end.
    report: Report,
}

impl<G: Shape> GradeJob<G> {
    /// For a puzzle that is known to have exactly one solution.
    pub(crate) fn of_unique(puzzle: &Puzzle<G>) -> Self {
        let unused = |&Technique { name, tier, .. }| Usage { name, tier, count: 0, first_step: 0 };
        let report = Report {
            techniques: G::Local::TECHNIQUES.iter().map(unused).collect(),
            ..<_>::default()
        };
        let human = Human::new(Board::new(&puzzle.clues_only()));
        Self { human, steps: 0, effort: 0, report }
    }

    fn count(&mut self, step: &Step<Reason>) {
        self.steps += 1;
        self.effort += if step.depth > 0 { SUPPOSED_EFFORT } else { 0 };
        self.report.lookahead = self.report.lookahead.max(step.depth);
        if (step.kind, step.depth) == (Kind::Deduce, 0)
            && let Some(usage) = self.report.techniques.iter_mut().find(|u| u.name == step.reason())
        {
            usage.first_step = if usage.count == 0 { self.steps } else { usage.first_step };
            usage.count += 1;
            self.effort += effort(usage);
        }
    }

    fn conclude(&mut self, searched: bool) -> Report {
        let mut report = std::mem::take(&mut self.report);
        report.techniques.retain(|usage| usage.count > 0);
        let hardest = report.techniques.iter().map(|usage| usage.tier).max();
        let grade = if searched { Some(Grade::Expert) } else { hardest };
        let cells = self.human.deducer.board.cell_count() as u64;
        let effort = u64::from(self.effort);
        // Whole thousandths, so that it prints briefly and the same everywhere.
        let within = if searched { 999 } else { (1000 * effort / (effort + cells)).min(998) };
        let difficulty = grade.map(|grade| (1000 * (grade as u64 + 1) + within) as f64 / 1000.0);
        Report { grade, searched, difficulty, ..report }
    }
}

impl<G: Shape> Job for GradeJob<G> {
    type Output = Report;

    fn advance(&mut self) -> Option<Report> {
        self.human.deducer.fuel = FUEL_PER_SLICE;
        while self.human.deducer.fuel > 0 {
            match self.human.think_on() {
                Thought::Pending => {}
                Thought::Step(step) => self.count(&step),
                Thought::Solved => return Some(self.conclude(false)),
                Thought::Stuck(_) => return Some(self.conclude(true)),
                Thought::Refutation(_) => return Some(Report::default()),
            }
        }
        None
    }

    fn progress(&self) -> f64 {
        let board = &self.human.deducer.board;
        let proved = board.levels.first().map_or(board.trail.len(), |&length| length);
        proved as f64 / board.edges.len() as f64
    }
}
