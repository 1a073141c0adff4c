//! The strategies, step by step.

use std::cell::Cell;

use gridtrace::{
    Kind, Mark, Place,
    queens::{Board, Order, Steps, Strategy},
};
use proptest::proptest;

use crate::{
    oracle::{self, Drawing},
    seeded,
};

fn cell(place: Place) -> (usize, usize) {
    let Place::Cell(row, col) = place else { panic!("{place:?} is not a square") };
    (row.into(), col.into())
}

/// The empty squares of each row and column that has no queen.
fn open_lines(marks: &[Vec<Mark>]) -> Vec<Vec<(usize, usize)>> {
    let size = marks.len();
    let line = |index| {
        (0..size).map(move |at| if index < size { (index, at) } else { (at, index - size) })
    };
    let open = (0..2 * size).filter(|&index| line(index).all(|(r, c)| marks[r][c] != Mark::Queen));
    open.map(|index| line(index).filter(|&(r, c)| marks[r][c] == Mark::Empty).collect()).collect()
}

/// Whether a queen there would leave every other line a square.
fn is_supported(square: (usize, usize), lines: &[Vec<(usize, usize)>]) -> bool {
    lines.iter().all(|line| line.iter().any(|&at| at == square || !oracle::attack(at, square)))
}

fn replay(drawing: &Drawing, strategy: Strategy) -> Vec<Vec<usize>> {
    follow(
        drawing,
        strategy,
        Board::parse(&oracle::text(drawing)).unwrap().steps(strategy).unwrap(),
    )
}

/// Applies every step to a board of its own, and gives the board at each solution.
fn follow(drawing: &Drawing, strategy: Strategy, steps: Steps) -> Vec<Vec<usize>> {
    let text = oracle::text(drawing);
    let mark = |symbol: &u8| match symbol {
        b'Q' => Mark::Queen,
        b'x' => Mark::Blocked,
        _ => Mark::Empty,
    };
    let mut marks: Vec<Vec<_>> = drawing.iter().map(|row| row.iter().map(mark).collect()).collect();
    let (mut depth, mut solutions) = (0, Vec::new());
    for step in steps {
        depth += i64::from(step.kind() == Kind::Guess) - i64::from(step.kind() == Kind::Retract);
        assert_eq!(i64::from(step.depth()), depth, "{text}");
        assert!(step.text().ends_with('.') && !step.text().contains('{'), "{}", step.text());
        if let ("attacked" | "clash", &[by, square]) = (step.reason(), step.premises()) {
            assert!(oracle::attack(cell(by), cell(square)), "{text}");
            assert_eq!(marks[cell(by).0][cell(by).1], Mark::Queen, "{text}");
        }
        let lines = if strategy == Strategy::Arcs { open_lines(&marks) } else { Vec::new() };
        if (strategy, step.kind()) == (Strategy::Arcs, Kind::Guess) {
            assert!(lines.iter().flatten().all(|&square| is_supported(square, &lines)), "{text}");
        }
        for change in step.changes() {
            let (row, col) = cell(change.at);
            assert_eq!(drawing[row][col], b'.', "{text}: the board's own marks never change");
            assert_eq!(std::mem::replace(&mut marks[row][col], change.to), change.from, "{text}");
            if step.reason() == "no-support" {
                assert!(strategy == Strategy::Arcs && !is_supported((row, col), &lines), "{text}");
            } else if change.to == Mark::Attacked {
                assert!(oracle::attack(cell(step.premises()[0]), (row, col)), "{text}");
            }
        }
        if step.kind() == Kind::Solution {
            let queen = |row: &Vec<Mark>| row.iter().position(|&mark| mark == Mark::Queen).unwrap();
            solutions.push(marks.iter().map(queen).collect());
        }
    }
    solutions
}

#[test]
fn the_textbook_search_takes_the_known_number_of_steps() {
    // N; solutions; squares tried and queens placed, in all and up to the first solution.
    let known = [
        (1, 1, (1, 1), Some((1, 1))),
        (2, 0, (6, 2), None),
        (3, 0, (18, 5), None),
        (4, 2, (60, 16), Some((26, 8))),
        (5, 10, (220, 53), Some((15, 5))),
        (6, 4, (894, 152), Some((171, 31))),
        (7, 40, (3_584, 551), Some((42, 9))),
        (8, 92, (15_720, 2_056), Some((876, 113))),
        (9, 352, (72_378, 8_393), Some((333, 41))),
        (10, 724, (348_150, 35_538), Some((975, 102))),
        (12, 14_200, (10_103_868, 856_188), Some((3_066, 261))),
    ];
    for (size, solutions, in_all, to_first) in known {
        let (mut found, mut tried, mut placed, mut lifted, mut first) = (0, 0, 0, 0, None);
        for step in Board::new(size).unwrap().steps(Strategy::Textbook).unwrap() {
            match step.kind() {
                Kind::Guess => (tried, placed) = (tried + 1, placed + 1),
                Kind::Conflict => tried += 1,
                Kind::Retract => lifted += 1,
                Kind::Solution => (found, first) = (found + 1, first.or(Some((tried, placed)))),
                Kind::Deduce => panic!("the textbook search deduces nothing"),
            }
        }
        assert_eq!((found, (tried, placed), first), (solutions, in_all, to_first), "N = {size}");
        assert_eq!(lifted, placed, "N = {size}");
    }
}

#[test]
fn the_complete_strategies_find_what_the_oracle_finds() {
    proptest!(seeded::config(300), |(drawing in oracle::boards(7))| {
        let expected = oracle::solutions(&drawing);
        assert_eq!(replay(&drawing, Strategy::Textbook), expected, "{}", oracle::text(&drawing));
        let board = Board::parse(&oracle::text(&drawing)).unwrap();
        for strategy in [Strategy::Forward, Strategy::Arcs] {
            let mut found = replay(&drawing, strategy);
            found.sort();
            assert_eq!(found, expected, "{board:?}");
            let by_rows = board.steps_in_order(strategy, Order::Rows).unwrap();
            assert_eq!(follow(&drawing, strategy, by_rows), expected, "{board:?}");
        }
    });
}

#[test]
fn each_rung_of_the_ladder_guesses_less() {
    let board = Board::new(8).unwrap();
    let guesses = |steps: Steps| steps.filter(|step| step.kind() == Kind::Guess).count();
    let of = |strategy, order| guesses(board.steps_in_order(strategy, order).unwrap());
    assert!(of(Strategy::Forward, Order::Rows) < guesses(board.steps(Strategy::Textbook).unwrap()));
    for order in [Order::Rows, Order::Fewest] {
        assert!(of(Strategy::Arcs, order) < of(Strategy::Forward, order));
    }
    assert!(of(Strategy::Forward, Order::Fewest) < of(Strategy::Forward, Order::Rows));
    let refusal = board.steps_in_order(Strategy::Textbook, Order::Rows).unwrap_err();
    assert!(refusal.to_string().contains("forward and arcs"));
}

#[test]
fn repair_finds_only_true_solutions_and_nearly_always_finds_one() {
    let (solvable, solved) = (Cell::new(0), Cell::new(0));
    proptest!(seeded::config(120), |(drawing in oracle::boards(6), seed in 0..u64::MAX)| {
        let found = replay(&drawing, Strategy::Repair { seed });
        assert!(found.iter().all(|columns| oracle::solves(&drawing, columns)));
        solvable.update(|count| count + usize::from(!oracle::solutions(&drawing).is_empty()));
        solved.update(|count| count + found.len());
    });
    let (solvable, solved) = (solvable.get(), solved.get());
    assert!(solvable > 20 && solved * 10 >= solvable * 9, "{solved} of {solvable}");
}

#[test]
fn repair_solves_every_empty_board_that_can_be_watched() {
    for size in 4..=64 {
        let drawing = vec![vec![b'.'; size]; size];
        let found = replay(&drawing, Strategy::Repair { seed: 0 });
        assert!(found.len() == 1 && oracle::solves(&drawing, &found[0]), "N = {size}");
    }
}

#[test]
fn repair_admits_that_it_proves_nothing() {
    let last = Board::new(3).unwrap().steps(Strategy::Repair { seed: 0 }).unwrap().last().unwrap();
    assert_eq!(last.reason(), "gave-up");
    assert!(last.text().contains("cannot prove"));
}

#[test]
fn a_seed_decides_the_steps_of_repair() {
    let board = Board::new(12).unwrap();
    let steps = |seed| board.steps(Strategy::Repair { seed }).unwrap().collect::<Vec<_>>();
    assert_eq!(steps(1), steps(1));
    assert_ne!(steps(1), steps(2));
}

#[test]
fn a_clone_goes_on_as_the_original_does() {
    for strategy in [Strategy::Textbook, Strategy::Forward, Strategy::Repair { seed: 3 }] {
        let mut steps = Board::new(6).unwrap().steps(strategy).unwrap();
        steps.nth(6).unwrap();
        assert!(steps.clone().eq(steps));
    }
}
