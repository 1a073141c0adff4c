//! Solving as a person would, for any genre: grades, hints, what-ifs, and the outlines that tell them.
//!
//! A genre supplies a [`Board`] with levels, a [`Deducer`] with its techniques, and their
//! [`Wording`]. A puzzle that is [`Deducible`] then has hints, a grade and exercises.

mod backtrack;
mod board;
mod deducer;
mod grade;
mod hard_moves;
mod hint;
mod human;
pub(crate) mod learning;
mod outline;
mod practice;
mod reason;
mod strategy;
mod technique;
mod what_if;

pub use self::{reason::Reason, strategy::Strategy};

pub(crate) use self::{
    backtrack::{Backtracker, Move, Tactic, Thought},
    board::{Board, StepOn},
    deducer::{Deducer, Deducible, End, Scope},
    grade::{GradeJob, Report, Usage},
    hint::{Goal, Hint, HintJob, Status},
    human::Human,
    outline::{Gist, Length},
    practice::{Exercise, objection},
    reason::{Wanted, Which, Wording, mark_phrase},
    technique::{Grade, Technique},
    what_if::Harmless,
};
