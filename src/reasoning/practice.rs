//! What a learner needs on a small board: a move to find, and the case against a wrong mark.

use super::{
    Backtracker, Board, Deducer, Deducible, Grade, Human, StepOn, Technique, what_if::refutation,
};
use crate::{
    Change, Kind, Mark, Place,
    base::{job::Job, solver::Solver, verdict::Verdict},
};

/// A unique puzzle, part solved, and a move to find in it.
pub(crate) struct Exercise<P: Deducible> {
    pub(crate) puzzle: P,
    /// Its beats tell a what-if from the start.
    pub(crate) step: StepOn<P::Board>,
}

impl<P: Deducible> Exercise<P> {
    /// The first use that the position has for a technique short of a what-if.
    pub(crate) fn of_technique(puzzle: P, name: &str) -> Option<Self> {
        let step = moves(&puzzle).into_iter().find(|step| step.reason() == name)?;
        Some(Self { puzzle, step })
    }

    /// The puzzle, solved up to the technique's first use. There is none if a guess comes first.
    pub(crate) fn leading_up(puzzle: &P, technique: &Technique) -> Option<Self> {
        let mut solver = Backtracker::new(Human::<P::Deducer>::new(puzzle.board()));
        let mut position = puzzle.clone();
        let mut winning = None;
        while let Some(step) = solver.next_step() {
            let is_too_hard = technique.tier < Grade::Expert || step.reason() == "search";
            if step.kind == Kind::Guess && is_too_hard {
                break;
            } else if (step.kind, step.depth) != (Kind::Deduce, 0) {
                continue;
            }
            let before = position.clone();
            step.changes.iter().for_each(|change| position.set_mark(change.at, change.to));
            let exercise = Self { puzzle: before, step };
            if exercise.step.reason() == technique.name {
                // Nothing is left to find once the player has won, so the winning move stands in.
                return winning.or(Some(exercise));
            } else if winning.is_none() && position.is_solved() {
                winning = Some(exercise);
            }
        }
        None
    }

    /// The learner has found the move once all the marks of any one of these are made: the same
    /// technique counts wherever it applies, and a move does not need its crosses if it has more.
    pub(crate) fn answers(&self) -> Vec<Vec<Change>> {
        let (board, name) = (self.puzzle.board(), self.step.reason());
        if self.step.is_what_if()
            && let Verdict::Unique(solution) = self.puzzle.solve_job().finish()
        {
            // Nothing plainer applies, so any right mark is as good.
            let places = board.open_spots().map(|spot| board.place(spot));
            let answer =
                |at| vec![Change { at, from: Mark::Unknown, to: P::mark_in(&solution, at) }];
            return places.map(answer).collect();
        }
        let answer = |step: &StepOn<P::Board>| {
            let has_first = step.changes.iter().any(|change| change.to == P::Board::MARKS[0]);
            let mark = P::Board::MARKS[usize::from(!has_first)];
            step.changes.iter().filter(|change| change.to == mark).copied().collect()
        };
        let others = moves(&self.puzzle);
        let others = others.iter().filter(|step| step.reason() == name);
        [&self.step].into_iter().chain(others).map(answer).collect()
    }
}

/// The moves short of a what-if that apply now, easiest first. The marks must be right.
fn moves<P: Deducible>(puzzle: &P) -> Vec<StepOn<P::Board>> {
    let deducer = P::Deducer::new(puzzle.board());
    let of = |tier| deducer.moves(tier, deducer.board().spots()[0], usize::MAX);
    [Grade::Easy, Grade::Medium, Grade::Hard].into_iter().flat_map(of).collect()
}

/// The marks that differ from the solution, and why one of them cannot be.
pub(crate) struct Objection<P: Deducible> {
    pub(crate) wrong: Vec<Place>,
    /// The position without them, which the argument starts from.
    pub(crate) mended: P,
    /// It proves the opposite of a wrong mark. There is none if a single what-if is not enough.
    pub(crate) step: Option<StepOn<P::Board>>,
}

/// There is none if every mark is right.
pub(crate) fn objection<P: Deducible>(puzzle: &P, solution: &P::Solution) -> Option<Objection<P>> {
    let board = puzzle.board();
    let marks = board.trail().iter().map(|&spot| (spot, board.marks()[spot]));
    let marks: Vec<_> =
        marks.filter(|&(spot, mark)| mark != P::mark_in(solution, board.place(spot))).collect();
    marks.first()?;
    let wrong: Vec<_> = marks.iter().map(|&(spot, _)| board.place(spot)).collect();
    let mut mended = puzzle.clone();
    wrong.iter().for_each(|&place| mended.set_mark(place, Mark::Unknown));

    let decides =
        |step: &StepOn<P::Board>| step.changes.iter().any(|made| wrong.contains(&made.at));
    let step = moves(&mended).into_iter().find(decides).or_else(|| {
        let refute =
            |&mark| refutation(&mut P::Deducer::new(mended.board()), mark, Grade::Hard, &[]);
        marks.iter().filter_map(refute).min_by_key(|step| step.load())
    });
    Some(Objection { wrong, mended, step })
}
