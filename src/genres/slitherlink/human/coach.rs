//! What a learner needs on a small board: a move to find, and the case against a wrong mark.

use super::{
    Grade, Technique,
    argument::line_if,
    deducer::{Deducer, Family},
};
use crate::{
    Change, Mark, Place, Step,
    slitherlink::{
        Puzzle, Reason, Solution, board::state::Board, exact::only_solution, geometry::spots::Spots,
    },
};

/// A unique puzzle, part solved, and a move to find in it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exercise {
    pub(crate) puzzle: Puzzle,
    /// Its beats tell a what-if from the start.
    pub(crate) step: Step<Reason>,
}

impl Exercise {
    /// The first use that the position has for a technique short of a what-if.
    pub(crate) fn of_technique(puzzle: Puzzle, name: &str) -> Option<Self> {
        let step = moves(&puzzle).into_iter().find(|step| step.reason() == name)?;
        Some(Self { puzzle, step })
    }

    /// The learner has found the move once all the marks of any one of these are made: the same
    /// technique counts wherever it applies, and a move with lines does not need its crosses.
    pub(crate) fn answers(&self) -> Vec<Vec<Change>> {
        let (Puzzle { grid, edges, .. }, name) = (&self.puzzle, self.step.reason());
        if Technique::named(name).is_some_and(|technique| technique.tier == Grade::Expert)
            && let Some(solution) = only_solution(&self.puzzle)
        {
            // Nothing easier applies, so every right mark takes a what-if.
            let answer = |edge| {
                let to = line_if(solution.has_line(edge));
                vec![Change { at: grid.edge_place(edge), from: Mark::Unknown, to }]
            };
            return grid.edges().filter(|&edge| edges[edge] == Mark::Unknown).map(answer).collect();
        }
        let answer = |step: &Step<Reason>| {
            let has_line = step.changes.iter().any(|change| change.to == Mark::Line);
            step.changes.iter().filter(|change| change.to == line_if(has_line)).copied().collect()
        };
        let others = moves(&self.puzzle);
        let others = others.iter().filter(|step| step.reason() == name);
        [&self.step].into_iter().chain(others).map(answer).collect()
    }
}

/// The moves short of a what-if that apply now, easiest first. The marks must be right.
fn moves(puzzle: &Puzzle) -> Vec<Step<Reason>> {
    use Family::{Basic, Colours, Corners, FirstPatterns, MorePatterns, Regions};
    let board = Board::new(puzzle);
    let of = |family| Deducer::new(board.clone()).moves(family, board.edges[0], usize::MAX);
    let basic = of(Basic);
    let is_at_rest = basic.is_empty() && board.closed.is_none();
    let mut found = [basic, of(FirstPatterns), of(MorePatterns)].concat();
    if is_at_rest {
        let colours = of(Colours);
        found.extend(of(Corners));
        found.extend(if colours.is_empty() { of(Regions) } else { colours });
    }
    found
}

/// The lines and crosses that differ from the solution, and why one of them cannot be.
#[derive(Debug)]
pub(crate) struct Objection {
    pub(crate) wrong: Vec<Place>,
    /// The position without them, which the argument starts from.
    pub(crate) mended: Puzzle,
    /// It proves the opposite of a wrong mark. There is none if a single what-if is not enough.
    pub(crate) step: Option<Step<Reason>>,
}

/// There is none if every line and cross is right.
pub(crate) fn objection(puzzle: &Puzzle, solution: &Solution) -> Option<Objection> {
    let grid = puzzle.grid;
    let is_wrong = |&edge: &_| puzzle.edges[edge] == line_if(!solution.has_line(edge));
    let edges: Vec<_> = grid.edges().filter(is_wrong).collect();
    edges.first()?;
    let wrong: Vec<_> = edges.iter().map(|&edge| grid.edge_place(edge)).collect();
    let mut mended = puzzle.clone();
    edges.iter().for_each(|&edge| mended.edges[edge] = Mark::Unknown);

    let refutation = |&edge: &_| {
        let board = Board::new(&mended);
        let spot = board.spots.edge(edge);
        Deducer::new(board).refutation(spot, puzzle.edges[edge], &[])
    };
    let decides = |step: &Step<Reason>| step.changes.iter().any(|made| wrong.contains(&made.at));
    let step = moves(&mended).into_iter().find(decides).or_else(|| {
        let proofs = edges.iter().filter_map(refutation);
        proofs.min_by_key(|proof| proof.chain.len()).map(|proof| proof.summed_up())
    });
    Some(Objection { wrong, mended, step })
}
