//! Whole solves: the examples, the grades, the generator's test, and boards made to hurt.

mod checks;
mod hints;
mod outlines;
mod soundness;

use std::{collections::BTreeMap, task::Poll};

use proptest::{prelude::any, sample::select};

use super::{Deducer, SolvableAtGrade, TECHNIQUES};
use crate::{
    Kind, Step,
    base::{job::Job, rng::Rng},
    reasoning::{Deducer as _, Deducible, Grade, GradeJob, Technique},
    slitherlink::{
        Puzzle, Reason, Solution, Strategy, Verdict, check::drawn_loop, geometry::shape::Shape,
        puzzle::Clue,
    },
    testkit::{boards::apply, puzzles::for_all},
};

/// The puzzles of a file of records, each with how many solutions it has: 0, 1, or 2 for more.
fn records(text: &str) -> impl Iterator<Item = (Puzzle, u64)> {
    text.lines().map(|line| {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        (Puzzle::parse(line).unwrap(), record["solutions"].as_u64().unwrap())
    })
}

fn loopy() -> impl Iterator<Item = Puzzle> {
    records(include_str!("../../../../../tests/data/loopy.jsonl")).map(|(puzzle, _)| puzzle)
}

fn nasty() -> impl Iterator<Item = (Puzzle, u64)> {
    records(include_str!("../../../../../tests/data/nasty.jsonl"))
}

fn solution_of(puzzle: &Puzzle) -> Solution {
    let Verdict::Unique(solution) = puzzle.solve() else { panic!("not unique: {puzzle:?}") };
    solution
}

/// The human strategy's steps, up to the first solution.
fn solve_steps(puzzle: &Puzzle) -> impl Iterator<Item = Step<Reason>> + use<> {
    puzzle.steps(Strategy::Human).take_while(|step| step.kind != Kind::Solution)
}

/// The hard techniques' moves that a simpler step was preferred to.
pub(crate) fn passed_over(board: &Puzzle<impl Shape>, step: &Step<Reason>) -> Vec<Step<Reason>> {
    if !matches!(step.reason(), "short-what-if" | "both-or-neither") {
        return Vec::new();
    }
    Deducer::new(board.board()).moves(Grade::Hard, step.reason.at, usize::MAX)
}

/// Drops clues in random order for as long as the solution stays unique, which makes it hard.
fn thinned(mut puzzle: Puzzle, rng: &mut Rng) -> Puzzle {
    let mut cells: Vec<_> = puzzle.grid.cells().collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        let clue = std::mem::replace(&mut puzzle.clues[cell], Clue::Blank);
        if !matches!(puzzle.solve(), Verdict::Unique(_)) {
            puzzle.clues[cell] = clue;
        }
    }
    puzzle
}

fn hard_puzzles(count: usize) -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::new(4);
    let small = loopy().filter(|puzzle| puzzle.grid.cell_count() <= 100);
    small.take(count).map(move |puzzle| thinned(solution_of(&puzzle).full_clues(), &mut rng))
}

#[test]
fn each_example_is_unique_and_soon_uses_its_technique() {
    for technique in TECHNIQUES {
        let (name, example) = (technique.name, technique.example());
        assert!(matches!(example.solve(), Verdict::Unique(_)), "{name}");
        let report = GradeJob::of_unique(&example).finish();
        assert_eq!((report.grade, report.searched), (Some(technique.tier), false), "{name}");
        let usage = report.techniques.iter().find(|usage| usage.name == name).expect(name);
        assert!(usage.first_step <= 30, "{name} first comes at step {}", usage.first_step);
        for part in ["title", "about"] {
            let key = format!("technique.{name}.{part}");
            assert_ne!(message!(key.clone()).to_string(), key);
        }
    }
}

#[test]
fn each_example_on_a_honeycomb_uses_its_technique() {
    for technique in super::TILED_TECHNIQUES.iter().filter(|it| !it.example.is_empty()) {
        let (name, example) = (technique.name, technique.tiled_example().unwrap());
        let report = GradeJob::of_unique(&example).finish();
        assert!(report.techniques.iter().any(|usage| usage.name == name), "{name}");
    }
}

#[test]
fn the_ring_round_two_threes_is_found() {
    let puzzle = Puzzle::drawn("0110/1331/0110");
    let mut board = puzzle.clone();
    for step in solve_steps(&puzzle) {
        assert_eq!((step.kind, step.depth), (Kind::Deduce, 0));
        apply(&mut board, &step);
    }
    assert_eq!(drawn_loop(&board).unwrap().inside_rows(), ["0000", "0110", "0000"]);
}

#[test]
fn a_report_matches_the_timeline() {
    for puzzle in loopy().step_by(10).chain(hard_puzzles(10)) {
        let report = GradeJob::of_unique(&puzzle).finish();
        let (mut counted, mut deepest) = (BTreeMap::new(), 0);
        for (step, number) in solve_steps(&puzzle).zip(1..) {
            deepest = deepest.max(step.depth);
            if (step.kind, step.depth) == (Kind::Deduce, 0) {
                counted.entry(step.reason()).or_insert((number, 0)).1 += 1;
            }
        }
        let reported =
            report.techniques.iter().map(|used| (used.name, (used.first_step, used.count)));
        assert_eq!(reported.collect::<BTreeMap<_, _>>(), counted);
        assert_eq!((report.lookahead, report.searched), (deepest, false));
        assert_eq!(report.grade == Some(Grade::Expert), deepest > 0);
    }
}

#[test]
fn no_puzzle_of_loopys_needs_a_what_if() {
    for puzzle in loopy() {
        assert!(GradeJob::of_unique(&puzzle).finish().grade.unwrap() < Grade::Expert);
    }
}

fn settle(solvable: &mut SolvableAtGrade, fuel_per_call: u64) -> bool {
    std::iter::repeat_with(|| solvable.settle(&mut { fuel_per_call })).flatten().next().unwrap()
}

#[test]
fn the_generators_test_agrees_with_the_grade_in_any_order_and_after_detours() {
    let (mut seen, mut experts_solved) = (Vec::new(), 0);
    let examples = TECHNIQUES.iter().map(|technique| technique.example());
    let puzzles: Vec<_> = loopy().step_by(4).chain(hard_puzzles(30)).chain(examples).collect();
    // The order of the clues and the detours all come from the one seed.
    for_all(150, (select(puzzles), any::<u64>()), |(puzzle, seed)| {
        let mut rng = Rng::new(seed);
        let (report, solution) = (GradeJob::of_unique(&puzzle).finish(), solution_of(&puzzle));
        let is_deep = |name| Technique::named(name).unwrap().is_deep;
        let is_beyond = report.searched || report.techniques.iter().any(|used| is_deep(used.name));
        let (mut given, blank): (Vec<_>, Vec<_>) =
            puzzle.grid.cells().partition(|&cell| puzzle.required_lines(cell).is_some());
        for grade in Grade::ALL {
            rng.shuffle(&mut given);
            let mut solvable = SolvableAtGrade::new(&solution, grade);
            for batch in given.chunks(given.len().div_ceil(3)) {
                settle(&mut solvable, 1);
                solvable.open_level();
                blank
                    .iter()
                    .filter(|_| rng.below(4) == 0)
                    .for_each(|&cell| solvable.add_clue(cell));
                settle(&mut solvable, 500);
                solvable.retract();
                batch.iter().for_each(|&cell| solvable.add_clue(cell));
            }
            let (yields, rows) = (settle(&mut solvable, 50), puzzle.clue_rows());
            if (grade, report.grade) == (Grade::Expert, Some(Grade::Expert)) {
                assert!(!(yields && is_beyond), "{rows:?}");
                experts_solved += usize::from(yields);
            } else {
                assert_eq!(yields, report.grade <= Some(grade), "{grade:?} {rows:?}");
            }
        }
        seen.push(report.grade);
    });
    assert!(Grade::ALL.iter().all(|&grade| seen.contains(&Some(grade))));
    assert!(experts_solved >= 10, "{experts_solved}");
}

#[test]
fn an_awkward_board_is_solved_just_if_it_has_a_solution() {
    for (puzzle, solutions) in nasty() {
        let is_solved = puzzle.steps(Strategy::Human).any(|step| step.kind == Kind::Solution);
        assert_eq!(is_solved, solutions > 0, "{:?}", puzzle.clue_rows());
    }
}

#[test]
fn a_clone_takes_the_same_steps_even_in_the_middle_of_a_thought() {
    let mut pauses = 0;
    for puzzle in hard_puzzles(30).step_by(3) {
        let expected: Vec<_> = solve_steps(&puzzle).collect();
        let (mut solver, mut taken) = (puzzle.steps(Strategy::Human), Vec::new());
        while taken.len() < expected.len() {
            solver = solver.clone();
            match solver.0.poll() {
                Poll::Ready(step) => taken.extend(step),
                Poll::Pending => pauses += 1,
            }
        }
        assert_eq!(taken, expected);
    }
    assert!(pauses > 0);
}

#[test]
fn thought_on_the_largest_board_comes_in_many_slices() {
    let row = |clue: &str| vec![clue.repeat(256); 256].join("/");
    for clue in [".", "2"] {
        let mut solver = Puzzle::drawn(&row(clue)).steps(Strategy::Human);
        let pauses = (0..2000).filter(|_| solver.0.poll().is_pending()).take(10).count();
        assert_eq!(pauses, 10);
    }
}
