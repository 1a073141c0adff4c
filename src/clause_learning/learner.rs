//! The phases of the search, and the loop that runs them.
//!
//! Every fact and clause follows from the theory and from what the caller has rejected. An
//! assumption is only ever the first guess, so what is learned under one serves the next.

use super::{
    clauses::Clauses,
    literal::{Literal, Variable},
    queue::GuessQueue,
    resolve::{Observer, Resolver},
    theory::Theory,
    trail::{Antecedent, ClauseAddress, Trail},
};

const CONFLICTS_PER_RESTART: u32 = 50;

/// Shortening a clause pays only in a search that goes on for longer than this.
const HASTY_CONFLICTS: u32 = 100;

/// A jump back over more values than this would throw away work in far-off parts of the problem,
/// so the search undoes one level instead (Nadel and Ryvchin's chronological backtracking).
const LONGEST_JUMP: usize = 2000;

/// Why [`Learner::search`] has returned.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Halt<C> {
    /// The work that was allowed is done.
    Paused,
    /// Nothing fits, given the assumption.
    Exhausted,
    /// Every variable has a value, and no rule is broken.
    Full,
    /// The theory has stopped with a cause that the caller wants to judge.
    Candidate(C),
}

/// A clause that has been derived, and is yet to be stored.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lesson {
    /// The deepest level that the conflict rests on.
    pub(crate) level: u32,
    /// The level at which the clause forces its first literal.
    pub(crate) target: u32,
    glue: u32,
    /// Clauses are numbered from 1, in the order in which they are learned.
    pub(crate) number: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Learner<T: Theory> {
    pub(crate) theory: T,
    pub(crate) trail: Trail<T::Cause>,
    /// How much of the trail has had its consequences drawn.
    propagated: usize,
    clauses: Clauses,
    queue: GuessQueue,
    resolver: Resolver,
    assumption: Option<Literal>,
    is_refuted: bool,
    conflicts: u32,
    restarts: u32,
    next_restart: u32,
}

impl<T: Theory> Learner<T> {
    pub(crate) fn new(theory: T, trail: Trail<T::Cause>) -> Self {
        let variables = trail.values().len();
        Self {
            theory,
            trail,
            propagated: 0,
            clauses: Clauses::new(variables),
            queue: GuessQueue::new(variables),
            resolver: Resolver::new(variables),
            assumption: None,
            is_refuted: false,
            conflicts: 0,
            restarts: 0,
            next_restart: CONFLICTS_PER_RESTART,
        }
    }

    pub(crate) fn conflicts(&self) -> u32 {
        self.conflicts
    }

    pub(crate) fn assumption(&self) -> Option<Literal> {
        self.assumption
    }

    /// Until the next assumption, looks only where this holds.
    pub(crate) fn assume(&mut self, literal: Literal) {
        if self.assumption != Some(literal) {
            self.backtrack(0);
            self.assumption = Some(literal);
        }
    }

    /// Makes the guesses follow these values, so that a solution near them is found first.
    pub(crate) fn prefer(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.backtrack(0);
        literals.into_iter().for_each(|literal| self.queue.prefer(literal));
    }

    /// Runs the phases until the trail's work reaches `until`. Where it pauses changes nothing.
    pub(crate) fn search(
        &mut self,
        until: u64,
        is_candidate: impl Fn(&T, T::Cause) -> bool,
    ) -> Halt<T::Cause> {
        while !self.is_refuted {
            match self.propagate().and_then(|is_settled| self.decide_if(is_settled)) {
                Ok(None) => {}
                Ok(Some(halt)) => return halt,
                Err(Antecedent::Theory(cause)) if is_candidate(&self.theory, cause) => {
                    return Halt::Candidate(cause);
                }
                Err(conflict) => {
                    let Self { theory, trail, clauses, resolver, .. } = self;
                    explain(theory, clauses, trail, conflict, &mut resolver.causes);
                    self.recover();
                }
            }
            self.trail.work += 1;
            if self.trail.work >= until && !self.is_refuted {
                return Halt::Paused;
            }
        }
        Halt::Exhausted
    }

    /// Restarts, or finds a conflict by inspection, or guesses.
    fn decide_if(
        &mut self,
        is_settled: bool,
    ) -> Result<Option<Halt<T::Cause>>, Antecedent<T::Cause>> {
        if !is_settled {
            return Ok(None);
        }
        if self.conflicts >= self.next_restart {
            self.restart();
            return Ok(None);
        }
        self.inspect()?;
        let wish = self.assumption.filter(|&wish| !self.trail.holds(wish));
        if wish.is_some_and(|wish| !self.trail.is_open(wish.variable())) {
            return Ok(Some(Halt::Exhausted));
        }
        self.tidy(true);
        let Some(literal) = wish.or_else(|| self.choose()) else { return Ok(Some(Halt::Full)) };
        self.guess(literal);
        Ok(None)
    }

    /// Rules out that these variables all have the values that they have now.
    pub(crate) fn reject(&mut self, variables: impl IntoIterator<Item = Variable>) {
        self.blame(variables);
        self.recover();
    }

    fn recover(&mut self) {
        let Some(lesson) = self.learn(true, &mut ()) else { return };
        let Lesson { level, target, .. } = lesson;
        let jump = self.trail.end_of(level - 1) - self.trail.end_of(target);
        self.backjump(lesson, if jump > LONGEST_JUMP { level - 1 } else { target });
        if let [fact] = self.resolver.clause[..] {
            self.trail.make_fact(fact.variable());
        }
    }

    /// Draws consequences until none is left (true), or the theory pauses (false). The literal at
    /// which a conflict stops it stays unpropagated.
    #[inline(never)]
    pub(crate) fn propagate(&mut self) -> Result<bool, Antecedent<T::Cause>> {
        let Self { theory, trail, clauses, propagated, .. } = self;
        loop {
            if trail.level() == 0 && !theory.deduce(trail).map_err(Antecedent::Theory)? {
                return Ok(false);
            }
            let Some(&literal) = trail.literals().get(*propagated) else { return Ok(true) };
            trail.work += 1;
            theory.propagate(literal, trail).map_err(Antecedent::Theory)?;
            if clauses.watches(literal.negated()) {
                clauses.propagate(literal.negated(), trail).map_err(Antecedent::Clause)?;
            }
            *propagated += 1;
        }
    }

    /// Lets the theory take its costlier look. A search that has met no conflict is spared it.
    pub(crate) fn inspect(&mut self) -> Result<(), Antecedent<T::Cause>> {
        match self.conflicts {
            0 => Ok(()),
            _ => self.theory.inspect(&mut self.trail).map_err(Antecedent::Theory),
        }
    }

    /// Fills the queue before the first guess, and forgets old clauses. A long search is faster if
    /// their store may grow.
    pub(crate) fn tidy(&mut self, may_grow: bool) {
        if self.queue.is_empty() {
            let open = (0..self.trail.values().len()).rev().filter(|&it| self.trail.is_open(it));
            self.queue.fill(open, |variable| self.theory.urgency(variable));
        }
        self.queue.tidy();
        self.clauses.tidy(&mut self.trail, may_grow);
    }

    /// The guess to make next, unless every variable has a value.
    pub(crate) fn choose(&mut self) -> Option<Literal> {
        std::iter::from_fn(|| self.queue.take()).find(|guess| self.trail.is_open(guess.variable()))
    }

    pub(crate) fn guess(&mut self, literal: Literal) {
        self.theory.open_level();
        self.trail.guess(literal);
    }

    /// The variables that a value or a conflict rests on, as [`Theory::explain`] gives them.
    pub(crate) fn causes(&mut self, antecedent: Antecedent<T::Cause>) -> Vec<Variable> {
        let mut causes = Vec::new();
        explain(&mut self.theory, &self.clauses, &self.trail, antecedent, &mut causes);
        causes
    }

    /// The next lesson is to be drawn from these variables, whose values cannot all hold.
    pub(crate) fn blame(&mut self, variables: impl IntoIterator<Item = Variable>) {
        self.resolver.causes.extend(variables);
    }

    /// The clause of the latest lesson. It forces its first literal.
    pub(crate) fn latest_clause(&self) -> &[Literal] {
        &self.resolver.clause
    }

    pub(crate) fn clause_number(&self, clause: ClauseAddress) -> u32 {
        self.clauses.number(clause)
    }

    /// Roughly how many bytes a clone takes, the theory aside.
    pub(crate) fn footprint(&self) -> usize {
        40 * self.trail.values().len() + self.clauses.footprint()
    }

    /// Derives a clause from what has been blamed. `None` if that is all facts: nothing fits.
    /// The observer hears nothing of what shortening drops.
    pub(crate) fn learn(
        &mut self,
        may_shorten: bool,
        observer: &mut impl Observer,
    ) -> Option<Lesson> {
        let Self { theory, trail, clauses, resolver, queue, .. } = self;
        let level = resolver.causes.iter().map(|&cause| trail.level_of(cause)).max().unwrap_or(0);
        if level == 0 {
            resolver.causes.clear();
            self.is_refuted = true;
            return None;
        }
        self.conflicts += 1;
        let mut explain = |why, out: &mut _| explain(theory, clauses, trail, why, out);
        let work = resolver.resolve(level, trail, &mut explain, observer);
        if may_shorten && self.conflicts > HASTY_CONFLICTS {
            resolver.shorten(trail, &mut explain);
        }
        queue.promote_all(resolver.release());
        let (target, glue) = resolver.arrange(trail);
        trail.work += work;
        Some(Lesson { level, target, glue, number: self.conflicts })
    }

    /// Goes back to `level`, which is the lesson's target or lies between that and its conflict.
    /// There it stores the clause, and gives its first literal.
    pub(crate) fn backjump(&mut self, lesson: Lesson, level: u32) {
        self.backtrack(level);
        let clause = &self.resolver.clause;
        let antecedent = match clause.len() {
            1 => Antecedent::Given,
            _ => Antecedent::Clause(self.clauses.add(clause, lesson.glue, lesson.number)),
        };
        self.trail.assign(clause[0], antecedent);
    }

    /// Undoes the levels after `level`, but for the facts among them.
    pub(crate) fn backtrack(&mut self, level: u32) {
        if level < self.trail.level() {
            self.propagated = self.trail.end_of(level);
            self.theory.backtrack(level);
            self.trail.backtrack(level, |literal| {
                self.queue.prefer(literal);
                self.queue.offer(literal.variable());
            });
        }
    }

    /// The intervals follow the ruler sequence: 1, 2, 1, 4, 1, 2, 1, 8 and so on.
    fn restart(&mut self) {
        self.backtrack(0);
        self.restarts += 1;
        self.next_restart =
            self.conflicts + (CONFLICTS_PER_RESTART << self.restarts.trailing_zeros());
    }
}

#[inline(always)]
fn explain<T: Theory>(
    theory: &mut T,
    clauses: &Clauses,
    trail: &Trail<T::Cause>,
    antecedent: Antecedent<T::Cause>,
    out: &mut Vec<Variable>,
) {
    match antecedent {
        Antecedent::Given => {}
        Antecedent::Clause(clause) => out.extend(clauses.variables(clause)),
        Antecedent::Theory(cause) => theory.explain(cause, trail, out),
    }
}
