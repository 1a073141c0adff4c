//! Learning a clause from a conflict: the first unique implication point, as in GRASP and MiniSat.

use super::{
    lattice::{Literal, Site, bits},
    rules::completing,
    search::Search,
    trail::Reason,
};

/// A jump back over more values than this would throw away work in far-off parts of the board,
/// so the search undoes one level instead (Nadel and Ryvchin's chronological backtracking).
const LONGEST_JUMP: usize = 2000;

/// Buffers that outlive one conflict.
#[derive(Default)]
pub(super) struct Analysis {
    /// Sites whose values cannot all hold.
    pub(super) causes: Vec<Site>,
    seen: Vec<bool>,
    involved: Vec<Site>,
    clause: Vec<Literal>,
}

impl Analysis {
    pub(super) fn new(sites: usize) -> Self {
        Self { seen: vec![false; sites], ..Self::default() }
    }
}

impl Search {
    /// Adds the sites that a reason speaks of to the causes. That may include the one it implies.
    pub(super) fn explain(&mut self, reason: Reason) {
        let causes = &mut self.analysis.causes;
        match reason {
            Reason::Given => {}
            Reason::Node(node, mut state) => {
                let (edges, patterns) =
                    (self.lattice.around(node as Site), self.patterns[node as Site]);
                // Facts are free, and of the other edges only those that are needed are blamed.
                for bit in bits(state) {
                    let (edge, fewer) = (edges[bit % 4], state ^ 1 << bit);
                    if self.trail.level_of(edge) == 0 {
                        continue;
                    }
                    if patterns & completing(fewer) == 0 {
                        state = fewer;
                    } else {
                        causes.push(edge);
                    }
                }
            }
            Reason::Sides(edge) => {
                let [first, second] = self.lattice.flanks(edge as Site);
                causes.extend([edge as Site, first, second]);
            }
            Reason::Path(path) => {
                let oldest = self.levels.first().map_or(self.paths.next(), |level| level.path);
                self.paths.list(path, oldest, causes);
            }
            Reason::Clause(clause) => causes.extend(self.clauses.sites(clause)),
        }
    }

    /// Learns from the causes of a conflict and goes back. False if they are all facts.
    pub(super) fn learn(&mut self) -> bool {
        let levels = self.analysis.causes.iter().map(|&site| self.trail.level_of(site));
        let level = levels.max().unwrap_or(0);
        if level == 0 {
            self.analysis.causes.clear();
            return false;
        }
        self.conflicts += 1;
        self.resolve(level);
        self.shorten();
        for site in self.analysis.involved.drain(..).rev() {
            self.analysis.seen[site] = false;
            self.order.promote(site);
        }
        self.assert_clause(level);
        true
    }

    /// Replaces causes by their reasons until one of `level` is left, which goes first in the clause.
    fn resolve(&mut self, level: u32) {
        let (mut open, mut position) = (0, self.trail.literals.len());
        self.analysis.clause.clear();
        self.analysis.clause.push(Literal(0));
        loop {
            let Analysis { causes, seen, involved, clause } = &mut self.analysis;
            self.work += causes.len() as u64;
            for site in causes.drain(..) {
                let cause_level = self.trail.level_of(site);
                if cause_level > 0 && !std::mem::replace(&mut seen[site], true) {
                    involved.push(site);
                    if cause_level == level {
                        open += 1;
                    } else {
                        clause.push(self.trail.literal(site).negated());
                    }
                }
            }
            let mut earlier = self.trail.literals[..position].iter();
            position = earlier.rposition(|literal| seen[literal.site()]).expect("a cause is open");
            let latest = self.trail.literals[position];
            open -= 1;
            if open == 0 {
                clause[0] = latest.negated();
                return;
            }
            self.explain(self.trail.origins[latest.site()].reason);
        }
    }

    /// Drops each literal that the others imply in one step.
    fn shorten(&mut self) {
        let mut clause = std::mem::take(&mut self.analysis.clause);
        let first = clause[0];
        clause.retain(|&literal| {
            let reason = self.trail.origins[literal.site()].reason;
            if literal == first || reason == Reason::Given {
                return true;
            }
            self.explain(reason);
            let Analysis { causes, seen, .. } = &mut self.analysis;
            causes.drain(..).any(|site| !seen[site] && self.trail.level_of(site) > 0)
        });
        self.analysis.clause = clause;
    }

    /// Goes back to where the new clause forces its first literal, and stores it.
    fn assert_clause(&mut self, level: u32) {
        let clause = &mut self.analysis.clause;
        let level_at = |index: usize| self.trail.level_of(clause[index].site());
        let deepest = (1..clause.len()).max_by_key(|&index| level_at(index));
        let target = deepest.map_or(0, level_at);
        let (first, mut glue) = (clause[0], 1);
        if let Some(deepest) = deepest {
            clause.swap(1, deepest);
            for literal in &clause[1..] {
                let level = &mut self.levels[self.trail.level_of(literal.site()) as usize - 1];
                glue += u32::from(level.counted_at != self.conflicts);
                level.counted_at = self.conflicts;
            }
        }
        let jump = self.levels[level as usize - 1].start - self.levels[target as usize].start;
        self.backtrack(if jump > LONGEST_JUMP { level - 1 } else { target });
        if deepest.is_some() {
            let clause = self.clauses.add(&self.analysis.clause, glue);
            self.trail.assign(first, Reason::Clause(clause));
        } else {
            self.trail.assign_fact(first);
        }
    }
}
