use proptest::proptest;

use super::{AnalysisJob, ThinJob, analysis::Analysis, shared::numbered_cells};
use crate::{
    Mark, Place,
    base::job::Job,
    slitherlink::{
        Puzzle,
        exact::tests::{fitting, holds},
        exact::{SolveJob, only_solution},
        geometry::grid::{Cell, Grid},
        puzzle::Clue,
    },
    testkit::{
        oracle::Loop,
        puzzles::{loops_for, small_puzzles},
        seeded,
    },
};

fn analyse(puzzle: &Puzzle) -> Analysis {
    AnalysisJob::new(puzzle, SolveJob::new(puzzle).finish()).finish()
}

fn keeping(puzzle: &Puzzle, keep: impl Fn(Place) -> bool) -> Puzzle {
    let mut rest = puzzle.clone();
    let dropped = puzzle.grid.cells().filter(|&cell| !keep(puzzle.grid.cell_place(cell)));
    dropped.for_each(|cell| rest.clues[cell] = Clue::Blank);
    rest
}

/// The clues without which `count` still finds just one solution.
fn removable_by(puzzle: &Puzzle, count: impl Fn(&Puzzle) -> usize) -> Vec<Place> {
    let clues = numbered_cells(puzzle).into_iter().map(|cell| puzzle.grid.cell_place(cell));
    clues.filter(|&clue| count(&keeping(puzzle, |other| other != clue)) == 1).collect()
}

fn check_clash(puzzle: &Puzzle, clash: &[Place], count: impl Fn(&Puzzle) -> usize) {
    let core = keeping(puzzle, |clue| clash.contains(&clue));
    assert_eq!(count(&core), 0, "{puzzle:?}");
    for &clue in clash {
        assert!(count(&keeping(&core, |other| other != clue)) > 0, "{puzzle:?}");
    }
}

fn check_against_oracle(puzzle: &Puzzle, loops: &[Loop]) {
    let (grid, solutions) = (puzzle.grid, fitting(loops, puzzle));
    let count = |puzzle: &Puzzle| fitting(loops, puzzle).len();
    let holding = |place| solutions.iter().filter(|&&answer| holds(answer, place)).count();
    match analyse(puzzle) {
        Analysis::None { clash } => check_clash(puzzle, &clash, count),
        Analysis::Unique { removable } => {
            assert_eq!(removable, removable_by(puzzle, count), "{puzzle:?}");
            let thin = ThinJob::new(puzzle).finish();
            assert_eq!(fitting(loops, &thin), solutions);
            assert_eq!(removable_by(&thin, count), []);
        }
        Analysis::Multiple { lines, crosses, undecided, suggestion } => {
            let edges = grid.edges().map(|edge| grid.edge_place(edge));
            assert!(
                edges.clone().filter(|&edge| holding(edge) == solutions.len()).eq(lines),
                "{puzzle:?}"
            );
            assert!(edges.filter(|&edge| holding(edge) == 0).eq(crosses), "{puzzle:?}");
            let cells = grid.cells().map(|cell| grid.cell_place(cell));
            assert!(
                cells.filter(|&cell| holding(cell) % solutions.len() != 0).eq(undecided),
                "{puzzle:?}"
            );
            if let Some(suggestion) = suggestion {
                let mut narrowed = puzzle.clone();
                narrowed.clues[grid.cell_at(suggestion.cell).unwrap()] =
                    Clue::Count(suggestion.clue);
                assert!((1..solutions.len()).contains(&fitting(&solutions, &narrowed).len()));
            } else {
                assert!(
                    solutions.iter().all(|answer| answer.clue_rows() == solutions[0].clue_rows())
                );
            }
            assert_eq!(&ThinJob::new(puzzle).finish(), puzzle);
        }
    }
}

proptest! {
    #![proptest_config(seeded::config(840))]

    #[test]
    fn agrees_with_the_oracle(puzzle in small_puzzles()) {
        check_against_oracle(&puzzle, loops_for(&puzzle));
    }
}

#[test]
fn no_clue_tells_twin_loops_apart() {
    let analysis = analyse(&Puzzle::drawn("32/23"));
    assert!(matches!(analysis, Analysis::Multiple { suggestion: None, .. }), "{analysis:?}");
    assert_eq!(analysis.message().key, "analysis.twins");
}

#[test]
fn marks_can_clash_without_any_clue() {
    let mut puzzle = Puzzle::drawn("2./..");
    puzzle.edges.fill(Mark::Line);
    assert_eq!(analyse(&puzzle), Analysis::None { clash: Vec::new() });
}

#[test]
fn nothing_is_common_on_a_large_blank_board() {
    let analysis = analyse(&Puzzle::blank(Grid::new(100, 80).unwrap()));
    let Analysis::Multiple { lines, crosses, undecided, suggestion } = analysis else { panic!() };
    assert_eq!((lines.len(), crosses.len(), undecided.len()), (0, 0, 8000));
    assert!(suggestion.is_some());
}

/// Boards too large for the oracle are checked by the solver, one question at a time.
#[test]
fn agrees_with_the_solver_on_edited_puzzles() {
    let count =
        |puzzle: &Puzzle| SolveJob::new(puzzle).finish().solutions().iter().flatten().count();
    let records = include_str!("../../../../tests/data/loopy.jsonl").lines();
    for record in records.filter(|record| record.contains("\"loopy-10h-")).take(4) {
        let puzzle = Puzzle::parse(record).unwrap();
        let removable = removable_by(&puzzle, count);
        assert_eq!(analyse(&puzzle), Analysis::Unique { removable });

        let half = keeping(&puzzle, |clue| clue < Place::Cell(6, 0));
        let Analysis::Multiple { lines, crosses, .. } = analyse(&half) else { panic!() };
        for edge in half.grid.edges() {
            for (common, opposite) in [(&lines, Mark::Cross), (&crosses, Mark::Line)] {
                let mut marked = half.clone();
                marked.edges[edge] = opposite;
                assert_eq!(common.contains(&half.grid.edge_place(edge)), count(&marked) == 0);
            }
        }

        let only = only_solution(&puzzle).unwrap();
        let slip = (44..).map(Cell).find(|&cell| puzzle.required_lines(cell).is_none()).unwrap();
        let mut mistyped = puzzle.clone();
        mistyped.clues[slip] = Clue::Count(only.lines_round(slip) % 2 + 1);
        let Analysis::None { clash } = analyse(&mistyped) else { panic!() };
        check_clash(&mistyped, &clash, count);
    }
}
