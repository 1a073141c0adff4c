//! Plays a what-if out with its reasons, and keeps only the steps that its end depends on.

use std::{collections::BTreeSet, sync::Arc, task::Poll};

use super::{
    chain::{Branch, Chain, SUPPOSING_LOAD},
    suppose::{LONGEST_RUN, suppose},
};
use crate::{
    Change, Kind, Mark, Place, Step,
    base::{
        spot::Spot,
        step::{Changes, Premises},
    },
    reasoning::{
        Board, Deducer, Grade, Reason, Scope, StepOn, Technique, Wording, board::undoing,
        reason::Source,
    },
};

/// A branch, and what it needs from the board as it was before.
type Followed<B> = (Branch<<B as Board>::Wording>, Premises);

/// Proves a supposition wrong by the techniques up to a tier, and the inner ones that fail under it.
pub(in crate::reasoning) fn refutation<D: Deducer>(
    deducer: &mut D,
    supposed: (Spot, Mark),
    tier: Grade,
    lemmas: &[(Spot, Mark)],
) -> Option<StepOn<D::Board>> {
    refutation_under(u32::MAX, deducer, supposed, tier, lemmas)
}

/// The same, but given up once its load is sure to reach the rival's, as that of most does.
pub(super) fn refutation_under<D: Deducer>(
    rival: u32,
    deducer: &mut D,
    (spot, mark): (Spot, Mark),
    tier: Grade,
    lemmas: &[(Spot, Mark)],
) -> Option<StepOn<D::Board>> {
    let (branch, premises) = branch(deducer, (spot, mark), tier, lemmas, None, rival)?;
    let (technique, code_line) = match tier {
        _ if branch.moves.iter().any(Step::is_what_if) => (Technique::NESTED_WHAT_IF, "conclude"),
        Grade::Hard => (Technique::WHAT_IF, "conclude"),
        _ => (Technique::SHORT_WHAT_IF, Grade::Hard.name()),
    };
    let reason = deducer.board().reason(technique.name, spot);
    let reason = Reason { proved: D::Board::opposite(mark), code_line, ..reason };
    Some(conclusion(deducer.board(), reason, vec![branch], premises))
}

/// Proves that `goal` comes out the same whichever way `spot` goes.
pub(super) fn both_ways<D: Deducer>(
    deducer: &mut D,
    spot: Spot,
    goal: Spot,
) -> Option<StepOn<D::Board>> {
    let mut way = |mark| branch(deducer, (spot, mark), Grade::Hard, &[], Some(goal), u32::MAX);
    let (first, mut premises) = way(D::Board::MARKS[0])?;
    let (second, mut more) = way(D::Board::MARKS[1])?;
    let proved = first.retraction.reason.proved;
    more.retain(|place| !premises.contains(place));
    premises.extend(more);
    let reason = deducer.board().reason_about(Technique::BOTH_WAYS.name, goal, spot);
    let reason = Reason { proved, code_line: "conclude", ..reason };
    (proved == second.retraction.reason.proved)
        .then(|| conclusion(deducer.board(), reason, vec![first, second], premises))
}

fn conclusion<B: Board>(
    board: &B,
    mut reason: Reason<B::Wording>,
    branches: Vec<Branch<B::Wording>>,
    premises: Premises,
) -> StepOn<B> {
    reason.source = Source::WhatIf(Arc::new(Chain::new(branches)));
    let change = Change { at: board.place(reason.at), from: Mark::Unknown, to: reason.proved };
    Step { premises, ..board.bare_step(Kind::Deduce, reason, Changes::from_slice(&[change])) }
}

/// Follows a supposition until it decides `goal`, or with no goal until it meets a conflict.
fn branch<D: Deducer>(
    deducer: &mut D,
    (spot, mark): (Spot, Mark),
    tier: Grade,
    lemmas: &[(Spot, Mark)],
    goal: Option<Spot>,
    rival: u32,
) -> Option<Followed<D::Board>> {
    suppose(deducer, (spot, mark));
    let board = deducer.board();
    let reason = board.reason("suppose", spot).of_search(mark, "suppose");
    let guess = board.bare_step(Kind::Guess, reason, board.changes_since(board.trail().len() - 1));
    let moves = play(deducer, tier, lemmas, goal);
    let reached = goal.map(|goal| deducer.board().marks()[goal]);
    deducer.retract();

    let board = deducer.board();
    let (moves, premises) = trim(board, moves?, guess.changes[0].at, rival)?;
    let made = [&guess].into_iter().chain(&moves).flat_map(|step| step.changes.iter().copied());
    let key = if goal.is_some() { "take-back.reached" } else { "take-back" };
    let reason = board.reason_about(key, spot, goal.unwrap_or(spot));
    let reason = reason.of_search(reached.unwrap_or(mark), "take-back");
    let retraction = board.bare_step(Kind::Retract, reason, undoing(made.collect()));
    Some((Branch { guess, moves, retraction }, premises))
}

/// The same moves that the silent run made, in the same order.
fn play<D: Deducer>(
    deducer: &mut D,
    tier: Grade,
    lemmas: &[(Spot, Mark)],
    goal: Option<Spot>,
) -> Option<Vec<StepOn<D::Board>>> {
    let most_moves = (lemmas.len() + 1) * 2 * LONGEST_RUN as usize;
    let (mut moves, mut lemmas) = (Vec::with_capacity(64), lemmas.iter());
    while moves.len() < most_moves {
        let step = match deducer.step(Scope::Supposing(tier)) {
            Poll::Pending => continue,
            Poll::Ready(Some(step)) => step,
            Poll::Ready(None) => {
                let inner = refutation(deducer, *lemmas.next()?, tier, &[])?;
                deducer.board_mut().make(&inner.changes);
                inner
            }
        };
        let is_conflict = step.kind == Kind::Conflict;
        moves.push(step);
        if is_conflict || goal.is_some_and(|goal| deducer.board().marks()[goal] != Mark::Unknown) {
            return (is_conflict == goal.is_none()).then_some(moves);
        }
    }
    None
}

/// The moves that the last one depends on, and the premises that none of them supplies. Each comes
/// just before the first that needs it, so that a line of thought is told to its end.
/// `None` if they have as much load as the rival.
fn trim<B: Board>(
    board: &B,
    moves: Vec<StepOn<B>>,
    supposed: Place,
    rival: u32,
) -> Option<(Vec<StepOn<B>>, Premises)> {
    // By spot, counted from one.
    let mut makers = vec![0; board.marks().len()];
    for (step, number) in moves.iter().zip(1_u32..) {
        let spots = step.changes.iter().filter_map(|change| board.spot_at(change.at));
        spots.for_each(|spot| makers[spot] = number);
    }
    let maker_of = |place| (makers[board.spot_at(place)?] as usize).checked_sub(1);
    let mut load = SUPPOSING_LOAD;
    let mut waiting = vec![(moves.len() - 1, false)];
    let mut moves: Vec<_> = moves.into_iter().map(Some).collect();
    let (mut kept, mut premises) = (Vec::new(), BTreeSet::new());
    while let Some((index, is_ready)) = waiting.pop() {
        if is_ready {
            kept.extend(moves[index].take());
        } else if let Some(step) = &moves[index] {
            load += step.supposed_load();
            if load >= rival {
                return None;
            }
            waiting.push((index, true));
            let start = waiting.len();
            for place in step.premises.iter().filter(|&&place| place != supposed) {
                match maker_of(*place) {
                    Some(maker) if maker < index => waiting.push((maker, false)),
                    // A step may point at a place that is still open.
                    Some(_) => {}
                    None => _ = premises.insert(*place),
                }
            }
            waiting[start..].sort_unstable_by(|first, second| second.cmp(first));
        }
    }
    adopt_claims(&mut kept, moves.into_iter().flatten());
    Some((kept, premises.into_iter().collect()))
}

/// A mark that a dropped move made, or that a later one has no use for, passes to the first move
/// whose words speak of it.
fn adopt_claims<W: Wording>(
    kept: &mut [Step<Reason<W>>],
    dropped: impl Iterator<Item = Step<Reason<W>>>,
) {
    let mut spare: Vec<_> = dropped.flat_map(|step| step.changes).collect();
    let used: BTreeSet<_> = kept.iter().flat_map(|step| step.premises.iter().copied()).collect();
    let Some((_, mut rest)) = kept.split_last_mut() else { return };
    while let Some((step, later)) = rest.split_first_mut() {
        let claims = W::claims(step);
        step.changes.extend(spare.extract_if(.., |change| claims.contains(&change.at)));
        for other in later.iter_mut() {
            let is_passed = |it: &Change| claims.contains(&it.at) && !used.contains(&it.at);
            step.changes.extend(other.changes.iter().copied().filter(is_passed));
            other.changes.retain(|change| !is_passed(change));
        }
        rest = later;
    }
}
