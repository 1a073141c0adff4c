//! The steps of clause learning, made on the board in view and put into words.

use super::{
    ReasonOn, Watched,
    view::{Derivation, LearnedClause},
};
use crate::{
    Kind, Mark, Place, Step,
    base::{figure::Figure, spot::Spot, step::Changes},
    reasoning::{Board, Reason, StepOn, mark_phrase},
};

/// Why a guess is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motive {
    Searching,
    Chosen,
    /// All the solutions on one side of a guess have been visited.
    Enumerating,
}

fn step<B: Board>(
    board: &B,
    kind: Kind,
    reason: ReasonOn<B>,
    code_line: &'static str,
    changes: Changes,
) -> StepOn<B> {
    board.bare_step(kind, Reason { code_line, ..reason }, changes)
}

fn spot_at(board: &impl Board, place: Place) -> Spot {
    board.spot_at(place).expect("the learner has the board's places")
}

fn set(board: &mut impl Board, spot: Spot, mark: Mark) -> Changes {
    board.set(spot, mark);
    board.changes_since(board.trail().len() - 1)
}

pub(super) fn guess<T: Watched>(
    board: &mut T::Board,
    (place, mark): (Place, Mark),
    motive: Motive,
) -> StepOn<T::Board> {
    let spot = spot_at(board, place);
    T::open_level_on(board);
    let changes = set(board, spot, mark);
    let key = T::guess_key(motive, mark == T::Board::MARKS[0]);
    let line = if motive == Motive::Enumerating { "other-way" } else { "guess" };
    step(board, Kind::Guess, board.reason(key, spot), line, changes)
}

/// Takes back the latest guess, for the sake of a derivation's clause if there is one.
pub(super) fn retraction<T: Watched>(
    board: &mut T::Board,
    derivation: Option<&Derivation>,
) -> StepOn<T::Board> {
    let (spot, changes) = (board.latest_level()[0], board.retraction());
    T::retract_on(board);
    let Some(Derivation { clause, from_depth, to_depth, .. }) = derivation else {
        return step(board, Kind::Retract, board.reason("backtrack", spot), "go-back", changes);
    };
    let (is_first, reason) = (board.depth() + 1 == *from_depth, board.reason("backjump", spot));
    let sentence = message!(
        if is_first { "learning.backjump" } else { "learning.backjump.further" },
        number = clause.number,
        depth = *to_depth,
        place = reason.whereabouts(),
    );
    step(board, Kind::Retract, T::told(reason, sentence, Vec::new()), "backjump", changes)
}

/// A clause forbids the first mark of its pattern.
pub(super) fn firing<T: Watched>(
    board: &mut T::Board,
    clause: &LearnedClause,
    is_new: bool,
) -> StepOn<T::Board> {
    let (place, forbidden) = clause.pattern[0];
    let (spot, mark) = (spot_at(board, place), T::Board::opposite(forbidden));
    let (changes, reason) = (set(board, spot, mark), board.reason("learned-clause", spot));
    let sentence = message!(
        if clause.pattern.len() == 1 { "learning.fires.alone" } else { "learning.fires" },
        number = clause.number,
        mark = mark_phrase(mark),
        place = reason.whereabouts(),
    );
    let reason = T::told(reason, sentence, Vec::new());
    let step = step(board, Kind::Deduce, reason, if is_new { "assert" } else { "clause" }, changes);
    Step { premises: clause.places().skip(1).collect(), ..step }
}

pub(super) fn broken_clause<T: Watched>(
    board: &T::Board,
    clause: &LearnedClause,
) -> StepOn<T::Board> {
    let at = clause.pattern[0].0;
    let sentence = message!("learning.broken", number = clause.number);
    let reason = board.reason("clause-broken", spot_at(board, at));
    let reason = T::told(reason, sentence, vec![Figure::Clash { at }]);
    let step = step(board, Kind::Conflict, reason, "conflict", Changes::new());
    Step { premises: clause.places().collect(), ..step }
}

pub(super) fn solution<B: Board>(board: &mut B) -> StepOn<B> {
    let length = board.trail().len();
    board.cross_rest();
    let reason = board.reason("solved", board.spots()[0]);
    step(board, Kind::Solution, reason, "solved", board.changes_since(length))
}
