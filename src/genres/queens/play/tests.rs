use std::cell::Cell;

use proptest::{collection::vec, proptest, sample::select};

use super::{AdviceJob, Draft, VerdictJob, advice::Advice, clashes, dead_end};
use crate::{Mark, base::job::Job, queens::square::Square, testkit::seeded};

fn advice(rows: &str) -> Advice {
    let draft = Draft::parse(rows).unwrap();
    AdviceJob::new(draft.clone(), draft.queens()).finish()
}

/// By trying every column of every row, and so by nothing that the advice rests on.
fn can_be_completed(draft: &Draft, above: &mut Vec<Square>) -> bool {
    let (size, queens) = (draft.size(), draft.queens());
    if above.len() == size {
        return queens.iter().all(|queen| above.contains(queen));
    }
    (0..size).any(|col| {
        let square = Square::new(above.len(), col);
        let is_open = draft.marks()[square.index(size)] != Mark::Blocked
            && !above.iter().any(|queen| queen.attacks(square));
        above.push(square);
        let found = is_open && can_be_completed(draft, above);
        above.pop();
        found
    })
}

#[test]
fn links_that_have_been_shared_still_open() {
    for (path, rows) in [
        ("4", "....\n....\n....\n....\n"),
        ("4/1Q9x", ".Q..\n....\n...x\n....\n"),
        ("4/QQx12x", "QQx.\n....\n....\n...x\n"),
    ] {
        assert_eq!(Draft::from_path(path).unwrap().rows(), rows);
        assert_eq!(Draft::parse(rows).unwrap().path(), path);
    }
}

#[test]
fn a_damaged_link_is_refused_with_the_place() {
    for (path, expected) in [
        ("0", "at least 1"),
        ("65", "limit of 64"),
        ("eight", "“eight” is not"),
        ("4/1Q?", "character 3"),
        ("4/16Q", "character 3"),
        ("4/99999999999999999999999Q", "character 3"),
    ] {
        let refusal = Draft::from_path(path).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{path}: {refusal}");
    }
}

#[test]
fn only_neighbours_along_a_line_are_paired() {
    let draft = Draft::parse("Q.QQ/..../..Q./....").unwrap();
    let pairs = clashes(&draft.queens(), 4);
    let pairs: Vec<_> = pairs.iter().map(|(a, b)| (a.index(4), b.index(4))).collect();
    assert_eq!(pairs, [(0, 2), (2, 3), (2, 10), (0, 10)]);
}

#[test]
fn advice_gives_the_plainest_reason() {
    for (rows, expected) in [
        (".Q../..../..../....", "Only one square is left in row 2"),
        ("Q.../..../..../....", "Lift the queen at row 1, column 1"),
        ("Q.../..Q./..../....", "Lift the 2 marked queens"),
        ("Q../.../...", "3 queens cannot share"),
        ("Qxx./..../..../....", "with these fixed queens and blocked squares"),
        (".Q../...Q/Q.../..Q.", "Solved"),
    ] {
        let sentence = advice(rows).sentence.to_string();
        assert!(sentence.contains(expected), "{rows}: {sentence}");
    }
}

#[test]
fn a_dead_end_is_named_only_where_it_is_plain() {
    let reason = |rows| dead_end(&Draft::parse(rows).unwrap()).map(|it| it.sentence.to_string());
    assert_eq!(reason("..../..../..../...."), None);
    assert_eq!(reason("Q.../..../..../...."), None);
    assert!(reason("Q.../..Q./..../....").unwrap().contains("row 3 has no square left"));
    assert!(reason("Q..Q/..../..../....").unwrap().contains("share a row"));
}

#[test]
fn following_hints_solves_any_board_that_has_a_solution() {
    let solved = Cell::new(0);
    let marks = vec((0..64_usize, 0..64_usize, select(&[Mark::Blocked, Mark::Queen][..])), 0..20);
    proptest!(seeded::config(150), |(size in 4..8_usize, marks in marks)| {
        let mut draft = Draft::from_path(&size.to_string()).unwrap();
        for (row, col, mark) in marks {
            draft.set(Square::new(row % size, col % size), mark);
        }
        loop {
            let advice = advice(&draft.rows());
            assert_eq!(advice.can_be_completed, can_be_completed(&draft, &mut Vec::new()));
            if advice.place.is_none() && advice.lift.is_empty() {
                solved.update(|count| count + usize::from(advice.can_be_completed));
                assert!(!advice.can_be_completed || draft.queens().len() == size);
                draft.queens().into_iter().for_each(|queen| draft.set(queen, Mark::Empty));
                assert_eq!(advice.can_be_completed, can_be_completed(&draft, &mut Vec::new()));
                break;
            }
            advice.lift.iter().for_each(|&queen| draft.set(queen, Mark::Empty));
            advice.place.into_iter().for_each(|queen| draft.set(queen, Mark::Queen));
            assert!(can_be_completed(&draft, &mut Vec::new()), "{}", draft.rows());
        }
    });
    assert!(solved.get() > 50);
}

#[test]
fn the_verdict_agrees_with_a_list_of_every_solution() {
    let seen = Cell::new([0; 3]);
    let marks = vec((0..64_usize, 0..64_usize, select(&[Mark::Blocked, Mark::Queen][..])), 0..5);
    proptest!(seeded::config(200), |(size in 4..7_usize, marks in marks)| {
        let mut draft = Draft::from_path(&size.to_string()).unwrap();
        marks.into_iter().for_each(|(row, col, it)| draft.set(Square::new(row % size, col % size), it));
        let fits = |columns: &Vec<usize>| {
            let mut queens = columns.iter().enumerate().map(|(row, &col)| Square::new(row, col));
            draft.queens().iter().all(|queen| columns[queen.row()] == queen.col())
                && queens.all(|queen| draft.marks()[queen.index(size)] != Mark::Blocked)
        };
        let all = crate::queens::Board::new(size).unwrap().solutions().unwrap().filter(fits).collect::<Vec<_>>();
        let verdict = VerdictJob::new(draft.clone()).finish();
        let found = Vec::from_iter(verdict.solutions().into_iter().flatten());
        assert_eq!(found.len(), all.len().min(2), "{}", draft.rows());
        assert!(found.iter().all(|&it| all.contains(it)) && found.windows(2).all(|it| it[0] != it[1]));
        seen.update(|mut counts| { counts[found.len()] += 1; counts });
    });
    assert!(seen.get().iter().all(|&count| count > 10));
}
