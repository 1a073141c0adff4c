//! The watched strategies, a player's board and a setter's doubts, against the oracle.

use std::{collections::BTreeSet, task::Poll};

use proptest::prelude::*;

use super::{
    Puzzle, Strategy,
    testkit::{apply, oracle, patterned, random_board, random_position},
    workbench::DoubtJob,
};
use crate::{
    Kind, Mark, Place,
    base::{
        job::Job,
        lab::{Inspect, Steer},
        solver::Solver,
        step::Explain,
    },
    game::BoardFlag,
    genre::Genre,
    testkit::seeded,
};

/// Replays a whole run, in which a person takes the last choice on offer if `is_steered`.
fn solutions_of(
    puzzle: &Puzzle,
    (name, strategy): (&str, Strategy),
    is_steered: bool,
) -> Vec<Vec<usize>> {
    let (mut solver, mut board) = (puzzle.running(strategy), puzzle.clone());
    let (mut found, mut depth) = (Vec::new(), 0);
    for count in 0.. {
        let poll = if is_steered {
            solver.poll_steered(&mut |all| all.last().copied())
        } else {
            solver.poll()
        };
        let Poll::Ready(step) = poll else { continue };
        let Some(step) = step else { break };
        apply(&mut board, &step.changes);
        depth = depth + u32::from(step.kind == Kind::Guess) - u32::from(step.kind == Kind::Retract);
        assert_eq!(step.depth, depth);
        found.extend((step.kind == Kind::Solution).then(|| board.marked(Mark::Star).collect()));
        if count < 200 {
            // A missing sentence or argument panics here.
            assert!(
                !step.text().is_empty()
                    && step.outline().iter().all(|card| !card.text().is_empty())
            );
            message!(format!("code.stars.{name}.{}", step.reason.code_line())).to_string();
            assert_eq!(solver.stack(&step).calls.last().unwrap().line, step.reason.code_line());
        }
    }
    assert_eq!(depth, 0);
    found.sort();
    found
}

proptest! {
    #![proptest_config(seeded::config(60))]

    #[test]
    fn every_strategy_visits_each_solution_once(seed: u64, is_steered: bool) {
        let puzzle = random_position(seed);
        let all = if puzzle.side < 9 { oracle(&puzzle, 30) } else { return Ok(()) };
        for &strategy in Strategy::NAMED.iter().filter(|_| all.len() < 30) {
            prop_assert_eq!(&solutions_of(&puzzle, strategy, is_steered), &all);
        }
    }

    #[test]
    fn doubts_are_the_oracles_and_a_change_helps(seed: u64) {
        let mut puzzle = random_board(seed);
        let all = if puzzle.side < 9 { oracle(&puzzle, 200) } else { return Ok(()) };
        let doubts = DoubtJob::new(&puzzle).finish();
        let uses = |cell: &usize| all.iter().filter(|solution| solution.contains(cell)).count();
        let doubted = puzzle.cells().filter(|cell| (1..all.len()).contains(&uses(cell)));
        if all.len() < 200 {
            prop_assert_eq!(doubts.cells, Vec::from_iter(doubted.map(|cell| puzzle.place(cell))));
            let was_connected = puzzle.is_connected();
            for &(place, region) in &doubts.changes {
                puzzle.swap_given(puzzle.cell_of(place).unwrap(), region);
            }
            let left = oracle(&puzzle, 200).len();
            prop_assert!(doubts.changes.is_empty() || left > 0 && (all.is_empty() || left < all.len()));
            prop_assert!(puzzle.is_connected() || !was_connected);
        }
    }
}

#[test]
fn changes_lead_from_stripes_to_a_unique_puzzle() {
    for (side, stars) in [(6, 1), (8, 1), (9, 2)] {
        let mut puzzle = patterned(side, stars, |row, _| row);
        for _ in 0..40 {
            for (place, region) in DoubtJob::new(&puzzle).finish().changes {
                puzzle.swap_given(puzzle.cell_of(place).unwrap(), region);
            }
        }
        assert_eq!(oracle(&puzzle, 2).len(), 1, "{:?}", puzzle.region_rows());
    }
}

#[test]
fn clashes_show_at_once_and_crosses_fill_in() {
    let mut puzzle = Puzzle::drawn(1, "AABBB/AABBC/DABCC/DDECC/DEEEC");
    puzzle.marks[0] = Mark::Star;
    let crossed: Vec<_> = puzzle.with_obvious_crosses().marked(Mark::Cross).collect();
    assert_eq!(crossed, [1, 2, 3, 4, 5, 6, 10, 11, 15, 20]);
    assert!(puzzle.review(true).complaint.is_none());

    puzzle.marks[3] = Mark::Star;
    let review = puzzle.review(true);
    assert_eq!(review.clashes, [(Place::Cell(0, 0), Place::Cell(0, 3))]);
    assert_eq!(
        BTreeSet::from_iter(review.flags),
        (0..5).map(|cell| (cell, BoardFlag::Wrong as u32)).collect()
    );
    assert_eq!(
        review.complaint.unwrap().to_string(),
        "There are 2 stars in row 1, which must hold 1."
    );
}

/// Saved games and share links hold these.
#[test]
fn positions_keep_their_form() {
    let position = "1/BBAA-BBAA-B_DD-DDDD/17";
    let draft = Puzzle::from_position(position).unwrap();
    assert_eq!((draft.marks[0], draft.marks[1]), (Mark::Star, Mark::Cross));
    assert_eq!(draft.position(), position);
    assert!(Puzzle::from_route(&draft.route()).unwrap_err().to_string().contains("3 regions"));
}
