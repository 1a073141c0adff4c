//! Counting arguments, which clauses cannot state briefly, by Gaussian elimination.
//!
//! With 1 for a cell inside and 0 for one outside, a clue `k` in a cell `x` says that its neighbours
//! sum to `k + (4 - 2k)x`. On a regular board these sums can contradict each other as a whole, though
//! no part does: an odd number of 1s in a lattice, or an odd number of 2s. The arithmetic is modulo
//! 256, which sees parity as well as sums that differ.

use crate::slitherlink::exact::{
    nodes::{Cause, Nodes},
    square::drawings::{Drawings, WITH_COUNT, with_side},
};
use crate::{
    clause_learning::{Trail, YES},
    slitherlink::geometry::{
        grid::Cell,
        spots::{Spot, Spots},
    },
};

/// A weighted sum of the colours of a run of cells, in reading order, and its total.
#[derive(Clone, Debug, Default)]
struct Equation {
    first: usize,
    weights: Vec<u8>,
    total: u8,
}

impl Equation {
    /// Multiplies it by `own`, takes away `times` another with the same first cell, and trims it.
    fn combine(&mut self, own: u8, times: u8, other: &Self) {
        self.weights.resize(self.weights.len().max(other.weights.len()), 0);
        self.weights.iter_mut().for_each(|weight| *weight = weight.wrapping_mul(own));
        for (weight, theirs) in self.weights.iter_mut().zip(&other.weights) {
            *weight = weight.wrapping_sub(theirs.wrapping_mul(times));
        }
        self.total = self.total.wrapping_mul(own).wrapping_sub(other.total.wrapping_mul(times));
        self.trim();
    }

    fn trim(&mut self) {
        let zeros = self.weights.iter().take_while(|&&weight| weight == 0).count();
        self.weights.drain(..zeros);
        self.first += zeros;
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sums {
    /// For each cell, an equation that begins with it, or one without weights. Whatever follows from
    /// them all about the cells from one on follows from the pivots from that one on (Howell's form).
    pivots: Vec<Equation>,
    next_cell: usize,
    work: u64,
}

impl Sums {
    /// Takes in cells until so much work is done. Gives whether the sums can hold, once it knows.
    pub(crate) fn advance(
        &mut self,
        nodes: &Nodes,
        trail: &Trail<Cause>,
        work: u64,
    ) -> Option<bool> {
        let (grid, until) = (nodes.spots.grid(), self.work + work);
        self.pivots.resize(grid.cell_count(), Equation::default());
        while self.next_cell < grid.cell_count() {
            if self.work >= until {
                return None;
            }
            if !self.add_cell(nodes, trail) {
                return Some(false);
            }
            // No later equation reaches back this far.
            if let Some(spent) = self.next_cell.checked_sub(grid.cols) {
                self.pivots[spent] = Equation::default();
            }
            self.next_cell += 1;
        }
        Some(true)
    }

    /// Adds what the facts say of the next cell and its neighbours.
    fn add_cell(&mut self, nodes: &Nodes, trail: &Trail<Cause>) -> bool {
        let (lattice, index) = (nodes.spots, self.next_cell);
        let (cell, cols) = (lattice.cell(Cell(index as u32)), lattice.grid().cols);
        let [top, right, bottom, left] = lattice.around(cell).map(|edge| edge.beyond(cell));
        // Each has its offset from the cell above, and the drawings in which it differs from `cell`.
        let cross: [(Spot, usize, Drawings); 5] = [
            (top, 0, with_side(0, true)),
            (right, cols + 1, with_side(1, true)),
            (bottom, 2 * cols, with_side(2, true)),
            (left, cols - 1, with_side(3, true)),
            (cell, cols, 0),
        ];
        let mut holds = |terms: &[(usize, u8)], mut total: u8| {
            let above = index.saturating_sub(cols);
            let mut weights = vec![0; 2 * cols + 1];
            for &(member, weight) in terms {
                let (spot, offset, _) = cross[member];
                if trail.is_open(spot.index()) || trail.level_of(spot.index()) > 0 {
                    weights[index + offset - cols - above] = weight;
                } else if trail.values()[spot.index()] == YES {
                    total = total.wrapping_sub(weight);
                }
            }
            self.add(Equation { first: above, weights, total })
        };

        let drawings = nodes.drawings[cell];
        let mut pairs = (0..5).flat_map(|first| (0..first).map(move |second| (first, second)));
        let are_pairs_met =
            pairs.all(|(first, second)| match drawings & (cross[first].2 ^ cross[second].2) {
                0 => holds(&[(first, 1), (second, 1u8.wrapping_neg())], 0),
                differing if differing == drawings => holds(&[(first, 1), (second, 1)], 1),
                _ => true,
            });
        let clue = (0..5).find(|&lines| drawings & !WITH_COUNT[usize::from(lines)] == 0);
        are_pairs_met
            && clue.is_none_or(|lines: u8| {
                holds(&[(0, 1), (1, 1), (2, 1), (3, 1), (4, (2 * lines).wrapping_sub(4))], lines)
            })
    }

    /// False if the equation contradicts the pivots.
    fn add(&mut self, mut equation: Equation) -> bool {
        equation.trim();
        self.work += 2;
        while let Some(&lead) = equation.weights.first() {
            self.work += 1 + equation.weights.len() as u64 / 32;
            let pivot = &mut self.pivots[equation.first];
            let twos = lead.trailing_zeros();
            match pivot.weights.first() {
                // A multiple of a new pivot loses its first cell, and may still say something.
                None => {
                    *pivot = equation.clone();
                    equation.combine((256u32 >> twos) as u8, 0, pivot);
                }
                Some(known) if twos < known.trailing_zeros() => {
                    std::mem::swap(pivot, &mut equation)
                }
                Some(&known) => {
                    let common = known.trailing_zeros();
                    equation.combine(known >> common, lead >> common, pivot);
                }
            }
        }
        equation.total == 0
    }
}
