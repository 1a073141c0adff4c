//! Finds good prices, in floating point. Nothing that it gets wrong can change an answer.
//!
//! It spreads each row's queen over the row's squares, in proportion to the product of three
//! weights, and scales the weights until each column holds one queen and no diagonal more
//! (iterative proportional fitting). If that cannot be done, the weights of the crowded tracks fall
//! without end, and their logarithms are the prices that prove it. If it can, the shares tell where
//! the queens are likely to stand.

use std::borrow::Cow;

use super::{
    bound::Layout,
    domain::{Cap, Domain},
};

/// The part of its last change that a weight repeats. It speeds up the slow, smooth drift.
const MOMENTUM: f64 = 0.85;
/// The product of three weights stays far inside the range of a float.
const LIGHTEST: f64 = 1e-60;
const SWEEPS: usize = 2;
const PRICE_UNIT: f64 = (1 << 20) as f64;

#[derive(Clone, Debug)]
pub(super) struct Scaling {
    /// For each square of the layout, how much of a queen it holds.
    pub(super) shares: Vec<f64>,
    /// For each track, how many queens it holds, and then the factor that mends that.
    loads: Vec<f64>,
    /// The weights after the round before, without its momentum.
    previous: Option<Vec<f64>>,
}

pub(super) fn price(weight: f64) -> i32 {
    (-weight.ln() * PRICE_UNIT) as i32
}

impl Scaling {
    pub(super) fn new(size: usize) -> Self {
        Self { shares: Vec::new(), loads: vec![0.0; 5 * size], previous: None }
    }

    /// Scales every track a few times. Gives the greatest share by which one was off at the end.
    pub(super) fn round(&mut self, weights: &mut [f64], layout: &Layout, domain: &Domain) -> f64 {
        self.push(weights, layout, domain);
        self.push(weights, layout, domain)
    }

    /// Gives the weights their momentum, and then scales them.
    fn push(&mut self, weights: &mut [f64], layout: &Layout, domain: &Domain) -> f64 {
        let heaviest = |track: usize| {
            if domain.is_required.get(track) == Some(&true) { 1.0 / LIGHTEST } else { 1.0 }
        };
        let previous = self.previous.get_or_insert_with(|| weights.to_vec());
        for &track in layout.tracks.iter().flatten().chain(&[domain.cap_track()]) {
            let change = weights[track] / std::mem::replace(&mut previous[track], weights[track]);
            let pushed = weights[track] * (1.0 + MOMENTUM * (change - 1.0));
            weights[track] = pushed.clamp(LIGHTEST, heaviest(track));
        }
        let mut error = 0.0_f64;
        for _ in 0..SWEEPS {
            error = 0.0;
            self.spread(weights, layout, domain);
            for (direction, tracks) in layout.tracks.iter().enumerate() {
                for &track in tracks {
                    let weight =
                        (weights[track] / self.loads[track]).clamp(LIGHTEST, heaviest(track));
                    self.loads[track] = weight / std::mem::replace(&mut weights[track], weight);
                    error = error.max((self.loads[track] - 1.0).abs());
                }
                if direction < 2 {
                    self.pass_on(direction, layout);
                }
            }
            if let Some(cap) = &domain.cap {
                let weight = &mut weights[domain.cap_track()];
                let before = *weight;
                *weight = (before * self.mend(cap, layout)).clamp(LIGHTEST, 1.0);
                error = error.max((*weight / before - 1.0).abs());
            }
        }
        error
    }

    /// Shares out each row's queen, and adds up the columns.
    fn spread(&mut self, weights: &[f64], layout: &Layout, domain: &Domain) {
        let mut weights = Cow::from(weights);
        if let Some(cap) = &domain.cap {
            let factor = weights[domain.cap_track()];
            weights.to_mut()[cap.diagonals.clone()].iter_mut().for_each(|weight| *weight *= factor);
        }
        let weights = &*weights;
        let weight = |track: u16| weights[usize::from(track)];
        self.shares.clear();
        self.shares
            .extend(layout.squares.iter().map(|&(_, [a, b, c])| weight(a) * weight(b) * weight(c)));
        self.loads.fill(0.0);
        for row in &layout.rows {
            let shares = &mut self.shares[row.clone()];
            let scale = 1.0 / shares.iter().sum::<f64>();
            for (share, (_, [column, ..])) in shares.iter_mut().zip(&layout.squares[row.clone()]) {
                *share *= scale;
                self.loads[usize::from(*column)] += *share;
            }
        }
    }

    /// The factor that would fill the cap exactly.
    fn mend(&self, cap: &Cap, layout: &Layout) -> f64 {
        let (mut within, mut beyond) = (LIGHTEST, LIGHTEST);
        for (share, (_, [_, rising, falling])) in self.shares.iter().zip(&layout.squares) {
            let is_within = [rising, falling].iter().any(|&&it| cap.diagonals.contains(&it.into()));
            *if is_within { &mut within } else { &mut beyond } += share;
        }
        let room = cap.room as f64;
        (room / within) * (beyond / (layout.rows.len() as f64 - room).max(LIGHTEST))
    }

    /// Applies one direction's factors, and adds up the next.
    fn pass_on(&mut self, direction: usize, layout: &Layout) {
        for (share, (_, tracks)) in self.shares.iter_mut().zip(&layout.squares) {
            *share *= self.loads[usize::from(tracks[direction])];
            self.loads[usize::from(tracks[direction + 1])] += *share;
        }
    }
}
