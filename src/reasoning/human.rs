//! The human strategy: the simplest move, then a what-if, and a blind guess only after that.

use std::task::Poll;

use super::{
    Board, Deducer, Grade, Move, Scope, StepOn, Tactic, Thought, deducer::FUEL_PER_SLICE,
    hard_moves::HardMoves, what_if::WhatIfSearch,
};
use crate::{Kind, base::spot::Spot};

/// Weighing hard moves reads the whole board each time, so past this size the first one is taken.
const MOST_SPOTS_TO_WEIGH: usize = 4000;

#[derive(Clone, Debug)]
pub(crate) struct Human<D: Deducer> {
    pub(super) deducer: D,
    /// Where the last move was made.
    focus: Spot,
    stage: Stage<D>,
    pub(super) weighs: bool,
    /// Whether it takes the first what-if that works, and looks for no simpler one.
    pub(super) is_hasty: bool,
    hard_moves: HardMoves<D>,
    /// The steps of a what-if that are still to be shown, last first. The board is past them.
    untold: Vec<StepOn<D::Board>>,
}

/// How far the search for the next move has come.
#[derive(Clone, Debug)]
enum Stage<D: Deducer> {
    /// It takes the first move that it finds, up to that tier.
    Taking(Grade),
    Weighing,
    Supposing(Box<WhatIfSearch<D>>),
}

impl<D: Deducer> Human<D> {
    pub(crate) fn new(board: D::Board) -> Self {
        let focus = board.trail().last().map_or(board.spots()[0], |&spot| spot);
        let (stage, hard_moves) = (Stage::Taking(Grade::Medium), HardMoves::default());
        let weighs = board.spots().len() <= MOST_SPOTS_TO_WEIGH;
        Self {
            deducer: D::new(board),
            focus,
            stage,
            weighs,
            is_hasty: false,
            hard_moves,
            untold: Vec::new(),
        }
    }

    /// Thinks with the fuel that the deducer has left.
    pub(super) fn think_on(&mut self) -> Thought<D::Board> {
        if let Some(step) = self.untold.pop() {
            return Thought::Step(step);
        }
        loop {
            let Poll::Ready(found) = self.find() else { return Thought::Pending };
            let stage = std::mem::replace(&mut self.stage, Stage::Taking(Grade::Medium));
            self.stage = match (found, stage) {
                (Some(step), _) if step.kind == Kind::Conflict => return Thought::Refutation(step),
                (Some(step), _) => {
                    self.focus = step.reason.at;
                    return Thought::Step(step);
                }
                _ if self.deducer.is_solved() => return Thought::Solved,
                (_, Stage::Taking(Grade::Medium)) if self.weighs && self.board().depth() == 0 => {
                    Stage::Weighing
                }
                (_, Stage::Taking(Grade::Medium) | Stage::Weighing) => Stage::Taking(Grade::Hard),
                (_, Stage::Taking(_)) => {
                    self.hard_moves = HardMoves::default();
                    let search = WhatIfSearch::new(&mut self.deducer, self.focus);
                    Stage::Supposing(Box::new(search.hasty_if(self.is_hasty)))
                }
                (_, Stage::Supposing(_)) => {
                    self.focus = self.deducer.spot_to_guess();
                    return Thought::Stuck(self.focus);
                }
            };
        }
    }

    /// Makes the move that this stage finds, and gives its first step.
    fn find(&mut self) -> Poll<Option<StepOn<D::Board>>> {
        let (deducer, focus) = (&mut self.deducer, self.focus);
        match &mut self.stage {
            Stage::Taking(tier) => deducer.step(Scope::Near(focus, *tier)),
            Stage::Weighing => self
                .hard_moves
                .simplest(deducer, focus)
                .map(|found| found.inspect(|step| deducer.board_mut().make(&step.changes))),
            Stage::Supposing(search) => search.poll(deducer, &|step| step.load()).map(|found| {
                let conclusion = found?;
                deducer.board_mut().make(&conclusion.changes);
                self.untold = conclusion.played_out();
                self.untold.reverse();
                self.untold.pop()
            }),
        }
    }
}

impl<D: Deducer> Tactic for Human<D> {
    type Board = D::Board;

    fn wording(which: Move) -> (&'static str, &'static str) {
        match which {
            Move::TryFirst => ("search", "search"),
            Move::TryChosen => ("search.chosen", "search"),
            Move::TrySecond => ("search.again", "search"),
            Move::Retract => ("backtrack", "search"),
            Move::Solution => ("solved", "solved"),
        }
    }

    fn board(&self) -> &D::Board {
        self.deducer.board()
    }

    fn board_mut(&mut self) -> &mut D::Board {
        self.deducer.board_mut()
    }

    fn think(&mut self) -> Thought<D::Board> {
        *self.deducer.fuel() = FUEL_PER_SLICE;
        self.think_on()
    }

    fn open_level(&mut self) {
        self.deducer.open_level();
    }

    fn retract(&mut self) {
        self.focus = self.board().latest_level().first().map_or(self.focus, |&guess| guess);
        self.deducer.retract();
    }

    /// Any poll may think for a whole slice.
    fn polls_per_slice(&self) -> u32 {
        1
    }

    fn footprint(&self) -> usize {
        self.deducer.footprint() + self.hard_moves.footprint() + size_of_val(&self.untold[..])
    }
}
