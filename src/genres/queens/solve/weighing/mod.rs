//! A search that weighs the diagonals at every node: branch and bound over the linear relaxation.
//!
//! Blocked corners, bands and blocks crowd the queens onto too few diagonals. No single line shows
//! it, so forward checking finds it out anew under every arrangement of the other queens.

mod bound;
mod branching;
mod domain;
mod endgame;
mod scaling;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

use crate::{
    base::{job::Job, rng::Rng},
    queens::{shading::Shading, square::Square},
};
use bound::{Finding, Layout};
pub(super) use branching::Branching;
use branching::split_at_band;
use domain::{Cap, Domain, Guess};
use endgame::Endgame;
use scaling::{Scaling, price};

/// Work is counted in squares weighed.
const SLICE: u64 = 30_000;
/// Scaling stops once no track is off by more than this share.
const SETTLED: f64 = 0.003;
/// The nodes after which an endgame is given up, and weighed further instead.
const LONGEST_ENDGAME: usize = 100_000;

/// A node that is still to be searched: its parent as that was left, and a guess.
#[derive(Clone, Debug)]
struct Node {
    trail: usize,
    is_required: Vec<bool>,
    cap: Option<Cap>,
    weights: Vec<f64>,
    guess: Option<Guess>,
}

#[derive(Clone, Debug)]
pub(super) struct Weighing {
    branching: Branching,
    /// A node with no more queens left goes to the endgame.
    endgame_queens: usize,
    /// The node that is being weighed, with a weight for each column and diagonal.
    domain: Domain,
    weights: Vec<f64>,
    scaling: Scaling,
    /// None between two nodes.
    layout: Option<Layout>,
    rounds_left: isize,
    is_at_root: bool,
    /// The next one is last.
    pending: Vec<Node>,
    /// The first node, once it has been weighed.
    root: Option<Node>,
    rng: Rng,
    work: u64,
    /// The work that the slices so far allow. On a large board one round takes many slices' worth.
    allowed: u64,
    patience: u64,
    next_restart: u64,
}

impl Weighing {
    pub(super) fn new(shading: Shading, branching: Branching) -> Self {
        let (size, trail) = (shading.size(), shading.trail().len());
        let queens = shading.open_lines().count() as u64 / 2;
        let domain = Domain::new(shading);
        let (is_required, weights) =
            (domain.is_required.clone(), vec![1.0; domain.cap_track() + 1]);
        // Enough to place every queen once.
        let patience = queens.pow(3).max(2 * SLICE);
        Self {
            branching,
            endgame_queens: branching.endgame_queens(),
            domain,
            weights: Vec::new(),
            scaling: Scaling::new(size),
            layout: None,
            rounds_left: 0,
            is_at_root: true,
            pending: vec![Node { trail, is_required, cap: None, weights, guess: None }],
            root: None,
            rng: Rng::new(0),
            // The first round is waited for, so a large and easy board is solved without it.
            work: queens * queens,
            allowed: 0,
            patience,
            next_restart: patience,
        }
    }

    fn enter(&mut self, node: Node) {
        self.domain.shading.rewind(node.trail);
        (self.domain.is_required, self.weights) = (node.is_required, node.weights);
        self.domain.cap = node.cap;
        self.is_at_root = node.guess.is_none();
        let is_capped = matches!(node.guess, Some(Guess::AtMost(_)));
        node.guess.into_iter().for_each(|guess| self.domain.apply(guess));
        self.scaling = Scaling::new(self.domain.size());
        self.rounds_left = match self.branching {
            _ if self.root.is_none() || is_capped => 100.max(2 * self.domain.size() as isize),
            Branching::Diagonals => 20,
            _ => 3,
        };
        self.lay_out();
    }

    /// Leaves the node if it is a dead end.
    fn lay_out(&mut self) {
        self.layout = self.domain.propagate().then(|| Layout::new(&self.domain));
    }

    /// One round of narrowing the node by prices. Gives the layout back once they can do no more.
    fn weigh(&mut self, layout: Layout) -> Option<Layout> {
        let Self { domain, weights, .. } = self;
        self.work += (layout.squares.len() + 2 * domain.size()) as u64;
        let before = weights.clone();
        let error = self.scaling.round(weights, &layout, domain);
        // The way in which the weights drift often proves more than where they have got to.
        let finding = match layout.judge(|track| price(weights[track]), domain) {
            Finding::Nothing => layout.judge(|at| price(weights[at] / before[at]), domain),
            finding => finding,
        };
        self.rounds_left -= 1;
        match finding {
            Finding::Impossible => {}
            Finding::RuledOut => self.lay_out(),
            Finding::Nothing if self.rounds_left > 0 && error > SETTLED => {
                self.layout = Some(layout)
            }
            Finding::Nothing => return Some(layout),
        }
        None
    }

    /// Gives a solution if the endgame finds one. A node that it leaves open gets its children.
    fn expand(&mut self, layout: &Layout) -> Option<Vec<usize>> {
        if layout.rows.len() <= self.endgame_queens {
            let mut endgame = Endgame::new(layout, self.domain.size(), LONGEST_ENDGAME);
            let outcome = endgame.solve(Level::new());
            self.work += (LONGEST_ENDGAME - endgame.nodes_left) as u64;
            if let Ok(last_queens) = outcome {
                last_queens?.into_iter().for_each(|queen| self.domain.shading.put(queen));
                return Some(self.domain.shading.queens().map(Square::col).collect());
            }
        }
        let node = Node {
            trail: self.domain.shading.trail().len(),
            is_required: self.domain.is_required.clone(),
            cap: self.domain.cap.clone(),
            weights: self.weights.clone(),
            guess: None,
        };
        self.root.get_or_insert_with(|| node.clone());
        let Self { domain, scaling: Scaling { shares, .. }, weights, rng, .. } = self;
        let at_band = self.is_at_root.then(|| split_at_band(domain.size(), layout, shares, rng));
        let guesses = at_band
            .flatten()
            .unwrap_or_else(|| self.branching.split(domain, layout, shares, weights, rng));
        self.pending.extend(guesses.map(|guess| Node { guess: Some(guess), ..node.clone() }));
        None
    }
}

impl Job for Weighing {
    type Output = Option<Vec<usize>>;

    fn advance(&mut self) -> Option<Self::Output> {
        if let (Branching::Likely, Some(root)) = (self.branching, &self.root)
            && self.work > self.next_restart
        {
            (self.pending, self.layout) = (vec![root.clone()], None);
            self.patience += self.patience / 8;
            self.next_restart = self.work + self.patience;
        }
        self.allowed += SLICE;
        while self.work < self.allowed {
            if let Some(layout) = self.layout.take() {
                if let Some(solution) = self.weigh(layout).and_then(|layout| self.expand(&layout)) {
                    return Some(Some(solution));
                }
            } else {
                let Some(node) = self.pending.pop() else { return Some(None) };
                self.enter(node);
            }
        }
        None
    }

    /// A search that may restart cannot tell how far it has to go.
    fn progress(&self) -> f64 {
        0.0
    }
}
