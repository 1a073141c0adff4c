//! All that the decided part of a board means for the rest, and a memory of such frontiers.
//!
//! That is which edges are decided, how many lines each clue has, and which tips a path joins. Each
//! of these adds a random number to a fingerprint (Zobrist hashing), so an edge changes it in
//! constant time on any tiling. With 128 bits, two frontiers never share one in practice.

use super::rules::Rules;
use crate::{
    base::rng::Rng,
    clause_learning::Literal,
    slitherlink::{
        Puzzle,
        geometry::{
            shape::Shape,
            spots::{Spot, SpotNames, Spots},
        },
    },
};

/// The fingerprint. It is 0 where only the facts are decided.
pub(super) type Frontier = u128;

/// A random number for each edge, vertex and clue, and 0 for any other cell.
pub(super) struct Fingerprints(Vec<u128>);

impl Fingerprints {
    pub(super) fn new<G: Shape>(puzzle: &Puzzle<G>, spots: &impl Spots) -> Self {
        let (mut numbers, mut rng) = (vec![0; spots.spot_count()], Rng::new(0));
        let clues = puzzle.grid.cells().filter(|&cell| puzzle.required_lines(cell).is_some());
        for spot in clues.map(|cell| spots.cell(cell)).chain(spots.vertices()).chain(spots.edges())
        {
            numbers[spot] = (0..8).fold(0, |high, _| high << 16 | rng.below(1 << 16) as u128);
        }
        Self(numbers)
    }

    /// What an edge adds to the frontier. The paths must not have taken it in yet.
    #[inline(always)]
    pub(super) fn change<G: Shape>(&self, literal: Literal, rules: &Rules<G>) -> Frontier {
        let (numbers, edge) = (&self.0, Spot::from_index(literal.variable()));
        if !literal.is_yes() {
            return numbers[edge];
        }
        // A bare vertex is a path from itself to itself, which adds nothing.
        let path = |from: usize, to: usize| numbers[from].wrapping_sub(numbers[to]).wrapping_pow(2);
        let spots = &rules.nodes.spots;
        let [first, second] = spots.ends(edge).map(Spot::index);
        let (start, end) = (rules.paths.from(first).1, rules.paths.from(second).1);
        let gained = spots
            .flanks(edge)
            .into_iter()
            .fold(numbers[edge], |sum, cell| sum.wrapping_add(numbers[cell]));
        let lost = path(start, first).wrapping_add(path(second, end));
        gained.wrapping_add(path(start, end)).wrapping_sub(lost)
    }
}

/// 16 MB.
const MOST_SLOTS: usize = 1 << 20;
const EMPTY: Frontier = 1;

/// Frontiers from which no loop can be finished. It forgets one when another needs its slot.
#[derive(Debug)]
pub(super) struct DeadEnds {
    /// In pairs.
    slots: Vec<Frontier>,
    pub(super) inserted: usize,
}

impl DeadEnds {
    pub(super) fn new() -> Self {
        Self { slots: vec![EMPTY; 1024], inserted: 0 }
    }

    fn first_slot(&self, frontier: Frontier) -> usize {
        (frontier >> 64) as usize & (self.slots.len() - 2)
    }

    pub(super) fn contains(&self, frontier: Frontier) -> bool {
        self.slots[self.first_slot(frontier)..][..2].contains(&frontier)
    }

    pub(super) fn insert(&mut self, frontier: Frontier) {
        self.inserted += 1;
        if 4 * self.inserted > self.slots.len() && self.slots.len() < MOST_SLOTS {
            let larger = vec![EMPTY; 4 * self.slots.len()];
            let known = std::mem::replace(&mut self.slots, larger).into_iter();
            known.filter(|&it| it != EMPTY).for_each(|it| self.place(it));
        }
        self.place(frontier);
    }

    fn place(&mut self, frontier: Frontier) {
        let slot = self.first_slot(frontier);
        self.slots[slot + 1] = std::mem::replace(&mut self.slots[slot], frontier);
    }
}
