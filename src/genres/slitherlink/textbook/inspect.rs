//! The textbook solver seen from inside: as the calls of `listings/slitherlink.py`, and as a forest.

use super::{Textbook, forest::Forest};
use crate::{
    Kind, Mark, Step,
    base::lab::{Call, Inspect, Stack, Value},
    reasoning::Backtracker,
    slitherlink::{
        board::{reason::Reason, state::Board},
        geometry::{
            shape::Shape,
            spots::{SideSet, Spot, SpotNames},
        },
    },
};

impl<G: Shape> Backtracker<Textbook<G>> {
    /// The union-find after `step`, which is the last that the solver took.
    pub(crate) fn forest(&self, step: Option<&Step<Reason>>) -> Forest {
        self.tactic.board.forest(step)
    }
}

impl<G: Shape> Inspect for Backtracker<Textbook<G>> {
    fn stack(&self, step: &Step<Reason>) -> Stack {
        let (board, line) = (&self.tactic.board, step.reason.code_line);
        let guessing = |line, edge: Spot, start, mark| {
            let edge = Value::Place(board.spots.place(edge));
            let variables =
                vec![("edge", edge), ("start", Value::Number(start)), ("mark", Value::Mark(mark))];
            Call { function: "search", line, variables }
        };
        let open_guess = |line, depth: usize| {
            let start = board.levels[depth];
            guessing(line, board.trail[start], start, board.marks[board.trail[start]])
        };
        let plain = |line| Call { function: "search", line, variables: Vec::new() };
        let inner = match (step.kind, step.changes.last()) {
            (Kind::Guess, _) => open_guess(line, board.levels.len() - 1),
            (Kind::Retract, Some(guess)) => {
                guessing(line, step.reason.at, board.trail.len(), guess.from)
            }
            (Kind::Solution, _) => plain(line),
            _ => plain("propagate"),
        };
        let mut stack = Stack::new(step, |depth| open_guess("recurse", depth), inner);
        if matches!(step.kind, Kind::Deduce | Kind::Conflict) {
            let variables = rule_variables(board, step);
            stack.calls.push(Call { function: "propagate", line, variables });
            stack.exit.kinds = vec![Kind::Guess, Kind::Solution];
        }
        stack
    }
}

/// What the rule saw, which is the board before the step.
fn rule_variables(board: &Board<impl Shape>, step: &Step<Reason>) -> Vec<(&'static str, Value)> {
    let at = step.reason.at;
    let node = match step.reason.code_line {
        "loop-broken" => return Vec::new(),
        "early-loop" => return vec![("edge", Value::Place(board.spots.place(at)))],
        "dot" | "dot-broken" => {
            let (row, col) = board.spots.dot_position(at);
            Value::Dot("dot", row, col)
        }
        _ => Value::Place(board.spots.place(at)),
    };
    let drawn = step.changes.iter().filter(|change| change.to == Mark::Line).count();
    let lines = board.sides[at].lines().count_ones() as usize - drawn;
    let unknown = board.sides[at].unknown().count_ones() as usize + step.changes.len();
    let mut variables =
        vec![("node", node), ("lines", Value::Number(lines)), ("unknown", Value::Number(unknown))];
    variables.extend(board.sites[at].clue().map(|clue| ("clue", Value::Number(clue.into()))));
    variables
}
