//! The crosses that a hint has worked out so far, and the argument that they make for a move.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Change, Mark, Place, Step,
    base::{
        beat::{BeatMark, Explanation},
        figure::Figure,
        message::Message,
        step::Explain,
    },
    reasoning::{
        Board, Deducer, Reason, StepOn, Wanted, Which, Wording, mark_phrase,
        outline::{FEW_CARDS, MOST_CARDS, Sequence},
    },
};

/// Moves that are plainer than this are all as good, so the nearest is given.
const LEAST_LOAD: u32 = 2;

/// What it adds to go from one argument to another.
const SECOND_ARGUMENT_LOAD: u32 = 4;

/// Where a mark comes from, if not from the player.
enum Origin {
    /// A cross that these places make plain.
    Obvious(Vec<Place>),
    /// One of the moves in [`Plan::proved`].
    Proved(usize),
}

/// A move that applies, with what it would take to explain.
#[derive(Clone)]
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

/// How fully the hard arguments of a hint are told.
#[derive(Clone, Copy)]
struct Detail {
    /// One with at least this load has cards of its own.
    load: u32,
    /// How many a what-if should keep to, and how many it may take.
    few: usize,
    room: usize,
    /// Whether each opens with its own idea.
    has_ideas: bool,
    /// Whether an easier step may take several cards.
    is_full: bool,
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
        let (needs, load) = self.grounds(&step);
        Candidate { step, gives, needs, load }
    }

    /// The least load of a hint that has this move.
    pub(super) fn load_to_goal(&self, step: &StepOn<B>) -> u32 {
        let is_short = self.sought.is_some_and(|mark| step.changes.iter().all(|it| it.to != mark));
        self.grounds(step).1 + if is_short { LEAST_LOAD } else { 0 }
    }

    /// The proved moves that this one rests on, in order, and then itself.
    fn moves_to<'a>(&'a self, last: &'a Candidate<B>) -> impl Iterator<Item = &'a Candidate<B>> {
        last.needs.iter().map(|&at| &self.proved[at]).chain([last])
    }

    /// Whether a hint for this move would hold more than one argument.
    pub(super) fn needs_several(&self, last: &Candidate<B>) -> bool {
        arguments_in(self.moves_to(last).map(|it| &it.step)) > 1
    }

    /// The move itself, unless it takes a hard argument and is one of several, or some crosses have
    /// a clearly lighter one.
    pub(super) fn one_argument(&self, last: Candidate<B>) -> Candidate<B> {
        if !self.moves_to(&last).any(|it| it.step.stands_alone()) {
            return last;
        }
        let first = self.moves_to(&last).find(|it| !it.step.reason.is_trivial());
        let first = first.filter(|_| self.needs_several(&last)).unwrap_or(&last);
        let hard =
            self.proved.iter().filter(|it| it.step.stands_alone() && !self.needs_several(it));
        let lightest = hard.min_by_key(|it| it.load).filter(|it| 4 * it.load < 3 * first.load);
        lightest.unwrap_or(first).clone()
    }

    /// The proved moves that a step rests on, and the load of them all with it.
    fn grounds(&self, step: &StepOn<B>) -> (Vec<usize>, u32) {
        let mut needs = Vec::new();
        for index in step.premises.iter().filter_map(|&premise| self.prover(premise)) {
            needs.push(index);
            needs.extend(&self.proved[index].needs);
        }
        needs.sort_unstable();
        needs.dedup();
        let steps = || needs.iter().map(|&at| &self.proved[at].step).chain([step]);
        let load: u32 = steps().map(|step| step.load().max(LEAST_LOAD)).sum();
        let further = arguments_in(steps()).saturating_sub(1) as u32;
        (needs, load + further * SECOND_ARGUMENT_LOAD)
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
        for beat in &mut explanation.beats {
            self.add_obvious(&mut beat.shows, &mut beat.marks);
        }
        moves[..moves.len() - 1].iter().for_each(|&it| add_claimed(&mut explanation, it));
        let is_long = explanation.outline.len() > 1;
        for card in &mut explanation.outline {
            let causes = self.add_obvious(&mut card.shows, &mut card.marks);
            card.background = if is_long { causes } else { Vec::new() };
        }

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
        let arguments = arguments_in(moves.iter().map(|&(step, _)| step));
        message!(
            if arguments > 1 { "hint.several" } else { "hint.crosses-first" },
            arguments = arguments,
            count = before.iter().map(|&it| it.1.len() + claimed(it).len()).sum::<usize>(),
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
        let brief = |load, few, room| Detail { load, few, room, has_ideas: false, is_full: false };
        // Each way to tell it, fullest first, with the cards that it may take.
        let mut ways = Vec::new();
        if let Some(&load) = loads.first() {
            let full = Detail { is_full: true, ..brief(load, FEW_CARDS, MOST_CARDS) };
            let briefer = [FEW_CARDS, FEW_CARDS - 1].map(|few| brief(load, few, MOST_CARDS));
            ways.extend(
                [Detail { has_ideas: true, ..full }, full, briefer[0], briefer[1]]
                    .map(|detail| (detail, FEW_CARDS)),
            );
            ways.push((full, MOST_CARDS));
        }
        for load in loads {
            ways.extend(
                [MOST_CARDS, FEW_CARDS, MOST_CARDS / 2]
                    .map(|room| (brief(load, FEW_CARDS, room), MOST_CARDS)),
            );
        }
        let told = |detail| self.introduced(self.explain_within(moves, detail), moves, headline);
        let fitting =
            |(detail, most)| Some(told(Some(detail))).filter(|it| it.outline.len() <= most);
        ways.into_iter().find_map(fitting).unwrap_or_else(|| told(None))
    }

    /// The headline goes first, unless the first argument's own idea can stand for it.
    fn introduced(
        &self,
        mut told: Explanation,
        moves: &[(&StepOn<B>, &[Change])],
        headline: &Message,
    ) -> Explanation {
        let arguments = arguments_in(moves.iter().map(|&(step, _)| step));
        let first = &mut told.outline[0];
        if first.opens && arguments > 1 {
            let text = first.message.clone();
            first.message = message!("hint.first-of", arguments = arguments, text = text);
        }
        if first.opens || (arguments == 1 && first.beats().is_empty() && moves[0].0.stands_alone())
        {
            return told;
        }
        let goal = moves[moves.len() - 1].1[0].at;
        // One sentence of routine work before an argument needs no card of its own.
        let is_brief = moves[0].0.reason.is_trivial()
            && moves[1].0.stands_alone()
            && arguments == 1
            && first.beats() == (0..1);
        if is_brief {
            let text = first.message.clone();
            first.message = Message { key: "hint.after".into(), ..headline.clone() };
            first.message.args.push(("text", text.into()));
        } else {
            told.outline.insert(0, told.card(headline.clone(), 0..0));
        }
        let idea = &mut told.outline[0];
        idea.shows.push(goal);
        idea.figures.push(Figure::Gate { edges: vec![goal] });
        told
    }

    /// With no detail, every step has only a gist.
    fn explain_within(
        &self,
        moves: &[(&StepOn<B>, &[Change])],
        detail: Option<Detail>,
    ) -> Explanation {
        let (mut told, mut in_view) = (Explanation::default(), self.in_view.clone());
        let mut follows_what_if = false;
        let (few, room) = detail.map_or((FEW_CARDS, MOST_CARDS), |it| (it.few, it.room));
        let is_alone = |step: &StepOn<B>| {
            detail.is_some_and(|it| step.stands_alone() && step.load() >= it.load)
        };
        let is_only = arguments_in(moves.iter().map(|&(step, _)| step)) == 1;
        for group in moves.chunk_by(|(first, _), (second, _)| !is_alone(first) && !is_alone(second))
        {
            let is_joined = follows_what_if && !is_alone(group[0].0);
            let mut sequence =
                if is_joined { Sequence::after_what_if(&mut told) } else { Sequence::default() };
            follows_what_if = is_alone(group[0].0) && group[0].0.is_what_if();
            for (index, &(step, marks)) in group.iter().enumerate() {
                let wanted = Wanted { few, room, ..Wanted::new(marks, &in_view) };
                if is_alone(step) {
                    let mut own = step.explain(wanted);
                    let opens_hint = is_only && told.outline.is_empty();
                    if !opens_hint && detail.is_some_and(|it| !it.has_ideas) {
                        own.drop_idea();
                    }
                    told.append(own);
                } else {
                    sequence.push(step, wanted, index + 1 == group.len());
                }
                for mark in told.proved().chain(sequence.proved()) {
                    self.board.spot_at(mark.at).inspect(|&spot| in_view[spot] = mark.to);
                }
            }
            let few = detail
                .filter(|it| !it.is_full)
                .map_or(FEW_CARDS - 1, |_| 1 + usize::from(is_joined));
            told.append(sequence.finish(few, MOST_CARDS - 1));
        }
        told
    }

    /// Draws the obvious crosses among these places. Shows what else makes them so, and gives that.
    fn add_obvious(&self, shows: &mut Vec<Place>, marks: &mut Vec<BeatMark>) -> Vec<Place> {
        let mut causes = Vec::new();
        for &at in shows.iter() {
            if let Some(cause) = self.cause(at) {
                marks.push(BeatMark { is_obvious: true, ..BeatMark::new(at, B::MARKS[1]) });
                causes.extend(cause.iter().filter(|place| !shows.contains(place)));
            }
        }
        shows.extend(&causes);
        shows.sort_unstable();
        shows.dedup();
        causes
    }
}

/// The crosses that a step's words speak of, besides those that the hint needs and gives.
fn claimed<W: Wording>((step, used): (&Step<Reason<W>>, &[Change])) -> Vec<Change> {
    let claims = W::claims(step);
    step.changes
        .iter()
        .copied()
        .filter(|it| claims.contains(&it.at) && !used.contains(it))
        .collect()
}

/// Draws them on the step's card.
fn add_claimed<W: Wording>(told: &mut Explanation, (step, used): (&Step<Reason<W>>, &[Change])) {
    let is_used = |mark: &BeatMark| used.iter().any(|change| change.at == mark.at);
    let mut cards = told.outline.iter_mut().filter(|card| card.depth == 0);
    let Some(card) = cards.find(|card| card.marks.iter().any(is_used)) else { return };
    for change in claimed((step, used)) {
        card.marks.push(BeatMark::new(change.at, change.to));
        card.shows.push(change.at);
    }
}

/// How many of these steps are more than routine.
fn arguments_in<'a, W: Wording + 'a>(steps: impl Iterator<Item = &'a Step<Reason<W>>>) -> usize {
    steps.filter(|step| !step.reason.is_trivial()).count()
}
