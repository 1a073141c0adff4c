//! The paths that the lines make so far, on any graph.
//!
//! Each line joins two paths, which may be bare vertices, into one. The joins form a stack, for
//! undoing, and a binary tree for each path, for listing its lines long after it has grown further.
//!
//! An edge weighs one for each clue that it touches, and one more if it is a given line. So a loop
//! that exceeds no clue is a solution just if it has the full weight.

use crate::clause_learning::Variable;

/// The index of the join that completed a path.
pub(super) type PathId = u32;
const BARE: PathId = 0;

#[derive(Clone, Copy, Debug, Default)]
struct Join {
    edge: u32,
    weight: u32,
    tips: [u32; 2],
    /// The path that ended at each tip before.
    parts: [PathId; 2],
}

#[derive(Clone, Debug)]
pub(super) struct PathForest {
    joins: Vec<Join>,
    /// The first join of each open level.
    levels: Vec<PathId>,
    /// For each vertex, the latest path that had a tip there.
    ending_at: Vec<PathId>,
    weights: Vec<u8>,
    full_weight: u32,
    waiting: Vec<PathId>,
}

impl PathForest {
    /// No vertex or edge has a number as large as `size`.
    pub(super) fn new(size: usize) -> Self {
        let mut joins = Vec::with_capacity(size / 4);
        joins.push(Join::default());
        let (ending_at, weights) = (vec![BARE; size], vec![0; size]);
        Self { joins, levels: Vec::new(), ending_at, weights, full_weight: 0, waiting: Vec::new() }
    }

    /// A solution has just so many lines among these edges.
    #[inline(always)]
    pub(super) fn require(&mut self, lines: u8, edges: impl IntoIterator<Item = Variable>) {
        self.full_weight += u32::from(lines);
        edges.into_iter().for_each(|edge| self.weights[edge] += 1);
    }

    /// The path with a tip at `vertex`, and its other tip.
    #[inline(always)]
    pub(super) fn from(&self, vertex: usize) -> (PathId, usize) {
        let path = self.ending_at[vertex];
        let [first, second] = self.joins[path as usize].tips;
        (path, vertex ^ (first ^ second) as usize)
    }

    /// Whether this path and this edge weigh what a solution does.
    #[inline(always)]
    pub(super) fn completes(&self, path: PathId, gap: Variable) -> bool {
        self.joins[path as usize].weight + u32::from(self.weights[gap]) == self.full_weight
    }

    pub(super) fn has_full_weight(&self, edges: impl IntoIterator<Item = Variable>) -> bool {
        edges.into_iter().map(|edge| u32::from(self.weights[edge])).sum::<u32>() == self.full_weight
    }

    /// Joins two different paths, each given with the tip that stays one.
    #[inline(always)]
    pub(super) fn join(&mut self, edge: Variable, sides: [(PathId, usize); 2]) -> PathId {
        let path = self.joins.len() as PathId;
        let [(first, first_tip), (second, second_tip)] = sides;
        let weight = self.joins[first as usize].weight + self.joins[second as usize].weight;
        self.joins.push(Join {
            edge: edge as u32,
            weight: weight + u32::from(self.weights[edge]),
            tips: [first_tip as u32, second_tip as u32],
            parts: [first, second],
        });
        self.ending_at[first_tip] = path;
        self.ending_at[second_tip] = path;
        path
    }

    pub(super) fn open_level(&mut self) {
        self.levels.push(self.joins.len() as PathId);
    }

    /// Undoes the joins of the levels after this one.
    pub(super) fn backtrack(&mut self, level: u32) {
        for join in self.joins.drain(self.levels[level as usize] as usize..).rev() {
            self.ending_at[join.tips[0] as usize] = join.parts[0];
            self.ending_at[join.tips[1] as usize] = join.parts[1];
        }
        self.levels.truncate(level as usize);
    }

    /// Sets the lines of `path` in `drawn`. For a path with most of the joins, this beats listing.
    pub(super) fn draw(&self, path: PathId, drawn: &mut [bool]) {
        let mut is_part = vec![false; path as usize + 1];
        is_part[path as usize] = true;
        for part in (1..is_part.len()).rev() {
            let (join, belongs) = (&self.joins[part], is_part[part]);
            is_part[join.parts[0] as usize] |= belongs;
            is_part[join.parts[1] as usize] |= belongs;
            drawn[join.edge as usize] = belongs;
        }
    }

    /// Appends the lines of `path` that were joined under a guess.
    pub(super) fn list(&mut self, path: PathId, lines: &mut Vec<Variable>) {
        let Some(&oldest) = self.levels.first() else { return };
        self.waiting.push(path);
        while let Some(part) = self.waiting.pop() {
            if part >= oldest {
                let join = &self.joins[part as usize];
                lines.push(join.edge as Variable);
                self.waiting.extend_from_slice(&join.parts);
            }
        }
    }
}
