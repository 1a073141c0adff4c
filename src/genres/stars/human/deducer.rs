//! The techniques on a board, as `reasoning` asks for them.

use std::task::Poll;

use super::{
    TECHNIQUES,
    finders::{FINDERS, Finder, easiest},
    single,
};
use crate::{
    Mark, Place, Step,
    base::spot::Spot,
    reasoning::{self, Board as _, Deducible, End, Grade, Scope, Technique},
    stars::{
        Puzzle, Reason, Solution,
        board::Board,
        exact::SolveJob,
        finding::{Finding, View},
        rules,
    },
};

#[derive(Clone, Debug)]
pub(crate) struct Deducer {
    board: Board,
    fuel: i64,
}

impl Deducer {
    fn findings(&mut self, scope: Scope) -> Vec<Finding> {
        let may_use = |finder: &Finder| match scope {
            Scope::Near(_, tier) => finder.tier <= tier,
            Scope::Supposing(tier) => finder.tier <= tier && finder.is_quick,
        };
        easiest(&self.board.view(), may_use, &mut self.fuel)
    }

    fn distance(&self, finding: &Finding, focus: Spot) -> u16 {
        self.board.distance(self.board.spot(finding.heart()), focus)
    }

    fn step_for(&self, finding: Finding) -> Step<Reason> {
        let technique = Technique::among(TECHNIQUES, finding.name());
        self.board.step_for(finding, technique.map_or("conflict", |it| it.tier.name()))
    }
}

impl reasoning::Deducer for Deducer {
    type Board = Board;

    const TECHNIQUES: &'static [Technique] = TECHNIQUES;

    fn new(board: Board) -> Self {
        Self { board, fuel: 0 }
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn fuel(&mut self) -> &mut i64 {
        &mut self.fuel
    }

    fn open_level(&mut self) {
        self.board.open_level();
    }

    fn retract(&mut self) {
        self.board.retract();
    }

    fn step(&mut self, scope: Scope) -> Poll<Option<Step<Reason>>> {
        let focus = match scope {
            Scope::Near(focus, _) => focus,
            Scope::Supposing(_) => self.board.latest_level().first().copied().unwrap_or_default(),
        };
        let (found, view) = (self.findings(scope), self.board.view());
        let simplest =
            found.into_iter().min_by_key(|it| (it.load(&view), self.distance(it, focus)));
        let step = simplest.map(|finding| self.step_for(finding));
        simplest.inspect(|finding| self.board.apply(finding));
        Poll::Ready(step)
    }

    fn run(&mut self, scope: Scope, may_go_on: &dyn Fn(u32, i64) -> bool) -> End {
        for moves in 1.. {
            match &self.findings(scope)[..] {
                [] => return End::Rest,
                [first, ..] if first.is_conflict() => return End::Conflict,
                found => found.iter().for_each(|finding| self.board.apply(finding)),
            }
            if !may_go_on(moves, self.fuel) {
                break;
            }
        }
        End::Unfinished
    }

    fn moves(&self, tier: Grade, focus: Spot, most: usize) -> Vec<Step<Reason>> {
        let (view, mut found) = (self.board.view(), Vec::new());
        FINDERS
            .iter()
            .filter(|finder| finder.tier == tier)
            .for_each(|it| (it.find)(&view, &mut found));
        found.retain(|finding| !finding.is_conflict());
        // There may be thousands, so the simplest are kept, and only then put in order of distance.
        found.sort_by_cached_key(|finding| finding.load(&view));
        found.truncate(most);
        found.sort_by_cached_key(|finding| u32::from(self.distance(finding, focus)));
        found.into_iter().map(|finding| self.step_for(finding)).collect()
    }

    fn is_solved(&self) -> bool {
        self.board.at.open_cells().is_empty()
    }

    /// In the unit with the fewest open cells.
    fn spot_to_guess(&self) -> Spot {
        let view = self.board.view();
        let tightest = view.units().filter(|it| it.2 > 0).min_by_key(|it| it.2);
        self.board.spot(tightest.and_then(|it| view.open_in(it.0).first()).expect("a cell is open"))
    }

    fn footprint(&self) -> usize {
        self.board.footprint()
    }

    fn cross_obvious(board: &mut Board) -> Vec<(Place, Vec<Place>)> {
        let mut crosses = Vec::new();
        for finding in obvious(&board.view()) {
            let premises = board.step_for(finding, "").premises.into_vec();
            let fresh = finding.cells & board.at.open_cells();
            crosses.extend(fresh.places().map(|at| (at, premises.clone())));
            board.apply(&finding);
        }
        crosses
    }
}

fn obvious(view: &View) -> Vec<Finding> {
    let mut found = Vec::new();
    single::ruled_out(view, &mut found);
    found
}

/// With crosses round its stars, and on the rest of each full unit.
pub(in crate::genres::stars) fn with_obvious_crosses(puzzle: &Puzzle) -> Puzzle {
    let mut board = Board::new(puzzle);
    obvious(&board.view()).iter().for_each(|finding| board.apply(finding));
    Puzzle { marks: board.starting_marks(), ..puzzle.clone() }
}

impl Deducible for Puzzle {
    type Board = Board;
    type Deducer = Deducer;
    type Solution = Solution;
    type SolveJob = SolveJob;

    fn board(&self) -> Board {
        Board::new(self)
    }

    fn clues_only(&self) -> Self {
        self.clues_only()
    }

    fn set_mark(&mut self, place: Place, mark: Mark) {
        self.cell_of(place).inspect(|&cell| self.marks[cell] = mark);
    }

    fn solve_job(&self) -> SolveJob {
        SolveJob::new(self)
    }

    fn is_solved(&self) -> bool {
        rules::is_solved(self)
    }

    fn mark_in(solution: &Solution, place: Place) -> Mark {
        let is_there =
            |&(row, column): &(usize, usize)| place == Place::Cell(row as u16, column as u16);
        if solution.stars().iter().any(is_there) { Mark::Star } else { Mark::Cross }
    }

    fn mistakes(&self, solution: &Solution) -> Vec<Place> {
        let right = solution.marks();
        let is_wrong = |&cell: &usize| ![Mark::Unknown, right[cell]].contains(&self.marks[cell]);
        self.cells().filter(is_wrong).map(|cell| self.place(cell)).collect()
    }
}
