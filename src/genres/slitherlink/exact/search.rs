//! The search for one loop. The clause learner leads. If it struggles, other methods take turns
//! with it, and the first to know gives the answer.
//!
//! Turns are measured in work, so the answer does not depend on the machine or on the slices.

use super::{
    loop_learner::LoopLearner, nodes::Variables, outcome::Outcome, sums::Sums, sweep::Sweep,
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
/// The sweep gets as much as both learners at first, since only it can end many long searches.
const SWEEP_TURN: u64 = 2 * TURN;
/// But it seldom ends one that has a great many frontiers. So the leader gets a turn for every so
/// many that the sweep has found dead, up to a limit.
const DEAD_ENDS_PER_TURN: u64 = 40_000;
const MOST_TURNS: u64 = 8;

pub(crate) struct LoopSearch<G: Shape = Grid> {
    pub(super) puzzle: Puzzle<G>,
    pub(super) leader: LoopLearner<G>,
    sums: Option<Sums>,
    do_sums_hold: bool,
    /// A learner without colours goes another way, and seldom has bad luck on the same board.
    second: Option<Box<LoopLearner<G>>>,
    sweep: Option<Box<Sweep<G>>>,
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
            sums: None,
            do_sums_hold: false,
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

    /// Gives a turn to the other methods, if they are due. Also gives the work done.
    fn give_turn(&mut self) -> (Outcome<G>, u64) {
        let Self { puzzle, leader, excluded, .. } = self;
        let dead_ends = self.sweep.as_ref().map_or(0, |sweep| sweep.dead_ends());
        let turns = (dead_ends / DEAD_ENDS_PER_TURN).clamp(1, MOST_TURNS);
        self.turn_end = leader.trail.work + turns * TURN;
        if leader.conflicts() < PATIENCE {
            return (Outcome::Paused, 0);
        }
        if !self.do_sums_hold {
            let sums = self.sums.get_or_insert_with(|| Sums::new(&puzzle.grid));
            match sums.advance(puzzle, leader, TURN) {
                Some(true) => (self.sums, self.do_sums_hold) = (None, true),
                Some(false) => leader.reject([]),
                None => {}
            }
            return (Outcome::Paused, TURN);
        }
        // What the others found out under one assumption would be of no use under the next.
        if leader.assumption().is_some() {
            return (Outcome::Paused, 0);
        }
        let start = || Box::new(LoopLearner::for_puzzle(puzzle, Variables::Edges));
        let second = self.second.get_or_insert_with(start);
        let mut outcome = second.find_loop(second.trail.work + TURN, excluded.as_ref());
        if matches!(outcome, Outcome::Paused) {
            let sweep = self.sweep.get_or_insert_with(|| Box::new(Sweep::new(puzzle)));
            outcome = sweep.run(SWEEP_TURN, excluded.as_ref());
        }
        if let Outcome::Found(solution) = &outcome {
            leader.prefer_loop(solution);
        }
        (outcome, TURN + SWEEP_TURN)
    }
}
