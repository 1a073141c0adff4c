//! The steps of a what-if, and how they are told: the idea, the numbered marks, the conclusion.

use std::collections::BTreeSet;

use crate::{
    Beat, Change, Kind, Place, Step,
    base::{
        beat::{BeatMark, Card, Explanation},
        figure::Figure,
        message::Message,
        step::Explain,
    },
    reasoning::{Reason, Wanted, Wording, mark_phrase, outline::Sequence, reason::Source},
};

/// What it costs to hold a supposition in mind, besides the steps that follow from it.
pub(super) const SUPPOSING_LOAD: u32 = 6;

/// No what-if has less: it takes a step and a conflict.
pub(super) const LEAST_LOAD: u32 = SUPPOSING_LOAD + 3;

/// One supposition, and those of the moves from it that matter. Any may be a what-if itself.
#[derive(Debug, PartialEq)]
pub(super) struct Branch<W> {
    pub(super) guess: Step<Reason<W>>,
    pub(super) moves: Vec<Step<Reason<W>>>,
    pub(super) retraction: Step<Reason<W>>,
}

/// One branch that ends in a conflict, or two that end in the same mark.
#[derive(Debug, PartialEq)]
pub(in crate::reasoning) struct Chain<W> {
    branches: Vec<Branch<W>>,
    pub(in crate::reasoning) load: u32,
}

#[expect(private_bounds, reason = "only this crate has genres")]
impl<W: Wording> Step<Reason<W>> {
    pub(in crate::reasoning) fn is_what_if(&self) -> bool {
        matches!(self.reason.source, Source::WhatIf(_))
    }

    /// A long argument is much harder with a supposition to keep in mind as well.
    pub(super) fn supposed_load(&self) -> u32 {
        let load = self.load();
        load + load.min(24).pow(2) / 10
    }

    /// The steps of its what-if, if it has one, and then itself.
    pub(in crate::reasoning) fn played_out(self) -> Vec<Self> {
        let mut steps = Vec::new();
        if let Source::WhatIf(chain) = &self.reason.source {
            for Branch { guess, moves, retraction } in &chain.branches {
                steps.push(guess.clone());
                steps.extend(moves.iter().cloned().flat_map(Self::played_out));
                steps.push(retraction.clone());
            }
        }
        steps.push(self);
        steps
    }
}

impl<W: Wording> Branch<W> {
    /// For each move, those of its marks that a later one rests on, or that are the goal, and
    /// those that its words claim along with them.
    fn used_marks(&self, goal: Change) -> Vec<Vec<Change>> {
        let mut needed = BTreeSet::new();
        needed.extend(self.conflict().is_none().then_some(goal.at));
        let used = self.moves.iter().rev().map(|step| {
            let marks = step.changes.iter().filter(|change| needed.remove(&change.at));
            let (marks, claims): (Vec<_>, _) = (marks.collect(), W::claims(step));
            needed.extend(step.premises.iter().chain(&claims).copied());
            let is_told = |change: &&Change| {
                marks.contains(change)
                    || claims.contains(&change.at) && marks.iter().any(|it| it.to == change.to)
            };
            step.changes.iter().filter(is_told).copied().collect()
        });
        let mut used: Vec<_> = used.collect();
        used.reverse();
        used
    }

    fn conflict(&self) -> Option<&Step<Reason<W>>> {
        self.moves.last().filter(|step| step.kind == Kind::Conflict)
    }

    /// The supposition, as the first numbered mark.
    fn opening(&self, key: &'static str, number: u32) -> Beat {
        let Change { at, to, .. } = self.guess.changes[0];
        let mut beat = Beat::new(self.guess.reason.saying(key), Vec::new());
        beat.mark(BeatMark { number, ..BeatMark::new(at, to) });
        Beat { depth: 1, opens: true, number, ..beat }
    }

    /// The moves after the supposition, in `room` cards at most and if possible in `few`.
    fn explain_moves(&self, goal: Change, wanted: Wanted, [few, room]: [usize; 2]) -> Explanation {
        let mut sequence = Sequence::numbered_from(wanted.number + 1);
        for (index, (step, marks)) in self.moves.iter().zip(self.used_marks(goal)).enumerate() {
            let is_last = index + 1 == self.moves.len();
            sequence.push(step, Wanted { marks: &marks, is_whole: false, ..wanted }, is_last);
        }
        sequence.finish(few, room).supposed()
    }
}

impl<W: Wording> Chain<W> {
    pub(super) fn new(branches: Vec<Branch<W>>) -> Self {
        let load = |branch: &Branch<W>| branch.moves.iter().map(Step::supposed_load).sum::<u32>();
        Self { load: branches.iter().map(|it| SUPPOSING_LOAD + load(it)).sum(), branches }
    }

    /// The what-if in one sentence, whose key begins with `prefix`.
    pub(in crate::reasoning) fn sentence(&self, conclusion: &Reason<W>, prefix: &str) -> Message {
        let first = &self.branches[0];
        let name = if conclusion.technique().is_some_and(|it| it.is_deep) {
            conclusion.name()
        } else {
            "what-if"
        };
        let mut message = conclusion.saying([prefix, name].concat());
        message.args.push(("given", mark_phrase(first.guess.reason.proved).into()));
        message.args.extend(first.conflict().map(|it| ("upshot", W::upshot(&it.reason).into())));
        message
    }

    pub(in crate::reasoning) fn explain(
        &self,
        step: &Step<Reason<W>>,
        wanted: Wanted,
    ) -> Explanation {
        let (goal, count) = (step.changes[0], self.branches.len());
        let is_nested = self.branches[0].moves.iter().any(Step::is_what_if);
        let room = if is_nested { usize::MAX } else { wanted.room };
        // Each branch has a card that opens it, and one more concludes.
        let rooms = [wanted.few.min(room), room]
            .map(|cards| (cards.saturating_sub(count + 1) / count).max(1));

        let mut told = Explanation::default();
        for (branch, key) in self.branches.iter().zip(["beat.suppose", "beat.suppose-instead"]) {
            let mut opening = Explanation::of_beat(branch.opening(key, wanted.number));
            if told.beats.is_empty() {
                self.state_idea(step, &mut opening.outline[0]);
            }
            opening.outline[0].message.args.push(("number", wanted.number.into()));
            told.append(opening);
            told.append(branch.explain_moves(goal, wanted, rooms));
        }
        let key = if count == 1 { "beat.refuted" } else { "beat.both-ways" };
        let mut ending = Beat::new(step.reason.saying(key), Vec::new());
        ending.mark(BeatMark::new(goal.at, goal.to));
        told.append(Explanation::of_beat(ending));
        told
    }

    /// Makes the first card say, and point at, where the supposition will lead.
    fn state_idea(&self, step: &Step<Reason<W>>, card: &mut Card) {
        card.message = self.sentence(&step.reason, "idea.");
        card.shows.push(step.changes[0].at);
        if let Some(Step { reason, .. }) = self.branches[0].conflict() {
            let is_cell = |at: &Place| matches!(at, Place::Cell(..) | Place::Face(..));
            for figure in reason.figures() {
                match figure {
                    Figure::Clash { at } => card.shows.extend(Some(at).filter(is_cell)),
                    _ => card.figures.push(figure),
                }
            }
        }
        card.tidy();
    }
}
