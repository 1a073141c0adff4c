//! Counting arguments, which clauses cannot state briefly, by Gaussian elimination.
//!
//! With 1 for a cell inside and 0 for one outside, a clue `k` in a cell `x` of `n` sides says that
//! its neighbours sum to `k + (n - 2k)x`. On a regular board these sums can contradict each other as
//! a whole, though no part does: an odd number of 1s in a lattice, or an odd number of 2s. The
//! arithmetic is modulo 256, which sees parity as well as sums that differ.

use super::{NodeRules, loop_learner::LoopLearner};
use crate::{
    clause_learning::YES,
    slitherlink::{
        Puzzle,
        geometry::{
            grid::Cell,
            shape::Shape,
            spots::{Spot, SpotNames, Spots},
        },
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
    fn add_term(&mut self, rank: usize, weight: u8) {
        let at = rank - self.first;
        self.weights.resize(self.weights.len().max(at + 1), 0);
        self.weights[at] = self.weights[at].wrapping_add(weight);
    }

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

#[derive(Clone, Debug)]
pub(crate) struct Sums {
    /// In reading order, each with the first rank that it or any later one speaks of.
    cells: Vec<(Cell, usize)>,
    /// For the spot of each cell, its position in that order.
    ranks: Vec<usize>,
    /// For each rank, an equation that begins with it, or one without weights. Whatever follows from
    /// them all about the cells from one on follows from the pivots from that one on (Howell's form).
    pivots: Vec<Equation>,
    /// The pivots before this one are out of reach, and have been dropped.
    spent: usize,
    next: usize,
    work: u64,
}

impl Sums {
    pub(super) fn new<G: Shape>(grid: &G) -> Self {
        let (spots, mut rows) = (G::Rules::tight(grid), vec![Vec::new(); grid.bounds().rows + 1]);
        grid.cells().for_each(|cell| rows[grid.cell_position(cell).0].push(cell));
        let mut cells: Vec<_> = rows.into_iter().flatten().map(|cell| (cell, 0)).collect();
        let mut ranks = vec![0; spots.spot_count()];
        cells.iter().zip(0..).for_each(|(&(cell, _), rank)| ranks[spots.cell(cell)] = rank);
        let mut first = cells.len();
        for (cell, reach) in cells.iter_mut().rev() {
            let near = grid.neighbours(*cell).chain([*cell]);
            first = near.map(|near| ranks[spots.cell(near)]).fold(first, usize::min);
            *reach = first;
        }
        let pivots = vec![Equation::default(); cells.len()];
        Self { cells, ranks, pivots, spent: 0, next: 0, work: 0 }
    }

    /// Takes in cells until so much work is done. Gives whether the sums can hold, once it knows.
    pub(super) fn advance<G: Shape>(
        &mut self,
        puzzle: &Puzzle<G>,
        learner: &LoopLearner<G>,
        work: u64,
    ) -> Option<bool> {
        let until = self.work + work;
        while let Some(&(cell, reach)) = self.cells.get(self.next) {
            if self.work >= until {
                return None;
            }
            self.pivots[self.spent..reach].fill(Equation::default());
            (self.spent, self.next) = (reach, self.next + 1);
            if !self.add_cell(learner.spots().cell(cell), puzzle.required_lines(cell), learner) {
                return Some(false);
            }
        }
        Some(true)
    }

    /// Adds what the clue and the facts say of a cell and its neighbours.
    fn add_cell<G: Shape>(
        &mut self,
        cell: Spot,
        clue: Option<u8>,
        learner: &LoopLearner<G>,
    ) -> bool {
        let (theory, trail) = (&learner.theory, &learner.trail);
        let nodes = &theory.rules.nodes;
        let fact = |spot: Spot| {
            let is_fact = !trail.is_open(spot.index()) && trail.level_of(spot.index()) == 0;
            is_fact.then(|| trail.values()[spot.index()] == YES)
        };
        let mut holds = |terms: &[(Spot, u8)], total: u8| {
            let mut equation = Equation { first: self.spent, weights: Vec::new(), total };
            for &(spot, weight) in terms {
                match fact(spot) {
                    Some(true) => equation.total = equation.total.wrapping_sub(weight),
                    Some(false) => {}
                    None => equation.add_term(self.ranks[spot], weight),
                }
            }
            self.add(equation)
        };
        let sides = nodes.spots.sides_of(cell);
        let mut terms: Vec<_> =
            sides.iter().map(|&side| (nodes.spots.beyond(side, cell), 1)).collect();
        let mut relate = |first, second, are_unlike| match are_unlike {
            Some(true) => holds(&[(first, 1), (second, 1)], 1),
            Some(false) => holds(&[(first, 1), (second, 1u8.wrapping_neg())], 0),
            None => true,
        };
        let are_pairs_met = terms.iter().enumerate().all(|(side, &(neighbour, _))| {
            let are_unlike =
                |other| G::Rules::are_unlike(&theory.facts, nodes, cell, [side, other]);
            relate(cell, neighbour, fact(sides[side]))
                && (0..side).all(|other| relate(neighbour, terms[other].0, are_unlike(other)))
        });
        are_pairs_met
            && clue.is_none_or(|lines| {
                terms.push((cell, (2 * lines).wrapping_sub(sides.len() as u8)));
                holds(&terms, lines)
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
