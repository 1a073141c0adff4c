//! The techniques' own proof of uniqueness, judged by the oracle.

use super::loopy;
use crate::{
    base::job::Job,
    slitherlink::human::DeduceJob,
    testkit::{
        boards::solutions,
        puzzles::{for_all, loops_for, small_puzzles},
    },
};

#[test]
fn only_a_unique_solution_is_deduced() {
    let mut proofs = 0;
    for_all(400, small_puzzles(), |puzzle| {
        let Some(solution) = DeduceJob::new(puzzle.clone()).finish() else { return };
        let all = solutions(&puzzle, loops_for(&puzzle));
        assert_eq!(
            all.iter().map(|only| only.inside_rows()).collect::<Vec<_>>(),
            [solution.inside_rows()]
        );
        proofs += 1;
    });
    assert!(proofs > 40, "{proofs}");
}

#[test]
fn an_ordinary_puzzle_needs_no_exact_solver() {
    for puzzle in loopy().filter(|puzzle| puzzle.clues.len() <= 100) {
        assert!(DeduceJob::new(puzzle).finish().is_some());
    }
}
