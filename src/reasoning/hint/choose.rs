//! Chooses the move that a hint gives.
//!
//! For any move, it is the argument with the least load in the easiest tier. For a mark that is
//! sought, crosses are proved in order of their load, until none could lead to it sooner than the
//! best so far. Of two equal arguments the nearer to the player's last move wins.

use std::task::Poll;

use super::plan::{Candidate, Plan};
use crate::{
    Mark,
    base::spot::Spot,
    reasoning::{
        Board, Deducer, End, Grade, Scope, StepOn,
        deducer::FUEL_PER_SLICE,
        hard_moves::{HardMoves, has_short_what_ifs, search_to_beat},
        what_if::WhatIfSearch,
    },
};

/// Of each technique, only this many moves are weighed at a time: those nearest to the last move.
const MOST_WEIGHED: usize = 256;

/// Once there is a way to the mark, this many more hard arguments are tried for a simpler one.
const SPARE_ARGUMENTS: u32 = 4;

/// No hard argument has less load.
const LEAST_HARD_LOAD: u32 = 6;

/// What is being looked for on the plan's board.
enum Stage<D: Deducer> {
    Plain,
    Hard,
    /// The deducer is brought to rest before it supposes anything.
    Resting,
    /// A what-if that proves the mark sought.
    Direct(WhatIfSearch<D>),
    Any(WhatIfSearch<D>),
    /// A short what-if that reaches the mark with none of the hard crosses.
    Shortcut(WhatIfSearch<D>),
}

pub(super) struct Chooser<D: Deducer> {
    pub(super) plan: Plan<D::Board>,
    pub(super) best: Option<Candidate<D::Board>>,
    pub(super) focus: Spot,
    sought: Option<Mark>,
    deducer: D,
    stage: Stage<D>,
    hard_moves: HardMoves<D>,
    spare_arguments: u32,
    /// The deducer as it was when it first needed a hard technique on the way to the mark sought.
    stuck: Option<D>,
}

impl<D: Deducer> Chooser<D> {
    /// The board's marks must be right, and not all of the solution.
    pub(super) fn new(board: D::Board, sought: Option<Mark>, focus: Spot) -> Self {
        let plan = Plan::new::<D>(board, sought);
        let (deducer, hard_moves) = (D::new(plan.board.clone()), HardMoves::default());
        let (stage, spare_arguments) = (Stage::Plain, SPARE_ARGUMENTS);
        Self {
            plan,
            best: None,
            focus,
            sought,
            deducer,
            stage,
            hard_moves,
            spare_arguments,
            stuck: None,
        }
    }

    /// Does a slice of work, and says whether the choice is made. No technique may have a move.
    pub(super) fn advance(&mut self) -> bool {
        self.advance_stage() && !self.begin_shortcut()
    }

    /// A hard cross is taken before it is known how much more the mark will need.
    fn begin_shortcut(&mut self) -> bool {
        let best = self.best.as_ref().filter(|best| self.plan.needs_several(best));
        let (Some(stuck), Some(best), Some(mark)) = (self.stuck.take(), best, self.sought) else {
            return false;
        };
        let anywhere = vec![mark; stuck.board().marks().len()].into();
        self.deducer = stuck;
        let search = search_to_beat(&mut self.deducer, self.focus, anywhere, best.load);
        search.map(|search| self.stage = Stage::Shortcut(search)).is_some()
    }

    fn advance_stage(&mut self) -> bool {
        let (deducer, focus) = (&mut self.deducer, self.focus);
        *deducer.fuel() = FUEL_PER_SLICE;
        let scale = |step: &_| self.plan.load_to_goal(step);
        let mut has_settled =
            |tier| deducer.run(Scope::Near(focus, tier), &|_, fuel| fuel > 0) != End::Unfinished;
        self.stage = match &mut self.stage {
            Stage::Plain => {
                let mut moves = self.deducer.moves(Grade::Easy, focus, MOST_WEIGHED);
                if moves.is_empty() || self.sought.is_some() {
                    moves.extend(self.deducer.moves(Grade::Medium, focus, MOST_WEIGHED));
                }
                if !moves.is_empty() {
                    return self.take_simplest(moves);
                } else if !self.could_help(LEAST_HARD_LOAD) {
                    return true;
                }
                Stage::Hard
            }
            Stage::Hard if has_settled(Grade::Medium) => {
                match self.hard_moves.poll(deducer, focus, &scale) {
                    Poll::Pending => return false,
                    Poll::Ready(moves) if moves.is_empty() => Stage::Resting,
                    Poll::Ready(moves) => {
                        if self.sought.is_some()
                            && self.stuck.is_none()
                            && has_short_what_ifs::<D>()
                        {
                            self.stuck = Some(deducer.clone());
                        }
                        return self.take_simplest(moves) || self.has_tried_enough();
                    }
                }
            }
            Stage::Resting if has_settled(Grade::Hard) => {
                self.hard_moves = HardMoves::default();
                match self.sought {
                    Some(mark) => Stage::Direct(WhatIfSearch::for_mark(deducer, focus, mark)),
                    None => Stage::Any(WhatIfSearch::new(deducer, focus)),
                }
            }
            Stage::Hard | Stage::Resting => return false,
            Stage::Direct(search) => {
                let Poll::Ready(found) = search.poll(deducer, &scale) else { return false };
                found.and_then(|step| self.consider(step));
                Stage::Any(WhatIfSearch::new(&mut self.deducer, focus))
            }
            Stage::Shortcut(search) => {
                let Poll::Ready(found) = search.poll(deducer, &scale) else { return false };
                found.and_then(|step| self.consider(step));
                return true;
            }
            Stage::Any(search) => {
                let Poll::Ready(found) = search.poll(deducer, &scale) else { return false };
                return self.take_simplest(Vec::from_iter(found)) || self.has_tried_enough();
            }
        };
        false
    }

    fn rank(&self, Candidate { step, load, .. }: &Candidate<D::Board>) -> (u32, u16) {
        (*load, self.plan.board.distance(self.focus, step.reason.at))
    }

    /// Keeps a move that meets the goal if it is the best so far, and gives back any other.
    fn consider(&mut self, step: StepOn<D::Board>) -> Option<Candidate<D::Board>> {
        let candidate = self.plan.weigh(step);
        if self.sought.is_some_and(|mark| candidate.gives[0].to != mark) {
            return Some(candidate);
        }
        if self.best.as_ref().is_none_or(|best| self.rank(&candidate) < self.rank(best)) {
            self.best = Some(candidate);
        }
        None
    }

    /// Whether an argument with that load could still be part of a better one.
    fn could_help(&self, load: u32) -> bool {
        self.best.as_ref().is_none_or(|best| load < best.load)
    }

    /// Weighs the moves, proves the simplest crosses among them and starts again. True if no
    /// crosses could help.
    fn take_simplest(&mut self, moves: Vec<StepOn<D::Board>>) -> bool {
        let crosses: Vec<_> = moves.into_iter().filter_map(|step| self.consider(step)).collect();
        let least = crosses.iter().map(|cross| cross.load).min();
        let Some(least) = least.filter(|&load| self.could_help(load)) else { return true };
        crosses.into_iter().filter(|it| it.load == least).for_each(|it| self.plan.accept(it));
        (self.deducer, self.stage) = (D::new(self.plan.board.clone()), Stage::Plain);
        false
    }

    fn has_tried_enough(&mut self) -> bool {
        self.spare_arguments -= u32::from(self.best.is_some());
        self.spare_arguments == 0
    }
}
