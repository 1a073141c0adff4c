//! What the search guesses at a node that the counting argument does not settle.

use super::{
    bound::Layout,
    domain::{Domain, Guess},
};
use crate::{base::rng::Rng, queens::square::Square};

/// A diagonal that holds nearer than this to no queen, or to a whole one, is not worth a guess.
const LEAST_DOUBT: f64 = 0.05;

/// Each is far the best on some boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::genres::queens) enum Branching {
    /// One of the likeliest squares, by chance, with restarts: to find a solution.
    Likely,
    /// A likely square near the rim, where a queen moves the prices most: to prove there is none.
    Rim,
    /// Whether a diagonal has a queen: for boards that fail only because queens come whole.
    Diagonals,
}

impl Branching {
    /// Two guesses, one of which holds in each solution, the more promising last.
    pub(super) fn split(
        self,
        domain: &Domain,
        layout: &Layout,
        shares: &[f64],
        rng: &mut Rng,
    ) -> [Guess; 2] {
        let size = domain.size();
        if self == Branching::Diagonals
            && let Some((diagonal, load)) = doubtful_diagonal(domain, layout, shares)
        {
            let (with, without) = (Guess::Used(diagonal), Guess::Unused(diagonal));
            return if load < 0.5 { [with, without] } else { [without, with] };
        }
        let off_centre = |at: usize| (2 * at + 1).abs_diff(size) as f64 / size as f64;
        let mut bias = |square: Square| match self {
            Branching::Likely => 1.0 + rng.below(300) as f64 / 1000.0,
            _ => 1.0 + off_centre(square.row()).max(off_centre(square.col())),
        };
        let scores =
            layout.squares.iter().zip(shares).map(|(&(at, _), share)| (at, share * bias(at)));
        let square = best(scores).expect("a waiting row has squares");
        [Guess::NoQueen(square), Guess::Queen(square)]
    }
}

/// A diagonal that holds part of a queen, and how much. The short ones matter most.
fn doubtful_diagonal(domain: &Domain, layout: &Layout, shares: &[f64]) -> Option<(usize, f64)> {
    let size = domain.size();
    let mut loads = vec![0.0_f64; 5 * size];
    for ((_, tracks), share) in layout.squares.iter().zip(shares) {
        tracks.iter().for_each(|&track| loads[usize::from(track)] += share);
    }
    let score = |track: usize| {
        let longest = if track < 3 * size { 2 * size - 1 } else { 4 * size };
        let doubt = loads[track].min(1.0 - loads[track]);
        let is_doubtful = doubt > LEAST_DOUBT && !domain.is_required[track];
        is_doubtful.then(|| (track, doubt * (1 + track.abs_diff(longest).pow(4)) as f64))
    };
    best((size..5 * size).filter_map(score)).map(|track| (track, loads[track]))
}

fn best<T>(scored: impl Iterator<Item = (T, f64)>) -> Option<T> {
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}
