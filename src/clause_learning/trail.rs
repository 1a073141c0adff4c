//! The values given so far, in order, each with its level and its antecedent.
//!
//! A level is a guess and what followed it. Level 0 holds the facts. A fact may be learned deep in
//! the search, so it can stand anywhere on the trail; going back keeps it.

use super::literal::{Literal, UNKNOWN, Value, Variable, YES};

/// Where a learned clause is stored. It moves when clauses are forgotten.
pub(crate) type ClauseAddress = u32;

/// Why a variable has its value, or why the values cannot all hold. `C` is a theory's cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Antecedent<C> {
    /// A guess, a fact, or a clause of one literal.
    Given,
    Clause(ClauseAddress),
    Theory(C),
}

#[derive(Clone, Copy, Debug)]
struct Origin<C> {
    level: u32,
    antecedent: Antecedent<C>,
}

#[derive(Clone, Debug)]
pub(crate) struct Trail<C> {
    values: Vec<Value>,
    origins: Vec<Origin<C>>,
    literals: Vec<Literal>,
    /// The position of each guess that is open.
    starts: Vec<usize>,
    /// All the work done so far, in values propagated or the like. It stands in for a clock.
    pub(crate) work: u64,
}

impl<C: Copy> Trail<C> {
    /// A variable that starts with a value is a constant, and is never propagated.
    pub(crate) fn new(values: Vec<Value>) -> Self {
        let origins = vec![Origin { level: 0, antecedent: Antecedent::Given }; values.len()];
        let literals = Vec::with_capacity(values.len());
        Self { values, origins, literals, starts: Vec::new(), work: 0 }
    }

    #[inline(always)]
    pub(crate) fn values(&self) -> &[Value] {
        &self.values
    }

    /// Oldest first.
    #[inline(always)]
    pub(crate) fn literals(&self) -> &[Literal] {
        &self.literals
    }

    /// The number of guesses that are open.
    #[inline(always)]
    pub(crate) fn level(&self) -> u32 {
        self.starts.len() as u32
    }

    /// The length of the trail up to the end of a level.
    pub(crate) fn end_of(&self, level: u32) -> usize {
        self.starts.get(level as usize).copied().unwrap_or(self.literals.len())
    }

    pub(crate) fn guesses(&self) -> impl Iterator<Item = Literal> {
        self.starts.iter().map(|&start| self.literals[start])
    }

    #[inline(always)]
    pub(crate) fn holds(&self, literal: Literal) -> bool {
        self.values[literal.variable()] == literal.value()
    }

    #[inline(always)]
    pub(crate) fn is_open(&self, variable: Variable) -> bool {
        self.values[variable] == UNKNOWN
    }

    /// The literal that holds of a decided variable.
    #[inline(always)]
    pub(crate) fn literal(&self, variable: Variable) -> Literal {
        Literal::new(variable, self.values[variable] == YES)
    }

    #[inline(always)]
    pub(crate) fn level_of(&self, variable: Variable) -> u32 {
        self.origins[variable].level
    }

    #[inline(always)]
    pub(crate) fn antecedent(&self, variable: Variable) -> Antecedent<C> {
        self.origins[variable].antecedent
    }

    pub(super) fn set_antecedent(&mut self, variable: Variable, antecedent: Antecedent<C>) {
        self.origins[variable].antecedent = antecedent;
    }

    /// Gives an open variable the value that a theory forces.
    #[inline(always)]
    pub(crate) fn imply(&mut self, literal: Literal, cause: C) {
        self.assign(literal, Antecedent::Theory(cause));
    }

    /// Gives an open variable a value for good.
    #[inline(always)]
    pub(crate) fn assign_fact(&mut self, literal: Literal) {
        self.assign(literal, Antecedent::Given);
        self.make_fact(literal.variable());
    }

    #[inline(always)]
    pub(super) fn make_fact(&mut self, variable: Variable) {
        self.origins[variable].level = 0;
    }

    #[inline(always)]
    pub(super) fn assign(&mut self, literal: Literal, antecedent: Antecedent<C>) {
        debug_assert!(self.is_open(literal.variable()));
        self.values[literal.variable()] = literal.value();
        self.origins[literal.variable()] = Origin { level: self.level(), antecedent };
        self.literals.push(literal);
    }

    pub(crate) fn guess(&mut self, literal: Literal) {
        self.starts.push(self.literals.len());
        self.assign(literal, Antecedent::Given);
    }

    /// Undoes the levels after `level`, but for the facts among them.
    #[inline(always)]
    pub(crate) fn backtrack(&mut self, level: u32, mut undone: impl FnMut(Literal)) {
        let start = self.end_of(level);
        let mut kept = start;
        for position in start..self.literals.len() {
            let literal = self.literals[position];
            if self.level_of(literal.variable()) == 0 {
                self.literals[kept] = literal;
                kept += 1;
            } else {
                self.values[literal.variable()] = UNKNOWN;
                undone(literal);
            }
        }
        self.literals.truncate(kept);
        self.starts.truncate(level as usize);
    }
}
