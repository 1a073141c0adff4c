//! Tells the usual bugs apart by the boards that a program prints for the small sizes.

use std::collections::BTreeSet;

use super::{Expect, Printed, Queens, columns, printed_for, solution_count};
use crate::{
    judge::Trial,
    queens::{formats::Setup, square::Square, symmetry::class_of},
};

/// Whether two queens are a pair that a faulty safety test lets through.
type Overlooks = fn(Square, Square) -> bool;

/// The faulty safety tests, the narrowest first. The upper queen of a pair comes first.
pub(super) const BLIND_SPOTS: [(&str, Overlooks); 8] = [
    ("judge.queens.falling", |a, b| a.row() + b.col() == b.row() + a.col()),
    ("judge.queens.rising", |a, b| a.row() + a.col() == b.row() + b.col()),
    ("judge.queens.column", |a, b| a.col() == b.col()),
    ("judge.queens.first-row", |a, _| a.row() == 0),
    ("judge.queens.row-above", |a, b| b.row() == a.row() + 1),
    ("judge.queens.diagonals", |a, b| a.col() != b.col()),
    ("judge.queens.near-only", |a, b| b.row() > a.row() + 1),
    ("judge.queens.no-test", |_, _| true),
];

/// Whether it lists boards with nothing on them, as is left of the search's own once that is over.
pub(super) fn is_emptied(printed: &Printed) -> bool {
    let bare: String = printed.text.split_whitespace().collect();
    let mut boards = printed.readable();
    bare.contains("[],[]")
        || boards.clone().count() > 1 && boards.all(|board| board.queens().count() == 0)
}

pub(super) fn of_boards(exercise: &Queens, trials: &[Trial<Queens>]) -> Option<&'static str> {
    // The smallest boards are too easily taken for something else.
    let from = if trials.len() < 4 { 2 } else { 4 };
    let runs = || (from..=trials.len()).filter_map(|size| Some((size, printed_for(size, trials)?)));
    let boards =
        || runs().flat_map(|(size, printed)| printed.readable().map(move |board| (size, board)));
    let is_one_board = |printed: &Printed| {
        printed.boards.len() > 1 && printed.boards.iter().all(|it| *it == printed.boards[0])
    };
    let first_size =
        printed_for(1, trials).and_then(|it| it.readable().next()).map(|board| board.size);
    let has_first = trials[0].fault(exercise, trials).is_none();

    if first_size > Some(3) && boards().all(|(_, board)| Some(board.size) == first_size) {
        Some("judge.queens.fixed-size")
    } else if runs().count() > 0
        && runs().all(|(_, printed)| is_emptied(printed) || is_one_board(printed))
    {
        Some("judge.queens.same-list")
    } else if boards().any(|(size, board)| board.size == size && is_crowded(board)) {
        Some("judge.queens.never-lifted")
    } else if boards().all(|(_, board)| board.queens().count() == 0) {
        Some(if has_first { "judge.queens.never-lifted" } else { "judge.queens.short-loop" })
    } else if boards().all(|(size, board)| board.queens().count() + 1 == size) {
        Some("judge.queens.short-rows")
    } else if boards().any(|(_, board)| board.clash().is_some()) {
        let is_within = |overlooks: Overlooks| {
            boards().all(|(_, board)| attacks(board).all(|(a, b)| overlooks(a, b)))
        };
        BLIND_SPOTS.into_iter().find(|&(_, overlooks)| is_within(overlooks)).map(|(key, _)| key)
    } else if boards().all(|(size, board)| board.size == size && board.is_solution()) {
        let lists: Vec<_> =
            runs().map(|(size, it)| (size, it.readable().map(columns).collect())).collect();
        of_solutions(&lists, exercise.expect)
    } else {
        None
    }
}

/// Whether a row has two queens.
fn is_crowded(board: &Setup) -> bool {
    board.queens().zip(board.queens().skip(1)).any(|(a, b)| a.row() == b.row())
}

fn attacks(board: &Setup) -> impl Iterator<Item = (Square, Square)> {
    board
        .queens()
        .flat_map(|a| board.queens().filter(move |&b| a < b && a.attacks(b)).map(move |b| (a, b)))
}

/// Every board in these lists is a solution for its size.
fn of_solutions(lists: &[(usize, Vec<Vec<usize>>)], expect: Expect) -> Option<&'static str> {
    let all = |holds: &dyn Fn(usize, &[Vec<usize>]) -> bool| {
        lists.iter().all(|(size, list)| holds(*size, list))
    };
    let is_each_once = |keys: BTreeSet<Vec<usize>>, list: &[Vec<usize>]| keys.len() == list.len();
    Some(if !all(&|_, list| !list.is_empty()) {
        "judge.queens.never-lifted"
    } else if expect == Expect::One || all(&|size, list| list.len() as u64 == solution_count(size))
    {
        "judge.queens.one-square"
    } else if !all(&|_, list| is_each_once(list.iter().cloned().collect(), list)) {
        "judge.queens.any-order"
    } else if all(&|_, list| list.len() == 1) {
        "judge.queens.first-only"
    } else if all(&|_, list| is_each_once(list.iter().map(|it| class_of(it)).collect(), list)) {
        "judge.queens.fundamental"
    } else if all(&|size, list| list.iter().all(|it| 2 * it[0] < size)) {
        "judge.queens.half"
    } else {
        "judge.gives-up"
    })
}
