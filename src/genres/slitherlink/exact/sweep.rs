//! A search that sweeps the board from one corner, and remembers where it has failed.
//!
//! A learned clause about a loop names each of its lines, so the learner refutes a board on which
//! every drawing falls into several loops one shape at a time. A frontier says only which ends are
//! joined, and stands for all those shapes at once. This is the frontier method of Knuth's Simpath,
//! but depth first and with propagation. Its time is exponential only in the board's shorter side.

use super::{
    NodeRules,
    frontier::{DeadEnds, Fingerprints, Frontier},
    nodes::{Cause, Variables},
    outcome::Outcome,
    theory::LoopTheory,
};
use crate::{
    clause_learning::{Literal, Theory, Trail},
    slitherlink::{
        Puzzle, Solution,
        geometry::{
            grid::Edge,
            shape::Shape,
            spots::{Spot, Spots},
        },
    },
};

/// Where the sweep stands.
#[derive(Clone, Copy, Default)]
struct Stand {
    /// The edges before this position in the order are decided.
    next: usize,
    frontier: Frontier,
}

pub(crate) struct Sweep<G: Shape> {
    /// It has only the puzzle's own facts. Those of the learner leave a solution out, whose
    /// frontiers would then pass for dead.
    theory: LoopTheory<G>,
    trail: Trail<Cause>,
    propagated: usize,
    order: Vec<Spot>,
    fingerprints: Fingerprints,
    stand: Stand,
    /// One for each open guess. An edge is tried as a cross, and then as a line.
    forks: Vec<Stand>,
    /// So many of the forks have led to a solution.
    fruitful: usize,
    dead_ends: DeadEnds,
    is_exhausted: bool,
}

impl<G: Shape> Sweep<G> {
    pub(crate) fn new(puzzle: &Puzzle<G>) -> Self {
        let (theory, trail) = LoopTheory::new(puzzle, Variables::EdgesAndCells);
        Self {
            fingerprints: Fingerprints::new(puzzle, &theory.rules.nodes.spots),
            theory,
            trail,
            propagated: 0,
            order: diagonally(&puzzle.grid),
            stand: Stand::default(),
            forks: Vec::new(),
            fruitful: 0,
            dead_ends: DeadEnds::new(),
            is_exhausted: false,
        }
    }

    /// Goes on for about so much work. It may find the same solution again, until that is excluded.
    pub(crate) fn run(&mut self, work: u64, excluded: Option<&Solution<G>>) -> Outcome<G> {
        let until = self.trail.work + work;
        while !self.is_exhausted {
            if self.trail.work >= until {
                return Outcome::Paused;
            }
            match self.propagate() {
                Ok(false) => {}
                Ok(true)
                    if !self.dead_ends.contains(self.stand.frontier) && self.find_open_edge() =>
                {
                    self.guess(false)
                }
                Err(Cause::Loop(line)) if self.theory.rules.is_solved_by(line) => {
                    let rules = &self.theory.rules;
                    let solution =
                        G::Rules::enclosed_by(&rules.nodes.spots, &mut rules.draw_loop(line));
                    self.fruitful = self.forks.len();
                    self.go_back();
                    if excluded != Some(&solution) {
                        return Outcome::Found(solution);
                    }
                }
                _ => self.go_back(),
            }
        }
        Outcome::Exhausted
    }

    /// How many frontiers it has found to be dead.
    pub(super) fn dead_ends(&self) -> u64 {
        self.dead_ends.inserted as u64
    }

    /// False if the facts have paused.
    fn propagate(&mut self) -> Result<bool, Cause> {
        let Self { theory, trail, stand, .. } = self;
        loop {
            if trail.level() == 0 && !theory.deduce(trail)? {
                return Ok(false);
            }
            let Some(&literal) = trail.literals().get(self.propagated) else { return Ok(true) };
            (trail.work, self.propagated) = (trail.work + 1, self.propagated + 1);
            if trail.level() > 0 && theory.rules.nodes.is_edge(Spot::from_index(literal.variable()))
            {
                stand.frontier =
                    stand.frontier.wrapping_add(self.fingerprints.change(literal, &theory.rules));
            }
            theory.propagate(literal, trail)?;
        }
    }

    fn find_open_edge(&mut self) -> bool {
        let open =
            self.order[self.stand.next..].iter().position(|it| self.trail.is_open(it.index()));
        open.inspect(|decided| self.stand.next += decided).is_some()
    }

    fn guess(&mut self, is_line: bool) {
        self.trail.work += 3;
        self.forks.push(self.stand);
        self.theory.open_level();
        self.trail.guess(Literal::new(self.order[self.stand.next].index(), is_line));
    }

    /// Takes back guesses, up to one that can be tried the other way.
    fn go_back(&mut self) {
        while let Some(stand) = self.forks.pop() {
            let level = self.forks.len() as u32;
            (self.stand, self.propagated) = (stand, self.trail.end_of(level));
            let guess = self.trail.literals()[self.propagated];
            self.theory.backtrack(level);
            self.trail.backtrack(level, |_| {});
            if !guess.is_yes() {
                return self.guess(true);
            }
            if self.forks.len() < self.fruitful {
                self.fruitful = self.forks.len();
            } else {
                self.dead_ends.insert(stand.frontier);
            }
        }
        self.is_exhausted = true;
    }
}

/// The edges of each vertex in turn, a diagonal at a time. Clues carry their news along diagonals, so
/// far more frontiers are alike than along rows.
fn diagonally<G: Shape>(grid: &G) -> Vec<Spot> {
    let mut vertices: Vec<_> = grid.vertices().collect();
    vertices.sort_by_cached_key(|&vertex| {
        let [x, y] = grid.position(vertex);
        [x + y, x].map(|length| (8.0 * length).round() as u32)
    });
    let (spots, mut is_listed) = (G::Rules::tight(grid), vec![false; grid.edge_count()]);
    let edges = vertices.into_iter().flat_map(|vertex| grid.edges_at(vertex));
    let is_new = |edge: &Edge| !std::mem::replace(&mut is_listed[edge.index()], true);
    edges.filter(is_new).map(|edge| spots.edge(edge)).collect()
}
