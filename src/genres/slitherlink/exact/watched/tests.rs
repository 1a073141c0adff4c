use proptest::{prop_assert_eq, proptest};

use super::learning;
use crate::{
    Kind, Mark, Place,
    base::{solver::Solver, step::Explain},
    reasoning::learning::view::{CutSide, Derivation},
    slitherlink::{Puzzle, Solution, Strategy, geometry::grid::Grid},
    testkit::{
        boards::{apply, assert_follows, mark_in, solutions},
        oracle::all_loops,
        puzzles::{loops_for, small_puzzles},
        seeded,
    },
};

fn mark_at(board: &Puzzle, edge: Place) -> Mark {
    board.edges[board.grid.edge_at(edge).unwrap()]
}

/// The graph is of the board, and its cut parts the conflict from the guesses at the clause.
fn check_graph(derivation: &Derivation, board: &Puzzle) {
    let Derivation { nodes, conflict, pivot, clause, from_depth, to_depth } = derivation;
    let mut crossing = conflict.clone();
    for (index, node) in nodes.iter().enumerate() {
        assert_eq!(mark_at(board, node.at), node.mark);
        assert!(node.causes.iter().all(|&cause| cause < index) && node.level > 0);
        assert_eq!(node.side == CutSide::Clause, clause.pattern.contains(&(node.at, node.mark)));
        if node.side == CutSide::Conflict {
            assert!(!node.is_guess);
            crossing.extend(&node.causes);
        }
    }
    assert!(crossing.iter().all(|&node| nodes[node].side != CutSide::Reason));
    assert_eq!(clause.pattern[0], (nodes[*pivot].at, nodes[*pivot].mark));
    let deep = nodes.iter().filter(|node| node.side == CutSide::Clause && node.level > *to_depth);
    assert_eq!(deep.count(), 1);
    assert!(to_depth < from_depth);
}

/// Checks every step and clause against the oracle. Gives the rows of each solution visited.
fn checked_run(puzzle: &Puzzle) -> Vec<Vec<String>> {
    let loops = loops_for(puzzle);
    let answers = solutions(puzzle, loops);
    let (mut solver, mut board) = (learning(puzzle), puzzle.clone());
    let (mut visited, mut depth, mut clauses) = (Vec::new(), 0, Vec::new());
    while let Some(step) = solver.next_step() {
        let view = solver.view();
        if let (Kind::Conflict, Some(derivation)) = (step.kind, &view.derivation) {
            check_graph(derivation, &board);
            let mut pattern = derivation.clause.pattern.clone();
            let has = |answer| pattern.iter().all(|&(at, mark)| mark_in(answer, at) == mark);
            assert!(!answers.iter().copied().any(has), "{derivation:?}");
            pattern.sort_by_key(|&(at, _)| at);
            clauses.push(pattern);
            assert_eq!(derivation.clause.number as usize, clauses.len());
            assert!(derivation.clause.sentence.to_string().starts_with("Clause"));
        }
        if let Some(mut fired) = view.fired {
            let missing = fired.pattern.iter().filter(|&&(at, mark)| mark_at(&board, at) != mark);
            assert!(missing.map(|&(at, _)| at).eq(step.changes.iter().map(|change| change.at)));
            fired.pattern.sort_by_key(|&(at, _)| at);
            assert_eq!(fired.pattern, clauses[fired.number as usize - 1]);
        } else if step.reason() != "cut-off" {
            assert_follows(&board, &step, loops);
        }
        apply(&mut board, &step);
        depth = depth + u32::from(step.kind == Kind::Guess) - u32::from(step.kind == Kind::Retract);
        assert_eq!(step.depth, depth);
        assert!(!step.text().is_empty());
        message!(["code.slitherlink.learning.", step.reason.code_line()].concat()).to_string();
        if step.kind == Kind::Solution {
            let is_line = |edge| board.edges[edge] == Mark::Line;
            visited.push(Solution::from_lines(board.grid, is_line).inside_rows());
        }
    }
    assert_eq!(depth, 0);
    visited
}

proptest! {
    #![proptest_config(seeded::config(250))]

    #[test]
    fn visits_each_solution_once_and_learns_only_what_is_true(puzzle in small_puzzles()) {
        let answers = solutions(&puzzle, loops_for(&puzzle));
        proptest::prop_assume!(answers.len() < 150);
        let mut expected: Vec<_> = answers.iter().map(|answer| answer.inside_rows()).collect();
        let mut visited = checked_run(&puzzle);
        expected.sort();
        visited.sort();
        prop_assert_eq!(visited, expected);
    }
}

#[test]
fn visits_every_loop_of_a_blank_board() {
    let steps = Puzzle::blank(Grid::new(4, 4).unwrap()).steps(Strategy::Learning);
    assert_eq!(steps.filter(|step| step.kind == Kind::Solution).count(), all_loops(4, 4).len());
}

#[test]
fn finishes_each_loopy_20_by_20_within_300_000_steps() {
    let records = include_str!("../../../../../tests/data/loopy.jsonl").lines();
    let puzzles = records.map(|record| Puzzle::parse(record).unwrap());
    let puzzles: Vec<_> = puzzles.filter(|it| it.grid == Grid { rows: 20, cols: 20 }).collect();
    assert!(puzzles.len() >= 10);
    for puzzle in puzzles {
        let kinds: Vec<_> =
            puzzle.steps(Strategy::Learning).take(300_000).map(|it| it.kind).collect();
        assert!(kinds.len() < 300_000, "{:?}", puzzle.clue_rows());
        assert_eq!(kinds.iter().filter(|&&kind| kind == Kind::Solution).count(), 1);
    }
}

#[test]
fn a_board_past_the_limit_is_refused_by_name() {
    let wide = |cols| Grid::new(3, cols).unwrap();
    assert_eq!(Strategy::Learning.check_shape(&wide(64)), Ok(()));
    assert_eq!(Strategy::Human.check_shape(&wide(65)), Ok(()));
    assert!(Strategy::Learning.check_shape(&wide(65)).unwrap_err().to_string().contains("64×64"));
}
