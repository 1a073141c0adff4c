//! Every solver on every tiling: against brute force on small patches, and against known answers.

use std::{cell::RefCell, collections::BTreeSet, sync::LazyLock};

use proptest::{collection::vec, prelude::any, proptest};
use serde_json::Value;

use crate::{
    Beat, Card, Kind, Mark, Place, Verdict,
    base::job::Job,
    reasoning::{Goal, Grade, GradeJob, HintJob, Status},
    slitherlink::{
        Puzzle, Solution, Strategy,
        exact::{
            SolveJob, only_solution,
            tests::methods::{all_swept, sums_hold},
        },
        formats,
        formats::AnyPuzzle,
        generate::{GenerateJob, Generated, Request, Symmetry},
        geometry::{
            grid::{Cell, Edge},
            mesh::Mesh,
            shape::Shape,
            tiled::Tiled,
            tiling::{Patch, Tiling},
        },
        human::{CornerCounts, Local, tests::passed_over},
        puzzle::Clue,
        steps::Running,
        workbench::{Analysis, ExamineJob},
    },
    testkit::{
        boards::{apply, given},
        seeded,
    },
};

/// The oracle's view of a board: every set of faces is tried as the inside of a loop.
struct Small {
    shape: Tiled,
    /// For each face, a bit for each of its sides.
    faces: Vec<u128>,
    /// A bit for each line.
    loops: Vec<u128>,
}

fn is_one_loop(ends: &[[usize; 2]], lines: u128) -> bool {
    let drawn: Vec<_> = (0..ends.len()).filter(|&edge| lines >> edge & 1 == 1).collect();
    let Some(&first) = drawn.first() else { return false };
    let (mut last, mut vertex) = (first, ends[first][0]);
    for length in 1.. {
        let mut onward = drawn.iter().filter(|&&edge| edge != last && ends[edge].contains(&vertex));
        let (Some(&next), None) = (onward.next(), onward.next()) else { break };
        if next == first {
            return length == drawn.len();
        }
        (last, vertex) = (next, ends[next][0] + ends[next][1] - vertex);
    }
    false
}

/// The patch with the most faces up to a limit, and of those the squarest.
fn patch_of(tiling: Tiling, most_faces: usize) -> Tiled {
    let sizes = (1..12).flat_map(|side| [(side, side), (side + 1, side), (side + 2, side)]);
    let meshes =
        sizes.filter_map(|(width, height)| Mesh::new(Patch::new(tiling, width, height)).ok());
    let fitting = meshes.filter(|mesh| mesh.cell_count() <= most_faces);
    Tiled::new(fitting.max_by_key(|mesh| mesh.cell_count()).expect("some patch is that small"))
}

static SMALL: LazyLock<Vec<Small>> = LazyLock::new(|| {
    let small = |tiling| {
        let shape = patch_of(tiling, 15);
        let sides = |cell| shape.sides(cell).map(|side| 1 << side.0).sum();
        let faces: Vec<u128> = shape.cells().map(sides).collect();
        let ends: Vec<_> = shape.edges().map(|it| shape.ends(it).map(|end| end.index())).collect();
        let outline = |set: u32| {
            (0..faces.len())
                .filter(|face| set >> face & 1 == 1)
                .fold(0, |sum, face| sum ^ faces[face])
        };
        let loops =
            (1..1 << faces.len()).map(outline).filter(|&it| is_one_loop(&ends, it)).collect();
        Small { shape, faces, loops }
    };
    Tiling::all().map(small).collect()
});

fn mark_in(lines: u128, edge: usize) -> Mark {
    if lines >> edge & 1 == 1 { Mark::Line } else { Mark::Cross }
}

fn lines_of(marks: &[Mark]) -> u128 {
    (0..marks.len()).filter(|&edge| marks[edge] == Mark::Line).map(|edge| 1 << edge).sum()
}

fn number(place: Place) -> usize {
    let (Place::Face(number) | Place::Edge(number)) = place else { panic!("{place:?}") };
    number.into()
}

impl Small {
    /// The loops that agree with the clue or the mark at each of these places.
    fn fitting<'a>(
        &'a self,
        board: &'a Puzzle<Tiled>,
        places: &'a [Place],
    ) -> impl Iterator<Item = u128> {
        let fits = move |lines: u128, place: Place| match place {
            Place::Face(_) => {
                board.clues[number(place)]
                    == Clue::Count((lines & self.faces[number(place)]).count_ones() as u8)
            }
            _ => board.edges[number(place)] == mark_in(lines, number(place)),
        };
        assert!(places.iter().all(|place| given(board).contains(place)), "{places:?} {board:?}");
        self.loops.iter().copied().filter(move |&lines| places.iter().all(|&at| fits(lines, at)))
    }

    fn solutions(&self, puzzle: &Puzzle<Tiled>) -> BTreeSet<u128> {
        self.fitting(puzzle, &given(puzzle)).collect()
    }

    /// Some of a loop's clues and marks, a few of which may be wrong.
    fn puzzle(&self, seed: usize, dice: &[u8]) -> Puzzle<Tiled> {
        let (lines, mut puzzle) =
            (self.loops[seed % self.loops.len()], Puzzle::blank(self.shape.clone()));
        let (clues, marks, slips) = (120 + dice[0] / 2, dice[1] / 4, dice[2] / 32);
        for ((clue, &face), &die) in puzzle.clues.iter_mut().zip(&self.faces).zip(&dice[3..]) {
            let count =
                ((lines & face).count_ones() + u32::from(die < slips)) % (face.count_ones() + 1);
            *clue = if die < clues { Clue::Count(count as u8) } else { Clue::Blank };
        }
        for ((edge, mark), &die) in puzzle.edges.iter_mut().enumerate().zip(&dice[20..]) {
            if die < marks {
                *mark = mark_in(if die < slips / 4 { !lines } else { lines }, edge);
            }
        }
        puzzle
    }
}

fn for_small_puzzles(cases: u32, test: impl Fn(&Small, Puzzle<Tiled>)) {
    for small in SMALL.iter() {
        proptest!(seeded::config(cases), |(seed in any::<usize>(), dice in vec(any::<u8>(), 148))| {
            test(small, small.puzzle(seed, &dice));
        });
    }
}

/// A place with its number is one word, as a row with its column is.
fn assert_told(headline: &str, (outline, beats): (&[Card], &[Beat]), premises: &[Place]) {
    let words = |text: &str| {
        let text = format!(" {}", text.to_lowercase());
        let is_numbered = |rest: &&str| rest.starts_with(char::is_numeric);
        let numbered = |noun| text.split(noun).skip(1).filter(is_numbered).count();
        text.split_whitespace().count()
            - numbered(" cell ")
            - numbered(" dot ")
            - 2 * text.matches("o’clock").count()
    };
    assert!(words(headline) <= 30, "{headline}");
    assert!(beats.iter().all(|beat| words(&beat.text()) <= 20), "{beats:?}");
    let is_shown = |place| beats.iter().any(|beat| beat.shows().contains(place));
    assert!(premises.iter().all(is_shown), "{headline}");
    assert!(outline.iter().all(|card| words(&card.text()) <= 30), "{outline:?}");
    assert!(premises.iter().all(|it| outline.iter().any(|card| card.shows().contains(it))));
}

#[test]
fn two_faces_share_one_side_at_most() {
    for shape in Tiling::all().map(|tiling| patch_of(tiling, 200)) {
        let inner = shape.edges().map(|edge| shape.flanks(edge)).filter(|faces| faces[1].is_some());
        let pairs: Vec<_> = inner.collect();
        assert_eq!(BTreeSet::from_iter(&pairs).len(), pairs.len(), "{shape:?}");
    }
}

#[test]
fn the_exact_solver_agrees_with_brute_force() {
    for_small_puzzles(150, |small, puzzle| {
        let (expected, verdict) = (small.solutions(&puzzle), SolveJob::new(&puzzle).finish());
        let found = verdict.solutions().into_iter().flatten().map(|it| lines_of(&it.edges()));
        let found: BTreeSet<_> = found.collect();
        assert!(found.is_subset(&expected) && found.len() == expected.len().min(2), "{puzzle:?}");
    });
}

/// On a small board the leader answers before these get a turn.
#[test]
fn the_sweep_and_the_sums_agree_with_brute_force() {
    for_small_puzzles(100, |small, puzzle| {
        let swept: BTreeSet<_> = all_swept(&puzzle).map(|it| lines_of(&it.edges())).collect();
        assert_eq!(swept, small.solutions(&puzzle), "{puzzle:?}");
        assert!(swept.is_empty() || sums_hold(&puzzle), "{puzzle:?}");
    });
}

#[test]
fn each_step_follows_from_its_premises_and_each_solution_is_visited_once() {
    let used = RefCell::new(BTreeSet::new());
    for_small_puzzles(40, |small, puzzle| {
        for strategy in [Strategy::Textbook, Strategy::Human, Strategy::Learning] {
            let (mut board, mut found) = (puzzle.clone(), Vec::new());
            for (count, step) in Running::new(&puzzle, strategy, &[]).enumerate() {
                // A learned clause rests on all the clues, which it does not list.
                let is_argued = matches!(step.kind, Kind::Deduce | Kind::Conflict)
                    && strategy != Strategy::Learning;
                if is_argued && count < 100 {
                    for step in passed_over(&board, &step).iter().chain([&step]) {
                        for lines in small.fitting(&board, &step.premises) {
                            let agrees = step
                                .changes
                                .iter()
                                .all(|it| mark_in(lines, number(it.at)) == it.to);
                            assert!(step.kind == Kind::Deduce && agrees, "{board:?}\n{step:?}");
                        }
                        assert_told(&step.text(), (&step.outline(), &step.beats()), &step.premises);
                        used.borrow_mut().insert(step.reason());
                    }
                }
                apply(&mut board, &step);
                found.extend((step.kind == Kind::Solution).then(|| lines_of(&board.edges)));
            }
            found.sort_unstable();
            assert_eq!(found, Vec::from_iter(small.solutions(&puzzle)), "{strategy:?} {puzzle:?}");
        }
    });
    // These need more room, and are left to the test of hard puzzles.
    let rare = ["relative-colour", "cut-parity", "outside-cut-off", "outside-link"];
    let techniques =
        CornerCounts::TECHNIQUES.iter().filter(|it| !it.is_deep && !rare.contains(&it.name));
    let unused: Vec<_> = techniques.filter(|it| !used.borrow().contains(it.name)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn the_workbench_agrees_with_brute_force() {
    for_small_puzzles(20, |small, draft| {
        let puzzle = draft.clues_only();
        let solutions = small.solutions(&puzzle);
        let without = |clues: &[Place], gone: &Place| {
            let rest: Vec<_> = clues.iter().copied().filter(|at| at != gone).collect();
            small.fitting(&puzzle, &rest).count()
        };
        match ExamineJob::new(&puzzle).finish() {
            Analysis::None { clash } => {
                assert_eq!(small.fitting(&puzzle, &clash).count(), 0);
                assert!(clash.iter().all(|gone| without(&clash, gone) > 0));
            }
            Analysis::Unique { removable } => {
                let (all, mut spare) = (given(&puzzle), given(&puzzle));
                spare.retain(|gone| without(&all, gone) == 1);
                assert_eq!((solutions.len(), removable), (1, spare));
            }
            Analysis::Multiple { lines, .. } => {
                let shared = solutions.iter().fold(u128::MAX, |shared, lines| shared & lines);
                assert!(solutions.len() > 1);
                assert_eq!(lines.into_iter().map(|at| 1 << number(at)).sum::<u128>(), shared);
            }
        }
    });
}

fn records(file: &str) -> impl Iterator<Item = Value> {
    file.lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn square_boards_run_as_a_mesh_have_their_known_answers() {
    let mut tried = 0;
    let files = [
        include_str!("../../../../tests/data/loopy.jsonl"),
        include_str!("../../../../tests/data/nasty.jsonl"),
    ];
    for record in files.into_iter().flat_map(records) {
        let square = Puzzle::parse(&record.to_string()).unwrap();
        let patch = Patch::new(Tiling::SQUARE, square.grid.cols, square.grid.rows);
        if square.has_marks() || square.clues.len() > 400 {
            continue;
        }
        let puzzle =
            Puzzle::with_clues(Tiled::new(Mesh::new(patch).unwrap()), square.clues.clone());
        let verdict = SolveJob::new(&puzzle).finish();
        let count = verdict.solutions().iter().flatten().count() as u64;
        assert_eq!(count, record["solutions"].as_u64().unwrap_or(1).min(2), "{record}");
        if let (Verdict::Unique(ours), Some(theirs)) = (verdict, only_solution(&square)) {
            assert_eq!(ours.inside, theirs.inside);
        }
        tried += 1;
    }
    assert!(tried > 50);
}

fn generate(shape: &Tiled, grade: Grade, seed: u64) -> Generated<Tiled> {
    let request =
        Request { grid: shape.clone(), grade, seed, symmetry: Symmetry::None, outline: None };
    GenerateJob::new(request)
        .finish()
        .unwrap_or_else(|refusal| panic!("{shape:?} {}", refusal.message))
}

/// Plain backtracking over the faces' colours, which knows only the rules. It stops at two.
fn count_solutions(puzzle: &Puzzle<Tiled>, inside: &mut Vec<bool>) -> usize {
    let (shape, known) = (&puzzle.grid, inside.len());
    let is_line = |&edge: &Edge| {
        let colour =
            |face: Option<Cell>| face.map_or(Some(false), |it| inside.get(it.index()).copied());
        let [first, second] = shape.flanks(edge).map(colour);
        Some(first? != second?)
    };
    let tally =
        |edges: &[Edge], wanted| edges.iter().filter(|&edge| is_line(edge) == wanted).count();
    let can_be_met = |cell| {
        let sides = Vec::from_iter(shape.sides(cell));
        let (lines, open) = (tally(&sides, Some(true)), tally(&sides, None));
        puzzle.required_lines(cell).is_none_or(|clue| (lines..=lines + open).contains(&clue.into()))
    };
    if !shape.cells().all(can_be_met)
        || shape.vertices().any(|at| tally(shape.spokes(at), Some(true)) > 2)
    {
        return 0;
    }
    if known == shape.cell_count() {
        let lines =
            shape.edges().filter(|edge| is_line(edge) == Some(true)).map(|it| 1 << it.0).sum();
        let ends: Vec<_> = shape.edges().map(|it| shape.ends(it).map(|end| end.index())).collect();
        return is_one_loop(&ends, lines).into();
    }
    let mut count = 0;
    for colour in [false, true] {
        inside.push(colour);
        count += if count < 2 { count_solutions(puzzle, inside) } else { 0 };
        inside.pop();
    }
    count
}

#[test]
fn generated_puzzles_are_unique_by_an_oracle() {
    for shape in Tiling::all().map(|tiling| patch_of(tiling, 26)) {
        for grade in [Grade::Easy, Grade::Expert] {
            let made = generate(&shape, grade, 1);
            assert_eq!(count_solutions(&made.puzzle, &mut Vec::new()), 1, "{made:?}");
        }
    }
}

/// The share of the faces that have a corner on the loop.
fn coverage(solution: &Solution<Tiled>) -> f64 {
    let shape = &solution.grid;
    let is_visited = |&at: &_| shape.spokes(at).iter().any(|&edge| solution.has_line(edge));
    let touched = shape.cells().filter(|&cell| shape.corners(cell).iter().any(is_visited));
    touched.count() as f64 / shape.cell_count() as f64
}

#[test]
fn generated_puzzles_have_their_grade_and_fill_the_board_and_hints_solve_them() {
    for (shape, seed) in Tiling::all().map(|tiling| patch_of(tiling, 70)).zip(0..) {
        for grade in Grade::ALL {
            let Generated { mut puzzle, solution, .. } = generate(&shape, grade, seed);
            let report = GradeJob::of_unique(&puzzle).finish();
            assert_eq!((report.grade, report.searched), (Some(grade), false));
            assert!(coverage(&solution) > 0.85, "{solution:?}");
            let goal = [Goal::Move, Goal::Mark][(seed as usize + grade as usize) % 2];
            let hints = std::iter::from_fn(|| {
                let hint = HintJob::new(&puzzle, goal, None).finish();
                hint.changes.iter().for_each(|change| puzzle.edges[number(change.at)] = change.to);
                (hint.status != Status::Solved).then_some(hint)
            });
            for hint in hints {
                assert!(hint.status == Status::Move && hint.reason != Some("search"), "{hint:?}");
                assert_told(
                    &hint.sentence.to_string(),
                    (&hint.outline, &hint.beats),
                    &hint.premises,
                );
            }
        }
    }
}

fn read(text: &str) -> Puzzle<Tiled> {
    let AnyPuzzle::Tiled(puzzle) = formats::read_any(text).unwrap().puzzle else {
        panic!("{text}")
    };
    puzzle
}

/// These boards are too large for brute force, so the exact solver judges each harder step.
#[test]
fn hard_puzzles_from_loopy_and_our_own_are_explained_soundly_with_no_blind_search() {
    let mut used = BTreeSet::new();
    let loopy = include_str!("../../../../tests/data/loopy-tilings-hard.txt").lines().map(read);
    let ours = Tiling::all().map(|tiling| generate(&patch_of(tiling, 120), Grade::Hard, 7).puzzle);
    let examples =
        CornerCounts::TECHNIQUES.iter().filter_map(|technique| technique.tiled_example());
    for mut board in loopy.chain(ours).chain(examples) {
        let id = formats::tiled::route(&board);
        let steps = Running::new(&board, Strategy::Human, &[]);
        for step in steps.take_while(|step| step.kind != Kind::Solution) {
            assert_ne!(step.reason(), "search", "{id}");
            let tier = crate::reasoning::Technique::among(CornerCounts::TECHNIQUES, step.reason())
                .map(|technique| technique.tier);
            if tier > Some(Grade::Easy) && step.depth == 0 {
                let mut denied = Puzzle::blank(board.grid.clone());
                for &at in step.premises() {
                    match at {
                        Place::Face(_) => denied.clues[number(at)] = board.clues[number(at)],
                        _ => denied.edges[number(at)] = board.edges[number(at)],
                    }
                }
                let change = step.changes[0];
                denied.edges[number(change.at)] =
                    if change.to == Mark::Line { Mark::Cross } else { Mark::Line };
                assert_eq!(SolveJob::new(&denied).finish(), Verdict::None, "{id}\n{step:?}");
                assert_told(&step.text(), (&step.outline(), &step.beats()), &step.premises);
                used.insert(step.reason());
            }
            apply(&mut board, &step);
        }
        assert!(!board.edges.contains(&Mark::Unknown), "{id}");
    }
    let harder = CornerCounts::TECHNIQUES
        .iter()
        .filter(|it| it.tier > Grade::Easy && it.tiled_example().is_some());
    assert_eq!(harder.map(|it| it.name).find(|name| !used.contains(name)), None);
}
