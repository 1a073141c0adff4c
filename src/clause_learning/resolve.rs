//! From a conflict to a clause: the first unique implication point, as in GRASP and MiniSat.

use super::{
    literal::{Literal, Variable},
    trail::{Antecedent, Trail},
};

/// Hears how a clause is derived. `()` hears nothing, and costs nothing.
pub(crate) trait Observer {
    /// A variable has given way to the causes of its value.
    fn resolved(&mut self, _variable: Variable) {}
}

impl Observer for () {}

impl Observer for Vec<Variable> {
    fn resolved(&mut self, variable: Variable) {
        self.push(variable);
    }
}

/// Its buffers outlive one conflict.
#[derive(Clone, Debug, Default)]
pub(super) struct Resolver {
    /// Variables whose values cannot all hold.
    pub(super) causes: Vec<Variable>,
    /// The latest clause. Its first literal is the one that it forces, and its second the deepest
    /// of the rest.
    pub(super) clause: Vec<Literal>,
    seen: Vec<bool>,
    involved: Vec<Variable>,
    /// For each level, whether the glue has counted it.
    counted: Vec<bool>,
}

impl Resolver {
    pub(super) fn new(variables: usize) -> Self {
        Self { seen: vec![false; variables], ..Self::default() }
    }

    /// Replaces causes by their own causes until one of `level` is left. Gives the work done.
    pub(super) fn resolve<C: Copy>(
        &mut self,
        level: u32,
        trail: &Trail<C>,
        mut explain: impl FnMut(Antecedent<C>, &mut Vec<Variable>),
        observer: &mut impl Observer,
    ) -> u64 {
        let Self { causes, seen, involved, clause, .. } = self;
        let (mut open, mut position, mut work) = (0, trail.literals().len(), 0);
        clause.clear();
        clause.push(Literal(0));
        loop {
            work += causes.len() as u64;
            for variable in causes.drain(..) {
                // Without a branch, since none could be predicted.
                let cause_level = trail.level_of(variable);
                let is_new = (cause_level > 0) & !seen[variable];
                seen[variable] |= is_new;
                open += u32::from(is_new & (cause_level == level));
                push_if(is_new, involved, variable);
                push_if(is_new & (cause_level < level), clause, trail.literal(variable).negated());
            }
            let mut earlier = trail.literals()[..position].iter();
            position = earlier.rposition(|it| seen[it.variable()]).expect("a cause is open");
            let latest = trail.literals()[position];
            open -= 1;
            if open == 0 {
                clause[0] = latest.negated();
                return work;
            }
            explain(trail.antecedent(latest.variable()), causes);
            observer.resolved(latest.variable());
        }
    }

    /// Drops each literal that the others imply in one step.
    pub(super) fn shorten<C: Copy>(
        &mut self,
        trail: &Trail<C>,
        mut explain: impl FnMut(Antecedent<C>, &mut Vec<Variable>),
    ) {
        let Self { causes, seen, clause, .. } = self;
        let first = clause[0];
        clause.retain(|&literal| {
            let antecedent = trail.antecedent(literal.variable());
            if literal == first || matches!(antecedent, Antecedent::Given) {
                return true;
            }
            explain(antecedent, causes);
            causes.drain(..).any(|cause| !seen[cause] && trail.level_of(cause) > 0)
        });
    }

    /// Hands over the variables that the conflict involved.
    pub(super) fn release(&mut self) -> impl Iterator<Item = Variable> {
        self.involved.drain(..).inspect(|&variable| self.seen[variable] = false)
    }

    /// Puts the deepest of the other literals second. Gives its level, and the clause's glue: the
    /// number of levels that it spans.
    pub(super) fn arrange<C: Copy>(&mut self, trail: &Trail<C>) -> (u32, u32) {
        let Self { clause, counted, .. } = self;
        let level_of = |literal: Literal| trail.level_of(literal.variable()) as usize;
        let Some(deepest) = (1..clause.len()).max_by_key(|&index| level_of(clause[index])) else {
            return (0, 1);
        };
        clause.swap(1, deepest);
        let target = level_of(clause[1]);
        counted.resize(counted.len().max(target + 1), false);
        let mut glue = 1;
        for &literal in &clause[1..] {
            glue += u32::from(!std::mem::replace(&mut counted[level_of(literal)], true));
        }
        clause[1..].iter().for_each(|&literal| counted[level_of(literal)] = false);
        (target as u32, glue)
    }
}

#[inline(always)]
fn push_if<T>(is_wanted: bool, items: &mut Vec<T>, item: T) {
    items.push(item);
    items.truncate(items.len() - usize::from(!is_wanted));
}
