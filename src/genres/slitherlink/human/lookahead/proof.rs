//! Plays a what-if out with its reasons, and keeps only the steps that its end depends on.

use std::task::Poll;

use super::{chain::Chain, suppose::LONGEST_RUN};
use crate::{
    Change, Kind, Mark, Place, Step,
    base::step::{Changes, Premises},
    slitherlink::{
        board::{reason::Reason, rules::Precedence, script::by_mark},
        geometry::{
            shape::Shape,
            spots::{Spot, SpotNames},
        },
        human::{
            argument::opposite,
            deducer::{Deducer, Reach},
        },
    },
};

/// A step, and the what-if that leads up to it. That leaves the board as it found it.
#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub(crate) chain: Vec<Step<Reason>>,
    pub(crate) conclusion: Step<Reason>,
}

/// One supposition, from its guess to its retraction.
struct Branch {
    steps: Vec<Step<Reason>>,
    /// What it needs from the board as it was before.
    premises: Premises,
    /// The mark that its goal came to have.
    reached: Option<Mark>,
}

impl Proof {
    /// The conclusion, as a step whose beats tell the whole what-if.
    pub(crate) fn summed_up(&self) -> Step<Reason> {
        let chain = Chain { steps: self.chain.clone(), conclusion: self.conclusion.clone() };
        let mut step = self.conclusion.clone();
        step.reason = step.reason.argued(Box::new(chain), Vec::new());
        step
    }

    /// What a reader must take in. A step that rests on many things counts for more.
    pub(super) fn length(&self) -> u32 {
        self.chain.iter().map(|step| 1 + step.premises.len() as u32 / 8).sum()
    }
}

impl<G: Shape> Deducer<G> {
    /// Proves a supposition wrong, given the inner ones that fail under it.
    pub(crate) fn refutation(
        &mut self,
        edge: Spot,
        mark: Mark,
        lemmas: &[(Spot, Mark)],
    ) -> Option<Proof> {
        let Branch { steps, premises, .. } = self.branch(edge, mark, lemmas, None)?;
        let conflict = &steps[steps.len() - 2].reason;
        let is_nested = steps.iter().any(|step| step.depth > steps[0].depth);
        let name = if is_nested { "nested-what-if" } else { "what-if" };
        let reason = self.board.reason_about(name, edge, conflict.at);
        Some(Proof { chain: steps, conclusion: self.conclusion(reason, opposite(mark), premises) })
    }

    /// Proves that `goal` comes out the same whichever way `edge` goes.
    pub(super) fn both_ways(&mut self, edge: Spot, goal: Spot) -> Option<Proof> {
        let mut first = self.branch(edge, Mark::Line, &[], Some(goal))?;
        let mut second = self.branch(edge, Mark::Cross, &[], Some(goal))?;
        let mark = first.reached.filter(|_| first.reached == second.reached)?;
        second.premises.retain(|place| !first.premises.contains(place));
        first.premises.extend(second.premises);
        first.steps.append(&mut second.steps);
        let reason = self.board.reason_about("both-ways", goal, edge);
        Some(Proof {
            chain: first.steps,
            conclusion: self.conclusion(reason, mark, first.premises),
        })
    }

    /// Marks what a proof has proved.
    pub(crate) fn accept(&mut self, Proof { conclusion, .. }: &Proof) {
        self.board.set(conclusion.reason.at, conclusion.changes[0].to);
    }

    fn conclusion(&self, mut reason: Reason, to: Mark, premises: Premises) -> Step<Reason> {
        (reason.code_line, reason.proved) = ("conclude", to);
        let change = Change { at: self.board.spots.place(reason.at), from: Mark::Unknown, to };
        let changes = Changes::from_slice(&[change]);
        Step { kind: Kind::Deduce, depth: self.board.depth(), reason, premises, changes }
    }

    /// Follows a supposition until it decides `goal`, or with no goal until it meets a conflict.
    fn branch(
        &mut self,
        edge: Spot,
        mark: Mark,
        lemmas: &[(Spot, Mark)],
        goal: Option<Spot>,
    ) -> Option<Branch> {
        self.open_level();
        self.board.set(edge, mark);
        let guess = self.board.changes_since(self.board.trail.len() - 1);
        let moves = self.play(lemmas, goal);
        let reached = goal.map(|goal| self.board.marks[goal]);
        self.retract();
        let (moves, premises) = self.trim(moves?, guess[0].at);

        let depth = self.board.depth();
        let bracket = |kind, depth, (key, line), changes| {
            let mut reason = self.board.reason_about(key, edge, goal.unwrap_or(edge));
            reason.code_line = line;
            Step { kind, depth, reason, premises: Premises::new(), changes }
        };
        let opening = (by_mark(mark, ["suppose.line", "suppose.cross"]), "suppose");
        let mut undone = guess.clone();
        let mut steps = vec![bracket(Kind::Guess, depth + 1, opening, guess)];
        for mut proof in moves {
            let is_nested = !proof.chain.is_empty();
            let conclusion = if is_nested { proof.summed_up() } else { proof.conclusion };
            undone.extend_from_slice(&conclusion.changes);
            steps.append(&mut proof.chain);
            steps.push(conclusion);
        }
        undone.reverse();
        undone.iter_mut().for_each(|change| std::mem::swap(&mut change.from, &mut change.to));
        let closing = reached
            .map_or("take-back", |mark| by_mark(mark, ["take-back.line", "take-back.cross"]));
        steps.push(bracket(Kind::Retract, depth, (closing, "take-back"), undone));
        Some(Branch { steps, premises, reached })
    }

    /// The same moves that the silent run made, in the same order.
    fn play(&mut self, lemmas: &[(Spot, Mark)], goal: Option<Spot>) -> Option<Vec<Proof>> {
        let most_moves = (lemmas.len() + 1) * 2 * LONGEST_RUN as usize;
        let (mut moves, mut lemmas) = (Vec::new(), lemmas.iter());
        while moves.len() < most_moves {
            let proof = match self.step(Reach::Colours, Precedence::Oldest) {
                Poll::Pending => continue,
                Poll::Ready(Some(conclusion)) => Proof { chain: Vec::new(), conclusion },
                Poll::Ready(None) => {
                    let &(edge, mark) = lemmas.next()?;
                    self.refutation(edge, mark, &[]).inspect(|proof| self.accept(proof))?
                }
            };
            let is_conflict = proof.conclusion.kind == Kind::Conflict;
            moves.push(proof);
            if is_conflict || goal.is_some_and(|goal| self.board.marks[goal] != Mark::Unknown) {
                return (is_conflict == goal.is_none()).then_some(moves);
            }
        }
        None
    }

    /// The moves that the last one depends on, and the premises that none of them supplies.
    fn trim(&self, mut moves: Vec<Proof>, supposed: Place) -> (Vec<Proof>, Premises) {
        let slot = |place: Place| self.board.spots.spot_at(place);
        let mut needed = vec![false; self.board.sites.len()];
        let (mut kept, mut premises) = (Vec::new(), Premises::new());
        while let Some(proof) = moves.pop() {
            let step = &proof.conclusion;
            if kept.is_empty() || step.changes.iter().any(|change| needed[slot(change.at)]) {
                step.changes.iter().for_each(|change| needed[slot(change.at)] = false);
                let is_new = |&place: &Place| !std::mem::replace(&mut needed[slot(place)], true);
                premises.extend(step.premises.iter().copied().filter(is_new));
                kept.push(proof);
            }
        }
        premises.retain(|&mut place| needed[slot(place)] && place != supposed);
        kept.reverse();
        (kept, premises)
    }
}
