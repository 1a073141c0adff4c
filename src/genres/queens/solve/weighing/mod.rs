//! A search that weighs the diagonals at every node: branch and bound over the linear relaxation.
//!
//! Blocked corners, bands and blocks crowd the queens onto too few diagonals. No single line shows
//! it, so forward checking finds it out anew under every arrangement of the other queens.

mod bound;
mod branching;
mod domain;
mod scaling;
#[cfg(test)]
mod tests;

use crate::base::{job::Job, rng::Rng};
use bound::{Finding, Layout};
pub(super) use branching::Branching;
use domain::Domain;
pub(super) use domain::LARGEST;
use scaling::{Scaling, price};

/// Work is counted in squares weighed.
const SLICE: usize = 30_000;
const FIRST_PATIENCE: usize = 2 * SLICE;
/// Scaling stops once no track is off by more than this share.
const SETTLED: f64 = 0.003;

#[derive(Clone, Debug)]
struct Node {
    domain: Domain,
    /// For each column and diagonal. A node starts from its parent's.
    weights: Vec<f64>,
}

#[derive(Clone, Debug)]
pub(super) struct Weighing {
    branching: Branching,
    /// The nodes still to be searched, the next one last.
    pending: Vec<Node>,
    /// The first node, once it has been weighed.
    root: Option<Node>,
    rng: Rng,
    /// Since the last restart.
    work: usize,
    patience: usize,
}

impl Weighing {
    /// `open` has, for each row, a bit for each square on which its queen may stand.
    pub(super) fn new(open: Vec<u64>, branching: Branching) -> Self {
        let start = Node { weights: vec![1.0; 5 * open.len()], domain: Domain::new(open) };
        let (pending, rng) = (vec![start], Rng::new(0));
        Self { branching, pending, root: None, rng, work: 0, patience: FIRST_PATIENCE }
    }

    /// Gives the node's solution if it is one, and otherwise leaves its children pending.
    fn expand(&mut self, mut node: Node) -> Option<Vec<usize>> {
        let (layout, shares) = self.weigh(&mut node)?;
        if node.domain.waiting == 0 {
            let column = |open: &u64| open.trailing_zeros() as usize;
            return Some(node.domain.open.iter().map(column).collect());
        }
        self.root.get_or_insert_with(|| node.clone());
        let children = self.branching.split(node.domain, &layout, &shares, &mut self.rng);
        self.pending.extend(children.map(|domain| Node { domain, weights: node.weights.clone() }));
        None
    }

    /// Narrows the node as far as prices can. Gives each square's share, or `None` at a dead end.
    fn weigh(&mut self, Node { domain, weights }: &mut Node) -> Option<(Layout, Vec<f64>)> {
        let mut rounds_left = match self.branching {
            _ if self.root.is_none() => 100,
            Branching::Diagonals => 20,
            Branching::Likely | Branching::Rim => 3,
        };
        let mut scaling = Scaling::new(domain.size());
        'narrowed: while domain.propagate() {
            let layout = Layout::new(domain);
            loop {
                self.work += layout.squares.len() + 2 * domain.size();
                let before = weights.clone();
                let error = scaling.round(weights, &layout, domain);
                // The way in which the weights drift often proves more than where they have got to.
                let finding = match layout.judge(|track| price(weights[track]), domain) {
                    Finding::Nothing => layout.judge(|at| price(weights[at] / before[at]), domain),
                    finding => finding,
                };
                rounds_left -= 1;
                match finding {
                    Finding::Impossible => return None,
                    Finding::RuledOut => continue 'narrowed,
                    Finding::Nothing if rounds_left > 0 && error > SETTLED => {}
                    Finding::Nothing => return Some((layout, scaling.shares)),
                }
            }
        }
        None
    }
}

impl Job for Weighing {
    type Output = Option<Vec<usize>>;

    fn advance(&mut self) -> Option<Self::Output> {
        if self.branching == Branching::Likely && self.work > self.patience {
            self.pending = self.root.iter().cloned().collect();
            self.work = 0;
            self.patience += self.patience / 8;
        }
        let end = self.work + SLICE;
        while self.work < end
            && let Some(node) = self.pending.pop()
        {
            if let Some(solution) = self.expand(node) {
                return Some(Some(solution));
            }
        }
        self.pending.is_empty().then_some(None)
    }

    /// A search that may restart cannot tell how far it has to go.
    fn progress(&self) -> f64 {
        0.0
    }
}
