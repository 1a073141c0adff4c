//! Checks any strategy's steps against the brute-force oracle.

use super::{Strategy, reason::Reason};
use crate::{
    Kind, Mark, Place, Step,
    oracle::{Loop, all_loops},
    rng::Rng,
    slitherlink::{Puzzle, Solution, grid::Grid, puzzle::Clue},
    step::{Explain, Solver},
};

pub(crate) fn mark_in(solution: Loop, edge: Place) -> Mark {
    let is_line = match edge {
        Place::Horizontal(row, col) => solution.horizontal(row.into(), col.into()),
        Place::Vertical(row, col) => solution.vertical(row.into(), col.into()),
        Place::Cell(..) => panic!("{edge:?} is no edge"),
    };
    if is_line { Mark::Line } else { Mark::Cross }
}

/// Whether a loop agrees with the puzzle's clue or mark at a place, which must have one.
fn fits(candidate: Loop, puzzle: &Puzzle, place: Place) -> bool {
    if let Place::Cell(row, col) = place {
        let clue = puzzle.required_lines(puzzle.grid.cell_at(place).unwrap());
        return clue.expect("a premise has a clue")
            == candidate.lines_round(row.into(), col.into());
    }
    let mark = puzzle.edges[puzzle.grid.edge_at(place).unwrap()];
    assert_ne!(mark, Mark::Unknown, "a premise is decided");
    mark == mark_in(candidate, place)
}

pub(crate) fn solutions(puzzle: &Puzzle, loops: &[Loop]) -> Vec<Loop> {
    let grid = puzzle.grid;
    let clues = grid.cells().filter(|&cell| puzzle.required_lines(cell).is_some());
    let marks = grid.edges().filter(|&edge| puzzle.edges[edge] != Mark::Unknown);
    let given: Vec<_> =
        clues.map(|cell| grid.cell_place(cell)).chain(marks.map(|e| grid.edge_place(e))).collect();
    loops.iter().copied().filter(|&each| given.iter().all(|&at| fits(each, puzzle, at))).collect()
}

/// Some clues and marks of one of the loops. One board in four also gets a few that are random.
pub(crate) fn random_puzzle(loops: &[Loop], rng: &mut Rng) -> Puzzle {
    let planted = loops[rng.below(loops.len())];
    let mut puzzle = Puzzle::drawn(&planted.clue_rows().join("/"));
    let (clue_share, mark_share) = (2 + rng.below(7), rng.below(4));
    for clue in &mut puzzle.clues {
        if rng.below(10) >= clue_share {
            *clue = [Clue::Blank, Clue::Hidden][rng.below(2)];
        }
    }
    for edge in puzzle.grid.edges().filter(|_| rng.below(10) < mark_share) {
        puzzle.edges[edge] = mark_in(planted, puzzle.grid.edge_place(edge));
    }
    if rng.below(4) == 0 {
        puzzle.clues[rng.below(puzzle.grid.cell_count())] = Clue::Count(rng.below(5) as u8);
        for _ in 0..rng.below(4) {
            let edge = rng.below(puzzle.edges.len());
            puzzle.edges[edge] = [Mark::Line, Mark::Cross][rng.below(2)];
        }
    }
    puzzle
}

/// The premises alone, on a blank board, force a deduction's changes and leave a conflict no loop.
pub(crate) fn assert_follows(board: &Puzzle, step: &Step<Reason>, loops: &[Loop]) {
    if !matches!(step.kind, Kind::Deduce | Kind::Conflict) {
        return;
    }
    assert_eq!(step.changes.is_empty(), step.kind == Kind::Conflict, "{step:?}");
    for &each in loops.iter().filter(|&&each| step.premises.iter().all(|&p| fits(each, board, p))) {
        let agrees = step.changes.iter().all(|change| mark_in(each, change.at) == change.to);
        assert!(step.kind == Kind::Deduce && agrees, "{board:?}\n{step:?}\n{each:?}");
    }
}

pub(crate) fn apply(board: &mut Puzzle, step: &Step<Reason>) {
    for change in &step.changes {
        let mark = &mut board.edges[board.grid.edge_at(change.at).unwrap()];
        assert_eq!(std::mem::replace(mark, change.to), change.from, "{step:?}");
    }
}

/// Follows a whole trace, checks each step, and gives the solutions that it visits, sorted.
fn replay(puzzle: &Puzzle, strategy: Strategy, loops: &[Loop]) -> Vec<Vec<String>> {
    let (mut board, mut depth, mut found) = (puzzle.clone(), 0, Vec::new());
    for (number, step) in puzzle.steps(strategy).enumerate() {
        if number < 150 {
            assert_follows(&board, &step, loops);
            assert!(!step.text().contains('{') && step.reason.code_line() < 9);
        }
        apply(&mut board, &step);
        depth = depth + u32::from(step.kind == Kind::Guess) - u32::from(step.kind == Kind::Retract);
        assert_eq!(step.depth, depth);
        if step.kind == Kind::Solution {
            assert!(board.is_solved() && !board.edges.contains(&Mark::Unknown));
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
    let mut rng = Rng::new(1);
    for (rows, cols) in [(1, 1), (1, 4), (3, 1), (2, 2), (2, 5), (3, 3), (4, 3), (3, 5), (4, 4)] {
        let loops = all_loops(rows, cols);
        for _ in 0..150 {
            let puzzle = random_puzzle(&loops, &mut rng);
            let mut expected: Vec<_> =
                solutions(&puzzle, &loops).into_iter().map(Loop::inside_rows).collect();
            expected.sort();
            for strategy in [Strategy::Textbook, Strategy::Human] {
                assert_eq!(replay(&puzzle, strategy, &loops), expected, "{puzzle:?}");
            }
        }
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
            assert_eq!(puzzle.steps(strategy).starting_marks()[3..], puzzle.edges);
            let last = puzzle.steps(strategy).last().unwrap();
            assert_eq!((last.kind, last.reason()), (Kind::Conflict, reason));
        }
    }
}
