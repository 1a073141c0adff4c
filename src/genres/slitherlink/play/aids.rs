//! What is drawn for a player as part of their move. None of it looks at the solution.

use super::review::with_obvious_crosses;
use crate::{
    Mark,
    slitherlink::{
        Puzzle, Solution,
        check::{is_solved, lines_at},
        geometry::{
            grid::{Edge, Vertex},
            shape::Shape,
        },
    },
};

/// Carries the lines that are not among the edges `before` on through every dot that has one way out.
pub(crate) fn carry_lines_on(draft: &mut Puzzle<impl Shape>, before: &[Mark], fill_crosses: bool) {
    let grid = draft.grid.clone();
    let is_new =
        |&edge: &Edge| draft.edges[edge] == Mark::Line && before[edge.index()] != Mark::Line;
    let mut ends: Vec<Vertex> = grid.edges().filter(is_new).flat_map(|e| grid.ends(e)).collect();
    // Only the crosses that the player can see count, or this would solve the puzzle for them.
    let seen = if fill_crosses { with_obvious_crosses(draft) } else { draft.clone() };
    while let Some(dot) = ends.pop() {
        let is_open =
            |&edge: &_| seen.edges[edge] == Mark::Unknown && draft.edges[edge] == Mark::Unknown;
        let ways: Vec<_> = grid.edges_at(dot).filter(is_open).collect();
        if let ([way], 1) = (ways.as_slice(), lines_at(draft, dot).count()) {
            draft.edges[*way] = Mark::Line;
            ends.extend(grid.ends(*way));
        }
    }
}

/// Draws the loop in if the crosses, or the shading of either side, leave exactly a solution.
pub(crate) fn draw_implied_loop(puzzle: &mut Puzzle<impl Shape>, fill_crosses: bool) {
    let draft = &*puzzle;
    let has_clues = draft.grid.cells().any(|cell| draft.required_lines(cell).is_some());
    if !has_clues {
        return;
    }
    let rim_of = |is_inside: fn(Mark) -> bool| {
        let inside = draft.shades.iter().map(|&shade| is_inside(shade)).collect();
        Solution { grid: draft.grid.clone(), inside }.edges()
    };
    let uncrossed = || {
        let seen = if fill_crosses { with_obvious_crosses(draft) } else { draft.clone() };
        seen.edges.iter().map(|&mark| if mark == Mark::Cross { mark } else { Mark::Line }).collect()
    };
    let candidates = [
        draft.edges.contains(&Mark::Cross).then(uncrossed),
        draft.shades.contains(&Mark::Inside).then(|| rim_of(|shade| shade == Mark::Inside)),
        draft.shades.contains(&Mark::Outside).then(|| rim_of(|shade| shade != Mark::Outside)),
    ];
    let fits = |edges: &Vec<Mark>| {
        let agrees = |(&own, &implied): (&Mark, &Mark)| own == Mark::Unknown || own == implied;
        draft.edges.iter().zip(edges).all(agrees)
            && is_solved(&Puzzle { edges: edges.clone(), ..draft.clone() })
    };
    if let Some(edges) = candidates.into_iter().flatten().find(fits) {
        let lines = puzzle.edges.iter_mut().zip(edges).filter(|&(_, mark)| mark == Mark::Line);
        lines.for_each(|(own, mark)| *own = mark);
    }
}
