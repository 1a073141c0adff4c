//! The learner on a theory that is no puzzle: plain clauses.

use proptest::{collection::vec, prelude::*};

use super::{Halt, Learner, Literal, Theory, Trail, UNKNOWN, Variable};
use crate::testkit::seeded;

struct Formula(Vec<Vec<Literal>>);

impl Theory for Formula {
    type Cause = usize;

    fn propagate(&mut self, literal: Literal, trail: &mut Trail<usize>) -> Result<(), usize> {
        let hit = self.0.iter().enumerate().filter(|(_, it)| it.contains(&literal.negated()));
        for (index, clause) in hit {
            let mut alive = clause.iter().filter(|it| !trail.holds(it.negated()));
            match (alive.next(), alive.next()) {
                (None, _) => return Err(index),
                (Some(&last), None) if !trail.holds(last) => trail.imply(last, index),
                _ => {}
            }
        }
        Ok(())
    }

    fn explain(&mut self, index: usize, _: &Trail<usize>, out: &mut Vec<Variable>) {
        out.extend(self.0[index].iter().map(|literal| literal.variable()));
    }
}

fn learner(variables: usize, clauses: Vec<Vec<Literal>>) -> Learner<Formula> {
    Learner::new(Formula(clauses), Trail::new(vec![UNKNOWN; variables]))
}

proptest! {
    #![proptest_config(seeded::config(300))]

    #[test]
    fn finds_the_models_that_a_truth_table_has(
        clauses in vec(vec((0..9usize, any::<bool>()), 3), 10..50),
    ) {
        let meets = |row: &u32| {
            clauses.iter().all(|it| it.iter().any(|&(at, yes)| (row >> at & 1 == 1) == yes))
        };
        let literals = |it: &Vec<_>| it.iter().map(|&(at, yes)| Literal::new(at, yes)).collect();
        let mut learner = learner(9, clauses.iter().map(literals).collect());
        let mut models: Vec<u32> = Vec::new();
        while learner.search(u64::MAX, |_, _| false) == Halt::Full {
            models.push((0..9).map(|at| u32::from(learner.trail.literal(at).is_yes()) << at).sum());
            learner.reject(0..9);
        }
        models.sort_unstable();
        prop_assert_eq!(models, (0..512).filter(meets).collect::<Vec<u32>>());
    }
}

/// This takes enough conflicts for restarts, and for clauses to be forgotten.
#[test]
fn eight_pigeons_do_not_fit_seven_holes() {
    let sits = |pigeon: usize, hole: usize| Literal::new(7 * pigeon + hole, true);
    let mut clauses: Vec<Vec<_>> =
        (0..8).map(|pigeon| (0..7).map(|hole| sits(pigeon, hole)).collect()).collect();
    for (first, second) in (0..8).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let apart = |hole| vec![sits(first, hole).negated(), sits(second, hole).negated()];
        clauses.extend((0..7).map(apart));
    }
    assert_eq!(learner(56, clauses).search(u64::MAX, |_, _| false), Halt::Exhausted);
}
