use std::collections::BTreeSet;

use super::*;
use crate::{
    Beat, Card, Kind, Mark, Place,
    base::{job::Job, rng::Rng, spot::Spot},
    genre::{Genre, Graded, Request},
    reasoning::{Deducer as _, Deducible, Exercise, Goal, Grade, Status},
    stars::{
        Puzzle, Strategy,
        testkit::{apply, oracle, random_board},
    },
};

/// A place counts as one word.
fn words(text: &str) -> usize {
    text.split(' ').count() - 3 * text.matches(", column ").count()
}

fn check_telling(outline: &[Card], beats: &[Beat], premises: &[Place]) {
    assert!((1..=12).contains(&outline.len()));
    outline.iter().for_each(|card| assert!(words(&card.text()) <= 30, "{}", card.text()));
    beats.iter().for_each(|beat| assert!(words(&beat.text()) <= 20, "{}", beat.text()));
    assert!(outline.iter().flat_map(Card::beats).eq(0..beats.len()));
    assert!(premises.iter().all(|place| beats.iter().any(|beat| beat.shows().contains(place))));
}

/// Boards with many solutions put a technique to a harder test than unique ones do.
#[test]
fn every_move_holds_in_every_solution_that_fits_its_premises() {
    let mut used = BTreeSet::new();
    for seed in 0..160 {
        let (mut puzzle, mut rng) = (random_board(seed), Rng::new(seed));
        let all = if puzzle.side < 10 { oracle(&puzzle, 2000) } else { continue };
        let Some(target) = all.get(rng.below(all.len().max(1))) else { continue };
        let mut cells: Vec<usize> =
            puzzle.cells().filter(|&cell| puzzle.region_of(cell).is_some()).collect();
        rng.shuffle(&mut cells);
        for some in cells.chunks(cells.len() / 6) {
            let deducer = Deducer::new(puzzle.board());
            for step in Grade::ALL.into_iter().flat_map(|tier| deducer.moves(tier, Spot(0), 40)) {
                let agrees = |solution: &[usize], at, mark| {
                    mark == Mark::Unknown
                        || solution.contains(&puzzle.cell_of(at).unwrap()) == (mark == Mark::Star)
                };
                let fits = |solution: &&Vec<usize>| {
                    step.premises
                        .iter()
                        .all(|&at| agrees(solution, at, puzzle.marks[puzzle.cell_of(at).unwrap()]))
                };
                for solution in all.iter().filter(fits) {
                    assert!(
                        step.changes.iter().all(|it| agrees(solution, it.at, it.to)),
                        "{seed}: {}",
                        step.text()
                    );
                }
                check_telling(&step.outline(), &step.beats(), &step.premises);
                used.insert(step.reason.key);
            }
            for &cell in some {
                puzzle.marks[cell] = if target.contains(&cell) { Mark::Star } else { Mark::Cross };
            }
            if rng.below(3) > 0 {
                puzzle = with_obvious_crosses(&puzzle);
            }
        }
    }
    let variants = [("blocks", 4), ("band-most", 3), ("band-least", 3)];
    for technique in TECHNIQUES.iter().filter(|it| it.tier < Grade::Expert) {
        let expected = variants.iter().find(|it| it.0 == technique.name).map_or(1, |it| it.1);
        assert_eq!(
            used.iter().filter(|key| key.starts_with(technique.name)).count(),
            expected,
            "{used:?}"
        );
    }
}

#[test]
fn every_technique_has_words_and_an_example_that_needs_it() {
    for technique in TECHNIQUES.iter().filter(|technique| !technique.is_deep) {
        let puzzle = example(technique).unwrap_or_else(|| panic!("{}", technique.name));
        assert!(puzzle.side > 10 || oracle(&puzzle, 2).len() == 1);
        let exercise = Exercise::leading_up(&puzzle, technique)
            .unwrap_or_else(|| panic!("{}", technique.name));
        assert!(!exercise.answers().is_empty());
        for part in ["title", "about"] {
            assert!(
                !message!(format!("technique.{}.{part}", technique.name)).to_string().is_empty()
            );
        }
    }
}

fn generated(side: usize, stars: usize, grade: Grade) -> Puzzle {
    let request = Request { grade, seed: 1, technique: None };
    Puzzle::striped(side, stars).unwrap().generate(&(), request).finish().unwrap().0
}

#[test]
fn hints_alone_solve_a_puzzle_and_give_one_idea_at_a_time() {
    for (side, stars, grade) in [(7, 1, Grade::Hard), (8, 1, Grade::Expert), (9, 2, Grade::Hard)] {
        for goal in [Goal::Move, Goal::Mark] {
            let mut puzzle = generated(side, stars, grade);
            let solution = oracle(&puzzle, 1).remove(0);
            loop {
                let hint = puzzle.hint(goal, None).finish();
                if hint.status == Status::Solved {
                    break;
                }
                assert_eq!(hint.status, Status::Move);
                assert_ne!(hint.reason, Some("search"));
                let new_stars =
                    hint.changes.iter().filter(|change| change.to == Mark::Star).count();
                assert!(new_stars <= stars && (goal == Goal::Move || new_stars > 0));
                hint.outline
                    .iter()
                    .for_each(|card| assert!(words(&card.text()) <= 30, "{}", card.text()));
                apply(&mut puzzle, &hint.changes);
            }
            assert!(puzzle.marked(Mark::Star).eq(solution));
        }
    }
}

#[test]
fn a_hint_names_mistakes_first() {
    let mut puzzle = generated(6, 1, Grade::Medium);
    let star = oracle(&puzzle, 1)[0][0];
    puzzle.marks[star] = Mark::Cross;
    let hint = puzzle.hint(Goal::Mark, None).finish();
    assert_eq!((hint.status, hint.mistakes), (Status::Mistake, vec![puzzle.place(star)]));
}

#[test]
fn what_ifs_are_told_in_a_few_cards() {
    for seed in [(8, 1), (10, 2)] {
        let steps = generated(seed.0, seed.1, Grade::Expert).steps(Strategy::Human);
        let proofs =
            steps.take_while(|it| it.kind != Kind::Solution).filter(|it| it.reason() == "what-if");
        assert!(
            proofs.map(|it| check_telling(&it.outline(), &it.beats(), &it.premises)).count() > 0
        );
    }
}
