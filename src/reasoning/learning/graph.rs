//! Reading clauses and the implication graph off the learner.

use std::collections::BTreeMap;

use super::{
    Watched,
    view::{CutSide, Derivation, ImpliedMark, LearnedClause},
};
use crate::{
    Mark, Place,
    clause_learning::{Antecedent, ClauseAddress, Learner, Lesson, Literal, Variable},
    reasoning::Board,
};

pub(super) fn marking<T: Watched>(learner: &Learner<T>, literal: Literal) -> (Place, Mark) {
    (learner.theory.place(literal.variable()), T::Board::MARKS[usize::from(!literal.is_yes())])
}

/// A stored clause that has forced `forced`, or else is broken.
pub(super) fn stored_clause<T: Watched>(
    learner: &mut Learner<T>,
    address: ClauseAddress,
    forced: Option<Literal>,
) -> LearnedClause {
    let others = learner.causes(Antecedent::Clause(address)).into_iter();
    let others =
        others.map(|variable| learner.trail.literal(variable)).filter(|&it| Some(it) != forced);
    let pattern = forced.map(Literal::negated).into_iter().chain(others);
    let pattern = pattern.map(|literal| marking(learner, literal)).collect();
    LearnedClause::new(learner.clause_number(address), pattern, T::Board::MARKS[0])
}

/// For use between learning a lesson and jumping back to `to_depth`. `resolved` is what the
/// observer heard.
pub(super) fn derivation<T: Watched>(
    learner: &mut Learner<T>,
    lesson: Lesson,
    conflict: &[Variable],
    resolved: &[Variable],
    to_depth: u32,
) -> Derivation {
    let mut arrows = BTreeMap::new();
    let mut waiting = conflict.to_vec();
    while let Some(variable) = waiting.pop() {
        let level = learner.trail.level_of(variable);
        if level > 0 && !arrows.contains_key(&variable) {
            let mut causes = Vec::new();
            if level == lesson.level {
                causes = learner.causes(learner.trail.antecedent(variable));
                causes.retain(|&cause| cause != variable);
            }
            waiting.extend(&causes);
            arrows.insert(variable, causes);
        }
    }

    let (trail, clause) = (&learner.trail, learner.latest_clause());
    let marks = || trail.literals().iter().filter(|it| arrows.contains_key(&it.variable()));
    let index: BTreeMap<_, _> = marks().enumerate().map(|(at, it)| (it.variable(), at)).collect();
    let nodes_of =
        |variables: &[Variable]| variables.iter().filter_map(|it| index.get(it)).copied().collect();
    let node = |&literal: &Literal| {
        let (variable, (at, mark)) = (literal.variable(), marking(learner, literal));
        let level = trail.level_of(variable);
        let side = if clause.contains(&literal.negated()) {
            CutSide::Clause
        } else if resolved.contains(&variable) {
            CutSide::Conflict
        } else {
            CutSide::Reason
        };
        let clause = match trail.antecedent(variable) {
            Antecedent::Clause(address) => Some(learner.clause_number(address)),
            _ => None,
        };
        let is_guess = trail.literals()[trail.end_of(level - 1)] == literal;
        ImpliedMark {
            at,
            mark,
            level,
            is_guess,
            side,
            causes: nodes_of(&arrows[&variable]),
            clause,
        }
    };
    let pattern = clause.iter().map(|literal| marking(learner, literal.negated())).collect();
    Derivation {
        nodes: marks().map(node).collect(),
        conflict: nodes_of(conflict),
        pivot: index[&clause[0].variable()],
        clause: LearnedClause::new(lesson.number, pattern, T::Board::MARKS[0]),
        from_depth: trail.level(),
        to_depth,
    }
}
