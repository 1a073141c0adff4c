//! The steps of clause learning, made on the board in view and put into words.

use super::view::{Derivation, LearnedClause};
use crate::{
    Kind, Mark, Place, Step,
    base::{
        figure::Figure,
        step::{Changes, Premises},
    },
    reasoning::{Board as _, Which, mark_phrase},
    slitherlink::{
        board::{pointer::pointer, reason::Reason, rules::Finding, state::Board},
        geometry::{
            shape::Shape,
            spots::{Spot, SpotNames},
        },
    },
};

/// Why a guess is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Motive {
    Searching,
    Chosen,
    /// All the solutions on one side of a guess have been visited.
    Enumerating,
}

fn step(
    board: &Board<impl Shape>,
    kind: Kind,
    mut reason: Reason,
    line: &'static str,
    changes: Changes,
) -> Step<Reason> {
    reason.code_line = line;
    Step { kind, depth: board.depth(), reason, premises: Premises::new(), changes }
}

fn set(board: &mut Board<impl Shape>, edge: Spot, mark: Mark) -> Changes {
    board.set(edge, mark);
    board.changes_since(board.trail.len() - 1)
}

/// A rule of the textbook, in the textbook's words.
pub(super) fn rule(
    board: &mut Board<impl Shape>,
    finding: Finding,
    line: &'static str,
) -> Step<Reason> {
    let mut step = board.step(finding);
    step.reason.code_line = line;
    step
}

pub(super) fn guess(
    board: &mut Board<impl Shape>,
    (place, mark): (Place, Mark),
    motive: Motive,
) -> Step<Reason> {
    let edge = board.spots.spot_at(place);
    board.open_level();
    let changes = set(board, edge, mark);
    let key = match (motive, mark == Mark::Line) {
        (Motive::Chosen, _) => "try-line.chosen",
        (Motive::Searching, true) => "try-line.learning",
        (Motive::Searching, false) => "try-cross.learning",
        (Motive::Enumerating, true) => "try-line.other-way",
        (Motive::Enumerating, false) => "try-cross",
    };
    let line = if motive == Motive::Enumerating { "other-way" } else { "guess" };
    step(board, Kind::Guess, board.reason(key, edge), line, changes)
}

/// Takes back the latest guess, for the sake of a derivation's clause if there is one.
pub(super) fn retraction(
    board: &mut Board<impl Shape>,
    derivation: Option<&Derivation>,
) -> Step<Reason> {
    let edge = board.trail[board.levels[board.levels.len() - 1]];
    let changes = board.retraction();
    board.retract();
    let Some(Derivation { clause, from_depth, to_depth, .. }) = derivation else {
        return step(board, Kind::Retract, board.reason("backtrack", edge), "go-back", changes);
    };
    let is_first = board.depth() + 1 == *from_depth;
    let sentence = message!(
        if is_first { "learning.backjump" } else { "learning.backjump.further" },
        number = clause.number,
        depth = *to_depth,
        place = pointer(&board.spots, edge, None, Which::This),
    );
    let reason = board.reason("backjump", edge).told(sentence, Vec::new());
    step(board, Kind::Retract, reason, "backjump", changes)
}

/// A clause forbids the first mark of its pattern.
pub(super) fn firing(
    board: &mut Board<impl Shape>,
    clause: &LearnedClause,
    is_new: bool,
) -> Step<Reason> {
    let (place, forbidden) = clause.pattern[0];
    let mark = if forbidden == Mark::Line { Mark::Cross } else { Mark::Line };
    let edge = board.spots.spot_at(place);
    let changes = set(board, edge, mark);
    let sentence = message!(
        if clause.pattern.len() == 1 { "learning.fires.alone" } else { "learning.fires" },
        number = clause.number,
        mark = mark_phrase(mark),
        place = pointer(&board.spots, edge, None, Which::This),
    );
    let reason = board.reason("learned-clause", edge).told(sentence, Vec::new());
    let step = step(board, Kind::Deduce, reason, if is_new { "assert" } else { "clause" }, changes);
    Step { premises: clause.places().skip(1).collect(), ..step }
}

pub(super) fn broken_clause(board: &Board<impl Shape>, clause: &LearnedClause) -> Step<Reason> {
    let at = clause.pattern[0].0;
    let sentence = message!("learning.broken", number = clause.number);
    let reason = board.reason("clause-broken", board.spots.spot_at(at));
    let reason = reason.told(sentence, vec![Figure::Clash { at }]);
    let step = step(board, Kind::Conflict, reason, "conflict", Changes::new());
    Step { premises: clause.places().collect(), ..step }
}

pub(super) fn cut(board: &Board<impl Shape>, premises: Premises) -> Step<Reason> {
    let reason = board.reason("cut-off", board.edges[0]);
    Step { premises, ..step(board, Kind::Conflict, reason, "conflict", Changes::new()) }
}

pub(super) fn solution(board: &mut Board<impl Shape>) -> Step<Reason> {
    let length = board.trail.len();
    board.cross_rest();
    let reason = board.reason("solved", board.edges[0]);
    step(board, Kind::Solution, reason, "solved", board.changes_since(length))
}
