//! A search that sweeps the board row by row, and remembers where it has failed.
//!
//! A learned clause about a loop names each of its lines, so the learner refutes a board on which
//! every drawing falls into several loops one shape at a time. A frontier says only which ends are
//! joined, and stands for all those shapes at once. This is the frontier method of Knuth's Simpath,
//! but depth first and with propagation. Its time is exponential only in the board's shorter side.

use super::SquareRules;
use crate::{
    clause_learning::{Literal, Trail, YES},
    slitherlink::{
        Puzzle, Solution,
        exact::{
            NodeRules,
            nodes::{Cause, Variables},
            outcome::Outcome,
            rules::Rules,
            square::{
                facts::Facts,
                frontier::{DeadEnds, Frontier},
            },
        },
        geometry::spots::{Spot, SpotNames, Spots},
    },
};

/// How the rows of the sweep lie on the lattice.
struct Course {
    first: Spot,
    along: i32,
    down: i32,
    width: usize,
    height: usize,
}

pub(crate) struct Sweep {
    /// It has only the puzzle's own facts. Those of the learner leave a solution out, whose
    /// frontiers would then pass for dead.
    rules: Rules,
    trail: Trail<Cause>,
    /// Gone once they have been drawn.
    facts: Option<Facts>,
    propagated: usize,
    course: Course,
    has_clue: Vec<bool>,
    frontier: Frontier,
    /// The frontier at each open guess. An edge is tried as a cross, and then as a line.
    forks: Vec<Frontier>,
    /// So many of the forks have led to a solution.
    fruitful: usize,
    dead_ends: DeadEnds,
    is_exhausted: bool,
}

impl Sweep {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let (mut rules, mut trail) = Rules::new(puzzle, Variables::Edges);
        let facts = Some(Facts::new(&mut rules, &mut trail));
        let (lattice, grid) = (rules.nodes.spots, puzzle.grid);
        let mut has_clue = vec![false; lattice.spot_count()];
        for (spot, cell) in lattice.cells().zip(grid.cells()) {
            has_clue[spot] = puzzle.required_lines(cell).is_some();
        }
        let (along, down) =
            if grid.cols <= grid.rows { (1, lattice.stride()) } else { (lattice.stride(), 1) };
        let (width, height) = (grid.cols.min(grid.rows), grid.cols.max(grid.rows));
        let first = lattice.spot(0, 0).expect("a board has a corner");
        Self {
            rules,
            trail,
            facts,
            propagated: 0,
            course: Course { first, along, down, width, height },
            has_clue,
            frontier: Frontier::default(),
            forks: Vec::new(),
            fruitful: 0,
            dead_ends: DeadEnds::new(),
            is_exhausted: false,
        }
    }

    /// Goes on for about so much work. It may find the same solution again, until that is excluded.
    pub(crate) fn run(&mut self, work: u64, excluded: Option<&Solution>) -> Outcome {
        let until = self.trail.work + work;
        while !self.is_exhausted {
            if self.trail.work >= until {
                return Outcome::Paused;
            }
            match self.propagate() {
                Ok(()) if self.facts.is_some() => {}
                Ok(()) => match self.next_open_edge() {
                    Some(edge) if !self.dead_ends.contains(self.frontier) => {
                        self.guess(edge, false)
                    }
                    _ => self.go_back(),
                },
                Err(Cause::Loop(line)) if self.rules.is_solved_by(line) => {
                    let solution = SquareRules::enclosed_by(
                        &self.rules.nodes.spots,
                        &mut self.rules.draw_loop(line),
                    );
                    self.fruitful = self.forks.len();
                    self.go_back();
                    if excluded != Some(&solution) {
                        return Outcome::Found(solution);
                    }
                }
                Err(_) => self.go_back(),
            }
        }
        Outcome::Exhausted
    }

    fn propagate(&mut self) -> Result<(), Cause> {
        if let Some(facts) = &mut self.facts {
            if facts.deduce(&mut self.rules, &mut self.trail)? {
                (self.facts, self.propagated) = (None, self.trail.literals().len());
            }
            return Ok(());
        }
        while let Some(&literal) = self.trail.literals().get(self.propagated) {
            self.trail.work += 1;
            self.propagated += 1;
            self.rules.propagate_edge(literal, &mut self.trail)?;
        }
        Ok(())
    }

    /// Moves the frontier on to the first vertex that has an open edge.
    fn next_open_edge(&mut self) -> Option<Spot> {
        let Course { first, along, down, width, height } = self.course;
        let is_line = |edge: Spot| self.trail.values()[edge.index()] == YES;
        while usize::from(self.frontier.row) <= height {
            let Frontier { row, col, .. } = self.frontier;
            let vertex = first + 2 * (i32::from(row) * down + i32::from(col) * along);
            let (right, below) = (vertex + along, vertex + down);
            if let Some(open) = [right, below].into_iter().find(|it| self.trail.is_open(it.index()))
            {
                return Some(open);
            }
            self.frontier.pass(
                is_line(below),
                is_line(right) && self.has_clue[right + down],
                width,
            );
        }
        None
    }

    fn guess(&mut self, edge: Spot, is_line: bool) {
        self.trail.work += 3;
        self.forks.push(self.frontier);
        self.rules.paths.open_level();
        self.trail.guess(Literal::new(edge.index(), is_line));
    }

    /// Takes back guesses, up to one that can be tried the other way.
    fn go_back(&mut self) {
        while let Some(frontier) = self.forks.pop() {
            let level = self.forks.len() as u32;
            (self.frontier, self.propagated) = (frontier, self.trail.end_of(level));
            let guess = self.trail.literals()[self.propagated];
            self.rules.paths.backtrack(level);
            self.trail.backtrack(level, |_| {});
            if !guess.is_yes() {
                return self.guess(Spot::from_index(guess.variable()), true);
            }
            if self.forks.len() < self.fruitful {
                self.fruitful = self.forks.len();
            } else if self.forks.last() != Some(&frontier) {
                // A vertex may take two guesses, and only the first stands for its whole frontier.
                self.dead_ends.insert(frontier);
            }
        }
        self.is_exhausted = true;
    }
}
