//! The counting argument, in whole numbers: no rounding can make it prove something false.
//!
//! Give each column and diagonal a price, and each square the sum of its three. A solution pays at
//! least the cheapest square of every row. It uses each track at most once, so it pays at most the
//! sum of all prices; only a track that it must use may have a price below zero. What is left
//! between the two is the slack. Below zero there is no solution, and no solution has a square
//! that is dearer than its row's cheapest by more than the slack.

use super::domain::Domain;
use crate::queens::square::Square;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    Nothing,
    RuledOut,
    Impossible,
}

/// The open squares of a domain, laid out for passes over them.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// In reading order, each with its [`Square::tracks`].
    pub(super) squares: Vec<(Square, [u16; 3])>,
    /// Where each waiting row's squares lie.
    pub(super) rows: Vec<std::ops::Range<usize>>,
    /// For each direction, the tracks that have an open square.
    pub(super) tracks: [Vec<usize>; 3],
    /// Whether some track needs a queen and has no square.
    is_stranded: bool,
}

impl Layout {
    pub(super) fn new(domain: &Domain) -> Self {
        let size = domain.size();
        let mut is_live = vec![false; 5 * size];
        let with_tracks = |square: Square| {
            square.tracks(size).into_iter().for_each(|track| is_live[track] = true);
            (square, square.tracks(size).map(|track| track as u16))
        };
        let squares: Vec<_> = domain.squares().into_iter().map(with_tracks).collect();
        let mut end = 0;
        let rows = squares.chunk_by(|a, b| a.0.row() == b.0.row()).map(|row| {
            end += row.len();
            end - row.len()..end
        });
        let tracks = [0..size, size..3 * size, 3 * size..5 * size]
            .map(|direction| direction.filter(|&track| is_live[track]).collect());
        let is_stranded = domain.is_required.iter().zip(is_live).any(|(&must, can)| must && !can);
        Self { rows: rows.collect(), squares, tracks, is_stranded }
    }

    /// Applies the argument, which holds for any prices at all.
    pub(super) fn judge(&self, price_of: impl Fn(usize) -> i32, domain: &mut Domain) -> Finding {
        let (mut prices, mut slack) = (vec![0; 5 * domain.size()], 0);
        for &track in self.tracks.iter().flatten() {
            let price = i64::from(price_of(track));
            prices[track] = if domain.is_required[track] { price } else { price.max(0) };
            slack += prices[track];
        }
        if let Some(cap) = &domain.cap {
            let price = i64::from(price_of(domain.cap_track())).max(0);
            prices[cap.diagonals.clone()].iter_mut().for_each(|own| *own += price);
            slack += price * cap.room;
        }
        let cost = |(_, [a, b, c]): &(Square, [u16; 3])| {
            prices[usize::from(*a)] + prices[usize::from(*b)] + prices[usize::from(*c)]
        };
        let mut costs: Vec<i64> = self.squares.iter().map(cost).collect();
        for row in &self.rows {
            let cheapest = costs[row.clone()].iter().copied().min().unwrap_or(0);
            costs[row.clone()].iter_mut().for_each(|cost| *cost -= cheapest);
            slack -= cheapest;
        }
        if slack < 0 || self.is_stranded {
            return Finding::Impossible;
        }
        let mut finding = Finding::Nothing;
        for (&(square, _), _) in self.squares.iter().zip(costs).filter(|&(_, cost)| cost > slack) {
            domain.shading.rule_out(square);
            finding = Finding::RuledOut;
        }
        finding
    }
}
