//! The search for one loop. The clause learner leads. If it struggles, other methods take turns
//! with it, and the first to know gives the answer.
//!
//! Turns are measured in work, so the answer does not depend on the machine or on the slices.

use super::{
    NodeRules,
    loop_learner::LoopLearner,
    nodes::Variables,
    outcome::Outcome,
    square::{frontier::MAX_WIDTH, sums::Sums, sweep::Sweep},
};
use crate::{
    Place,
    clause_learning::Literal,
    slitherlink::{
        Puzzle, Solution,
        geometry::{
            grid::Grid,
            shape::Shape,
            spots::{Spot, SpotNames, Spots},
        },
    },
};

/// The work of one turn.
const TURN: u64 = 10_000;
/// The leader has all the turns until it has met this many conflicts.
const PATIENCE: u32 = 200;
/// The sweep's turn grows to this many of the leader's. It is sure to end, and soon if it is due.
const LONGEST_SWEEP_TURN: u64 = 4;

pub(crate) struct LoopSearch<G: Shape = Grid> {
    pub(super) puzzle: Puzzle<G>,
    pub(super) leader: LoopLearner<G>,
    /// Gone once they have been found to hold.
    sums: Option<Sums>,
    /// A learner without colours goes another way, and seldom has bad luck on the same board.
    second: Option<Box<LoopLearner<G>>>,
    sweep: Option<Box<Sweep>>,
    excluded: Option<Solution<G>>,
    /// Whether the latest loop was found without a guess, and so is the only one.
    pub(super) is_forced: bool,
    /// How much of the leader's work has been paid for in fuel.
    charged: u64,
    /// The leader's work at which its turn ends.
    turn_end: u64,
}

impl<G: Shape> LoopSearch<G> {
    pub(crate) fn new(puzzle: &Puzzle<G>) -> Self {
        Self {
            puzzle: puzzle.clone(),
            leader: LoopLearner::for_puzzle(puzzle, Variables::EdgesAndCells),
            sums: Some(Sums::default()),
            second: None,
            sweep: None,
            excluded: None,
            is_forced: false,
            charged: 0,
            turn_end: TURN,
        }
    }

    /// From now on the loop just found does not count as a solution. Only one can be excluded.
    pub(crate) fn exclude(&mut self, solution: &Solution<G>) {
        debug_assert!(self.excluded.is_none());
        self.excluded = Some(solution.clone());
        if self.is_forced {
            self.leader.reject([]);
        }
    }

    /// Until the next assumption, looks only for loops with this edge a line (or not), or with
    /// this cell inside (or not).
    pub(crate) fn assume(&mut self, place: Place, yes: bool) {
        self.leader.assume(Literal::new(self.leader.spots().spot_at(place).index(), yes));
    }

    /// Makes the guesses follow this loop, so that a solution near it is found first.
    pub(crate) fn prefer(&mut self, solution: &Solution<G>) {
        self.leader.prefer_loop(solution);
    }

    /// The row and column of a cell near where the search failed.
    pub(crate) fn trouble_spot(&self) -> (usize, usize) {
        let (nodes, grid) = (&self.leader.theory.rules.nodes, &self.puzzle.grid);
        let broken = nodes.drawings.iter().position(|&drawings| drawings == 0);
        let latest = self.leader.trail.literals().last().map(|literal| literal.variable());
        let Some(spot) = broken.or(latest).map(Spot::from_index) else { return (0, 0) };
        let distance = |&cell: &_| nodes.spots.distance(spot, nodes.spots.cell(cell));
        grid.cells().min_by_key(distance).map_or((0, 0), |cell| grid.cell_position(cell))
    }

    /// The share of the board that is settled for good.
    pub(crate) fn progress(&self) -> f64 {
        let grid = &self.puzzle.grid;
        self.leader.trail.end_of(0) as f64 / (grid.edge_count() + grid.cell_count()) as f64
    }

    /// Searches until the fuel is spent. How the fuel is sliced does not change what is found.
    pub(crate) fn run(&mut self, fuel: &mut u64) -> Outcome<G> {
        loop {
            let (outcome, spent) = if self.leader.trail.work < self.turn_end {
                self.lead(*fuel)
            } else {
                self.give_turn()
            };
            *fuel = fuel.saturating_sub(spent);
            if *fuel == 0 || !matches!(outcome, Outcome::Paused) {
                return outcome;
            }
        }
    }

    /// Also gives the work done.
    fn lead(&mut self, fuel: u64) -> (Outcome<G>, u64) {
        let until = self.turn_end.min(self.charged.saturating_add(fuel));
        let outcome = self.leader.find_loop(until, self.excluded.as_ref());
        self.is_forced = matches!(outcome, Outcome::Found(_)) && self.leader.trail.level() == 0;
        let work = self.leader.trail.work;
        (outcome, 1 + work - std::mem::replace(&mut self.charged, work))
    }

    /// Gives a turn to whichever other method is due, if any. Also gives the work done.
    fn give_turn(&mut self) -> (Outcome<G>, u64) {
        self.turn_end = self.leader.trail.work + TURN;
        if self.leader.conflicts() < PATIENCE {
            return (Outcome::Paused, 0);
        }
        let (outcome, work) = G::Rules::give_turn(self);
        if let Outcome::Found(solution) = &outcome {
            self.leader.prefer_loop(solution);
        }
        (outcome, work)
    }

    /// Gives a turn to the learner without colours.
    pub(super) fn try_without_colours(&mut self) -> (Outcome<G>, u64) {
        // What it found out under one assumption would be of no use under the next.
        if self.leader.assumption().is_some() {
            return (Outcome::Paused, 0);
        }
        let start = || Box::new(LoopLearner::for_puzzle(&self.puzzle, Variables::Edges));
        let second = self.second.get_or_insert_with(start);
        (second.find_loop(second.trail.work + TURN, self.excluded.as_ref()), TURN)
    }
}

impl LoopSearch<Grid> {
    /// Gives the turn to a method that only the square grid has, if one is due.
    pub(super) fn sum_or_sweep(&mut self) -> (Outcome, u64) {
        let Self { puzzle, leader, .. } = self;
        if let Some(sums) = &mut self.sums {
            match sums.advance(&leader.theory.rules.nodes, &leader.trail, TURN) {
                Some(true) => self.sums = None,
                Some(false) => leader.reject([]),
                None => {}
            }
            return (Outcome::Paused, TURN);
        }
        // The sweep is due once the leader has done about the least work that a sweep takes.
        let width = puzzle.grid.rows.min(puzzle.grid.cols);
        let overdue = if width > MAX_WIDTH { 0 } else { leader.trail.work / (16 << width) };
        if overdue == 0 || leader.assumption().is_some() {
            return self.try_without_colours();
        }
        let work = TURN * (1 + overdue / 4).min(LONGEST_SWEEP_TURN);
        self.second = None;
        let sweep = self.sweep.get_or_insert_with(|| Box::new(Sweep::new(puzzle)));
        (sweep.run(work, self.excluded.as_ref()), work)
    }
}
