use super::{Expect, Queens};
use crate::{
    judge::{Finding, Report, testing::judged},
    queens::Board,
};

fn solutions(size: usize) -> Vec<Vec<usize>> {
    Board::new(size).unwrap().solutions().unwrap().collect()
}

fn report(expect: Expect, program: impl Fn(usize) -> String) -> Report {
    judged(Queens::new(7, expect).unwrap(), |size| program(size.parse().unwrap()))
}

fn rows(columns: &[usize], queen: &str, empty: &str) -> String {
    let row =
        |&col: &usize| empty.repeat(col) + queen + &empty.repeat(columns.len() - col - 1) + "\n";
    columns.iter().map(row).collect()
}

#[test]
fn a_right_program_is_correct_in_any_style_and_one_that_finds_nothing_is_not() {
    let styles: [fn(&[usize]) -> String; 8] = [
        |it| rows(it, "Q ", ". "),
        |it| rows(it, "X", "-"),
        |it| rows(it, "1 ", "0 "),
        |it| format!("{it:?}"),
        |it| it.iter().map(|col| format!("{} ", col + 1)).collect(),
        |it| it.iter().map(usize::to_string).collect(),
        |it| format!("{:?}", it.iter().enumerate().collect::<Vec<_>>()),
        |it| {
            it.iter()
                .enumerate()
                .map(|(row, col)| format!("queen({},{}) ", row + 1, col + 1))
                .collect()
        },
    ];
    let frames: [fn(usize, usize, String) -> String; 4] = [
        |_, _, boards| boards,
        |_, count, boards| format!("Enter N: {boards}\nTotal: {count}\nTime: 0.0012 s\n"),
        |size, count, boards| {
            format!("请输入：\n{boards}{size} 皇后共有 {count} 种解法，耗时 1 ms")
        },
        |_, count, boards| if count == 0 { "Ingen løsning".into() } else { boards },
    ];
    for (style, frame) in styles.into_iter().flat_map(|style| frames.map(|frame| (style, frame))) {
        let print = |size, all: &[Vec<usize>]| {
            frame(size, all.len(), all.iter().map(|it| style(it) + "\n").collect())
        };
        let right = report(Expect::All, |size| print(size, &solutions(size)));
        assert_eq!(
            right.finding,
            Finding::Correct,
            "{}\n{}",
            right.text(),
            print(4, &solutions(4))
        );
        for lacking in [1, 5] {
            let wrong = report(Expect::One, |size| {
                print(size, &solutions(size)[..usize::from(![2, 3, lacking].contains(&size))])
            });
            assert_eq!(
                (wrong.finding, wrong.passed),
                (Finding::Wrong, lacking - 1),
                "{}",
                print(4, &solutions(4))
            );
        }
    }
}

#[test]
fn a_count_is_found_among_other_figures() {
    let frames: [fn(usize, usize) -> String; 5] = [
        |_, count| format!("{count}"),
        |size, count| format!("N = {size}: {count} solutions in 2 ms, 10 calls"),
        |size, count| format!("{count} Lösungen für {size} Damen\nZeit: 0.004"),
        |size, count| format!("{size} {count} {}", 4 * size),
        |size, count| {
            if count == 0 {
                format!("Pas de solution pour {size}")
            } else {
                format!("{size} reines : {count}")
            }
        },
    ];
    for frame in frames {
        let count = |size| solutions(size).len();
        assert_eq!(
            report(Expect::Count, |size| frame(size, count(size))).finding,
            Finding::Correct,
            "{}",
            frame(4, 2)
        );
        for slip in [1, 2, 4, 7] {
            let wrong = report(Expect::Count, |size| {
                frame(size, count(size) + 3 * usize::from(size == slip))
            });
            assert_eq!(
                (wrong.finding, wrong.passed),
                (Finding::Wrong, slip - 1),
                "{}",
                frame(4, 2)
            );
        }
    }
}

#[test]
fn what_cannot_be_read_is_not_called_wrong() {
    for expect in [Expect::All, Expect::Count] {
        assert_eq!(report(expect, |_| "Hello, world".into()).finding, Finding::Unreadable);
    }
    let counts = report(Expect::All, |size| format!("Total: {}", solutions(size).len()));
    assert_eq!(counts.finding, Finding::Unreadable);
    assert!(counts.text().contains("--expect count"), "{}", counts.text());
}
