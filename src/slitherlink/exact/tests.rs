use serde_json::Value;

use crate::{
    Mark, Place,
    oracle::{Loop, all_loops},
    rng::Rng,
    slitherlink::{Puzzle, Verdict},
};

/// Solves, and checks that the loops are sound and differ.
fn checked_verdict(puzzle: &Puzzle) -> Verdict {
    let verdict = puzzle.solve();
    let [first, second] = verdict.solutions();
    assert!(first.iter().chain(&second).all(|solution| puzzle.accepts(solution)), "{puzzle:?}");
    assert!(first.is_none() || first != second);
    verdict
}

fn count(verdict: &Verdict) -> usize {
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
    check_records(include_str!("../../../tests/data/loopy.jsonl"), 142);
}

#[test]
fn decides_the_nasty_set() {
    check_records(include_str!("../../../tests/data/nasty.jsonl"), 25);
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

/// The clues of a random loop, with some removed and now and then one changed.
pub(crate) fn random_draft(loops: &[Loop], rng: &mut Rng) -> Puzzle {
    let full = loops[rng.below(loops.len())].clue_rows();
    let (kept, changed) = (rng.below(11), rng.below(2));
    let mut redraw = |clue| match (rng.below(10) < kept, rng.below(10) < changed) {
        (false, _) => '.',
        (true, true) => char::from(b'0' + rng.below(5) as u8),
        (true, false) => clue,
    };
    let rows: Vec<String> = full.iter().map(|row| row.chars().map(&mut redraw).collect()).collect();
    Puzzle::drawn(&rows.join("/"))
}

pub(crate) fn add_random_marks(puzzle: &mut Puzzle, rng: &mut Rng) {
    for _ in 0..rng.below(6) {
        let edge = rng.below(puzzle.edges.len());
        puzzle.edges[edge] = [Mark::Line, Mark::Cross][rng.below(2)];
    }
}

pub(crate) const SMALL_SIZES: [(usize, usize); 7] =
    [(1, 1), (1, 6), (2, 2), (7, 2), (3, 4), (5, 3), (4, 4)];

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

#[test]
fn agrees_with_the_oracle_in_every_orientation() {
    let (mut rng, mut tally) = (Rng::new(1), [0; 3]);
    for (rows, cols) in SMALL_SIZES {
        let loops = all_loops(rows, cols);
        for _ in 0..400 {
            let puzzle = random_draft(&loops, &mut rng);
            let expected = fitting(&loops, &puzzle).len().min(2);
            tally[expected] += 1;
            for image in images(&puzzle) {
                assert_eq!(count(&checked_verdict(&image)), expected, "{:?}", image.clue_rows());
            }
        }
    }
    assert!(tally.iter().all(|&cases| cases > 300), "{tally:?}");
}

#[test]
fn agrees_with_the_oracle_given_marks() {
    let mut rng = Rng::new(2);
    for (rows, cols) in SMALL_SIZES {
        let loops = all_loops(rows, cols);
        for _ in 0..400 {
            let mut puzzle = random_draft(&loops, &mut rng);
            add_random_marks(&mut puzzle, &mut rng);
            let expected = fitting(&loops, &puzzle).len().min(2);
            assert_eq!(count(&checked_verdict(&puzzle)), expected, "{puzzle:?}");
        }
    }
}
