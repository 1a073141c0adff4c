//! Conflict-driven clause learning that knows no puzzle. A [`Theory`] supplies the rules.
//!
//! A [`Learner`] works in phases: propagate; then guess, or after a conflict learn a clause and
//! jump back. [`Learner::search`] runs them at full speed, and a watcher calls them one at a time.

mod clauses;
mod learner;
mod literal;
mod queue;
mod resolve;
#[cfg(test)]
mod tests;
mod theory;
mod trail;

pub(crate) use learner::{Halt, Learner, Lesson};
pub(crate) use literal::{Literal, NO, UNKNOWN, Value, Variable, YES};
pub(crate) use theory::Theory;
pub(crate) use trail::{Antecedent, ClauseAddress, Trail};
