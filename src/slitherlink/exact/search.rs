//! The search for one loop: guess, propagate, learn from each conflict.
//!
//! Every fact and clause holds for every solution but the excluded one. An assumption is only ever
//! the first guess, so what is learnt under one serves the next.

use super::{
    clauses::Clauses,
    cuts::CutTimer,
    facts::Agenda,
    lattice::{Kind, Lattice, Literal, NO, Site, UNKNOWN, YES},
    learn::Analysis,
    order::Order,
    paths::{Path, Paths},
    propagate::Stop,
    rules::{AT_VERTEX, Patterns, WITH_COUNT},
    trail::{Reason, Trail},
};
use crate::{
    Mark, Place,
    slitherlink::{Puzzle, Solution, puzzle::Clue},
};

const CONFLICTS_PER_RESTART: u32 = 500;

/// Where a slice of the search ended.
pub(crate) enum Outcome {
    Found(Solution),
    /// No loop fits, given the assumption and the exclusion.
    Exhausted,
    Paused,
}

/// Where a level begins.
pub(super) struct Level {
    pub(super) start: usize,
    pub(super) path: Path,
    /// The last conflict whose glue counted this level.
    pub(super) counted_at: u32,
}

pub(crate) struct Search {
    pub(super) lattice: Lattice,
    pub(super) kinds: Vec<Kind>,
    /// For each vertex and cell, the ways to draw its edges that the facts leave.
    pub(super) patterns: Vec<Patterns>,
    pub(super) agenda: Agenda,
    /// How much of the trail the patterns have taken in. Only facts are.
    pub(super) absorbed: usize,
    pub(super) cut_timer: CutTimer,
    /// For each edge: the clues that it touches, and one more if it is a given line.
    pub(super) weights: Vec<u8>,
    /// The weight of every solution.
    pub(super) full_weight: u32,
    pub(super) trail: Trail,
    /// How much of the trail has had its consequences drawn.
    pub(super) propagated: usize,
    pub(super) levels: Vec<Level>,
    pub(super) paths: Paths,
    pub(super) clauses: Clauses,
    pub(super) order: Order,
    pub(super) analysis: Analysis,
    /// The value that each site had last, which a guess gives it again.
    pub(super) phases: Vec<bool>,
    assumption: Option<Literal>,
    excluded: Option<Solution>,
    impossible: bool,
    pub(super) conflicts: u32,
    restarts: u32,
    next_restart: u32,
    clause_budget: usize,
    /// Done since the fuel was last charged.
    pub(super) work: u64,
}

impl Search {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let lattice = Lattice::new(puzzle.grid);
        let sites = lattice.len();
        let (mut values, mut kinds) = (vec![NO; sites], vec![Kind::Fixed; sites]);
        let mut patterns = vec![Patterns::MAX; sites];
        let (mut weights, mut full_weight) = (vec![0; sites], 0);
        lattice.vertices().for_each(|vertex| patterns[vertex] = AT_VERTEX);
        lattice.edges().for_each(|edge| (values[edge], kinds[edge]) = (UNKNOWN, Kind::Edge));
        for (cell, &clue) in lattice.cells().zip(&puzzle.clues) {
            (values[cell], kinds[cell]) = (UNKNOWN, Kind::Cell);
            if let Clue::Count(lines) = clue {
                patterns[cell] = WITH_COUNT[usize::from(lines)];
                full_weight += u32::from(lines);
                lattice.around(cell).into_iter().for_each(|edge| weights[edge] += 1);
            }
        }
        let mut trail = Trail::new(values);
        if puzzle.has_marks() {
            for (edge, &mark) in lattice.edges().zip(&puzzle.edges) {
                if mark != Mark::Unknown {
                    trail.assign_fact(Literal::new(edge, mark == Mark::Line));
                    weights[edge] += u8::from(mark == Mark::Line);
                    full_weight += u32::from(mark == Mark::Line);
                }
            }
        }
        let mut search = Self {
            lattice,
            kinds,
            patterns,
            agenda: Agenda::new(lattice),
            absorbed: 0,
            cut_timer: CutTimer::new(sites),
            weights,
            full_weight,
            trail,
            propagated: 0,
            levels: Vec::new(),
            paths: Paths::new(sites),
            clauses: Clauses::new(sites),
            order: Order::new(sites),
            analysis: Analysis::new(sites),
            phases: vec![false; sites],
            assumption: None,
            excluded: None,
            impossible: false,
            conflicts: 0,
            restarts: 0,
            next_restart: CONFLICTS_PER_RESTART,
            clause_budget: 50_000 + sites,
            work: sites as u64 / 4,
        };
        search.impossible = search.begin().is_err();
        search
    }

    /// From now on this loop does not count as a solution. At most one loop can be excluded.
    pub(crate) fn exclude(&mut self, solution: &Solution) {
        debug_assert!(self.excluded.is_none());
        self.excluded = Some(solution.clone());
        // A loop that was found without a guess is the only one.
        self.impossible = self.trail.level == 0;
    }

    /// Until the next assumption, looks only for loops with this edge a line (or not), or with
    /// this cell inside (or not).
    pub(crate) fn assume(&mut self, place: Place, yes: bool) {
        let assumption = Some(Literal::new(self.lattice.site(place), yes));
        if assumption != self.assumption {
            self.backtrack(0);
            self.assumption = assumption;
        }
    }

    /// The row and column of a cell near where the search failed.
    pub(crate) fn trouble_spot(&self) -> (usize, usize) {
        let broken = self.patterns.iter().position(|&patterns| patterns == 0);
        let latest = self.trail.literals.last().map_or(0, |literal| literal.site());
        self.lattice.nearest_cell(broken.unwrap_or(latest))
    }

    /// Makes the guesses follow this loop, so that a solution near it is found first.
    pub(crate) fn prefer(&mut self, solution: &Solution) {
        self.backtrack(0);
        for (cell, &inside) in self.lattice.cells().zip(&solution.inside) {
            self.phases[cell] = inside;
        }
        for edge in self.lattice.edges() {
            let [first, second] = self.lattice.flanks(edge);
            self.phases[edge] = self.phases[first] != self.phases[second];
        }
    }

    /// The share of the board that is settled for good.
    pub(crate) fn progress(&self) -> f64 {
        let facts = self.levels.first().map_or(self.trail.literals.len(), |level| level.start);
        facts as f64 / (self.lattice.grid.edge_count() + self.lattice.grid.cell_count()) as f64
    }

    /// Searches until the fuel is spent. How the fuel is sliced does not change what is found.
    pub(crate) fn run(&mut self, fuel: &mut u64) -> Outcome {
        loop {
            let outcome = if self.impossible { Some(Outcome::Exhausted) } else { self.step() };
            let spent = std::mem::take(&mut self.work) + std::mem::take(&mut self.clauses.visits);
            self.cut_timer.count(spent);
            *fuel = fuel.saturating_sub(spent + 1);
            match outcome {
                Some(outcome) => return outcome,
                None if *fuel == 0 => return Outcome::Paused,
                None => {}
            }
        }
    }

    fn step(&mut self) -> Option<Outcome> {
        let is_settled = match self.trail.level {
            0 => self.deduce(),
            _ => self.propagate().map(|()| true),
        };
        match is_settled {
            Ok(false) => return None,
            Ok(true) if self.conflicts >= self.next_restart => {
                self.restart();
                return None;
            }
            Ok(true) if self.conflicts > 0 && self.find_cut_if_due() => {}
            Ok(true) => {
                self.tidy();
                let wish = self.assumption.filter(|&wish| !self.trail.holds(wish));
                if wish.is_some_and(|wish| !self.trail.is_open(wish.site())) {
                    return Some(Outcome::Exhausted);
                }
                if let Some(literal) = wish.or_else(|| self.choose()) {
                    self.guess(literal);
                    return None;
                }
                // Every edge is crossed, so the guesses cannot all be right.
                let guesses = self.levels.iter().map(|level| self.trail.literals[level.start]);
                self.analysis.causes.extend(guesses.map(Literal::site));
            }
            Err(Stop::Conflict(reason)) => {
                self.impossible = self.trail.level == 0;
                self.explain(reason);
            }
            Err(Stop::Loop(line, path)) => {
                if let Some(solution) = self.judge_loop(line, path) {
                    return Some(Outcome::Found(solution));
                }
            }
        }
        (!self.learn()).then_some(Outcome::Exhausted)
    }

    /// The solution that a closed loop is, whatever other lines were guessed. If it is not wanted,
    /// leaves the causes of that.
    fn judge_loop(&mut self, line: Site, path: Path) -> Option<Solution> {
        if self.completes(line, path) {
            let mut drawn = vec![false; self.lattice.len()];
            self.paths.draw(path, &mut drawn);
            drawn[line] = true;
            let solution = self.enclosed_by(&mut drawn);
            match self.assumption.filter(|wish| drawn[wish.site()] != wish.is_yes()) {
                Some(wish) if self.trail.level > 0 => self.analysis.causes.push(wish.site()),
                None if self.excluded.as_ref() != Some(&solution) => return Some(solution),
                _ => {}
            }
        }
        self.analysis.causes.push(line);
        self.explain(Reason::Path(path));
        None
    }

    /// Colours the cells of a drawing, as well as giving its loop.
    fn enclosed_by(&mut self, drawn: &mut [bool]) -> Solution {
        let grid = self.lattice.grid;
        self.work += grid.cell_count() as u64 / 4;
        let mut inside = Vec::with_capacity(grid.cell_count());
        for row in 0..grid.rows {
            let mut within = false;
            inside.extend((0..grid.cols).map(|col| {
                let cell = self.lattice.cell(row, col);
                within ^= drawn[cell - 1];
                drawn[cell] = within;
                within
            }));
        }
        Solution { grid, inside }
    }

    fn choose(&mut self) -> Option<Literal> {
        let site =
            std::iter::from_fn(|| self.order.take()).find(|&site| self.trail.is_open(site))?;
        Some(Literal::new(site, self.phases[site]))
    }

    fn guess(&mut self, literal: Literal) {
        let (start, path) = (self.trail.literals.len(), self.paths.next());
        self.levels.push(Level { start, path, counted_at: 0 });
        self.trail.level += 1;
        self.trail.assign(literal, Reason::Given);
    }

    /// Undoes the levels after `level`, but for the facts among them.
    pub(super) fn backtrack(&mut self, level: u32) {
        let Some(&Level { start, path, .. }) = self.levels.get(level as usize) else { return };
        let mut kept = start;
        for position in start..self.trail.literals.len() {
            let literal = self.trail.literals[position];
            let site = literal.site();
            if self.trail.level_of(site) == 0 {
                self.trail.literals[kept] = literal;
                kept += 1;
            } else {
                self.phases[site] = self.trail.values[site] == YES;
                self.trail.values[site] = UNKNOWN;
                self.order.offer(site);
            }
        }
        self.trail.literals.truncate(kept);
        self.trail.level = level;
        self.levels.truncate(level as usize);
        self.paths.unlink_from(path);
        self.propagated = start;
    }

    /// The intervals follow the ruler sequence: 1, 2, 1, 4, 1, 2, 1, 8 and so on.
    fn restart(&mut self) {
        self.backtrack(0);
        self.restarts += 1;
        self.next_restart =
            self.conflicts + (CONFLICTS_PER_RESTART << self.restarts.trailing_zeros());
    }

    /// Fills the order before the first guess, and keeps it and the clauses from growing for ever.
    fn tidy(&mut self) {
        if self.order.is_empty() {
            for site in (0..self.lattice.len()).rev().filter(|&site| self.trail.is_open(site)) {
                self.order.promote(site);
                self.order.offer(site);
            }
        }
        self.order.tidy();
        if self.clauses.words() > self.clause_budget {
            self.clauses.forget(&mut self.trail);
            self.clause_budget = self.clause_budget.max(self.clauses.words() * 3 / 2) + 5000;
        }
    }
}
