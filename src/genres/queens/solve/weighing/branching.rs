//! What the search guesses at a node that the counting argument does not settle.

use super::{
    bound::Layout,
    domain::{Cap, Domain, Guess},
};
use crate::{base::rng::Rng, queens::square::Square};

/// A diagonal that holds nearer than this to no queen, or to a whole one, is not worth a guess.
const LEAST_DOUBT: f64 = 0.05;
/// Nor is a band whose width, times the part of a queen that is left over, is less than this.
const LEAST_BAND: f64 = 0.3;
/// The power of a square's price by which its share is multiplied.
const CROWDING: f64 = 0.7;

/// Each is far the best on some boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::genres::queens) enum Branching {
    /// One of the likeliest squares, by chance, with restarts: to find a solution.
    Likely,
    /// A likely square near the rim, where a queen moves the prices most: to prove there is none.
    Rim,
    /// Whether a diagonal has a queen: for boards that fail only because queens come whole.
    Diagonals,
    /// A likely square on dear diagonals, and soon the endgame: to prove that there is none where
    /// fractions of queens fit with room to spare.
    Crowded,
}

impl Branching {
    /// With no more queens left, plain search is quicker.
    pub(super) fn endgame_queens(self) -> usize {
        if self == Branching::Crowded { 21 } else { 18 }
    }

    /// Two guesses, one of which holds in each solution, the more promising last.
    pub(super) fn split(
        self,
        domain: &Domain,
        layout: &Layout,
        shares: &[f64],
        weights: &[f64],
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
            Branching::Crowded => {
                let [_, rising, falling] = square.tracks(size);
                (1.0 - (weights[rising] * weights[falling]).ln()).max(1.0).powf(CROWDING)
            }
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
    let loads = loads(size, layout, shares);
    let score = |track: usize| {
        let longest = if track < 3 * size { 2 * size - 1 } else { 4 * size };
        let doubt = loads[track].min(1.0 - loads[track]);
        let is_doubtful = doubt > LEAST_DOUBT && !domain.is_required[track];
        is_doubtful.then(|| (track, doubt * (1 + track.abs_diff(longest).pow(4)) as f64))
    };
    best((size..5 * size).filter_map(score)).map(|track| (track, loads[track]))
}

/// Where a band of closed diagonals parts the board, the shares may put half a queen on each side.
/// Then one side gets that half less in every solution, which is often more than it can spare.
pub(super) fn split_at_band(
    size: usize,
    layout: &Layout,
    shares: &[f64],
    rng: &mut Rng,
) -> Option<[Guess; 2]> {
    let (loads, mut bands) = (loads(size, layout, shares), Vec::new());
    for diagonals in &layout.tracks[1..] {
        let mut before = 0.0;
        for pair in diagonals.windows(2) {
            before += loads[pair[0]];
            let score = (before - before.round()).abs() * (pair[1] - pair[0] - 1) as f64;
            let ends = [diagonals[0], pair[1], diagonals[diagonals.len() - 1] + 1];
            bands.extend((score > LEAST_BAND).then_some(((ends, before), score)));
        }
    }
    let ([start, middle, end], before) = best(bands.into_iter())?;
    let (whole, queens) = (before as i64, layout.rows.len() as i64);
    let at_most = |diagonals, room| Guess::AtMost(Cap { diagonals, room });
    let (fewer, more) = (at_most(start..middle, whole), at_most(middle..end, queens - whole - 1));
    Some(if (rng.below(100) as f64) < 100.0 * before.fract() {
        [fewer, more]
    } else {
        [more, fewer]
    })
}

/// For each track, how much of a queen it holds.
fn loads(size: usize, layout: &Layout, shares: &[f64]) -> Vec<f64> {
    let mut loads = vec![0.0; 5 * size];
    for ((_, tracks), share) in layout.squares.iter().zip(shares) {
        tracks.iter().for_each(|&track| loads[usize::from(track)] += share);
    }
    loads
}

fn best<T>(scored: impl Iterator<Item = (T, f64)>) -> Option<T> {
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}
