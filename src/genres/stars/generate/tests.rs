use super::*;
use crate::{
    genre::Graded,
    stars::{human::TECHNIQUES, testkit::oracle},
};

fn generate(side: usize, stars: u8, grade: Grade, seed: u64) -> Generation<Puzzle> {
    GenerateJob::new(side, stars, Request { grade, seed, technique: None }).finish()
}

#[test]
fn puzzles_are_unique_connected_and_of_their_grade() {
    for (side, stars, seeds) in [(6, 1, 4), (9, 1, 3), (10, 2, 1)] {
        for (grade, seed) in
            Grade::ALL.into_iter().flat_map(|grade| (0..seeds).map(move |it| (grade, it)))
        {
            let (puzzle, solution) = generate(side, stars, grade, seed).unwrap();
            assert_eq!(oracle(&puzzle, 2), [solution.stars]);
            let (report, names) = (puzzle.grade().finish(), puzzle.region_rows().concat());
            assert_eq!((report.grade, report.searched), (Some(grade), false));
            assert!(puzzle.is_connected() && !names.contains('.'));
            assert!(
                grade == Grade::Easy || names.chars().all(|name| names.matches(name).count() > 1)
            );
        }
    }
}

#[test]
fn the_largest_boards_are_made() {
    for (side, stars, grade) in [(18, 1, Grade::Medium), (14, 3, Grade::Expert)] {
        let (puzzle, solution) = generate(side, stars, grade, 1).unwrap();
        assert_eq!(puzzle.solve(), crate::Verdict::Unique(solution));
    }
}

#[test]
fn a_seed_gives_one_puzzle() {
    let made = |seed| generate(8, 1, Grade::Hard, seed).unwrap().0;
    assert_eq!(made(7), made(7));
    assert_ne!(made(7), made(8));
}

#[test]
fn what_cannot_be_made_is_refused() {
    for (side, stars, cause) in
        [(19, 1, "18×18"), (15, 2, "14×14"), (7, 2, "8×8"), (16, 4, "limit of 3")]
    {
        let refusal = generate(side, stars, Grade::Easy, 0).unwrap_err();
        assert!(refusal.is_bad_request && refusal.message.to_string().contains(cause));
    }
    assert!(!generate(4, 1, Grade::Expert, 0).unwrap_err().is_bad_request);
}

#[test]
fn every_technique_can_be_practised() {
    for technique in TECHNIQUES.iter().filter(|technique| !technique.is_deep) {
        assert_eq!(PractiseJob::new(technique, 1).finish().step.reason(), technique.name);
    }
}
