pub(crate) mod methods;

use std::cell::RefCell;

use proptest::{prop_assert_eq, proptest, test_runner::TestRunner};
use serde_json::Value;

use super::{LoopSearch, Outcome, SolveJob, cuts::CutFinder};
use crate::{
    Mark, Place, Verdict,
    base::{job::Job, rng::Rng},
    slitherlink::{
        Puzzle, Solution,
        check::accepts,
        formats::read_any,
        geometry::{grid::Grid, shape::Shape},
        puzzle::{Clue, on_either_shape},
    },
    testkit::{
        oracle::Loop,
        puzzles::{loops_for, small_puzzles},
        seeded,
    },
};

/// Solves, and checks that the loops are sound and differ.
fn checked_verdict(puzzle: &Puzzle) -> Verdict<Solution> {
    let verdict = SolveJob::new(puzzle).finish();
    let [first, second] = verdict.solutions();
    assert!(first.iter().chain(&second).all(|solution| accepts(puzzle, solution)), "{puzzle:?}");
    assert!(first.is_none() || first != second);
    verdict
}

fn count(verdict: &Verdict<Solution>) -> usize {
    verdict.solutions().iter().flatten().count()
}

fn check_records(records: &str, expected: usize) {
    assert_eq!(records.lines().count(), expected);
    for line in records.lines() {
        let record: Value = serde_json::from_str(line).unwrap();
        let rows = |key| serde_json::from_value::<Vec<String>>(record[key].clone());
        let verdict = checked_verdict(&Puzzle::drawn(&rows("clues").unwrap().join("/")));
        assert_eq!(record["solutions"], count(&verdict), "{}", record["id"]);
        if let (Verdict::Unique(solution), Ok(inside)) = (verdict, rows("inside")) {
            assert_eq!(solution.inside_rows(), inside, "{}", record["id"]);
        }
    }
}

#[test]
fn solves_the_loopy_set() {
    check_records(include_str!("../../../../../tests/data/loopy.jsonl"), 142);
}

#[test]
fn decides_the_nasty_set() {
    check_records(include_str!("../../../../../tests/data/nasty.jsonl"), 25);
}

#[test]
fn solves_the_published_set() {
    use std::io::Write;
    let path = "../shared/slitherlink/published/janko.jsonl";
    match std::fs::read_to_string(path) {
        Ok(records) => check_records(&records, 1176),
        // Unlike `eprintln!`, this is shown even when the test passes.
        Err(_) => {
            writeln!(std::io::stderr(), "could not check the published set: no {path}").unwrap()
        }
    }
}

/// Whether the edge is a line, or the cell is inside.
pub(crate) fn holds(answer: Loop, place: Place) -> bool {
    match place {
        Place::Horizontal(row, col) => answer.horizontal(row.into(), col.into()),
        Place::Vertical(row, col) => answer.vertical(row.into(), col.into()),
        Place::Cell(row, col) => answer.is_inside(row.into(), col.into()),
        _ => unreachable!("the board is square"),
    }
}

/// The oracle's solutions of a puzzle, out of all the loops of its size.
pub(crate) fn fitting(loops: &[Loop], puzzle: &Puzzle) -> Vec<Loop> {
    let (clues, grid) = (puzzle.clue_rows(), puzzle.grid);
    let marked: Vec<_> = grid.edges().filter(|&edge| puzzle.edges[edge] != Mark::Unknown).collect();
    let agrees =
        |answer, edge| holds(answer, grid.edge_place(edge)) == (puzzle.edges[edge] == Mark::Line);
    let fits =
        |&answer: &Loop| marked.iter().all(|&edge| agrees(answer, edge)) && answer.meets(&clues);
    loops.iter().copied().filter(fits).collect()
}

/// The four rotations of a puzzle's clues, and their mirror images.
fn images(puzzle: &Puzzle) -> Vec<Puzzle> {
    let mut rows = puzzle.clue_rows();
    let mut next = |turn| {
        if turn % 2 == 0 {
            rows.reverse();
        } else {
            let column = |col| rows.iter().map(|row| char::from(row.as_bytes()[col])).collect();
            rows = (0..rows[0].len()).map(column).collect();
        }
        Puzzle::drawn(&rows.join("/"))
    };
    (0..8).map(&mut next).collect()
}

fn expected_count(draft: &Puzzle) -> usize {
    fitting(loops_for(draft), draft).len().min(2)
}

#[test]
fn agrees_with_the_oracle_in_every_orientation() {
    let tally = RefCell::new([0; 3]);
    let outcome = TestRunner::new(seeded::config(2800)).run(&small_puzzles(), |draft| {
        let draft = draft.clues_only();
        let expected = expected_count(&draft);
        tally.borrow_mut()[expected] += 1;
        for image in images(&draft) {
            prop_assert_eq!(count(&checked_verdict(&image)), expected, "{:?}", image.clue_rows());
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(tally.borrow().iter().all(|&cases| cases > 200), "{tally:?}");
}

proptest! {
    #![proptest_config(seeded::config(2800))]

    #[test]
    fn agrees_with_the_oracle_given_marks(draft in small_puzzles()) {
        prop_assert_eq!(count(&checked_verdict(&draft)), expected_count(&draft));
    }

    /// Small boards are solved before a look for cuts is due, so here one is due at every guess.
    #[test]
    fn cuts_agree_with_the_oracle(draft in small_puzzles()) {
        let mut job = SolveJob::new(&draft);
        job.search.leader.theory.rules.cuts = CutFinder::eager();
        prop_assert_eq!(count(&job.finish()), expected_count(&draft));
    }
}

/// Fails if the solver needs more slices of work than this. Slices do not depend on the machine.
fn verdict_within<G: Shape>(slices: usize, puzzle: &Puzzle<G>) -> Verdict<Solution<G>> {
    let mut solving = SolveJob::new(puzzle);
    let verdict = (0..slices).find_map(|_| solving.advance());
    verdict.unwrap_or_else(|| panic!("undecided: {puzzle:?}"))
}

/// A 3 stands on each side of a wall of 0s. A gap of three cells lets two lines through, and a gap
/// of two cells only one.
#[test]
fn a_loop_must_pass_a_wall_twice() {
    let grid = Grid::new(40, 37).unwrap();
    let straight = (0..40).map(|row| (row, 18)).collect();
    let crooked = (0..40).map(|row: usize| (row, 16 + (row % 20).abs_diff(10).min(4))).collect();
    // This one is far from the rim, so nothing says which of its cells are inside.
    let ring = (0..14).flat_map(|at| [(13 + at, 3), (27, 3 + at), (27 - at, 17), (13, 17 - at)]);
    let mut ring: Vec<_> = ring.collect();
    ring.sort_unstable_by_key(|&(row, col)| (col, row));
    for (wall, gaps) in [(straight, [3, 30]), (crooked, [2, 22]), (ring, [3, 9])] {
        let wall: Vec<(usize, usize)> = wall;
        for (open, solutions) in [(0, 0), (1, 0), (2, 2)] {
            let mut puzzle = Puzzle::blank(grid);
            for (index, &(row, col)) in wall.iter().enumerate() {
                if !gaps[..open].iter().any(|&gap| (gap..gap + 3).contains(&index)) {
                    puzzle.clues[grid.cell(row, col)] = Clue::Count(0);
                }
            }
            puzzle.clues[grid.cell(20, 9)] = Clue::Count(3);
            puzzle.clues[grid.cell(11, 30)] = Clue::Count(3);
            let wide = verdict_within(30, &puzzle);
            assert_eq!(count(&wide), if open == 0 { 0 } else { 2 });
            for &gap in &gaps[..open] {
                puzzle.clues[grid.cell(wall[gap].0, wall[gap].1)] = Clue::Count(0);
            }
            assert_eq!(count(&verdict_within(30, &puzzle)), solutions);
        }
    }
}

#[test]
fn every_draft_on_the_way_to_a_puzzle_is_decided_promptly() {
    let records = include_str!("../../../../../tests/data/loopy.jsonl").lines();
    for record in records.filter(|record| record.contains("\"loopy-20h-")).take(3) {
        let finished = Puzzle::parse(record).unwrap();
        let mut cells: Vec<_> = finished.grid.cells().collect();
        for _ in 0..2 {
            let mut draft = Puzzle::blank(finished.grid);
            for &cell in &cells {
                draft.clues[cell] = finished.clues[cell];
                let verdict = verdict_within(50, &draft);
                assert!(count(&verdict) > 0);
                assert!(verdict.solutions().iter().flatten().all(|found| accepts(&draft, found)));
            }
            Rng::new(5).shuffle(&mut cells);
        }
    }
}

#[test]
fn the_work_on_a_blank_board_is_linear() {
    let slices = |side| {
        let mut solving = SolveJob::new(&Puzzle::blank(Grid::new(side, side).unwrap()));
        (1..).find(|_| solving.advance().is_some()).unwrap()
    };
    assert!(slices(256) <= 5 * slices(128));
}

#[test]
fn regular_boards_are_decided_promptly() {
    for line in include_str!("../../../../../tests/data/regular.jsonl").lines() {
        let puzzle = Puzzle::parse(line).unwrap();
        let slices = if line.contains("inner-2") { 100 } else { 10 };
        assert_eq!(verdict_within(slices, &puzzle), Verdict::None);
    }
}

/// The octagons still take seconds, so they are left to the benchmark.
#[test]
fn regular_boards_on_any_tiling_are_decided_promptly() {
    let lines = include_str!("../../../../../tests/data/stalls.jsonl").lines();
    for line in lines.filter(|line| !line.contains("octagonal")) {
        let puzzle = read_any(line).unwrap().puzzle;
        assert!(
            on_either_shape!(puzzle, it => verdict_within(1000, &it) == Verdict::None),
            "{line}"
        );
    }
}

#[test]
fn how_the_fuel_is_sliced_changes_nothing() {
    let row = |at: usize| ["3.3.", "....", ".3.3", "...."][at % 4].repeat(4);
    let puzzle = Puzzle::drawn(&(0..21).map(row).collect::<Vec<_>>().join("/"));
    let found = [7, 1000, u64::MAX].map(|slice| {
        let mut search = LoopSearch::new(&puzzle);
        let outcome =
            std::iter::repeat_with(|| search.run(&mut { slice })).find(|it| *it != Outcome::Paused);
        (outcome, search.leader.conflicts())
    });
    assert!(found[0].1 > 250, "the other methods have had turns");
    assert!(found.iter().all(|each| *each == found[0]));
}
