//! The tree of any solver's guesses. Its memory grows with the depth of the search, never with its
//! length: the oldest finished branches fold first.

use serde::Serialize;

use crate::{Kind, Mark, Place, Step};

/// The most that a view holds. The tree itself also keeps what its open path needs.
const MOST_NODES: usize = 500;
const MOST_LEAVES: usize = 128;
/// A view has room for at least the root, the top of a shortened path, and two guesses below.
const LEVELS: std::ops::RangeInclusive<u32> = 3..=128;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TreeNode {
    /// What was guessed, and where. The root has none.
    pub(crate) guess: Option<(Place, Mark)>,
    /// How many guesses are open at it.
    pub(crate) depth: u32,
    /// The row to draw it on: one below its parent's. It is the depth, unless levels are left out.
    pub(crate) level: u32,
    /// Whether it lies on the path to the current guess.
    pub(crate) is_open: bool,
    /// How many neighbouring branches are folded into it.
    pub(crate) branches: u32,
    /// The step that made the guess, or the solution's step if it led straight to one.
    pub(crate) step: u64,
    /// What its subtree holds, itself included. An open node gets a child's when that closes.
    pub(crate) guesses: u64,
    pub(crate) solutions: u64,
}

impl TreeNode {
    fn absorb(&mut self, other: &Self) {
        self.guesses += other.guesses;
        self.solutions += other.solutions;
    }

    fn bundle(&mut self, neighbour: &Self) {
        self.absorb(neighbour);
        self.branches = self.branches.saturating_add(neighbour.branches);
    }
}

#[derive(Clone)]
pub(super) struct Tree {
    /// In preorder.
    nodes: Vec<TreeNode>,
    /// The indices of the open nodes, from the root.
    path: Vec<usize>,
    /// Folding only once the nodes have doubled costs a constant time for each guess.
    fold_at: usize,
}

impl Tree {
    pub(super) fn new() -> Self {
        let mut tree = Self { nodes: Vec::new(), path: Vec::new(), fold_at: 2 * MOST_NODES };
        tree.open(None, 0);
        tree.nodes[0].guesses = 0;
        tree
    }

    /// Takes in step `number`. One retraction may take back many guesses.
    #[inline]
    pub(super) fn follow<R>(&mut self, step: &Step<R>, number: u64) {
        match step.kind {
            Kind::Guess => {
                self.close_to(step.depth.saturating_sub(1));
                self.open(step.changes.first().map(|change| (change.at, change.to)), number);
                if self.nodes.len() >= self.fold_at {
                    self.fold(MOST_NODES + 2 * self.path.len(), MOST_LEAVES + self.path.len());
                    self.fold_at = 2 * self.nodes.len().max(MOST_NODES);
                }
            }
            Kind::Retract => self.close_to(step.depth),
            Kind::Solution => {
                let leaf = self.current();
                (leaf.solutions, leaf.step) = (leaf.solutions + 1, number);
            }
            Kind::Deduce | Kind::Conflict => {}
        }
    }

    /// The nodes in preorder, on at most `levels` rows below the root. Only a path with finished
    /// branches at more than `leaves` of its levels keeps more leaves than that.
    pub(super) fn view(&self, leaves: usize, levels: u32) -> Vec<TreeNode> {
        let mut tree = self.clone();
        // Closing the path carries the totals up to the root.
        tree.close_to(0);
        self.path.iter().for_each(|&index| tree.nodes[index].is_open = true);

        let levels = levels.clamp(*LEVELS.start(), *LEVELS.end());
        let depth = self.path.len() as u32 - 1;
        if depth > levels {
            // The window moves by half its height, so that the picture holds still in between.
            let top = (depth + 1 - levels).next_multiple_of(levels / 2);
            tree.shorten(self.path[top as usize]);
        }
        tree.nodes.retain(|node| node.level <= levels);
        tree.fold(MOST_NODES, leaves.min(MOST_LEAVES));
        tree.nodes
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(self.nodes.as_slice()) + size_of_val(self.path.as_slice())
    }

    fn current(&mut self) -> &mut TreeNode {
        &mut self.nodes[self.path[self.path.len() - 1]]
    }

    fn open(&mut self, guess: Option<(Place, Mark)>, step: u64) {
        let (depth, level) = (self.path.len() as u32, self.path.len() as u32);
        self.path.push(self.nodes.len());
        let (is_open, branches, guesses, solutions) = (true, 1, 1, 0);
        let node = TreeNode { guess, depth, level, is_open, branches, step, guesses, solutions };
        self.nodes.push(node);
    }

    fn close_to(&mut self, depth: u32) {
        while self.path.len() > depth as usize + 1 {
            self.current().is_open = false;
            let child = *self.current();
            self.path.pop();
            self.current().absorb(&child);
        }
    }

    /// Hangs the open node at index `top` from the root, beside one bundle of all that finished
    /// before it.
    fn shorten(&mut self, top: usize) {
        let (mut past, mut open_depth) = (None::<TreeNode>, 0);
        for node in &self.nodes[1..top] {
            match &mut past {
                _ if node.is_open => open_depth = node.depth,
                _ if node.depth > open_depth + 1 => {}
                Some(past) => past.bundle(node),
                None => past = Some(TreeNode { level: 1, ..*node }),
            }
        }
        let left_out = self.nodes[top].depth - 1;
        self.nodes[top..].iter_mut().for_each(|node| node.level -= left_out);
        self.nodes.splice(1..top, past);
    }

    /// Folds finished subtrees in the order in which they finished, until the tree is small enough.
    fn fold(&mut self, most_nodes: usize, most_leaves: usize) {
        let inner = self.nodes.windows(2).filter(|pair| pair[1].level > pair[0].level).count();
        let mut excess = Excess {
            leaves: (self.nodes.len() - inner).saturating_sub(most_leaves),
            nodes: self.nodes.len().saturating_sub(most_nodes),
        };
        let (mut kept, mut ancestors) = (0, Vec::<usize>::new());
        for next in 0..=self.nodes.len() {
            let node = self.nodes.get(next).copied();
            let level = node.map_or(0, |node| node.level as usize);
            while ancestors.len() > level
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
            let joins = excess.remains() && !node.is_open && node.level == bundle.level;
            if joins {
                excess.remove(1, 1);
                bundle.bundle(node);
            }
            joins
        });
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
