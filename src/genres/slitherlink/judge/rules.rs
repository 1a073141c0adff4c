//! Names each rule that a finished drawing breaks.

use serde::Serialize;

use crate::{
    Mark,
    base::message::Message,
    slitherlink::{
        Puzzle,
        check::{lines_at, pieces},
        geometry::{grid::count_marked, shape::Shape},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Rule {
    #[serde(rename = "no-loop")]
    SomeLoop,
    #[serde(rename = "loose-end")]
    NoLooseEnd,
    #[serde(rename = "touching")]
    NoTouching,
    #[serde(rename = "several-loops")]
    OneLoop,
    #[serde(rename = "too-many-lines")]
    NoMoreLines,
    #[serde(rename = "too-few-lines")]
    EnoughLines,
}

/// Each breach, those of the loop before those of the clues. A solution has none.
pub(crate) fn broken_rules<G: Shape>(puzzle: &Puzzle<G>) -> Vec<(Rule, Message)> {
    let (grid, pieces) = (&puzzle.grid, pieces(puzzle));
    if pieces.is_empty() {
        return vec![(Rule::SomeLoop, message!("judge.rule.no-loop"))];
    }
    let at_dot = |vertex| {
        let (rule, key) = match lines_at(puzzle, vertex).count() {
            0 | 2 => return None,
            1 => (Rule::NoLooseEnd, "judge.rule.loose-end"),
            _ => (Rule::NoTouching, "loop.branch"),
        };
        Some((rule, message!(key, dot = grid.vertex_phrase(vertex))))
    };
    let mut broken: Vec<_> = grid.vertices().filter_map(at_dot).collect();
    let is_closed = |piece: &&Vec<_>| {
        piece.iter().flat_map(|&edge| grid.ends(edge)).all(|end| lines_at(puzzle, end).count() > 1)
    };
    let count = pieces.iter().filter(is_closed).count();
    broken.extend((count > 1).then(|| (Rule::OneLoop, message!("loop.several", count = count))));
    for cell in grid.cells() {
        let lines = count_marked(&puzzle.edges, grid.sides(cell), Mark::Line);
        if let Some(clue) = puzzle.required_lines(cell).filter(|&clue| clue != lines) {
            let rule = if lines > clue { Rule::NoMoreLines } else { Rule::EnoughLines };
            broken.push((
                rule,
                message!(
                    "judge.rule.clue",
                    clue = clue,
                    cell = grid.cell_phrase(cell),
                    lines = lines
                ),
            ));
        }
    }
    broken
}
