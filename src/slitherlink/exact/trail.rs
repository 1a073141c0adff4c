//! The values given so far, in order, each with its level and its reason.
//!
//! A level is a guess and what followed it. Level 0 holds the facts. A fact may be learnt deep in
//! the search, so it can stand anywhere on the trail; going back keeps it.

use super::{
    clauses::Clause,
    lattice::{Literal, Site, UNKNOWN, Value, YES},
    paths::Path,
};

/// Why a site has its value, or why the board is broken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Reason {
    /// A guess or a fact.
    #[default]
    Given,
    /// No pattern of this node completes this state, which has the opposite of any edge it forced.
    Node(u32, u8),
    /// This edge is a line just if one of its two cells is inside.
    Sides(u32),
    /// Closing this path would not solve the puzzle.
    Path(Path),
    Clause(Clause),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    pub(super) level: u32,
    pub(super) reason: Reason,
}

pub(super) struct Trail {
    pub(super) values: Vec<Value>,
    pub(super) origins: Vec<Origin>,
    pub(super) literals: Vec<Literal>,
    /// The number of guesses that are open.
    pub(super) level: u32,
}

impl Trail {
    pub(super) fn new(values: Vec<Value>) -> Self {
        let origins = vec![Origin::default(); values.len()];
        Self { literals: Vec::with_capacity(values.len()), values, origins, level: 0 }
    }

    #[inline(always)]
    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.values[literal.site()] == literal.value()
    }

    pub(super) fn is_open(&self, site: Site) -> bool {
        self.values[site] == UNKNOWN
    }

    /// The literal that holds at a decided site.
    pub(super) fn literal(&self, site: Site) -> Literal {
        Literal::new(site, self.values[site] == YES)
    }

    pub(super) fn level_of(&self, site: Site) -> u32 {
        self.origins[site].level
    }

    pub(super) fn rests_on(&self, site: Site, clause: Clause) -> bool {
        !self.is_open(site) && self.origins[site].reason == Reason::Clause(clause)
    }

    #[inline(always)]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        debug_assert!(self.is_open(literal.site()));
        self.values[literal.site()] = literal.value();
        self.origins[literal.site()] = Origin { level: self.level, reason };
        self.literals.push(literal);
    }

    #[inline(always)]
    pub(super) fn assign_fact(&mut self, literal: Literal) {
        self.assign(literal, Reason::Given);
        self.origins[literal.site()].level = 0;
    }
}
