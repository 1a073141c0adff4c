use proptest::prelude::*;

use super::*;
use crate::{
    stars::{
        lines, rules,
        testkit::{oracle, patterned, random_position},
    },
    testkit::seeded,
};

/// Fails if the verdict takes more than so many slices, or has a wrong solution.
fn decide(puzzle: &Puzzle, slices: usize) -> &'static str {
    let mut job = SolveJob::new(puzzle);
    let verdict = (0..slices).find_map(|_| job.advance());
    let verdict =
        verdict.unwrap_or_else(|| panic!("{} stars: {:?}", puzzle.stars, puzzle.region_rows()));
    for solution in verdict.solutions().into_iter().flatten() {
        assert_eq!(rules::faults(puzzle, &solution.marks()), []);
    }
    verdict.name()
}

proptest! {
    #![proptest_config(seeded::config(300))]

    #[test]
    fn each_search_agrees_with_the_oracle(seed: u64) {
        let puzzle = random_position(seed);
        let all = oracle(&puzzle, 200);
        // From the second slice on, the clause learner is on its own.
        for slices in [0, 1] {
            let verdict = SolveJob { slices, ..SolveJob::new(&puzzle) }.finish();
            let found: Vec<_> = verdict.solutions().into_iter().flatten().collect();
            prop_assert_eq!(found.len(), all.len().min(2));
            prop_assert!(all.len() == 200 || found.iter().all(|it| all.contains(&it.stars)));
        }
        prop_assert!(all.is_empty() || sums::can_be_met(&puzzle) != Some(false));
    }

    #[test]
    fn packing_takes_every_other_place_of_each_run(places: u32) {
        let is_set = |place: &u32| places >> place & 1 == 1;
        let (mut packed, mut forced) = (0, 0);
        for place in (0..32).filter(is_set) {
            let before = (0..place).rev().take_while(is_set).count();
            let after = (place + 1..32).take_while(is_set).count();
            packed |= u32::from(before % 2 == 0) << place;
            forced |= u32::from(before % 2 == 0 && after % 2 == 0) << place;
        }
        prop_assert_eq!((lines::packed(places), lines::forced(places)), (packed, forced));
    }
}

#[test]
fn crowded_boards_have_just_the_oracles_solutions() {
    for (side, stars) in [(2, 1), (3, 1), (4, 1), (6, 2), (7, 2), (8, 2)] {
        let puzzle = patterned(side, stars, |row, _| row);
        let mut found: Vec<_> =
            crowded::solutions(&puzzle).unwrap().into_iter().map(|it| it.stars).collect();
        found.sort();
        assert_eq!(found, oracle(&puzzle, 9));
    }
    assert_eq!(decide(&patterned(1, 1, |_, _| 0), 1), "unique");
    assert_eq!(decide(&patterned(1, 2, |_, _| 0), 1), "none");
}

#[test]
fn stripes_do_not_stall() {
    for side in [9, 17, 25, 29, 31, 32] {
        for stars in 1..=8 {
            let expected = if side < 4 * usize::from(stars) { "none" } else { "multiple" };
            assert_eq!(decide(&patterned(side, stars, |row, _| row), 300), expected);
            assert_eq!(decide(&patterned(side, stars, |_, column| column), 300), expected);
        }
    }
}

#[test]
fn too_many_regions_in_a_band_do_not_stall() {
    let crowd = |row: usize, column: usize| match row {
        0..16 => (row * 32 + column) * 17 / 512,
        _ => 17 + column * 15 / 32,
    };
    for stars in 1..=8 {
        assert_eq!(decide(&patterned(32, stars, crowd), 10), "none");
        assert_eq!(decide(&patterned(32, stars, |row, column| crowd(column, row)), 10), "none");
    }
}

#[test]
fn sums_with_the_wrong_remainder_do_not_stall() {
    assert_eq!(decide(&patterned(32, 1, |row, column| (row + column) % 32), 10), "none");
    assert_eq!(decide(&patterned(31, 3, |row, column| (row + column / 16) % 31), 10), "none");
    assert_eq!(decide(&patterned(31, 1, |row, column| (row + column) % 31), 100), "multiple");
}
