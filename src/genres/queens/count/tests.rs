use fearless_simd::Level;

use super::{CountJob, Kernel, Plan, Shard, position::Position};
use crate::{
    base::job::Job,
    queens::{Board, shading::Shading, square::Square},
};

/// The portable back end, and each that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), Level::baseline(), best];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)].iter().flatten(),
    );
    levels
}

fn plan(board: &str, number: u64, of: u64) -> Plan {
    Plan::new(&Board::parse(board).unwrap(), Shard::new(number, of).unwrap()).unwrap()
}

#[test]
fn every_back_end_gives_the_published_counts() {
    for level in levels() {
        for (size, expected) in [("5", 10), ("6", 4), ("8", 92), ("11", 2_680), ("12", 14_200)] {
            let (plan, mut kernel) = (plan(size, 1, 1), Kernel::with_level(level));
            let total: u128 = (0..plan.jobs()).map(|job| kernel.count(&plan.job(job))).sum();
            assert_eq!(total, expected, "N = {size} with {level:?}");
        }
    }
}

/// Queens of a known solution are fixed in the middle rows, which leaves masks wider than 16 bits.
#[test]
fn every_back_end_agrees_with_plain_recursion_in_wide_lanes() {
    for size in [19, 23, 28] {
        let board = Board::new(size).unwrap();
        let (mut job, solution) = (Position::new(&Shading::new(&board)), board.solve().unwrap());
        (6..size - 6).for_each(|row| job.place(Square::new(row, solution[row])));
        let expected = job.count_by_recursion();
        assert!(expected > 0);
        for level in levels() {
            assert_eq!(Kernel::with_level(level).count(&job), expected.into(), "{level:?}");
        }
    }
}

/// Enough rows are open for the job to be cut until it fits 16 bits.
#[test]
fn every_back_end_agrees_with_plain_recursion_on_a_job_that_is_narrowed() {
    let board = Board::new(19).unwrap();
    let (mut job, solution) = (Position::new(&Shading::new(&board)), board.solve().unwrap());
    (2..7).for_each(|row| job.place(Square::new(row, solution[row])));
    assert_eq!((job.width(), job.rows.count_ones()), (19, 14));
    let expected = job.count_by_recursion();
    assert!(expected > 0);
    for level in levels() {
        assert_eq!(Kernel::with_level(level).count(&job), expected.into(), "{level:?}");
    }
}

/// As the first release counted them, in wide lanes.
#[test]
fn shards_of_large_boards_keep_their_counts() {
    for (size, number, of, count) in [
        ("19", 7, 3001, 3_403_256),
        ("20", 1234, 5003, 3_847_568),
        ("22", 150_000, 10_000_019, 4_893_096),
    ] {
        assert_eq!(CountJob::new(plan(size, number, of)).finish(), count, "N = {size}");
    }
}

#[test]
fn shards_add_up_however_many_there_are() {
    let blocked = "x......./......../..Q...../......../......../.....x../......../........";
    for board in ["1", "3", "9", blocked] {
        let total = Board::parse(board).unwrap().solutions().unwrap().count() as u128;
        for of in [1, 2, 3, 7, 16, 61, 200] {
            let shards = (1..=of).map(|number| CountJob::new(plan(board, number, of)).finish());
            assert_eq!(shards.sum::<u128>(), total, "{board} in {of} shards");
        }
    }
    assert_eq!(CountJob::new(plan("9", u64::MAX, u64::MAX)).finish(), 0);
}

/// Only boards from N = 22 up are cut further, and they take too long to count here.
#[test]
fn cutting_jobs_further_keeps_the_total() {
    let board = Board::new(10).unwrap();
    for most_rows in [0, 2, 4] {
        let finer = Plan::cut_to(most_rows, &board, Shard::WHOLE).unwrap();
        assert!(finer.jobs() > plan("10", 1, 1).jobs());
        assert_eq!(CountJob::new(finer).finish(), 724);
    }
}

#[test]
fn shards_hold_about_equal_shares() {
    for number in 1..=8 {
        let share = CountJob::new(plan("14", number, 8)).finish();
        assert!(share.abs_diff(365_596 / 8) < 365_596 / 8 / 5, "shard {number} holds {share}");
    }
}
