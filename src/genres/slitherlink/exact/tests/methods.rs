//! Each method of the exact solver alone, since on a small board only the first would get a turn.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*, sample::Index};

use super::{
    super::{
        loop_learner::LoopLearner,
        nodes::{Cause, Variables},
        outcome::Outcome,
        sums::Sums,
        sweep::Sweep,
    },
    fitting, holds,
};
use crate::{
    Place,
    clause_learning::{Antecedent, Literal, Variable},
    slitherlink::{
        Puzzle, Solution,
        geometry::{
            grid::Grid,
            shape::Shape,
            spots::{Spot, SpotNames},
        },
        puzzle::Clue,
    },
    testkit::{
        oracle::{Loop, all_loops},
        puzzles::{loops_for, small_puzzles},
        seeded,
    },
};

/// Every solution that the sweep finds. Some may come twice.
pub(crate) fn all_swept<G: Shape>(puzzle: &Puzzle<G>) -> impl Iterator<Item = Solution<G>> {
    let mut sweep = Sweep::new(puzzle);
    let outcomes = std::iter::repeat_with(move || sweep.run(1000, None));
    let found = |outcome| match outcome {
        Outcome::Found(solution) => Some(solution),
        _ => None,
    };
    outcomes.take_while(|outcome| !matches!(outcome, Outcome::Exhausted)).filter_map(found)
}

fn swept(puzzle: &Puzzle) -> BTreeSet<Vec<String>> {
    all_swept(puzzle).map(|solution| solution.inside_rows()).collect()
}

/// Up to two.
fn learned(puzzle: &Puzzle, variables: Variables) -> Vec<Solution> {
    let (mut learner, mut found) = (LoopLearner::for_puzzle(puzzle, variables), Vec::new());
    while found.len() < 2
        && let Outcome::Found(solution) = learner.find_loop(u64::MAX, found.first())
    {
        found.push(solution);
    }
    found
}

/// On the clues alone, and again with the facts.
pub(crate) fn sums_hold<G: Shape>(puzzle: &Puzzle<G>) -> bool {
    let mut learner = LoopLearner::for_puzzle(puzzle, Variables::EdgesAndCells);
    (0..2).all(|_| {
        let mut sums = Sums::new(&puzzle.grid);
        let can_hold = (0..).find_map(|_| sums.advance(puzzle, &learner, 100)).unwrap();
        while learner.propagate() == Ok(false) {}
        can_hold
    })
}

fn check_methods(puzzle: &Puzzle, loops: &[Loop]) {
    let answers: BTreeSet<_> = fitting(loops, puzzle).into_iter().map(Loop::inside_rows).collect();
    assert_eq!(swept(puzzle), answers, "{puzzle:?}");
    assert!(answers.is_empty() || sums_hold(puzzle), "{puzzle:?}");
    for variables in [Variables::Edges, Variables::EdgesAndCells] {
        let found = learned(puzzle, variables);
        assert_eq!(found.len(), answers.len().min(2), "{puzzle:?}");
        assert!(found.iter().all(|solution| answers.contains(&solution.inside_rows())));
    }
}

/// Makes these guesses. Each value that follows must hold in every solution that has its causes,
/// and no solution may have the causes of a conflict.
fn check_inferences(puzzle: &Puzzle, answers: &[Loop], guesses: &[(Place, bool)]) {
    let mut learner = LoopLearner::for_puzzle(puzzle, Variables::EdgesAndCells);
    let spots = learner.spots();
    let mut outcome = learner.propagate();
    for &(place, yes) in guesses {
        let variable = spots.spot_at(place).index();
        if outcome == Ok(true) && learner.trail.is_open(variable) {
            learner.guess(Literal::new(variable, yes));
            outcome = learner.propagate();
        }
    }
    let trail = &learner.trail.clone();
    let agrees = |answer: Loop, variable: Variable| {
        holds(answer, spots.place(Spot::from_index(variable))) == trail.literal(variable).is_yes()
    };
    let with = |causes: Vec<Variable>, but: Option<Variable>| {
        let is_met = move |answer: Loop| {
            let free = |cause| Some(cause) == but || trail.level_of(cause) == 0;
            causes.iter().all(|&cause| free(cause) || agrees(answer, cause))
        };
        answers.iter().copied().filter(move |&answer| is_met(answer))
    };
    for variable in trail.literals().iter().map(|literal| literal.variable()) {
        if trail.guesses().all(|guess| guess.variable() != variable) {
            let mut fits = with(learner.causes(trail.antecedent(variable)), Some(variable));
            assert!(fits.all(|answer| agrees(answer, variable)), "{puzzle:?} {guesses:?}");
        }
    }
    // A closed loop stops propagation too, and may be a solution.
    if let Err(conflict) = outcome
        && !matches!(conflict, Antecedent::Theory(Cause::Loop(_)))
    {
        assert_eq!(with(learner.causes(conflict), None).count(), 0, "{puzzle:?} {guesses:?}");
    }
}

/// Every way to pick one of `choices` for each of `count` places.
fn every<T: Copy>(choices: &[T], count: u32) -> impl Iterator<Item = Vec<T>> {
    let base = choices.len();
    (0..base.pow(count))
        .map(move |code| (0..count).map(|at| choices[code / base.pow(at) % base]).collect())
}

#[test]
fn each_method_agrees_with_the_oracle_on_every_2_by_3_board() {
    let loops = all_loops(2, 3);
    let clues = [Clue::Blank, Clue::Count(0), Clue::Count(1), Clue::Count(2), Clue::Count(3)];
    for clues in every(&clues, 6) {
        check_methods(&Puzzle::with_clues(Grid::new(2, 3).unwrap(), clues), &loops);
    }
}

#[test]
fn a_clue_infers_only_what_is_true_from_every_state_round_it() {
    let sides = [
        Place::Horizontal(1, 1),
        Place::Vertical(1, 2),
        Place::Horizontal(2, 1),
        Place::Vertical(1, 1),
    ];
    let neighbours = [(0, 1), (1, 2), (2, 1), (1, 0)].map(|(row, col)| Place::Cell(row, col));
    for clue in 1..=3 {
        let puzzle = Puzzle::drawn(&format!(".../.{clue}./..."));
        let answers = fitting(&all_loops(3, 3), &puzzle);
        for values in every(&[None, Some(false), Some(true)], 8) {
            let places = sides.into_iter().chain(neighbours).zip(values);
            let guesses: Vec<_> = places.filter_map(|(place, yes)| Some((place, yes?))).collect();
            check_inferences(&puzzle, &answers, &guesses);
        }
    }
}

#[test]
fn the_sums_refute_just_the_odd_lattices() {
    for digit in ['1', '2', '3'] {
        for (across, down) in [(5, 5), (9, 7), (6, 5), (8, 8)] {
            let row =
                |at| vec![if at % 2 == 0 { digit } else { '.' }.to_string(); across].join(".");
            let puzzle = Puzzle::drawn(&(0..2 * down - 1).map(row).collect::<Vec<_>>().join("/"));
            assert_eq!(sums_hold(&puzzle), across * down % 2 == 0, "{digit} {across} {down}");
        }
    }
}

/// Here frontiers that differ only in the lines that a clue has have different fates.
#[test]
fn the_sweep_remembers_what_its_clues_have_had() {
    let puzzle = Puzzle::drawn(&["...."; 8].join("/1111/"));
    let (all, two) = (swept(&puzzle), learned(&puzzle, Variables::EdgesAndCells));
    assert!(two.len() == 2 && two.iter().all(|solution| all.contains(&solution.inside_rows())));
}

proptest! {
    #![proptest_config(seeded::config(400))]

    #[test]
    fn each_method_agrees_with_the_oracle(puzzle in small_puzzles()) {
        check_methods(&puzzle, loops_for(&puzzle));
    }

    #[test]
    fn inferences_follow_from_their_causes(puzzle in small_puzzles(), picks in vec(any::<(Index, bool)>(), 0..10)) {
        let grid = puzzle.grid;
        let cells = grid.cells().map(|cell| grid.cell_place(cell));
        let places: Vec<_> = cells.chain(grid.edges().map(|edge| grid.edge_place(edge))).collect();
        let guesses: Vec<_> = picks.iter().map(|(at, yes)| (*at.get(&places), *yes)).collect();
        check_inferences(&puzzle, &fitting(loops_for(&puzzle), &puzzle), &guesses);
    }

    /// Too large for the oracle, so the answer is Loopy's, with some of the clues gone.
    #[test]
    fn no_method_loses_a_known_solution(record: Index, dropped in vec(any::<Index>(), 0..5)) {
        let records: Vec<_> = include_str!("../../../../../tests/data/loopy.jsonl").lines().collect();
        let record: serde_json::Value = serde_json::from_str(record.get::<&str>(&records)).unwrap();
        let inside: Vec<String> = serde_json::from_value(record["inside"].clone()).unwrap();
        let mut puzzle = Puzzle::parse(&record.to_string()).unwrap();
        dropped.iter().for_each(|at| *at.get_mut(&mut puzzle.clues) = Clue::Blank);
        prop_assert!(sums_hold(&puzzle));
        if puzzle.grid.cell_count() <= 100 {
            let all = swept(&puzzle);
            prop_assert!(all.contains(&inside));
            prop_assert_eq!(learned(&puzzle, Variables::EdgesAndCells).len(), all.len().min(2));
        }
    }
}
