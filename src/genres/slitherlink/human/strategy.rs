//! The human strategy: the easiest technique, then a what-if, and a blind guess only after that.

use std::task::Poll;

use super::{
    Grade,
    deducer::{Deducer, FUEL_PER_SLICE},
    lookahead::LookAhead,
};
use crate::{
    Kind, Step,
    slitherlink::{
        board::{
            backtrack::{Move, Tactic, Thought},
            reason::Reason,
            state::Board,
        },
        geometry::{
            grid::Grid,
            shape::Shape,
            spots::{SideSet, Spot, Spots},
        },
    },
};

#[derive(Clone, Debug)]
pub(crate) struct Human<G: Shape = Grid> {
    pub(crate) deducer: Deducer<G>,
    /// Where the last move was made.
    focus: Spot,
    lookahead: Option<LookAhead>,
    /// The steps of a what-if that are still to be shown, last first. The board is past them.
    untold: Vec<Step<Reason>>,
}

impl<G: Shape> Human<G> {
    pub(crate) fn new(board: Board<G>) -> Self {
        let focus = board.trail.last().map_or(board.edges[0], |&edge| edge);
        Self { deducer: Deducer::new(board), focus, lookahead: None, untold: Vec::new() }
    }

    /// Thinks with the fuel that the deducer has left.
    pub(super) fn think_on(&mut self) -> Thought {
        if let Some(step) = self.untold.pop() {
            return Thought::Step(step);
        }
        if self.lookahead.is_none() {
            if self.deducer.board.is_solved() {
                return self.tidy_up();
            }
            match self.deducer.step_near(self.focus) {
                Poll::Pending => return Thought::Pending,
                Poll::Ready(None) => {}
                Poll::Ready(Some(step)) if step.kind == Kind::Conflict => {
                    return Thought::Refutation(step);
                }
                Poll::Ready(Some(step)) => {
                    self.focus = step.reason.at;
                    return Thought::Step(step);
                }
            }
        }
        let lookahead =
            self.lookahead.get_or_insert_with(|| LookAhead::new(&self.deducer, self.focus));
        let Poll::Ready(found) = lookahead.poll(&mut self.deducer) else { return Thought::Pending };
        self.lookahead = None;
        let Some(proof) = found else {
            self.focus = self.edge_to_guess();
            return Thought::Stuck(self.focus);
        };
        self.deducer.accept(&proof);
        let (conclusion, mut chain) = (proof.summed_up(), proof.chain);
        self.focus = conclusion.reason.at;
        chain.push(conclusion);
        chain.reverse();
        self.untold = chain;
        self.think_on()
    }

    /// Crosses what a finished loop has left open.
    fn tidy_up(&mut self) -> Thought {
        let board = &mut self.deducer.board;
        let Some(closer) = board.closed.filter(|_| !board.is_full()) else {
            return Thought::Solved;
        };
        let (length, mut reason) = (board.trail.len(), board.reason("loop-closed", closer));
        reason.code_line = Grade::Easy.name();
        board.cross_rest();
        let (premises, changes) = (board.places(board.lines.clone()), board.changes_since(length));
        Thought::Step(Step { kind: Kind::Deduce, depth: board.depth(), reason, premises, changes })
    }

    /// Carries the newest path on, where clues will soon judge it, or else towards its other end.
    fn edge_to_guess(&self) -> Spot {
        let board = &self.deducer.board;
        let Some(&line) = board.lines.last() else {
            let best = board.open_edges().min_by_key(|&edge| -board.clues_beside(edge));
            return best.expect("a board with no open edge is solved or broken");
        };
        let ends = board.paths.through(board.ends(line)[0]).ends;
        let ways_on = [ends, [ends[1], ends[0]]].into_iter().flat_map(|[end, far]| {
            board.edges_of(end, board.sides[end].unknown()).map(move |edge| (edge, far))
        });
        let promise = |&(edge, far): &(Spot, Spot)| {
            (-board.clues_beside(edge), board.spots.distance(edge, far))
        };
        ways_on.min_by_key(promise).expect("a path that cannot go on is a conflict").0
    }
}

impl<G: Shape> Tactic for Human<G> {
    type Shape = G;

    fn wording(which: Move) -> (&'static str, &'static str) {
        match which {
            Move::TryLine => ("search", "search"),
            Move::TryCross => ("search.cross", "search"),
            Move::Retract => ("backtrack", "search"),
            Move::Solution => ("solved", "solved"),
        }
    }

    fn board(&self) -> &Board<G> {
        &self.deducer.board
    }

    fn board_mut(&mut self) -> &mut Board<G> {
        &mut self.deducer.board
    }

    fn think(&mut self) -> Thought {
        self.deducer.fuel = FUEL_PER_SLICE;
        self.think_on()
    }

    fn open_level(&mut self) {
        self.deducer.open_level();
    }

    fn retract(&mut self) {
        let board = &self.deducer.board;
        self.focus = board.levels.last().map_or(self.focus, |&start| board.trail[start]);
        self.deducer.retract();
    }

    /// Any poll may think for a whole slice.
    fn polls_per_slice(&self) -> u32 {
        1
    }

    fn footprint(&self) -> usize {
        self.deducer.footprint() + size_of_val(&self.untold[..])
    }
}
