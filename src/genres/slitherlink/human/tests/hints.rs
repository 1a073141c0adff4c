//! Hints from a player's marks, judged by the oracle.

use proptest::{collection::vec, prelude::*, sample::select};

use super::{
    checks::{
        assert_nothing_is_skipped, assert_outlined, assert_proves, assert_told, forces,
        premises_alone,
    },
    hard_puzzles, nasty, solution_of,
};
use crate::{
    Mark, Place,
    base::job::Job,
    reasoning::{Goal, Grade, GradeJob, Hint, HintJob, Status, Technique},
    slitherlink::{Puzzle, check::is_solved, puzzle::Clue},
    testkit::{
        boards::{mark_in, solutions},
        oracle::all_loops,
        puzzles::{as_played, for_all, part_solved},
    },
};

const GOALS: &[Goal] = &[Goal::Move, Goal::Mark, Goal::Argument];

fn hint(puzzle: &Puzzle, goal: Goal) -> Hint {
    let hint = HintJob::new(puzzle, goal, None).finish();
    for message in [&hint.look, &hint.action] {
        assert!(!message.to_string().contains('{'));
    }
    assert_told(puzzle, &hint.sentence, &hint.beats, &hint.premises);
    let besides = assert_outlined(&hint.outline, &hint.beats, &hint.premises);
    assert!(forces(&premises_alone(puzzle, &hint.premises), &besides), "{hint:?}");
    assert_proves(&hint.beats, &hint.changes);
    assert_eq!(hint.changes.is_empty(), hint.status != Status::Move);
    if (goal, hint.status) == (Goal::Mark, Status::Move) {
        assert!(hint.changes.iter().any(|change| change.to == Mark::Line));
        for cross in hint.changes.iter().filter(|change| change.to == Mark::Cross) {
            let showing = hint.beats.iter().filter(|beat| beat.shows.contains(&cross.at));
            assert!(showing.count() > 1, "nothing uses {cross:?} in {hint:?}");
        }
    }
    hint
}

/// Takes hints until the puzzle is solved, and gives their reasons.
fn follow_hints(mut puzzle: Puzzle, goal: Goal) -> Vec<&'static str> {
    let mut reasons = Vec::new();
    loop {
        let hint = hint(&puzzle, goal);
        if hint.status == Status::Solved {
            assert!(is_solved(&puzzle));
            return reasons;
        }
        assert!(forces(&premises_alone(&puzzle, &hint.premises), &hint.changes), "{hint:?}");
        assert_nothing_is_skipped(&puzzle, &hint.beats);
        for change in &hint.changes {
            let mark = &mut puzzle.edges[puzzle.grid.edge_at(change.at).unwrap()];
            assert_eq!(std::mem::replace(mark, change.to), Mark::Unknown);
        }
        reasons.push(hint.reason.unwrap());
    }
}

#[test]
fn the_status_the_mistakes_and_the_move_are_the_oracles() {
    let (loops, mut seen) = (all_loops(3, 4), Vec::new());
    let slip = prop::option::weighted(0.1, 0..12_usize);
    let cases = (part_solved(&loops, as_played()), select(GOALS), prop::bool::weighted(0.1), slip);
    for_all(1500, cases, |(mut puzzle, goal, is_finished, slip)| {
        slip.into_iter().for_each(|cell| puzzle.clues[cell] = Clue::Count(3));
        let (grid, found) = (puzzle.grid, solutions(&puzzle.clues_only(), &loops));
        if found.len() == 1 && is_finished {
            puzzle.edges =
                grid.edges().map(|edge| mark_in(found[0], grid.edge_place(edge))).collect();
        }
        let hint = hint(&puzzle, goal);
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
    });
    let all =
        [Status::Move, Status::Mistake, Status::Solved, Status::Ambiguous, Status::Impossible];
    assert!(all.iter().all(|status| seen.contains(status)));
}

#[test]
fn hints_alone_finish_a_puzzle_from_any_right_marks() {
    let mut reasons = Vec::new();
    let starts = (select(hard_puzzles(9).collect::<Vec<_>>()), select(&[0, 1, 5][..]));
    for_all(16, (starts, vec(0..10, 220)), |((mut puzzle, share), dice)| {
        let right = solution_of(&puzzle).edges().into_iter().zip(dice);
        for (mark, (right, die)) in puzzle.edges.iter_mut().zip(right) {
            *mark = if die + share >= 10 { right } else { Mark::Unknown };
        }
        for &goal in GOALS {
            reasons.extend(follow_hints(puzzle.clone(), goal).into_iter().map(|it| (goal, it)));
        }
    });
    assert!(GOALS.iter().all(|&goal| reasons.contains(&(goal, "what-if"))));
    let expert = Technique::named("what-if").unwrap().example();
    assert!(GOALS.iter().all(|&goal| follow_hints(expert.clone(), goal).contains(&"what-if")));
}

#[test]
fn a_hard_argument_comes_alone_and_an_easier_hint_is_whole() {
    let (mut cut, mut lightened) = (0, 0);
    for mut puzzle in hard_puzzles(12) {
        while let whole @ Hint { status: Status::Move, .. } = hint(&puzzle, Goal::Mark) {
            let one = hint(&puzzle, Goal::Argument);
            let technique = Technique::named(whole.reason.unwrap());
            let is_several = |hint: &Hint| hint.sentence.key == "hint.several";
            if technique.is_some_and(|it| it.tier < Grade::Hard) {
                assert_eq!(one, whole);
            } else if one != whole {
                assert!(one.changes.iter().all(|change| change.to == Mark::Cross));
                *if is_several(&whole) { &mut cut } else { &mut lightened } += 1;
            }
            assert!(!is_several(&one) || technique.is_some_and(|it| it.tier < Grade::Hard));
            for change in &whole.changes {
                puzzle.edges[puzzle.grid.edge_at(change.at).unwrap()] = change.to;
            }
        }
    }
    assert!(cut > 2 && lightened > 2, "{cut} and {lightened}");
}

#[test]
fn a_move_that_only_search_finds_is_still_given() {
    let puzzle = Puzzle::drawn(
        "111..1.21/.2..2..../21.22.2../..2.2122./2......../.....2221/1111111.1/1.....2.1/..1..2...",
    );
    let report = GradeJob::of_unique(&puzzle).finish();
    assert_eq!((report.grade, report.searched), (Some(Grade::Expert), true));
    for &goal in GOALS {
        assert!(follow_hints(puzzle.clone(), goal).contains(&"search"));
    }
}

#[test]
fn awkward_boards_get_the_right_kind_of_hint() {
    for (puzzle, solutions) in nasty() {
        let expected = [Status::Impossible, Status::Move, Status::Ambiguous][solutions as usize];
        for &goal in GOALS {
            assert_eq!(hint(&puzzle, goal).status, expected, "{:?}", puzzle.clue_rows());
        }
    }
}

#[test]
fn wrong_shading_is_a_mistake_and_right_shading_is_not() {
    let mut puzzle = Puzzle::drawn("0110/1331/0110");
    (puzzle.shades[0], puzzle.shades[5]) = (Mark::Outside, Mark::Inside);
    assert_eq!(hint(&puzzle, Goal::Move).status, Status::Move);
    (puzzle.shades[1], puzzle.shades[6]) = (Mark::Inside, Mark::Outside);
    assert_eq!(hint(&puzzle, Goal::Move).mistakes, [Place::Cell(0, 1), Place::Cell(1, 2)]);
}

#[test]
fn a_hint_is_the_shorter_argument_and_then_the_nearer() {
    // The 3s touch the last move, but each 0 takes one beat.
    let puzzle = Puzzle::drawn("0110/1331/0110");
    for corner in [Place::Cell(0, 0), Place::Cell(2, 3)] {
        let hint = HintJob::new(&puzzle, Goal::Move, Some(corner)).finish();
        assert_eq!((hint.premises, hint.beats.len()), (vec![corner], 1));
    }
    let hint = HintJob::new(&puzzle, Goal::Move, Some(Place::Vertical(1, 2))).finish();
    assert_eq!(hint.reason, Some("clue-full"));
}

#[test]
fn a_line_hint_spends_no_beat_on_the_crosses_round_a_zero() {
    let hint = hint(&Puzzle::drawn("...3/30../.33."), Goal::Mark);
    assert_eq!((hint.reason, hint.beats.len()), (Some("clue-needs-all"), 1));
    assert!(hint.premises.contains(&Place::Cell(1, 1)));
    assert!(hint.changes.iter().all(|change| change.to == Mark::Line));
}
