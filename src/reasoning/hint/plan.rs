//! The crosses that a hint has worked out so far, and the argument that they make for a move.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Change, Mark, Place,
    base::{
        beat::{BeatMark, Explanation},
        figure::Figure,
        message::Message,
        step::Explain,
    },
    reasoning::{
        Board, Deducer, StepOn, Wanted, Which, Wording, mark_phrase,
        outline::{FEW_CARDS, MOST_CARDS, Sequence},
    },
};

/// Moves that are plainer than this are all as good, so the nearest is given.
const LEAST_LOAD: u32 = 2;

/// Where a mark comes from, if not from the player.
enum Origin {
    /// A cross that these places make plain.
    Obvious(Vec<Place>),
    /// One of the moves in [`Plan::proved`].
    Proved(usize),
}

/// A move that applies, with what it would take to explain.
pub(super) struct Candidate<B: Board> {
    pub(super) step: StepOn<B>,
    /// Those of its marks that a hint would give.
    pub(super) gives: Vec<Change>,
    /// The proved moves that it rests on, however indirectly, in order.
    needs: Vec<usize>,
    /// Its own load and theirs.
    pub(super) load: u32,
}

/// A move, and the moves before it, as a hint tells them.
pub(super) struct Argued<B: Board> {
    pub(super) steps: Vec<StepOn<B>>,
    pub(super) sentence: Message,
    pub(super) explanation: Explanation,
    /// The player's own marks and the clues.
    pub(super) premises: Vec<Place>,
    pub(super) changes: Vec<Change>,
}

pub(super) struct Plan<B: Board> {
    /// The player's marks, and the crosses that have been added.
    pub(super) board: B,
    /// The only mark of interest in a move that has it.
    sought: Option<Mark>,
    origins: BTreeMap<Place, Origin>,
    proved: Vec<Candidate<B>>,
    /// The player's marks and the obvious crosses.
    in_view: Vec<Mark>,
}

impl<B: Board> Plan<B> {
    /// On the way to a mark that is sought, the obvious crosses are taken as given.
    pub(super) fn new<D: Deducer<Board = B>>(mut board: B, sought: Option<Mark>) -> Self {
        let obvious = if sought.is_some() { D::cross_obvious(&mut board) } else { Vec::new() };
        let origins = obvious.into_iter().map(|(at, cause)| (at, Origin::Obvious(cause))).collect();
        Self { in_view: board.marks().to_vec(), board, sought, origins, proved: Vec::new() }
    }

    pub(super) fn weigh(&self, step: StepOn<B>) -> Candidate<B> {
        let mut gives = step.changes.to_vec();
        if gives.iter().any(|change| Some(change.to) == self.sought) {
            gives.retain(|change| Some(change.to) == self.sought);
        }
        let mut needs = Vec::new();
        for index in step.premises.iter().filter_map(|&premise| self.prover(premise)) {
            needs.push(index);
            needs.extend(&self.proved[index].needs);
        }
        needs.sort_unstable();
        needs.dedup();
        let steps = needs.iter().map(|&at| &self.proved[at].step).chain([&step]);
        let load = steps.map(|step| step.load().max(LEAST_LOAD)).sum();
        Candidate { step, gives, needs, load }
    }

    /// Marks those of a move's crosses that no earlier move has proved.
    pub(super) fn accept(&mut self, candidate: Candidate<B>) {
        for change in &candidate.gives {
            self.origins.entry(change.at).or_insert(Origin::Proved(self.proved.len()));
        }
        self.board.make(&candidate.gives);
        self.proved.push(candidate);
    }

    fn prover(&self, place: Place) -> Option<usize> {
        let Origin::Proved(index) = self.origins.get(&place)? else { return None };
        Some(*index)
    }

    fn cause(&self, place: Place) -> Option<&[Place]> {
        let Origin::Obvious(cause) = self.origins.get(&place)? else { return None };
        Some(cause)
    }

    pub(super) fn argue(&self, last: Candidate<B>) -> Argued<B> {
        let mut steps: Vec<_> = last.needs.iter().map(|&at| self.proved[at].step.clone()).collect();
        steps.push(last.step);
        let mut premises: Vec<_> = steps.iter().flat_map(|step| step.premises.to_vec()).collect();
        let used = |(step, &index): (&StepOn<B>, &usize)| {
            let is_used = |at| self.prover(at) == Some(index) && premises.contains(&at);
            step.changes.iter().copied().filter(|change| is_used(change.at)).collect()
        };
        let mut marks: Vec<Vec<_>> = steps.iter().zip(&last.needs).map(used).collect();
        marks.push(last.gives);

        let moves: Vec<_> =
            steps.iter().zip(&marks).map(|(step, marks)| (step, &marks[..])).collect();
        let mut sentence = self.headline(&moves);
        let mut explanation = self.explain(&moves, &sentence);
        if let [only] = &explanation.outline[..] {
            sentence = only.message.clone();
        }
        let change = |mark: &BeatMark| Change { at: mark.at, from: Mark::Unknown, to: mark.to };
        let changes = explanation.proved().map(change).collect();
        explanation.beats.iter_mut().for_each(|it| self.add_obvious(&mut it.shows, &mut it.marks));
        explanation
            .outline
            .iter_mut()
            .for_each(|it| self.add_obvious(&mut it.shows, &mut it.marks));

        premises.retain(|&place| self.prover(place).is_none());
        let sources = |at| self.cause(at).map_or(vec![at], <[_]>::to_vec);
        premises = premises.into_iter().flat_map(sources).collect();
        premises.sort_unstable();
        premises.dedup();
        Argued { steps, sentence, explanation, premises, changes }
    }

    /// Says at the start if there is more than one argument.
    fn headline(&self, moves: &[(&StepOn<B>, &[Change])]) -> Message {
        let [before @ .., (last, marks)] = moves else { unreachable!("a hint has a move") };
        let spot = self.board.spot_at(marks[0].at).filter(|_| !before.is_empty());
        let Some(spot) = spot else { return last.reason.sentence() };
        let arguments = moves.iter().filter(|(step, _)| !step.reason.is_trivial()).count();
        message!(
            if arguments > 1 { "hint.several" } else { "hint.crosses-first" },
            arguments = arguments,
            count = before.iter().map(|(_, marks)| marks.len()).sum::<usize>(),
            place = B::Wording::pointer(&self.board.reason("", spot), spot, Which::This),
            proved = mark_phrase(marks[0].to),
        )
    }

    /// The hard arguments have cards of their own, the heaviest before the others if room is short.
    fn explain(&self, moves: &[(&StepOn<B>, &[Change])], headline: &Message) -> Explanation {
        if let [(step, marks)] = *moves {
            return step.explain(Wanted::new(marks, &self.in_view));
        }
        let hard = moves.iter().filter(|(step, _)| step.stands_alone());
        let loads: BTreeSet<_> = hard.map(|(step, _)| step.load()).collect();
        let limits =
            loads.iter().flat_map(|&load| [MOST_CARDS, FEW_CARDS].map(|room| (load, room)));
        let mut tries = limits.map(|limits| self.explain_within(moves, Some(limits)));
        let mut told = tries
            .find(|told| told.outline.len() < MOST_CARDS)
            .unwrap_or_else(|| self.explain_within(moves, None));
        let goal = moves[moves.len() - 1].1[0].at;
        let mut idea = told.card(headline.clone(), 0..0);
        idea.shows.push(goal);
        idea.figures.push(Figure::Gate { edges: vec![goal] });
        told.outline.insert(0, idea);
        told
    }

    /// A hard argument with at least that load has that much room, and any other step has a gist.
    fn explain_within(
        &self,
        moves: &[(&StepOn<B>, &[Change])],
        limits: Option<(u32, usize)>,
    ) -> Explanation {
        let (mut told, mut in_view) = (Explanation::default(), self.in_view.clone());
        let mut follows_what_if = false;
        let room = limits.map(|(_, room)| room);
        let is_alone = |step: &StepOn<B>| {
            limits.is_some_and(|(load, _)| step.stands_alone() && step.load() >= load)
        };
        for group in moves.chunk_by(|(first, _), (second, _)| !is_alone(first) && !is_alone(second))
        {
            let is_joined = follows_what_if && !is_alone(group[0].0);
            let mut sequence =
                if is_joined { Sequence::after_what_if(&mut told) } else { Sequence::default() };
            follows_what_if = is_alone(group[0].0) && group[0].0.is_what_if();
            for (index, &(step, marks)) in group.iter().enumerate() {
                let wanted =
                    Wanted { room: room.unwrap_or(MOST_CARDS), ..Wanted::new(marks, &in_view) };
                if is_alone(step) {
                    told.append(step.explain(wanted));
                } else {
                    sequence.push(step, wanted, index + 1 == group.len());
                }
                for mark in told.proved().chain(sequence.proved()) {
                    self.board.spot_at(mark.at).inspect(|&spot| in_view[spot] = mark.to);
                }
            }
            told.append(
                sequence.finish(if room.is_some() { 1 } else { FEW_CARDS - 1 }, MOST_CARDS - 1),
            );
        }
        told
    }

    /// Draws the obvious crosses among these places, and shows what makes them so.
    fn add_obvious(&self, shows: &mut Vec<Place>, marks: &mut Vec<BeatMark>) {
        for at in shows.clone() {
            if let Some(cause) = self.cause(at) {
                marks.push(BeatMark { is_obvious: true, ..BeatMark::new(at, B::MARKS[1]) });
                shows.extend(cause);
            }
        }
        shows.sort_unstable();
        shows.dedup();
    }
}
