//! Checks any strategy's steps against the brute-force oracle.

use crate::{
    Kind, Mark,
    base::{solver::Solver, step::Explain},
    slitherlink::{
        Layer, Puzzle, Solution, Steps, Strategy, check::is_solved, geometry::grid::Grid,
    },
    testkit::{
        boards::{apply, assert_follows, solutions},
        oracle::{Loop, all_loops},
        puzzles::{as_played, for_all, loops_for, part_solved, small_puzzles},
        seeded,
    },
};

/// Follows a whole trace, checks each step, and gives the solutions that it visits, sorted.
fn replay(puzzle: &Puzzle, strategy: Strategy, steps: Steps, loops: &[Loop]) -> Vec<Vec<String>> {
    let (mut board, mut depth, mut found) = (puzzle.clone(), 0, Vec::new());
    for (number, step) in steps.enumerate() {
        if number < 150 {
            assert_follows(&board, &step, loops);
            assert!(!step.text().contains('{'));
            let listing = format!("{strategy:?}").to_lowercase();
            let line = format!("code.slitherlink.{listing}.{}", step.reason.code_line());
            assert_ne!(message!(line.clone()).to_string(), line);
        }
        apply(&mut board, &step);
        depth = depth + u32::from(step.kind == Kind::Guess) - u32::from(step.kind == Kind::Retract);
        assert_eq!(step.depth, depth);
        if step.kind == Kind::Solution {
            assert!(is_solved(&board) && !board.edges.contains(&Mark::Unknown));
            let solution = Solution::from_lines(board.grid, |edge| board.edges[edge] == Mark::Line);
            found.push(solution.inside_rows());
        }
    }
    assert_eq!(depth, 0);
    found.sort();
    found
}

#[test]
fn each_strategy_visits_exactly_the_oracles_solutions() {
    for (rows, cols) in [(1, 1), (1, 4), (3, 1), (2, 2), (2, 5), (3, 3), (4, 3), (3, 5), (4, 4)] {
        let loops = all_loops(rows, cols);
        for_all(150, part_solved(&loops, as_played()), |puzzle| {
            let mut expected: Vec<_> =
                solutions(&puzzle, &loops).into_iter().map(Loop::inside_rows).collect();
            expected.sort();
            for strategy in [Strategy::Textbook, Strategy::Human] {
                assert_eq!(
                    replay(&puzzle, strategy, puzzle.steps(strategy), &loops),
                    expected,
                    "{puzzle:?}"
                );
            }
        });
    }
}

#[test]
fn blank_boards_have_the_known_numbers_of_loops() {
    let known = [(1, 1, 1), (1, 5, 15), (2, 2, 13), (2, 3, 40), (3, 3, 213), (3, 4, 1049)];
    for (rows, cols, loops) in known.into_iter().chain([(4, 4, 9349), (5, 5, 1_222_363)]) {
        let steps = Puzzle::blank(Grid::new(rows, cols).unwrap()).steps(Strategy::Textbook);
        assert_eq!(steps.filter(|step| step.kind == Kind::Solution).count(), loops);
    }
}

#[test]
fn the_textbook_guesses_a_line_at_the_first_unknown_edge_and_then_a_cross() {
    let puzzle = Puzzle::drawn("..../.2../....");
    let (mut board, mut tried) = (puzzle.clone(), 0);
    for step in puzzle.steps(Strategy::Textbook) {
        if step.kind == Kind::Guess {
            let first = board.grid.edges().find(|&edge| board.edges[edge] == Mark::Unknown);
            assert_eq!(board.grid.edge_at(step.changes[0].at), first);
            tried += if step.changes[0].to == Mark::Line { 1 } else { -1 };
            assert!(tried >= 0);
        }
        apply(&mut board, &step);
    }
    assert_eq!(tried, 0);
}

#[test]
fn given_lines_that_branch_or_make_two_loops_are_a_conflict() {
    for (cells, reason) in [([0, 1], "branch"), ([0, 2], "wrong-loop")] {
        let mut puzzle = Puzzle::drawn("...");
        for edge in cells.into_iter().flat_map(|col| puzzle.grid.sides(puzzle.grid.cell(0, col))) {
            puzzle.edges[edge] = Mark::Line;
        }
        for strategy in [Strategy::Textbook, Strategy::Human] {
            assert_eq!(puzzle.steps(strategy).0.starting_marks()[3..], puzzle.edges);
            let last = puzzle.steps(strategy).last().unwrap();
            assert_eq!((last.kind, last.reason()), (Kind::Conflict, reason));
        }
    }
}

#[test]
fn a_layer_that_is_off_deduces_nothing_and_loses_no_solution() {
    let layers = [(Layer::Clues, "clue-"), (Layer::Vertices, "vertex-"), (Layer::Loops, "early-")];
    proptest::proptest!(seeded::config(200), |(puzzle in small_puzzles(), set in 1..8)| {
        let off = || (0..3).filter(|bit| set >> bit & 1 == 1).map(|bit| layers[bit]);
        let steps = puzzle.textbook_steps(&off().map(|(layer, _)| layer).collect::<Vec<_>>());
        for step in steps.clone().filter(|step| step.kind == Kind::Deduce) {
            assert!(off().all(|(_, prefix)| !step.reason().starts_with(prefix)));
        }
        let loops = loops_for(&puzzle);
        let mut expected: Vec<_> =
            solutions(&puzzle, loops).into_iter().map(Loop::inside_rows).collect();
        expected.sort();
        assert_eq!(replay(&puzzle, Strategy::Textbook, steps, loops), expected);
    });
}
