//! Each step's premises, alone on a blank board, force what it concludes.

use std::collections::BTreeMap;

use proptest::{
    prelude::{Strategy as _, prop},
    prop_oneof,
};

use super::{
    checks::{assert_nothing_is_skipped, assert_step_is_told, forces, premises_alone},
    hard_puzzles, loopy, passed_over, solve_steps,
};
use crate::{
    Kind, Mark, Place, Step,
    base::{figure::Figure, step::Explain},
    reasoning::{Grade, Technique},
    slitherlink::{Puzzle, Reason, Strategy, Verdict, geometry::grid::Grid, human::TECHNIQUES},
    testkit::{
        boards::{apply, mark_in},
        oracle::{Loop, all_loops},
        puzzles::{Shares, as_played, for_all, part_solved},
    },
};

/// The oracle's loops as sets of edges, which makes a pass over all of them quick.
struct Loops {
    loops: Vec<Loop>,
    lines: Vec<u64>,
}

impl Loops {
    fn new(rows: usize, cols: usize) -> Self {
        let loops = all_loops(rows, cols);
        let grid = Puzzle::drawn(&loops[0].clue_rows().join("/")).grid;
        let lines = |&each: &Loop| {
            let used =
                grid.edges().filter(|&edge| mark_in(each, grid.edge_place(edge)) == Mark::Line);
            used.map(|edge| 1 << edge.index()).sum::<u64>()
        };
        Self { lines: loops.iter().map(lines).collect(), loops }
    }

    fn assert_follows(&self, board: &Puzzle, step: &Step<Reason>) {
        let (grid, alone) = (board.grid, premises_alone(board, &step.premises));
        let marked = |mark| grid.edges().filter(move |&edge| board.edges[edge] == mark);
        let set =
            |mark| marked(mark).filter(|&e| alone.edges[e] == mark).map(|e| 1 << e.index()).sum();
        let (lines, crosses): (u64, u64) = (set(Mark::Line), set(Mark::Cross));
        let clues: Vec<(u64, u8)> = (grid.cells())
            .filter_map(|cell| {
                let sides = grid.sides(cell).iter().map(|side| 1 << side.index()).sum();
                Some((sides, alone.required_lines(cell)?))
            })
            .collect();
        for (&used, &each) in self.lines.iter().zip(&self.loops) {
            if used & (lines | crosses) == lines
                && clues.iter().all(|&(sides, clue)| (used & sides).count_ones() == u32::from(clue))
            {
                let agrees =
                    step.changes.iter().all(|change| mark_in(each, change.at) == change.to);
                assert!(step.kind == Kind::Deduce && agrees, "{board:?}\n{step:?}\n{each:?}");
            }
        }
    }
}

/// Crosses of one loop, a few of its lines and hardly a clue: where only its shape can tell.
fn walled() -> impl proptest::strategy::Strategy<Value = Shares> {
    (0..3_u8, 0..5_u8, 0..8_u8, prop::bool::ANY).prop_map(|(clues, lines, crosses, spares_rim)| {
        Shares { clues, lines, crosses, spares_rim }
    })
}

#[test]
fn every_technique_is_sound_on_random_marks_by_brute_force() {
    let mut checked = BTreeMap::new();
    for (rows, cols, boards, most) in [(3, 4, 1000, 60), (5, 4, 6000, 110), (4, 5, 5000, 150)] {
        let oracle = Loops::new(rows, cols);
        let shares = prop_oneof![as_played(), walled()];
        for_all(boards, part_solved(&oracle.loops, shares), |mut board| {
            for step in solve_steps(&board).take_while(|step| step.reason() != "search") {
                for step in passed_over(&board, &step).iter().chain([&step]) {
                    let count = checked.entry(step.reason()).or_insert(0);
                    if matches!(step.kind, Kind::Deduce | Kind::Conflict) && *count < most {
                        *count += 1;
                        oracle.assert_follows(&board, step);
                        assert_step_is_told(&board, step);
                    }
                }
                apply(&mut board, &step);
            }
        });
    }
    let conflicts = ["clash", "corner-clash"];
    for name in TECHNIQUES.iter().map(|technique| technique.name).chain(conflicts) {
        assert!(checked.get(name).is_some_and(|&count| count > 0), "{name} never fired");
    }
}

#[test]
fn premises_suffice_on_larger_boards() {
    let examples = TECHNIQUES.iter().map(Technique::example);
    for mut board in hard_puzzles(40).chain(examples) {
        for step in solve_steps(&board).collect::<Vec<_>>() {
            assert_step_is_told(&board, &step);
            if step.reason().ends_with("what-if") || step.reason() == "both-ways" {
                assert_nothing_is_skipped(&board, &step.beats());
            }
            let alone = premises_alone(&board, &step.premises);
            match step.kind {
                Kind::Conflict => assert_eq!(alone.solve(), Verdict::None, "{step:?}"),
                Kind::Deduce if !step.reason.is_trivial() => {
                    assert!(forces(&alone, &step.changes), "{board:?}\n{step:?}");
                }
                _ => {}
            }
            apply(&mut board, &step);
        }
    }
}

#[test]
fn the_solvers_that_guess_have_beats_too() {
    let mut reasons = Vec::new();
    for board in hard_puzzles(12) {
        for strategy in [Strategy::Textbook, Strategy::Learning] {
            for step in board.steps(strategy).take(1000) {
                assert_step_is_told(&board, &step);
                reasons.push(step.reason());
            }
        }
    }
    for name in ["try-line", "backtrack", "backjump", "learned-clause", "solved"] {
        assert!(reasons.contains(&name), "{name} never came");
    }
}

#[test]
fn a_shading_goes_by_one_route_a_beat_and_never_repeats_itself() {
    let mut routes = 0;
    for mut board in hard_puzzles(40) {
        let mut steps = Vec::new();
        for step in solve_steps(&board) {
            steps.extend(passed_over(&board, &step));
            apply(&mut board, &step);
            steps.push(step);
        }
        for step in steps.iter().filter(|step| step.reason.code_line() == "hard") {
            let mut passed = Vec::new();
            for beat in step.beats() {
                let [Figure::Trip { edges }, shades @ ..] = &beat.figures[..] else { continue };
                if !["beat.over-", "beat.rim-"].iter().any(|key| beat.message.key.starts_with(key))
                {
                    continue;
                }
                let mut cells = Vec::<[i32; 2]>::new();
                for figure in shades {
                    if let Figure::Shade { cells: some, .. } = figure {
                        cells.extend(some);
                    }
                }
                let touch =
                    |a: [i32; 2], b: [i32; 2]| a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) == 2;
                assert_eq!(cells.len(), edges.len() + 1, "{beat:?}");
                assert!(cells.windows(2).all(|pair| touch(pair[0], pair[1])), "{beat:?}");
                assert!(!passed.contains(&beat.figures), "{beat:?}");
                passed.push(beat.figures);
                routes += 1;
            }
        }
    }
    assert!(routes > 100, "{routes}");
}

#[test]
fn a_local_technique_needs_each_of_its_premises() {
    let mut checked = BTreeMap::new();
    for mut board in loopy().filter(|puzzle| puzzle.grid.cell_count() <= 225) {
        let grid = board.grid;
        // The rim can stand in for a premise.
        let is_central = |place: &Place| {
            let (Place::Cell(row, col) | Place::Horizontal(row, col) | Place::Vertical(row, col)) =
                *place
            else {
                unreachable!()
            };
            (2..grid.rows - 2).contains(&row.into()) && (2..grid.cols - 2).contains(&col.into())
        };
        for step in solve_steps(&board) {
            let is_local = Technique::named(step.reason()).unwrap().tier <= Grade::Medium
                && !matches!(step.reason(), "early-loop" | "loop-closed");
            let count = checked.entry(step.reason()).or_insert(0);
            if is_local && *count < 30 && step.premises.iter().all(is_central) {
                *count += 1;
                for dropped in 0..step.premises.len() {
                    let mut fewer = step.premises.to_vec();
                    fewer.remove(dropped);
                    let alone = premises_alone(&board, &fewer);
                    assert!(!forces(&alone, &step.changes), "{dropped} of {step:?}");
                }
            }
            apply(&mut board, &step);
        }
    }
    assert!(checked.values().filter(|&&count| count > 0).count() >= 24, "{checked:?}");
}

#[test]
fn a_what_if_has_no_idle_step_and_nests_at_most_twice() {
    let mut what_ifs = 0;
    let examples = TECHNIQUES.iter().map(Technique::example);
    for puzzle in hard_puzzles(40).chain(examples) {
        let steps: Vec<_> = puzzle.steps(Strategy::Human).collect();
        for (index, step) in steps.iter().enumerate().filter(|(_, step)| step.depth > 0) {
            assert!(step.depth <= 2);
            let rest: Vec<_> =
                steps[index + 1..].iter().take_while(|s| s.depth >= step.depth).collect();
            let is_used = |at| rest.iter().any(|later| later.premises.contains(&at));
            if matches!(step.kind, Kind::Guess | Kind::Deduce) && !rest.is_empty() {
                assert!(step.changes.iter().any(|change| is_used(change.at)), "{step:?}");
            }
            what_ifs += usize::from(step.kind == Kind::Guess);
        }
    }
    assert!(what_ifs > 50, "{what_ifs}");
}

#[test]
fn lines_or_an_inside_in_two_pieces_or_a_walled_in_outside_is_a_conflict() {
    let split_lines = [
        " -   x     ",
        "           ",
        "     x     ",
        "           ",
        "     x     ",
        "           ",
        "     x     ",
        "           ",
        "     x     ",
        "           ",
        "     x   - ",
    ];
    let split_inside = [
        " - - x     x ",
        "| x |   x   x",
        "       - x - ",
        "      x |   |",
        "     x - x   ",
        "|     | x    ",
        "             ",
        "        |    ",
        "   x   x x   ",
        "|       | x |",
        " x -     x - ",
        "|     |   | x",
        " -       - x ",
    ];
    let walled_in = [
        " x - - - - - - ",
        "x | x x x x x |",
        " - x x - x x x ",
        "| x x | | x x |",
        "     x x - x - ",
        "      | x | | x",
        "   x x - x x - ",
        "      x | | x |",
        "   x   - x - x ",
        "    |   x x | |",
        "       - -   x ",
        "  |   x x     |",
        "     x     -   ",
        "    |          ",
        "   x -         ",
    ];
    let pictures = [&split_lines[..], &split_inside, &walled_in];
    for (picture, reason) in
        pictures.into_iter().zip(["split-lines", "inside-split", "outside-split"])
    {
        let side = picture.len() / 2;
        let mut board = Puzzle::blank(Grid::new(side, side).unwrap());
        for edge in board.grid.edges() {
            let (horizontal, row, col) = board.grid.edge_position(edge);
            let (y, x) = (2 * row + usize::from(!horizontal), 2 * col + usize::from(horizontal));
            board.edges[edge] = match picture[y].as_bytes()[x] {
                b' ' => Mark::Unknown,
                b'x' => Mark::Cross,
                _ => Mark::Line,
            };
        }
        let mut steps = solve_steps(&board);
        let step = std::iter::from_fn(|| steps.next().inspect(|step| apply(&mut board, step)))
            .find(|step| step.kind != Kind::Deduce)
            .unwrap();
        assert_eq!((step.kind, step.reason()), (Kind::Conflict, reason));
        assert_step_is_told(&board, &step);
        assert_eq!(premises_alone(&board, &step.premises).solve(), Verdict::None);
    }
}
