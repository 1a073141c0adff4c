//! Finds a program's count of solutions among the other figures that it prints.
//!
//! No word is relied on: the count is the figure that stands in the same place in every run, and
//! of all such places, the one that is right most often.

use super::{LARGEST_SMALL, Printed, Queens, cause::BLIND_SPOTS, printed_for, solution_count};
use crate::{
    judge::{Fault, Finding, Trial},
    queens::square::Square,
};

/// How far from either end of its output a program may print its count.
const REACH: usize = 8;

#[derive(Clone, Copy)]
enum Position {
    FromEnd(usize),
    FromStart(usize),
}

fn figure_at(position: Position, printed: &Printed) -> Option<u64> {
    let figures = &printed.figures;
    match position {
        Position::FromEnd(back) => figures.iter().rev().nth(back).copied(),
        Position::FromStart(index) => figures.get(index).copied(),
    }
}

fn small_runs(trials: &[Trial<Queens>]) -> impl Iterator<Item = (usize, &Printed)> + Clone {
    (1..=LARGEST_SMALL).filter_map(|size| Some((size, printed_for(size, trials)?)))
}

/// `None` if all that it prints is N itself.
fn position(trials: &[Trial<Queens>]) -> Option<Position> {
    let runs = small_runs(trials);
    let is_echo = |position| {
        trials.len() > 3
            && runs
                .clone()
                .skip(3)
                .all(|(size, it)| figure_at(position, it).is_none_or(|it| it == size as u64))
    };
    let counts: Vec<u64> = runs.clone().map(|(size, _)| solution_count(size)).collect();
    let score = |&position: &Position| {
        let is_right =
            |&((_, it), &count): &((usize, &Printed), &u64)| figure_at(position, it) == Some(count);
        let right: Vec<u64> =
            runs.clone().zip(&counts).filter(is_right).map(|(_, &count)| count).collect();
        // A heading is right once or twice by chance. Most bugs leave the count for N = 1 right.
        (if 2 * right.len() > counts.len() { right.len() } else { 0 }, right.contains(&1))
    };
    let positions = (0..REACH).flat_map(|it| [Position::FromEnd(it), Position::FromStart(it)]);
    positions.filter(|&it| !is_echo(it)).rev().max_by_key(score)
}

/// The count that the program gives for a size.
fn count_in(size: usize, printed: &Printed, trials: &[Trial<Queens>]) -> Option<u64> {
    let expected = solution_count(size);
    let usual = small_runs(trials).last().map_or(0, |(_, it)| it.figures.len());
    // For none and for one a program may have other words, with no figure in them.
    if expected < 2 && printed.figures.len() != usual || printed.figures.is_empty() {
        let is_blank = printed.text.trim().is_empty() && usual == 0;
        let is_zero = !is_blank && printed.is_denial()
            || expected == 0 && usual > 0 && printed.figures.iter().all(|&it| it == size as u64);
        let is_one = size == 1 && usual > 0 && printed.figures.iter().all(|&it| it == 1);
        if is_zero || is_one || printed.figures.contains(&expected) {
            return Some(if is_zero { 0 } else { expected });
        }
    }
    figure_at(position(trials)?, printed)
}

pub(super) fn fault(size: usize, printed: &Printed, trials: &[Trial<Queens>]) -> Option<Fault> {
    let Some(count) = count_in(size, printed, trials) else {
        return Some(Fault::unreadable(message!("judge.queens.count-form"), &printed.text));
    };
    let total = solution_count(size);
    (count != total).then(|| {
        Fault::new(Finding::Wrong, message!("judge.queens.count", count = count, total = total))
    })
}

pub(super) fn are_right(trials: &[Trial<Queens>]) -> bool {
    trials.len() > 3 && small_runs(trials).all(|(size, it)| fault(size, it, trials).is_none())
}

/// The bug that would give these very counts.
pub(super) fn cause(trials: &[Trial<Queens>]) -> Option<&'static str> {
    let counts: Vec<(usize, u64)> = small_runs(trials)
        .filter_map(|(size, it)| Some((size, count_in(size, it, trials)?)))
        .collect();
    let are = |model: &dyn Fn(usize) -> u64| {
        counts.len() > 3 && counts.iter().all(|&(size, count)| count == model(size))
    };
    if let Some((key, _)) = BLIND_SPOTS
        .into_iter()
        .find(|&(_, overlooks)| are(&|size| count_with(size, &mut Vec::new(), overlooks)))
    {
        // Mirror images have equal counts.
        return Some(if key == BLIND_SPOTS[0].0 { "judge.queens.one-diagonal" } else { key });
    }
    let models: [(&str, &dyn Fn(usize) -> u64); 6] = [
        ("judge.queens.short-loop", &|_| 0),
        ("judge.queens.fixed-size", &|_| counts[0].1),
        ("judge.queens.first-only", &|size| solution_count(size).min(1)),
        ("judge.queens.one-square", &|size| if size == 1 { 0 } else { solution_count(size) }),
        // Such a search finds only what needs no backtracking.
        ("judge.queens.never-lifted", &|size| u64::from(size == 1 || size == 5)),
        ("judge.queens.any-order", &|size| {
            solution_count(size) * (1..=size as u64).product::<u64>()
        }),
    ];
    models.into_iter().find(|(_, model)| are(model)).map(|(key, _)| key)
}

/// The textbook search, with a safety test that overlooks some attacks.
fn count_with(size: usize, queens: &mut Vec<Square>, overlooks: fn(Square, Square) -> bool) -> u64 {
    let row = queens.len();
    let mut count = u64::from(row == size);
    for square in (0..size).filter(|_| row < size).map(|col| Square::new(row, col)) {
        if queens.iter().all(|&queen| !queen.attacks(square) || overlooks(queen, square)) {
            queens.push(square);
            count += count_with(size, queens, overlooks);
            queens.pop();
        }
    }
    count
}
