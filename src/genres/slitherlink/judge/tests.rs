use super::{
    answer::lines_in,
    cases,
    exercise::{Slitherlink, any_solution},
    rules::broken_rules,
};
use crate::{
    Mark,
    judge::{Finding, testing::judged},
    slitherlink::{Puzzle, Solution, formats::typed::drawing, geometry::grid::Grid},
    testkit::oracle::all_loops,
};

/// Keeps the dots' columns and one between each two.
fn narrowed(drawing: &str) -> String {
    drawing.lines().map(|line| line.chars().step_by(2).collect::<String>() + "\n").collect()
}

#[test]
fn a_right_program_is_correct_however_it_draws() {
    let styles: [fn(&str, &Solution) -> String; 9] = [
        |drawn, _| drawn.into(),
        |drawn, _| narrowed(drawn),
        |drawn, _| narrowed(drawn).replace('+', " "),
        |drawn, _| drawn.replace('+', "·").replace('-', "─").replace('|', "│"),
        |drawn, _| {
            drawn.replace("+   ", "+ x ").lines().map(|line| format!("\n      {line}")).collect()
        },
        |drawn, _| format!("\n{}\n{drawn}", drawn.replace(['-', '|'], " ")),
        |_, it| it.inside_rows().join("\n"),
        |_, it| format!("{:?}", it.inside_rows()),
        |_, it| it.inside_rows().join("\n").replace('0', "0 ").replace('1', "1 "),
    ];
    for style in styles {
        let report = judged(Slitherlink::new(5).unwrap(), |rows| {
            let puzzle = Puzzle::drawn(rows);
            let answer = any_solution(&puzzle).map_or("无解".into(), |solution| {
                let edges = solution
                    .edges()
                    .into_iter()
                    .map(|it| if it == Mark::Line { it } else { Mark::Unknown });
                style(
                    &drawing::write(&Puzzle { edges: edges.collect(), ..puzzle.clone() }),
                    &solution,
                )
            });
            format!("Enter the board: {answer}\nTime: 0.01 s, 1 guess")
        });
        assert_eq!(report.finding, Finding::Correct, "{}\n{}", report.text(), report.details());
    }
}

#[test]
fn a_shading_breaks_no_rule_just_if_the_oracle_has_its_loop() {
    for puzzle in cases::up_to(3) {
        let Grid { rows, cols } = puzzle.grid;
        let loops: Vec<_> = all_loops(rows, cols)
            .iter()
            .filter(|it| it.meets(&puzzle.clue_rows()))
            .map(|it| it.inside_rows())
            .collect();
        assert_eq!(any_solution(&puzzle).is_none(), loops.is_empty());
        for bits in 0..1 << puzzle.clues.len() {
            let digits: Vec<char> =
                format!("{bits:0width$b}", width = puzzle.clues.len()).chars().collect();
            let rows: Vec<String> = digits.chunks(cols).map(String::from_iter).collect();
            let drawn = lines_in(&rows.join("\n"), &puzzle).unwrap();
            assert_eq!(broken_rules(&drawn).is_empty(), loops.contains(&rows), "{rows:?}");
        }
    }
}
