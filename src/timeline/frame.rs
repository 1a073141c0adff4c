//! Everything that is true at one step: the solver, its board, its counters and its tree.

use super::tree::{Tree, TreeNode};
use crate::{Kind, Step, base::solver::Solver};

/// Set on a slot that was itself guessed. The bits below hold the mark.
pub(crate) const GUESSED: u16 = 1 << 4;
/// The bits from here up hold the number of guesses that a slot's mark rests on.
pub(crate) const DEPTH_SHIFT: u32 = 5;
const MAX_DEPTH: u32 = (u16::MAX >> DEPTH_SHIFT) as u32;

#[derive(Clone)]
pub(crate) struct Frame<S: Solver> {
    pub(crate) solver: S,
    /// How many steps have been taken.
    pub(crate) position: u64,
    pub(crate) last_step: Option<Step<S::Reason>>,
    /// Indexed by [`crate::Place::slot`]. The page reads it as it is.
    pub(crate) board: Vec<u16>,
    size: (usize, usize),
    tally: [u64; 5],
    tree: Option<Tree>,
}

impl<S: Solver> Frame<S> {
    pub(super) fn new(solver: S) -> Self {
        let board = solver.starting_marks().into_iter().map(|mark| mark as u16).collect();
        let (size, tree) = (solver.size(), solver.backtracks().then(Tree::new));
        Self { size, solver, position: 0, last_step: None, board, tally: [0; 5], tree }
    }

    /// How many of the steps so far were of this kind.
    pub(crate) fn count(&self, kind: Kind) -> u64 {
        self.tally[kind as usize]
    }

    /// The guesses so far in preorder, folded to about `leaves` leaves on at most `levels` levels.
    pub(crate) fn tree(&self, leaves: usize, levels: u32) -> Vec<TreeNode> {
        self.tree.as_ref().map_or(Vec::new(), |tree| tree.view(leaves, levels))
    }

    pub(super) fn footprint(&self) -> usize {
        let tree = self.tree.as_ref().map_or(0, Tree::footprint);
        self.solver.footprint() + tree + size_of_val(self.board.as_slice())
    }

    #[inline]
    pub(super) fn skip_conflicts(&mut self, most: u64) {
        let skipped = self.solver.skip_conflicts(most);
        self.tally[Kind::Conflict as usize] += skipped;
        self.position += skipped;
    }

    #[inline]
    pub(super) fn apply(&mut self, step: Step<S::Reason>) {
        let depth = (step.depth.min(MAX_DEPTH) as u16) << DEPTH_SHIFT;
        let origin = if step.kind == Kind::Guess { depth | GUESSED } else { depth };
        for change in &step.changes {
            self.board[change.at.slot(self.size.0, self.size.1)] = origin | change.to as u16;
        }
        self.tally[step.kind as usize] += 1;
        self.position += 1;
        if let Some(tree) = &mut self.tree {
            tree.follow(&step, self.position);
        }
        self.last_step = Some(step);
    }
}
