use std::collections::HashSet;

use crate::{
    Change, Mark,
    base::job::Job,
    reasoning::{Exercise, GradeJob, Technique, objection},
    slitherlink::{
        Puzzle, Solution, Verdict,
        check::is_solved,
        generate::{PractiseJob, Request, Symmetry, TechniqueJob},
        geometry::grid::Grid,
        human::TECHNIQUES,
    },
};

fn practice(name: &str, seed: u64) -> (Exercise<Puzzle>, Solution) {
    let exercise = PractiseJob::new(Technique::named(name).unwrap(), seed).finish();
    let Verdict::Unique(solution) = exercise.puzzle.clues_only().solve() else {
        panic!("{name} is practised on a puzzle that is not unique")
    };
    (exercise, solution)
}

fn is_right(solution: &Solution, Change { at, to, .. }: &Change) -> bool {
    solution.edges()[solution.grid.edge_at(*at).unwrap().index()] == *to
}

#[test]
fn every_technique_is_practised_on_fresh_positions_with_right_answers() {
    for Technique { name, .. } in TECHNIQUES {
        let mut seen = HashSet::new();
        for seed in 0..2 {
            let (exercise, solution) = practice(name, seed);
            let Exercise { puzzle, step } = &exercise;
            assert!(step.reason() == *name || *name == "loop-closed", "{name}");
            assert!(!is_solved(puzzle) && objection(puzzle, &solution).is_none(), "{name}");
            for answer in exercise.answers() {
                let is_open = |at| puzzle.edges[puzzle.grid.edge_at(at).unwrap()] == Mark::Unknown;
                assert!(!answer.is_empty(), "{name}");
                assert!(answer.iter().all(|c| is_open(c.at) && is_right(&solution, c)), "{name}");
            }
            seen.insert(puzzle.clue_rows());
        }
        assert_eq!(seen.len(), 2, "{name}");
    }
}

#[test]
fn a_wrong_mark_is_met_with_a_proof_of_its_opposite() {
    for name in ["clue-full", "corner-three", "early-loop", "line-into-two", "neck"] {
        let (Exercise { puzzle, .. }, solution) = practice(name, 7);
        let (grid, mut argued) = (puzzle.grid, 0);
        for edge in grid.edges().filter(|&edge| puzzle.edges[edge] == Mark::Unknown) {
            let mut marked: Puzzle = puzzle.clone();
            marked.edges[edge] = if solution.has_line(edge) { Mark::Cross } else { Mark::Line };
            let found = objection(&marked, &solution).unwrap();
            assert_eq!((&found.wrong[..], &found.mended), (&[grid.edge_place(edge)][..], &puzzle));
            let Some(step) = found.step else { continue };
            assert!(step.changes.iter().any(|change| change.at == found.wrong[0]), "{name}");
            assert!(step.changes.iter().all(|change| is_right(&solution, change)), "{name}");
            assert!(!step.beats().is_empty());
            argued += 1;
        }
        assert!(argued > 0, "{name}");
    }
}

#[test]
fn a_puzzle_for_a_technique_is_graded_with_it_or_refused() {
    let generate = |name, side| {
        let (technique, grid) = (Technique::named(name).unwrap(), Grid { rows: side, cols: side });
        let (grade, symmetry) = (technique.tier, Symmetry::None);
        let request = Request { grid, grade, seed: 1, symmetry, outline: None };
        TechniqueJob::new(request, technique).finish()
    };
    for name in ["three-threes", "even-corner", "cut-parity", "what-if"] {
        let report = GradeJob::of_unique(&generate(name, 8).unwrap().puzzle).finish();
        assert!(report.techniques.iter().any(|used| used.name == name), "{name}");
    }
    let refusal = generate("three-threes", 2).unwrap_err().message.to_string();
    assert!(refusal.starts_with("No 2×2 puzzle that needs"), "{refusal}");
}
