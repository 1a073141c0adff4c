//! Reading clauses and the implication graph off the learner.

use std::collections::BTreeMap;

use super::{
    plain::PlainTheory,
    view::{CutSide, Derivation, ImpliedMark, LearnedClause},
};
use crate::{
    Mark, Place,
    clause_learning::{Antecedent, ClauseAddress, Learner, Lesson, Literal, Variable},
    slitherlink::geometry::{
        shape::Shape,
        spots::{Spot, SpotNames},
    },
};

pub(super) type PlainLearner<G> = Learner<PlainTheory<G>>;

pub(super) fn marking(learner: &PlainLearner<impl Shape>, literal: Literal) -> (Place, Mark) {
    let place = learner.theory.rules.nodes.spots.place(Spot::from_index(literal.variable()));
    (place, if literal.is_yes() { Mark::Line } else { Mark::Cross })
}

/// A stored clause that has forced `forced`, or else is broken.
pub(super) fn stored_clause(
    learner: &mut PlainLearner<impl Shape>,
    address: ClauseAddress,
    forced: Option<Literal>,
) -> LearnedClause {
    let others = learner.causes(Antecedent::Clause(address)).into_iter();
    let others = others.map(|edge| learner.trail.literal(edge)).filter(|&it| Some(it) != forced);
    let pattern = forced.map(Literal::negated).into_iter().chain(others);
    let pattern = pattern.map(|literal| marking(learner, literal)).collect();
    LearnedClause::new(learner.clause_number(address), pattern)
}

/// For use between learning a lesson and jumping back to `to_depth`. `resolved` is what the
/// observer heard.
pub(super) fn derivation(
    learner: &mut PlainLearner<impl Shape>,
    lesson: Lesson,
    conflict: &[Variable],
    resolved: &[Variable],
    to_depth: u32,
) -> Derivation {
    let mut arrows = BTreeMap::new();
    let mut waiting = conflict.to_vec();
    while let Some(edge) = waiting.pop() {
        let level = learner.trail.level_of(edge);
        if level > 0 && !arrows.contains_key(&edge) {
            let mut causes = Vec::new();
            if level == lesson.level {
                causes = learner.causes(learner.trail.antecedent(edge));
                causes.retain(|&cause| cause != edge);
            }
            waiting.extend(&causes);
            arrows.insert(edge, causes);
        }
    }

    let (trail, clause) = (&learner.trail, learner.latest_clause());
    let marks = || trail.literals().iter().filter(|it| arrows.contains_key(&it.variable()));
    let index: BTreeMap<_, _> = marks().enumerate().map(|(at, it)| (it.variable(), at)).collect();
    let nodes_of =
        |edges: &[Variable]| edges.iter().filter_map(|it| index.get(it)).copied().collect();
    let node = |&literal: &Literal| {
        let (edge, (at, mark)) = (literal.variable(), marking(learner, literal));
        let level = trail.level_of(edge);
        let side = if clause.contains(&literal.negated()) {
            CutSide::Clause
        } else if resolved.contains(&edge) {
            CutSide::Conflict
        } else {
            CutSide::Reason
        };
        let clause = match trail.antecedent(edge) {
            Antecedent::Clause(address) => Some(learner.clause_number(address)),
            _ => None,
        };
        let is_guess = trail.literals()[trail.end_of(level - 1)] == literal;
        ImpliedMark { at, mark, level, is_guess, side, causes: nodes_of(&arrows[&edge]), clause }
    };
    let pattern = clause.iter().map(|literal| marking(learner, literal.negated())).collect();
    Derivation {
        nodes: marks().map(node).collect(),
        conflict: nodes_of(conflict),
        pivot: index[&clause[0].variable()],
        clause: LearnedClause::new(lesson.number, pattern),
        from_depth: trail.level(),
        to_depth,
    }
}
