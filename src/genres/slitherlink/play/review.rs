//! What a player can see for themselves: met clues, broken rules, separate paths, obvious crosses.
//!
//! Nothing here looks at the solution, so it gives nothing away.

use crate::Mark;
use crate::game;
use crate::game::BoardFlag;
use crate::slitherlink::Puzzle;
use crate::slitherlink::check::is_solved;
use crate::slitherlink::check::lines_at;
use crate::slitherlink::check::pieces;
use crate::slitherlink::geometry::grid::Cell;
use crate::slitherlink::geometry::grid::Edge;
use crate::slitherlink::geometry::grid::Vertex;
use crate::slitherlink::geometry::grid::count_marked;
use crate::slitherlink::geometry::shape::Shape;

pub(crate) struct Review {
    /// Clues that have exactly their lines.
    pub(crate) met: Vec<Cell>,
    /// Clues that cannot be met any more, or that a closed loop leaves unmet.
    pub(crate) broken: Vec<Cell>,
    /// Branches and dead ends.
    pub(crate) bad_dots: Vec<Vertex>,
    /// The lines of loops that closed without solving the puzzle.
    pub(crate) early_loops: Vec<Edge>,
    /// The lines in groups that hang together.
    pub(crate) paths: Vec<Vec<Edge>>,
    pub(crate) solved: bool,
}

impl Review {
    /// A setter's closed loop is neither a win nor a fault, so loops are judged only when `playing`.
    pub(crate) fn of(puzzle: &Puzzle<impl Shape>, playing: bool) -> Self {
        let grid = &puzzle.grid;
        let solved = playing && is_solved(puzzle);
        let paths = pieces(puzzle);
        let is_closed = |path: &&Vec<Edge>| {
            path.iter().flat_map(|&edge| grid.ends(edge)).all(|v| lines_at(puzzle, v).count() == 2)
        };
        let judged = if playing && !solved { paths.as_slice() } else { &[] };
        let early_loops: Vec<Edge> = judged.iter().filter(is_closed).flatten().copied().collect();

        let (mut met, mut broken) = (Vec::new(), Vec::new());
        for cell in grid.cells() {
            let Some(required) = puzzle.required_lines(cell) else { continue };
            let lines = count_marked(&puzzle.edges, grid.sides(cell), Mark::Line);
            let open = count_marked(&puzzle.edges, grid.sides(cell), Mark::Unknown);
            if lines == required {
                // A bare 0 has had nothing done to it yet.
                met.extend((lines > 0 || open == 0 || solved).then_some(cell));
            } else if lines > required || lines + open < required || !early_loops.is_empty() {
                broken.push(cell);
            }
        }

        let is_bad = |&vertex: &Vertex| {
            let spokes = || grid.edges_at(vertex);
            match count_marked(&puzzle.edges, spokes(), Mark::Line) {
                1 => count_marked(&puzzle.edges, spokes(), Mark::Unknown) == 0,
                lines => lines > 2,
            }
        };
        let bad_dots = grid.vertices().filter(is_bad).collect();
        Self { met, broken, bad_dots, early_loops, paths, solved }
    }

    pub(crate) fn shown_on(self, puzzle: &Puzzle<impl Shape>) -> game::Review {
        let grid = &puzzle.grid;
        let edge_slot = |edge: &Edge| grid.cell_count() + edge.index();
        let met = self.met.iter().map(|cell| (cell.index(), BoardFlag::Met as u32));
        let wrong = self.broken.iter().map(|cell| cell.index());
        let wrong = wrong.chain(self.early_loops.iter().map(edge_slot));
        let mut flags =
            Vec::from_iter(met.chain(wrong.map(|slot| (slot, BoardFlag::Wrong as u32))));
        for (path, number) in self.paths.iter().zip(1..) {
            let flag = number * BoardFlag::FirstPath as u32;
            flags.extend(path.iter().map(|edge| (edge_slot(edge), flag)));
        }
        let numbered = grid.cells().filter_map(|cell| puzzle.required_lines(cell)).count();
        game::Review {
            flags,
            bad_dots: self.bad_dots.iter().map(|&dot| grid.vertex_position(dot)).collect(),
            share_met: self.met.len() as f64 / numbered.max(1) as f64,
            solved: self.solved,
            ..game::Review::default()
        }
    }
}

/// Crosses the edges round a met clue, at a full dot, and into a dead end.
pub(crate) fn with_obvious_crosses<G: Shape>(puzzle: &Puzzle<G>) -> Puzzle<G> {
    let (grid, mut filled) = (&puzzle.grid, puzzle.clone());
    let mut waiting: Vec<Edge> = grid.edges().collect();
    while let Some(edge) = waiting.pop() {
        if filled.edges[edge] == Mark::Unknown && is_obvious_cross(&filled, edge) {
            filled.edges[edge] = Mark::Cross;
            waiting.extend(grid.ends(edge).into_iter().flat_map(|v| grid.edges_at(v)));
        }
    }
    filled
}

fn is_obvious_cross(puzzle: &Puzzle<impl Shape>, edge: Edge) -> bool {
    let is_met = |cell| {
        let lines = count_marked(&puzzle.edges, puzzle.grid.sides(cell), Mark::Line);
        puzzle.required_lines(cell) == Some(lines)
    };
    let is_shut = |vertex| {
        let count = |mark| count_marked(&puzzle.edges, puzzle.grid.edges_at(vertex), mark);
        matches!((count(Mark::Line), count(Mark::Unknown)), (2, _) | (0, 1))
    };
    puzzle.grid.flanks(edge).into_iter().flatten().any(is_met)
        || puzzle.grid.ends(edge).into_iter().any(is_shut)
}
