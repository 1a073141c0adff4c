//! Chooses the move that a hint gives.
//!
//! For any move, it is the shortest argument of the easiest tier. For a line, crosses are proved in
//! order of the beats that they take, until none could lead to a line sooner than the best so far.
//! Of two equal arguments the easier wins, and then the one nearer to the player's last move.

use std::task::Poll;

use serde::Deserialize;

use super::plan::{Argued, Candidate, Plan, tier_of};
use crate::{
    Kind, Mark, Step,
    slitherlink::{
        Reason, Solution,
        board::state::Board,
        geometry::{
            shape::Shape,
            spots::{Spot, Spots},
        },
        human::{
            deducer::{Deducer, End, FUEL_PER_SLICE, Family, Reach},
            lookahead::LookAhead,
        },
    },
};

/// Of each family, only this many moves are weighed at a time: those nearest to the last move.
const MOST_WEIGHED: usize = 256;

/// Once some what-if leads to a line, this many more are tried for a shorter way.
const SPARE_WHAT_IFS: u32 = 4;

/// What a hint leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Goal {
    /// The easiest move, which is often a cross.
    Move,
    /// A new line, with only the crosses that it needs.
    Line,
}

/// A hunt for a what-if.
struct Hunt<G: Shape> {
    deducer: Deducer<G>,
    lookahead: Option<LookAhead>,
    /// Whether it is the first of two, which takes only a what-if that proves a line.
    is_for_line: bool,
}

pub(super) struct Chooser<G: Shape> {
    plan: Plan<G>,
    solution: Solution<G>,
    goal: Goal,
    focus: Spot,
    best: Option<Candidate>,
    hunt: Option<Box<Hunt<G>>>,
    spare_what_ifs: u32,
}

impl<G: Shape> Chooser<G> {
    /// The board's marks must be right, and not all of the solution.
    pub(super) fn new(board: Board<G>, solution: Solution<G>, goal: Goal, focus: Spot) -> Self {
        let plan = Plan::new(board, goal == Goal::Line);
        Self { plan, solution, goal, focus, best: None, hunt: None, spare_what_ifs: SPARE_WHAT_IFS }
    }

    pub(super) fn advance(&mut self) -> Option<Argued> {
        let is_done = if self.hunt.is_some() { self.hunt_on() } else { self.look_round() };
        is_done.then(|| {
            let best = self.best.take().unwrap_or_else(|| {
                let step = self.searched_step();
                self.plan.weigh(step)
            });
            self.plan.argue(best)
        })
    }

    fn rank(&self, Candidate { step, beats, .. }: &Candidate) -> impl Ord + use<G> {
        (*beats, tier_of::<G>(step), self.plan.board.spots.distance(self.focus, step.reason.at))
    }

    /// Keeps a move that meets the goal if it is the best so far, and gives back any other.
    fn consider(&mut self, step: Step<Reason>) -> Option<Candidate> {
        let candidate = self.plan.weigh(step);
        if self.goal == Goal::Line && !candidate.has_line() {
            return Some(candidate);
        }
        if self.best.as_ref().is_none_or(|best| self.rank(&candidate) < self.rank(best)) {
            self.best = Some(candidate);
        }
        None
    }

    /// Whether an argument of that many beats could still be part of a better one.
    fn could_help(&self, beats: usize) -> bool {
        self.best.as_ref().is_none_or(|best| beats < best.beats)
    }

    /// Weighs every move short of a what-if, and proves the cheapest crosses. True if it is done.
    fn look_round(&mut self) -> bool {
        use Family::{Basic, Colours, Corners, FirstPatterns, MorePatterns, Regions};
        let (mut crosses, mut found) = (Vec::new(), Vec::new());
        for family in [Basic, FirstPatterns, MorePatterns, Corners, Colours, Regions] {
            let is_enough = match family {
                Basic | FirstPatterns => false,
                MorePatterns | Colours if self.goal == Goal::Move => !found.is_empty(),
                MorePatterns => false,
                Corners => found.contains(&Basic),
                Colours => !crosses.is_empty() || !self.could_help(2),
                Regions => found.contains(&Colours),
            };
            if is_enough {
                break;
            }
            let moves =
                Deducer::new(self.plan.board.clone()).moves(family, self.focus, MOST_WEIGHED);
            found.extend(moves.first().map(|_| family));
            crosses.extend(moves.into_iter().filter_map(|step| self.consider(step)));
        }
        if found.is_empty() {
            self.start_hunt(self.goal == Goal::Line);
            return false;
        }
        let fewest = crosses.iter().map(|cross| cross.beats).min();
        let Some(fewest) = fewest.filter(|&beats| self.could_help(beats)) else { return true };
        crosses.into_iter().filter(|c| c.beats == fewest).for_each(|cross| self.plan.accept(cross));
        false
    }

    fn start_hunt(&mut self, is_for_line: bool) {
        let deducer = Deducer::new(self.plan.board.clone());
        self.hunt = Some(Box::new(Hunt { deducer, lookahead: None, is_for_line }));
    }

    /// Goes on with the hunt for a what-if. True if nothing is left to try.
    fn hunt_on(&mut self) -> bool {
        let Hunt { deducer, lookahead, is_for_line } = &mut **self.hunt.as_mut().expect("it is on");
        deducer.fuel = FUEL_PER_SLICE;
        let Some(lookahead) = lookahead else {
            // This finds nothing, and leaves the deducer at rest.
            if deducer.run(Reach::Regions, &|_, fuel| fuel > 0) != End::Unfinished {
                let start = if *is_for_line { LookAhead::for_a_line } else { LookAhead::new };
                *lookahead = Some(start(deducer, self.focus));
            }
            return false;
        };
        let Poll::Ready(proof) = lookahead.poll(deducer) else { return false };
        let was_for_line = *is_for_line;
        let cross = proof.and_then(|proof| self.consider(proof.summed_up()));
        self.hunt = None;
        if was_for_line {
            self.start_hunt(false);
            return false;
        }
        let Some(cross) = cross.filter(|cross| self.could_help(cross.beats)) else { return true };
        self.plan.accept(cross);
        self.spare_what_ifs -= u32::from(self.best.is_some());
        self.spare_what_ifs == 0
    }

    /// The nearest line, which only a search finds. It rests on every clue.
    fn searched_step(&self) -> Step<Reason> {
        let (mut board, solution) = (self.plan.board.clone(), &self.solution);
        let (spots, length) = (board.spots.clone(), board.trail.len());
        let lines = solution.grid.edges().filter(|&edge| solution.has_line(edge));
        let open = lines.map(|edge| spots.edge(edge)).filter(|&e| board.marks[e] == Mark::Unknown);
        let edge = open.min_by_key(|&edge| spots.distance(self.focus, edge));
        let edge = edge.expect("the loop is not yet whole");
        board.set(edge, Mark::Line);
        Step {
            kind: Kind::Deduce,
            depth: 0,
            reason: board.reason("search.hint", edge),
            premises: board
                .places(spots.cells().filter(|&cell| board.sites[cell].clue().is_some())),
            changes: board.changes_since(length),
        }
    }
}
