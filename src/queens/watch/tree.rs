//! The tree of a search's guesses, in bounded memory: the oldest finished branches fold first.

use crate::{
    Kind, Place, Step,
    queens::{Reason, square::Square},
};

/// The most that a view holds.
const MOST_NODES: usize = 500;
const MOST_LEAVES: usize = 128;
/// Folding only at this many nodes costs a constant time for each guess.
const CAPACITY: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Node {
    /// The queen that was guessed. The root has none.
    pub(crate) queen: Square,
    pub(crate) depth: u8,
    /// Whether it lies on the path to the current guess.
    pub(crate) is_open: bool,
    /// How many neighbouring branches are folded into it.
    pub(crate) branches: u8,
    /// The step that made the guess, or the solution's step if it led straight to one.
    pub(crate) step: u64,
    /// What its subtree holds, itself included. An open node gets a child's when that closes.
    pub(crate) guesses: u64,
    pub(crate) solutions: u64,
}

#[derive(Clone)]
pub(super) struct Tree {
    /// In preorder.
    nodes: Vec<Node>,
    /// The indices of the open nodes, from the root.
    path: Vec<usize>,
}

impl Tree {
    pub(super) fn new() -> Self {
        let mut tree = Self { nodes: Vec::new(), path: Vec::new() };
        tree.open(Square::BEYOND, 0);
        tree.nodes[0].guesses = 0;
        tree
    }

    pub(super) fn follow(&mut self, step: &Step<Reason>, number: u64) {
        match step.kind {
            Kind::Guess => {
                let Place::Cell(row, col) = step.changes[0].at else { return };
                self.open(Square::new(row.into(), col.into()), number);
                if self.nodes.len() == CAPACITY {
                    self.fold(MOST_LEAVES);
                }
            }
            Kind::Retract => self.close(),
            Kind::Solution => {
                let leaf = self.current();
                (leaf.solutions, leaf.step) = (1, number);
            }
            Kind::Deduce | Kind::Conflict => {}
        }
    }

    /// The nodes in preorder. Only a path with finished branches at more than `leaves` of its
    /// levels keeps more leaves than that.
    pub(super) fn view(&self, leaves: usize) -> Vec<Node> {
        let mut tree = self.clone();
        tree.fold(leaves.min(MOST_LEAVES));
        // Closing the path carries the totals up to the root.
        let path = tree.path.clone();
        (1..path.len()).for_each(|_| tree.close());
        path.into_iter().for_each(|index| tree.nodes[index].is_open = true);
        tree.nodes
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(self.nodes.as_slice())
    }

    fn current(&mut self) -> &mut Node {
        &mut self.nodes[self.path[self.path.len() - 1]]
    }

    fn open(&mut self, queen: Square, step: u64) {
        let depth = self.path.len() as u8;
        self.path.push(self.nodes.len());
        let (is_open, branches, guesses, solutions) = (true, 1, 1, 0);
        self.nodes.push(Node { queen, depth, is_open, branches, step, guesses, solutions });
    }

    fn close(&mut self) {
        self.current().is_open = false;
        let child = *self.current();
        self.path.pop();
        self.current().absorb(&child);
    }

    /// Folds finished subtrees in the order in which they finished, until the tree is small enough.
    fn fold(&mut self, most_leaves: usize) {
        let inner = self.nodes.windows(2).filter(|pair| pair[1].depth > pair[0].depth).count();
        let mut excess = Excess {
            leaves: (self.nodes.len() - inner).saturating_sub(most_leaves),
            nodes: self.nodes.len().saturating_sub(MOST_NODES),
        };
        let (mut kept, mut ancestors) = (0, Vec::<usize>::new());
        for next in 0..=self.nodes.len() {
            let node = self.nodes.get(next).copied();
            let depth = node.map_or(0, |node| node.depth.into());
            while ancestors.len() > depth
                && let Some(finished) = ancestors.pop()
            {
                // Its descendants have had their turn, so they are all leaves.
                let children = kept - finished - 1;
                if children > 0 && !self.nodes[finished].is_open && excess.remains() {
                    excess.remove(children, children - 1);
                    kept = finished + 1;
                }
            }
            if let Some(node) = node {
                self.nodes[kept] = node;
                ancestors.push(kept);
                kept += 1;
            }
        }
        self.nodes.truncate(kept);
        self.bundle(excess);
        self.path = (0..self.nodes.len()).filter(|&index| self.nodes[index].is_open).collect();
    }

    /// With every finished subtree folded, all that is left to do is to join neighbours.
    fn bundle(&mut self, mut excess: Excess) {
        self.nodes.dedup_by(|node, bundle| {
            let joins = excess.remains() && !node.is_open && node.depth == bundle.depth;
            if joins {
                excess.remove(1, 1);
                bundle.absorb(node);
                bundle.branches += node.branches;
            }
            joins
        });
    }
}

impl Node {
    fn absorb(&mut self, other: &Node) {
        self.guesses += other.guesses;
        self.solutions += other.solutions;
    }
}

/// How far a tree is over its bounds.
struct Excess {
    nodes: usize,
    leaves: usize,
}

impl Excess {
    fn remains(&self) -> bool {
        self.nodes > 0 || self.leaves > 0
    }

    fn remove(&mut self, nodes: usize, leaves: usize) {
        self.nodes = self.nodes.saturating_sub(nodes);
        self.leaves = self.leaves.saturating_sub(leaves);
    }
}
