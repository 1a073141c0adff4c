//! The learnt clauses, each watched on its first two literals.
//!
//! A clause is a run of words in one arena: a header, then its literals. The clauses that watch a
//! literal are chained through their headers, so a small puzzle allocates next to nothing.

use super::{
    lattice::{Literal, Site},
    trail::{Reason, Trail},
};

/// Where a clause starts in the arena.
pub(super) type Clause = u32;
const END: Clause = 0;

// The header: for each of the two watched literals the next clause in its chain, and then these.
const LENGTH: usize = 2;
const GLUE: usize = 3;
const HEADER: usize = 4;

/// Clauses that span no more levels than this are never forgotten.
const PRECIOUS_GLUE: u32 = 3;

pub(super) struct Clauses {
    arena: Vec<u32>,
    /// For each literal, the first clause that watches it.
    chains: Vec<Clause>,
    /// How many clauses have been looked at, as a measure of work.
    pub(super) visits: u64,
}

impl Clauses {
    pub(super) fn new(sites: usize) -> Self {
        Self { arena: vec![0], chains: vec![END; 2 * sites], visits: 0 }
    }

    pub(super) fn words(&self) -> usize {
        self.arena.len()
    }

    /// Stores two or more literals. `glue` is the number of levels that they span.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u32) -> Clause {
        let clause = self.arena.len() as Clause;
        self.arena.extend([END, END, literals.len() as u32, glue]);
        self.arena.extend(literals.iter().map(|literal| literal.0));
        self.watch(clause, 0);
        self.watch(clause, 1);
        clause
    }

    fn watch(&mut self, clause: Clause, slot: usize) {
        let at = clause as usize + slot;
        let chain = &mut self.chains[self.arena[at + HEADER] as usize];
        self.arena[at] = std::mem::replace(chain, clause);
    }

    fn literals(&self, clause: Clause) -> &[u32] {
        let start = clause as usize;
        &self.arena[start + HEADER..][..self.arena[start + LENGTH] as usize]
    }

    pub(super) fn sites(&self, clause: Clause) -> impl Iterator<Item = Site> {
        self.literals(clause).iter().map(|&literal| Literal(literal).site())
    }

    pub(super) fn watches(&self, literal: Literal) -> bool {
        self.chains[literal.0 as usize] != END
    }

    /// Visits the clauses that watch a literal which has become false. Fails with a false clause.
    pub(super) fn propagate(&mut self, lost: Literal, trail: &mut Trail) -> Result<(), Clause> {
        let mut previous = None;
        let mut clause = self.chains[lost.0 as usize];
        while clause != END {
            self.visits += 1;
            let start = clause as usize;
            let (header, rest) = self.arena[start..].split_at_mut(HEADER);
            let slot = usize::from(rest[1] == lost.0);
            let (next, other) = (header[slot], Literal(rest[1 - slot]));
            if !trail.holds(other) {
                let literals = &mut rest[..header[LENGTH] as usize];
                let open = |&literal: &u32| !trail.holds(Literal(literal).negated());
                if let Some(spare) = literals[2..].iter().position(open) {
                    literals.swap(slot, spare + 2);
                    match previous {
                        Some(link) => self.arena[link] = next,
                        None => self.chains[lost.0 as usize] = next,
                    }
                    self.watch(clause, slot);
                    clause = next;
                    continue;
                }
                if trail.holds(other.negated()) {
                    return Err(clause);
                }
                trail.assign(other, Reason::Clause(clause));
            }
            (previous, clause) = (Some(start + slot), next);
        }
        Ok(())
    }

    /// Drops the older half of the clauses, but for precious ones and those that are reasons.
    pub(super) fn forget(&mut self, trail: &mut Trail) {
        let (mut start, mut kept, old) = (1, 1, self.arena.len() / 2);
        self.chains.fill(END);
        while start < self.arena.len() {
            let (clause, words) = (start as Clause, HEADER + self.arena[start + LENGTH] as usize);
            let mut watched = self.sites(clause).take(2);
            let implied = watched.find(|&site| trail.rests_on(site, clause));
            drop(watched);
            if implied.is_some() || start >= old || self.arena[start + GLUE] <= PRECIOUS_GLUE {
                self.arena.copy_within(start..start + words, kept);
                if let Some(site) = implied {
                    trail.origins[site].reason = Reason::Clause(kept as Clause);
                }
                self.watch(kept as Clause, 0);
                self.watch(kept as Clause, 1);
                kept += words;
            }
            start += words;
        }
        self.arena.truncate(kept);
    }
}
