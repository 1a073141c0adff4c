//! On small boards another search answers first, so these call the parts directly.

use fearless_simd::Level;
use proptest::{collection::vec, prelude::*, sample::Index};

use super::{
    Branching, Weighing,
    bound::{Finding, Layout},
    domain::{Cap, Domain, Guess},
    endgame::{Endgame, QUEENS},
};
use crate::{
    Mark,
    base::job::Job,
    queens::{Board, shading::Shading, square::Square},
    testkit::seeded,
};

/// `open` has, for each row, a bit for each square that is not blocked.
fn shading(open: &[u64]) -> Shading {
    let mark =
        |at: Square| if open[at.row()] >> at.col() & 1 == 1 { Mark::Empty } else { Mark::Blocked };
    Shading::new(
        &Board::with_marks(open.len(), Square::all(open.len()).map(mark).collect()).unwrap(),
    )
}

/// Every solution, by trying every column of every row.
fn solutions(open: &[u64]) -> Vec<Vec<usize>> {
    open.iter().enumerate().fold(vec![Vec::new()], |partial, (row, mask)| {
        let longer = partial.iter().flat_map(|above: &Vec<usize>| {
            let is_safe =
                |col: usize| (0..row).all(|r| ![0, row - r].contains(&above[r].abs_diff(col)));
            let columns = (0..open.len()).filter(move |&col| mask >> col & 1 == 1 && is_safe(col));
            columns.map(|col| [above.as_slice(), &[col]].concat())
        });
        longer.collect()
    })
}

/// A quarter of the squares are blocked.
fn boards(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<u64>> {
    sizes.prop_flat_map(|size| {
        vec((0..1_u64 << size, 0..1_u64 << size).prop_map(|(a, b)| a | b), size)
    })
}

fn assert_each_branching_agrees_with_the_oracle(open: &[u64]) {
    let expected = solutions(open);
    for branching in [Branching::Likely, Branching::Rim, Branching::Diagonals, Branching::Crowded] {
        for endgame_queens in [0, 5, QUEENS] {
            match (Weighing { endgame_queens, ..Weighing::new(shading(open), branching) }).finish()
            {
                Some(columns) => assert!(expected.contains(&columns), "{branching:?} on {open:?}"),
                None => assert!(expected.is_empty(), "{branching:?} on {open:?}"),
            }
        }
    }
}

#[test]
fn every_band_and_corner_of_a_small_board_is_decided_rightly() {
    type Shape = fn(usize, usize, usize) -> bool;
    let shapes: [Shape; 4] = [
        |r, c, k| r + c < k,
        |r, c, k| r.max(c) < k,
        |r, c, k| r.abs_diff(c) < k,
        |r, c, k| (r..r + k).contains(&c),
    ];
    for (size, blocks) in (1..=10).flat_map(|size| shapes.map(|shape| (size, shape))) {
        for k in 1..size {
            let row = |r| (0..size).map(|c| u64::from(!blocks(r, c, k)) << c).sum();
            assert_each_branching_agrees_with_the_oracle(&(0..size).map(row).collect::<Vec<_>>());
        }
    }
}

proptest! {
    #![proptest_config(seeded::config(400))]

    #[test]
    fn each_branching_agrees_with_the_oracle(open in boards(1..=9)) {
        assert_each_branching_agrees_with_the_oracle(&open);
    }

    /// So few squares are open that the oracle can finish. Half the boards have a solution planted.
    #[test]
    fn the_endgame_agrees_with_the_oracle_up_to_its_limit(
        size in 9..=QUEENS,
        picks in vec(any::<[Index; 3]>(), QUEENS),
        is_planted: bool,
    ) {
        let mut planted = Board::new(size).unwrap().solve().unwrap();
        planted.swap(0, usize::from(!is_planted));
        let row = |(col, more): (&usize, [Index; 3])| more.iter().fold(1 << col, |open, at| open | 1 << at.index(size));
        let open: Vec<u64> = planted.iter().zip(picks).map(row).collect();
        let (expected, layout) = (solutions(&open), Layout::new(&Domain::new(shading(&open))));
        for level in [Level::new(), Level::fallback()] {
            let Ok(found) = Endgame::new(&layout, size, usize::MAX).solve(level) else { panic!("it has no limit") };
            prop_assert_eq!(found.is_some(), !expected.is_empty());
            if let Some(mut queens) = found {
                queens.sort_by_key(|queen| queen.row());
                prop_assert!(expected.contains(&queens.into_iter().map(Square::col).collect()));
            }
        }
    }

    #[test]
    fn no_price_of_a_cap_rules_out_a_solution(open in boards(4..=6), price in 0..3, from in 6..9_usize, room in 0..4_i64) {
        prop_assume!(open.iter().all(|&row| row != 0));
        let (mut domain, diagonals) = (Domain::new(shading(&open)), from..from + 4);
        domain.apply(Guess::AtMost(Cap { diagonals: diagonals.clone(), room }));
        let cap = domain.cap_track();
        let finding = Layout::new(&domain).judge(|track| price * i32::from(track == cap), &mut domain);
        for columns in solutions(&open) {
            let queens = || columns.iter().enumerate().map(|(row, &col)| Square::new(row, col));
            let within = queens().flat_map(|queen| queen.tracks(open.len())).filter(|it| diagonals.contains(it));
            if within.count() as i64 <= room {
                assert_ne!(finding, Finding::Impossible);
                assert!(queens().all(|queen| domain.shading.mark(queen) == Mark::Empty));
            }
        }
    }

    #[test]
    fn no_prices_rule_out_a_solution(open in boards(4..=6), prices in vec(-2..3, 30), required in 6..20_usize) {
        let mut domain = Domain::new(shading(&open));
        domain.is_required[required] = true;
        prop_assume!(open.iter().all(|&row| row != 0));
        // Only prices with little slack rule anything out, so most are zero.
        let price = |track: usize| prices[track] * i32::from(track % 3 == required % 3);
        let finding = Layout::new(&domain).judge(price, &mut domain);
        for columns in solutions(&open) {
            let queens = || columns.iter().enumerate().map(|(row, &col)| Square::new(row, col));
            if queens().any(|queen| queen.tracks(open.len()).contains(&required)) {
                assert_ne!(finding, Finding::Impossible);
                assert!(queens().all(|queen| domain.shading.mark(queen) == Mark::Empty));
            }
        }
    }
}
