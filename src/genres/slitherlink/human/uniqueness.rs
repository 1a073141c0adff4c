//! A proof of uniqueness from the techniques alone, which spares a first visit the exact solver.

use super::{Human, deducer::FUEL_PER_SLICE};
use crate::{
    base::job::Job,
    slitherlink::{
        Puzzle, Solution,
        board::{backtrack::Thought, state::Board},
        check::drawn_loop,
        geometry::shape::Shape,
    },
};

/// Past this, the exact solver is sooner, even if it must be fetched.
const MOST_SLICES: u32 = 50;

/// Gives the only solution, or `None` if it would take a what-if or long to find out.
pub(crate) struct DeduceJob<G: Shape> {
    puzzle: Puzzle<G>,
    human: Human<G>,
    slices: u32,
}

impl<G: Shape> DeduceJob<G> {
    pub(crate) fn new(puzzle: Puzzle<G>) -> Self {
        Self { human: Human::new(Board::new(&puzzle)), puzzle, slices: 0 }
    }

    fn solution(&mut self) -> Option<Solution<G>> {
        let slots = self.human.deducer.board.slots();
        self.puzzle.edges.copy_from_slice(&slots[self.puzzle.clues.len()..]);
        drawn_loop(&self.puzzle).ok()
    }
}

impl<G: Shape> Job for DeduceJob<G> {
    type Output = Option<Solution<G>>;

    fn advance(&mut self) -> Option<Self::Output> {
        self.human.deducer.fuel = FUEL_PER_SLICE;
        while self.human.deducer.fuel > 0 {
            match self.human.think_on() {
                Thought::Pending => {}
                Thought::Step(step) if step.depth == 0 => {}
                Thought::Solved => return Some(self.solution()),
                _ => return Some(None),
            }
        }
        self.slices += 1;
        (self.slices == MOST_SLICES).then_some(None)
    }

    fn progress(&self) -> f64 {
        f64::from(self.slices) / f64::from(MOST_SLICES)
    }
}
