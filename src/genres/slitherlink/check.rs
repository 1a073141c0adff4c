//! The rules, checked from scratch on a finished drawing. No solver's reasoning is used here.

use super::{
    Puzzle, Solution,
    geometry::{
        grid::{Edge, Vertex, count_marked},
        shape::Shape,
    },
};
use crate::{Mark, Place, base::message::Message};

/// Why a drawing is not one loop, and where to look.
#[derive(Clone, Debug, PartialEq, serde::Serialize, tsify::Tsify)]
pub(crate) struct Flaw {
    pub(crate) message: Message,
    pub(crate) places: Vec<Place>,
}

pub(crate) fn lines_at<G: Shape>(puzzle: &Puzzle<G>, vertex: Vertex) -> impl Iterator<Item = Edge> {
    let spokes = puzzle.grid.edges_at(vertex);
    spokes.filter(|&edge| puzzle.edges[edge] == Mark::Line)
}

/// The drawn lines, in groups that hang together.
pub(crate) fn pieces<G: Shape>(puzzle: &Puzzle<G>) -> Vec<Vec<Edge>> {
    let mut seen = vec![false; puzzle.grid.edge_count()];
    let mut pieces = Vec::new();
    for first in puzzle.grid.edges().filter(|&edge| puzzle.edges[edge] == Mark::Line) {
        let (mut piece, mut waiting) = (Vec::new(), vec![first]);
        while let Some(edge) = waiting.pop() {
            if !std::mem::replace(&mut seen[edge], true) {
                piece.push(edge);
                waiting
                    .extend(puzzle.grid.ends(edge).into_iter().flat_map(|v| lines_at(puzzle, v)));
            }
        }
        if !piece.is_empty() {
            pieces.push(piece);
        }
    }
    pieces
}

/// The one loop that the lines make, whatever the clues say.
pub(crate) fn drawn_loop<G: Shape>(puzzle: &Puzzle<G>) -> Result<Solution<G>, Flaw> {
    let grid = &puzzle.grid;
    let flaw = |message, edges: Vec<Edge>| Flaw {
        message,
        places: edges.into_iter().map(|edge| grid.edge_place(edge)).collect(),
    };
    for vertex in grid.vertices() {
        let key = match lines_at(puzzle, vertex).count() {
            0 | 2 => continue,
            1 => "loop.loose-end",
            _ => "loop.branch",
        };
        let message = message!(key, dot = grid.vertex_phrase(vertex));
        return Err(flaw(message, lines_at(puzzle, vertex).collect()));
    }
    let pieces = pieces(puzzle);
    let count = pieces.len();
    match pieces.into_iter().min_by_key(Vec::len) {
        None => Err(flaw(message!("loop.empty"), Vec::new())),
        Some(smallest) if count > 1 => Err(flaw(message!("loop.several", count = count), smallest)),
        Some(_) => Ok(Solution::from_lines(grid.clone(), |edge| puzzle.edges[edge] == Mark::Line)),
    }
}

/// The loop that a setter means: the lines, or without any, the rim of the cells painted inside.
pub(crate) fn outlined_loop<G: Shape>(puzzle: &Puzzle<G>) -> Result<Solution<G>, Flaw> {
    if puzzle.edges.contains(&Mark::Line) {
        return drawn_loop(puzzle);
    }
    let inside = puzzle.shades.iter().map(|&shade| shade == Mark::Inside).collect();
    let edges = Solution { grid: puzzle.grid.clone(), inside }.edges();
    drawn_loop(&Puzzle { edges, ..puzzle.clues_only() })
}

/// Whether the lines make one loop that meets every clue.
pub(crate) fn is_solved<G: Shape>(puzzle: &Puzzle<G>) -> bool {
    let met = |cell| {
        let lines = count_marked(&puzzle.edges, puzzle.grid.sides(cell), Mark::Line);
        puzzle.required_lines(cell).is_none_or(|required| required == lines)
    };
    puzzle.grid.cells().all(met) && drawn_loop(puzzle).is_ok()
}

/// Whether `solution` is one loop that meets every clue and agrees with every line and cross.
#[cfg(test)]
pub(crate) fn accepts<G: Shape>(puzzle: &Puzzle<G>, solution: &Solution<G>) -> bool {
    let drawn = Puzzle { edges: solution.edges(), ..puzzle.clues_only() };
    let agrees = |(&given, &drawn): (&Mark, &Mark)| given == Mark::Unknown || given == drawn;
    puzzle.edges.iter().zip(&drawn.edges).all(agrees) && is_solved(&drawn)
}
