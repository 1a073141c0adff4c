//! The learned clauses, each watched on its first two literals.
//!
//! A clause is a run of words in one arena: a header, then its literals. The clauses that watch a
//! literal are chained through their headers, so a small puzzle allocates next to nothing.

use super::{
    literal::{Literal, Variable},
    trail::{Antecedent, ClauseAddress, Trail},
};

const END: ClauseAddress = 0;

// The header: for each of the two watched literals the next clause in its chain, and then these.
const LENGTH: usize = 2;
const GLUE: usize = 3;
const NUMBER: usize = 4;
const HEADER: usize = 5;

/// Clauses that span no more levels than this are never forgotten.
const PRECIOUS_GLUE: u32 = 3;

#[derive(Clone, Debug)]
pub(super) struct Clauses {
    arena: Vec<u32>,
    /// For each literal, the first clause that watches it.
    chains: Vec<ClauseAddress>,
    /// The size of the arena at which clauses are forgotten.
    budget: usize,
}

impl Clauses {
    pub(super) fn new(variables: usize) -> Self {
        Self { arena: vec![0], chains: vec![END; 2 * variables], budget: 50_000 + variables }
    }

    /// Stores two or more literals. `glue` is the number of levels that they span.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u32, number: u32) -> ClauseAddress {
        let clause = self.arena.len() as ClauseAddress;
        self.arena.extend([END, END, literals.len() as u32, glue, number]);
        self.arena.extend(literals.iter().map(|literal| literal.0));
        self.watch(clause, 0);
        self.watch(clause, 1);
        clause
    }

    fn watch(&mut self, clause: ClauseAddress, slot: usize) {
        let at = clause as usize + slot;
        let chain = &mut self.chains[self.arena[at + HEADER] as usize];
        self.arena[at] = std::mem::replace(chain, clause);
    }

    pub(super) fn variables(&self, clause: ClauseAddress) -> impl Iterator<Item = Variable> {
        let start = clause as usize;
        let literals = &self.arena[start + HEADER..][..self.arena[start + LENGTH] as usize];
        literals.iter().map(|&literal| Literal(literal).variable())
    }

    pub(super) fn number(&self, clause: ClauseAddress) -> u32 {
        self.arena[clause as usize + NUMBER]
    }

    pub(super) fn footprint(&self) -> usize {
        4 * (self.arena.len() + self.chains.len())
    }

    #[inline(always)]
    pub(super) fn watches(&self, literal: Literal) -> bool {
        self.chains[literal.0 as usize] != END
    }

    /// Visits the clauses that watch a literal which has become false. Fails with a false clause.
    pub(super) fn propagate<C: Copy>(
        &mut self,
        lost: Literal,
        trail: &mut Trail<C>,
    ) -> Result<(), ClauseAddress> {
        let mut previous = None;
        let mut clause = self.chains[lost.0 as usize];
        while clause != END {
            trail.work += 1;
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
                trail.assign(other, Antecedent::Clause(clause));
            }
            (previous, clause) = (Some(start + slot), next);
        }
        Ok(())
    }

    /// Once over budget, drops the older half of the clauses, but for antecedents. If the store may
    /// grow, precious clauses stay too, and the budget rises.
    pub(super) fn tidy<C: Copy>(&mut self, trail: &mut Trail<C>, may_grow: bool) {
        if self.arena.len() <= self.budget {
            return;
        }
        let (mut start, mut kept, old) = (1, 1, self.arena.len() / 2);
        self.chains.fill(END);
        while start < self.arena.len() {
            let clause = start as ClauseAddress;
            let words = HEADER + self.arena[start + LENGTH] as usize;
            let implied = self.variables(clause).take(2).find(|&variable| {
                !trail.is_open(variable)
                    && matches!(trail.antecedent(variable), Antecedent::Clause(it) if it == clause)
            });
            let is_precious = may_grow && self.arena[start + GLUE] <= PRECIOUS_GLUE;
            if implied.is_some() || start >= old || is_precious {
                self.arena.copy_within(start..start + words, kept);
                if let Some(variable) = implied {
                    trail.set_antecedent(variable, Antecedent::Clause(kept as ClauseAddress));
                }
                self.watch(kept as ClauseAddress, 0);
                self.watch(kept as ClauseAddress, 1);
                kept += words;
            }
            start += words;
        }
        self.arena.truncate(kept);
        self.budget = self.budget.max(kept * 3 / 2) + if may_grow { 5000 } else { 0 };
    }
}
