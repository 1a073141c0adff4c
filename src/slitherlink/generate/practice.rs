//! A fresh position in which a given technique is the move to find.

use super::{
    request::{Request, Symmetry},
    technique::TechniqueJob,
};
use crate::{
    Kind, Step,
    base::job::Job,
    slitherlink::{
        Puzzle, Reason, Steps, Strategy,
        geometry::grid::Grid,
        human::{Grade, Technique},
    },
};

/// A unique puzzle, part solved, and the step that the human strategy takes next.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Practice {
    pub(crate) puzzle: Puzzle,
    /// Its beats tell a what-if from the start.
    pub(crate) step: Step<Reason>,
}

/// Equal techniques and seeds give equal positions.
pub(crate) struct PractiseJob {
    technique: &'static Technique,
    request: Request,
    job: TechniqueJob,
}

impl PractiseJob {
    pub(crate) fn new(technique: &'static Technique, seed: u64) -> Self {
        let side =
            technique.example().grid.rows.max(if technique.tier < Grade::Hard { 5 } else { 6 });
        let (grid, grade) = (Grid { rows: side, cols: side }, technique.tier);
        let request = Request { grid, grade, seed, symmetry: Symmetry::None, outline: None };
        Self { technique, job: TechniqueJob::new(request.clone(), technique), request }
    }

    /// Solves the puzzle up to the technique's first use.
    fn lead_up_to(&self, mut puzzle: Puzzle) -> Practice {
        let steps = Steps::new(&puzzle, Strategy::Human);
        for step in steps.filter(|step| (step.kind, step.depth) == (Kind::Deduce, 0)) {
            if step.reason() == self.technique.name {
                return Practice { puzzle, step };
            }
            for change in &step.changes {
                let edge = puzzle.grid.edge_at(change.at).expect("a step marks edges");
                puzzle.edges[edge] = change.to;
            }
        }
        unreachable!("the puzzle's grade lists the technique")
    }
}

impl Job for PractiseJob {
    type Output = Practice;

    fn advance(&mut self) -> Option<Practice> {
        if let Ok(made) = self.job.advance()? {
            return Some(self.lead_up_to(made.puzzle));
        }
        // Every technique turns up at this size sooner or later.
        self.request.seed = self.request.seed.wrapping_add(1 << 32);
        self.job = TechniqueJob::new(self.request.clone(), self.technique);
        None
    }

    fn progress(&self) -> f64 {
        self.job.progress()
    }
}
