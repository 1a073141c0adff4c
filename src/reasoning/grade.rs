//! A puzzle's grade: the hardest tier that the human strategy needs, and what it used on the way.

use serde::{Serialize, Serializer};

use super::{
    Board, Deducer, Deducible, Grade, Human, StepOn, Technique, Thought, deducer::FUEL_PER_SLICE,
};
use crate::{Kind, base::job::Job};

/// It serialises as the JSON object that `grade --json` prints.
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

fn names_to_counts<S: Serializer>(used: &[Usage], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(used.iter().map(|usage| (usage.name, usage.count)))
}

/// Grades a puzzle's clues, whatever marks it has.
pub(crate) struct GradeJob<P: Deducible> {
    human: Human<P::Deducer>,
    steps: u32,
    effort: u32,
    /// It lists every technique until the end.
    report: Report,
}

impl<P: Deducible> GradeJob<P> {
    /// For a puzzle that is known to have exactly one solution.
    pub(crate) fn of_unique(puzzle: &P) -> Self {
        let unused = |&Technique { name, tier, .. }| Usage { name, tier, count: 0, first_step: 0 };
        let techniques = P::Deducer::TECHNIQUES.iter().map(unused).collect();
        let report = Report { techniques, ..Report::default() };
        let human = Human::new(puzzle.clues_only().board());
        Self { human, steps: 0, effort: 0, report }
    }

    /// Finds the same grade sooner, by other steps than those that are watched.
    pub(crate) fn for_grade_alone(mut self) -> Self {
        (self.human.weighs, self.human.is_hasty) = (false, true);
        self
    }

    fn count(&mut self, step: &StepOn<P::Board>) {
        self.steps += 1;
        self.effort += if step.depth > 0 { SUPPOSED_EFFORT } else { 0 };
        self.report.lookahead = self.report.lookahead.max(step.depth);
        if (step.kind, step.depth) == (Kind::Deduce, 0)
            && let Some(index) = self.report.techniques.iter().position(|u| u.name == step.reason())
        {
            let usage = &mut self.report.techniques[index];
            usage.first_step = if usage.count == 0 { self.steps } else { usage.first_step };
            usage.count += 1;
            self.effort += P::Deducer::TECHNIQUES[index].effort;
        }
    }

    fn conclude(&mut self, searched: bool) -> Report {
        let mut report = std::mem::take(&mut self.report);
        report.techniques.retain(|usage| usage.count > 0);
        let hardest = report.techniques.iter().map(|usage| usage.tier).max();
        let grade = if searched { Some(Grade::Expert) } else { hardest };
        let (rows, cols) = self.human.deducer.board().size();
        let (cells, effort) = ((rows * cols) as u64, u64::from(self.effort));
        // Whole thousandths, so that it prints briefly and the same everywhere.
        let within = if searched { 999 } else { (1000 * effort / (effort + cells)).min(998) };
        let difficulty = grade.map(|grade| (1000 * (grade as u64 + 1) + within) as f64 / 1000.0);
        Report { grade, searched, difficulty, ..report }
    }
}

impl<P: Deducible> Job for GradeJob<P> {
    type Output = Report;

    fn advance(&mut self) -> Option<Report> {
        *self.human.deducer.fuel() = FUEL_PER_SLICE;
        while *self.human.deducer.fuel() > 0 {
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
        let board = self.human.deducer.board();
        let proved = board.levels().first().map_or(board.trail().len(), |&length| length);
        proved as f64 / board.spots().len() as f64
    }
}
