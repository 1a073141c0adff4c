mod practice;

use proptest::{proptest, sample::select};

use super::{GenerateJob, Generated, Request, Symmetry};
use crate::{
    Place,
    base::job::Job,
    genre::Refusal,
    reasoning::{Grade, GradeJob},
    slitherlink::{
        Puzzle, Solution, Verdict, exact::tests::fitting, geometry::grid::Grid, puzzle::Clue,
    },
    testkit::{oracle::all_loops, seeded},
};

fn request(rows: usize, cols: usize, grade: Grade, seed: u64) -> Request {
    let grid = Grid::new(rows, cols).unwrap();
    Request { grid, grade, seed, symmetry: Symmetry::None, outline: None }
}

fn from_loop(rows: &[String], grade: Grade) -> Request {
    let request = request(rows.len(), rows[0].len(), grade, 0);
    let inside = rows.concat().chars().map(|digit| digit == '1').collect();
    Request { outline: Some(Solution { grid: request.grid, inside }), ..request }
}

/// Generates, and checks the puzzle by the solver and the grader.
fn generate(request: &Request) -> Result<Generated, Refusal> {
    let made = GenerateJob::new(request.clone()).finish()?;
    assert_eq!(made.puzzle.grid, request.grid);
    assert_eq!(made.puzzle.solve(), Verdict::Unique(made.solution.clone()));
    let report = GradeJob::of_unique(&made.puzzle).finish();
    assert_eq!((report.grade, report.searched), (Some(request.grade), false));
    Ok(made)
}

#[test]
fn makes_every_grade_in_every_shape() {
    for grade in Grade::ALL {
        for (rows, cols) in [(5, 5), (7, 10), (12, 9), (4, 30), (13, 20)] {
            generate(&request(rows, cols, grade, 1)).unwrap();
        }
    }
    for (rows, cols) in [(1, 1), (1, 2), (2, 2), (100, 1), (2, 100), (100, 100)] {
        generate(&request(rows, cols, Grade::Easy, 1)).unwrap();
    }
}

#[test]
fn the_oracle_finds_one_solution() {
    let loops = all_loops(4, 4);
    proptest!(seeded::config(40), |(seed in 0..u64::MAX, grade in select(&Grade::ALL[..]))| {
        let made = generate(&request(4, 4, grade, seed)).unwrap();
        let [only] = fitting(&loops, &made.puzzle)[..] else { panic!("{made:?}") };
        assert_eq!(only.clue_rows(), made.solution.full_clues().clue_rows());
    });
}

#[test]
fn a_seed_decides_the_puzzle() {
    let make = |seed| generate(&request(8, 6, Grade::Medium, seed)).unwrap().puzzle;
    assert_eq!(make(7), make(7));
    assert_ne!(make(7), make(8));
    assert_ne!(make(7), make(7 + (1 << 32)));
}

#[test]
fn symmetric_clues_survive_a_half_turn() {
    for ((rows, cols), grade) in [(7, 7), (6, 9), (8, 8), (9, 7)].into_iter().zip(Grade::ALL) {
        let request = Request { symmetry: Symmetry::Rotate, ..request(rows, cols, grade, 3) };
        let Puzzle { clues, .. } = generate(&request).unwrap().puzzle;
        let blanks = clues.iter().map(|&clue| clue == Clue::Blank);
        assert!(blanks.clone().eq(blanks.rev()));
    }
}

#[test]
fn clues_survive_a_mirror_or_a_quarter_turn() {
    let blanks = |symmetry, rows, cols| -> Vec<Vec<bool>> {
        let made = generate(&Request { symmetry, ..request(rows, cols, Grade::Medium, 3) });
        let rows = made.unwrap().puzzle.clue_rows();
        rows.iter().map(|row| row.chars().map(|clue| clue == '.').collect()).collect()
    };
    for side in [6, 7] {
        let (mirrored, turned) =
            (blanks(Symmetry::Mirror, 5, side), blanks(Symmetry::Quarter, side, side));
        assert!(mirrored.concat().contains(&true) && turned.concat().contains(&true));
        assert!(mirrored.iter().all(|row| row.iter().eq(row.iter().rev())));
        for (row, col) in (0..side * side).map(|cell| (cell / side, cell % side)) {
            assert_eq!(turned[row][col], turned[side - 1 - col][row]);
        }
    }
    let oblong = Request { symmetry: Symmetry::Quarter, ..request(5, 7, Grade::Easy, 1) };
    assert_eq!(generate(&oblong).unwrap_err().message.key, "generator.not-square");
}

#[test]
fn loops_fill_the_board() {
    proptest!(seeded::config(10), |(seed in 0..u64::MAX)| {
        let Generated { solution, .. } = generate(&request(14, 17, Grade::Easy, seed)).unwrap();
        let length = solution.grid.edges().filter(|&edge| solution.has_line(edge)).count();
        assert!(length * 4 >= solution.grid.vertex_count() * 3, "{length}");
        assert!(solution.full_clues().clue_rows().iter().all(|row| !row.contains("00")));
    });
}

#[test]
fn large_boards_are_thinned_to_the_end() {
    for grade in [Grade::Hard, Grade::Expert] {
        let Puzzle { clues, .. } = generate(&request(26, 40, grade, 1)).unwrap().puzzle;
        let kept = clues.iter().filter(|&&clue| clue != Clue::Blank).count();
        assert!(kept * 100 <= clues.len() * 46, "{kept} at {grade:?}");
    }
}

/// It spans several blocks, each pruned with the clues round it alone.
#[test]
fn a_board_of_several_blocks_is_thinned_evenly() {
    for symmetry in [Symmetry::None, Symmetry::Rotate] {
        let made = generate(&Request { symmetry, ..request(20, 90, Grade::Hard, 1) }).unwrap();
        let rows = made.puzzle.clue_rows();
        for left in (0..90).step_by(15) {
            let kept = rows.iter().flat_map(|row| row[left..left + 15].matches(char::is_numeric));
            assert!((110..160).contains(&kept.count()), "from column {left}: {rows:#?}");
        }
    }
}

#[test]
fn refuses_what_cannot_be_made() {
    let refusal = generate(&request(2, 2, Grade::Expert, 0)).unwrap_err();
    assert!(!refusal.is_bad_request);
    assert!(refusal.message.to_string().contains("2000 attempts"), "{}", refusal.message);

    let refusal = generate(&request(5, 101, Grade::Easy, 0)).unwrap_err();
    assert!(refusal.is_bad_request && refusal.message.to_string().contains("100×100"));

    let drawn = from_loop(&["11".into()], Grade::Easy);
    let refusal = generate(&Request { grid: Grid::new(2, 1).unwrap(), ..drawn }).unwrap_err();
    assert!(refusal.is_bad_request && refusal.message.to_string().contains("1×2"));
}

#[test]
fn a_given_loop_is_the_solution_at_every_grade() {
    let solution = generate(&request(9, 11, Grade::Easy, 5)).unwrap().solution;
    for grade in Grade::ALL {
        let made = generate(&from_loop(&solution.inside_rows(), grade)).unwrap();
        assert_eq!(made.solution, solution);
    }
}

#[test]
fn shows_just_where_a_given_loop_has_twins() {
    let (loops, mut with_twins) = (all_loops(3, 3), 0);
    for &drawn in &loops {
        let digit = |row, col| if drawn.is_inside(row, col) { '1' } else { '0' };
        let rows = [0, 1, 2].map(|row| (0..3).map(|col| digit(row, col)).collect());
        let twins = fitting(&loops, &Puzzle::drawn(&drawn.clue_rows().join("/")));
        let cells = (0..3).flat_map(|row| (0..3).map(move |col| (row, col)));
        let differing: Vec<Place> = cells
            .filter(|&(r, c)| {
                twins.iter().any(|twin| twin.is_inside(r, c) != drawn.is_inside(r, c))
            })
            .map(|(row, col)| Place::Cell(row as u16, col as u16))
            .collect();
        match generate(&from_loop(&rows, Grade::Easy)) {
            Ok(made) => assert_eq!((made.solution.inside_rows(), twins.len()), (rows.into(), 1)),
            Err(refusal) if twins.len() > 1 => {
                with_twins += 1;
                assert!(refusal.message.to_string().starts_with("No clues can"));
                assert_eq!(refusal.places, differing);
            }
            Err(refusal) => {
                assert!(refusal.message.to_string().contains("a higher grade"));
                assert!(!refusal.places.is_empty());
            }
        }
    }
    assert!(with_twins > 0);
}
