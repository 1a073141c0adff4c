//! Hints from a player's marks, judged by the oracle.

use super::{
    hard_puzzles, nasty, solution_of,
    soundness::{forces, premises_alone},
};
use crate::{
    Kind, Mark,
    base::{job::Job, rng::Rng},
    slitherlink::{
        Puzzle,
        check::is_solved,
        human::{Grade, GradeJob, Hint, HintJob, Status},
    },
    testkit::{
        boards::{apply, mark_in, random_puzzle, solutions},
        oracle::all_loops,
    },
};

fn hint(puzzle: &Puzzle) -> Hint {
    let hint = HintJob::new(puzzle).finish();
    for message in [&hint.look, &hint.sentence, &hint.action] {
        assert!(!message.to_string().contains('{'));
    }
    assert_eq!(hint.changes.is_empty(), hint.status != Status::Move);
    hint
}

/// Takes hints until the puzzle is solved, and gives their reasons.
fn follow_hints(mut puzzle: Puzzle) -> Vec<&'static str> {
    let mut reasons = Vec::new();
    loop {
        let hint = hint(&puzzle);
        if hint.status == Status::Solved {
            assert!(is_solved(&puzzle));
            return reasons;
        }
        assert!(forces(&premises_alone(&puzzle, &hint.premises), &hint.changes), "{hint:?}");
        let before = puzzle.clone();
        hint.chain.iter().for_each(|step| apply(&mut puzzle, step));
        assert_eq!(puzzle, before);
        assert!(hint.chain.first().is_none_or(|step| step.kind == Kind::Guess));
        for change in &hint.changes {
            let mark = &mut puzzle.edges[puzzle.grid.edge_at(change.at).unwrap()];
            assert_eq!(std::mem::replace(mark, change.to), Mark::Unknown);
        }
        reasons.push(hint.reason.unwrap());
    }
}

#[test]
fn the_status_and_the_mistakes_are_the_oracles() {
    let (mut rng, loops, mut seen) = (Rng::new(5), all_loops(3, 4), Vec::new());
    for _ in 0..1500 {
        let mut puzzle = random_puzzle(&loops, &mut rng);
        let (grid, found) = (puzzle.grid, solutions(&puzzle.without_marks(), &loops));
        if found.len() == 1 && rng.below(10) == 0 {
            puzzle.edges =
                grid.edges().map(|edge| mark_in(found[0], grid.edge_place(edge))).collect();
        }
        let hint = hint(&puzzle);
        let expected = match found[..] {
            [] => Status::Impossible,
            [only] => {
                let right = |edge| mark_in(only, grid.edge_place(edge));
                let wrong =
                    grid.edges().filter(|&e| ![Mark::Unknown, right(e)].contains(&puzzle.edges[e]));
                let wrong: Vec<_> = wrong.map(|edge| grid.edge_place(edge)).collect();
                assert_eq!(hint.mistakes, wrong);
                assert!(hint.changes.iter().all(|change| mark_in(only, change.at) == change.to));
                let is_done =
                    grid.edges().all(|e| right(e) != Mark::Line || puzzle.edges[e] == Mark::Line);
                match (wrong.is_empty(), is_done) {
                    (false, _) => Status::Mistake,
                    (_, true) => Status::Solved,
                    _ => Status::Move,
                }
            }
            _ => Status::Ambiguous,
        };
        assert_eq!(hint.status, expected, "{puzzle:?}");
        seen.push(expected);
    }
    let all =
        [Status::Move, Status::Mistake, Status::Solved, Status::Ambiguous, Status::Impossible];
    assert!(all.iter().all(|status| seen.contains(status)));
}

#[test]
fn hints_alone_finish_a_puzzle_from_any_right_marks() {
    let (mut rng, mut reasons) = (Rng::new(6), Vec::new());
    for (mut puzzle, share) in hard_puzzles(9).zip([0, 1, 5].into_iter().cycle()) {
        for (mark, right) in solution_of(&puzzle).edges().into_iter().zip(&mut puzzle.edges) {
            if rng.below(10) < share {
                *right = mark;
            }
        }
        reasons.extend(follow_hints(puzzle));
    }
    assert!(reasons.contains(&"what-if"));
}

#[test]
fn a_move_that_only_search_finds_is_still_given() {
    let puzzle = Puzzle::drawn(
        "111..1.21/.2..2..../21.22.2../..2.2122./2......../.....2221/1111111.1/1.....2.1/..1..2...",
    );
    let report = GradeJob::of_unique(&puzzle).finish();
    assert_eq!((report.grade, report.searched), (Some(Grade::Expert), true));
    assert!(follow_hints(puzzle).contains(&"search"));
}

#[test]
fn awkward_boards_get_the_right_kind_of_hint() {
    for (puzzle, solutions) in nasty() {
        let expected = [Status::Impossible, Status::Move, Status::Ambiguous][solutions as usize];
        assert_eq!(hint(&puzzle).status, expected, "{:?}", puzzle.clue_rows());
    }
}
