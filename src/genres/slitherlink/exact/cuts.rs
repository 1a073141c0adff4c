//! Finding crosses that cut the board in two, with a part of the loop on each side, on any graph.
//!
//! Without this, a search that has walled in a stretch of line tries every way to close it. The cut
//! is found by taking the trail back, latest first, and keeping only what the separation needs, so
//! it blames the earliest guesses that it can. A bridge needs no search of its own: the cells on its
//! two sides have the same colour, which crosses it and makes it part of a cut.

use crate::clause_learning::{NO, Trail, Variable, YES};

/// What the search for a cut needs to know of a board.
pub(super) trait CutGraph {
    type Face;

    /// No vertex has a number as large as this.
    fn vertex_count(&self) -> usize;

    fn edges(&self) -> impl Iterator<Item = Variable>;

    fn is_edge(&self, variable: Variable) -> bool;

    fn ends(&self, edge: Variable) -> [usize; 2];

    /// The faces that the facts give at least one line.
    fn needy_faces(&self) -> impl Iterator<Item = Self::Face>;

    /// The piece, if there is one, that holds an end of each side of a face.
    fn piece_holding(&self, face: Self::Face, piece: impl FnMut(usize) -> usize) -> Option<usize>;
}

/// A look for a cut reads the whole board, so it waits until the search has done a like amount of
/// work, and for longer each time that it finds nothing.
#[derive(Clone, Debug)]
pub(super) struct CutFinder {
    /// The work of reading the board.
    cost: u64,
    interval: u64,
    last_look: u64,
    /// The crosses and lines that the latest cut rests on.
    pub(super) causes: Vec<Variable>,
}

impl CutFinder {
    pub(super) fn new(cost: usize) -> Self {
        Self { cost: cost as u64, interval: 4 * cost as u64, last_look: 0, causes: Vec::new() }
    }

    /// One that looks before every guess.
    pub(super) fn eager() -> Self {
        Self::new(0)
    }

    /// Whether a look is due, and shows that the loop would have to be in two pieces.
    pub(super) fn finds_cut<C: Copy>(
        &mut self,
        graph: &impl CutGraph,
        trail: &mut Trail<C>,
    ) -> bool {
        if trail.work < self.last_look + self.interval {
            return false;
        }
        self.last_look = trail.work;
        trail.work += graph.vertex_count() as u64;
        let mut pieces = Pieces::of(graph, trail);
        let found = pieces.occupied >= 2;
        if found {
            self.causes = pieces.blame(graph, trail);
        }
        self.interval =
            if found { self.cost * 3 / 4 } else { (2 * self.interval).min(8 * self.cost) };
        found
    }
}

/// The pieces into which crosses cut the vertices: a union-find.
struct Pieces {
    parents: Vec<u32>,
    /// For each root, the lines and clues that show the loop to be in its piece.
    witnesses: Vec<u32>,
    /// The number of pieces with a witness.
    occupied: usize,
}

impl Pieces {
    fn of<C: Copy>(graph: &impl CutGraph, trail: &Trail<C>) -> Self {
        let (count, values) = (graph.vertex_count(), trail.values());
        let mut pieces =
            Self { parents: (0..count as u32).collect(), witnesses: vec![0; count], occupied: 0 };
        graph.edges().filter(|&edge| values[edge] != NO).for_each(|edge| {
            pieces.try_merge(graph.ends(edge));
        });
        graph.edges().filter(|&edge| values[edge] == YES).for_each(|line| {
            let root = pieces.root(graph.ends(line)[0]);
            pieces.add_witness(root);
        });
        graph.needy_faces().for_each(|face| {
            if let Some(root) = graph.piece_holding(face, |vertex| pieces.root(vertex)) {
                pieces.add_witness(root);
            }
        });
        pieces
    }

    /// The earliest crosses and lines that keep two pieces occupied.
    fn blame<C: Copy>(&mut self, graph: &impl CutGraph, trail: &Trail<C>) -> Vec<Variable> {
        let (mut causes, mut lines) = (Vec::new(), Vec::new());
        for literal in trail.literals()[trail.end_of(0)..].iter().rev() {
            let edge = literal.variable();
            if !graph.is_edge(edge) || trail.level_of(edge) == 0 {
                continue;
            }
            if literal.is_yes() {
                let root = self.root(graph.ends(edge)[0]);
                if !self.try_remove_witness(root) {
                    lines.push(edge);
                }
            } else if !self.try_merge(graph.ends(edge)) {
                causes.push(edge);
            }
        }
        // The pieces have grown, and a clue that one now holds is a better witness than a line.
        for line in lines {
            let root = self.root(graph.ends(line)[0]);
            let holds = |face| graph.piece_holding(face, |vertex| self.root(vertex)) == Some(root);
            if !graph.needy_faces().any(holds) {
                causes.push(line);
            }
        }
        causes
    }

    fn root(&mut self, vertex: usize) -> usize {
        let mut at = vertex;
        while self.parents[at] as usize != at {
            self.parents[at] = self.parents[self.parents[at] as usize];
            at = self.parents[at] as usize;
        }
        at
    }

    fn add_witness(&mut self, root: usize) {
        self.occupied += usize::from(self.witnesses[root] == 0);
        self.witnesses[root] += 1;
    }

    /// Refuses if that would leave only one piece occupied.
    fn try_remove_witness(&mut self, root: usize) -> bool {
        if self.witnesses[root] == 1 {
            if self.occupied == 2 {
                return false;
            }
            self.occupied -= 1;
        }
        self.witnesses[root] -= 1;
        true
    }

    /// Refuses if that would leave only one piece occupied.
    fn try_merge(&mut self, ends: [usize; 2]) -> bool {
        let [first, second] = ends.map(|end| self.root(end));
        let (low, high) = (first.min(second), first.max(second));
        if low != high {
            if self.witnesses[low] > 0 && self.witnesses[high] > 0 {
                if self.occupied == 2 {
                    return false;
                }
                self.occupied -= 1;
            }
            self.parents[high] = low as u32;
            self.witnesses[low] += self.witnesses[high];
        }
        true
    }
}
