//! Finding crosses that cut the board in two, with a part of the loop on each side.
//!
//! Without this, a search that has walled in a stretch of line tries every way to close it. The cut
//! is found by taking the trail back, latest first, and keeping only what the separation needs, so
//! it blames the earliest guesses that it can. A bridge needs no search of its own: the cells on its
//! two sides have the same colour, which crosses it and makes it part of a cut.

use super::{
    lattice::{Kind, NO, Site, YES},
    search::Search,
};

/// When to look for a cut. A look reads the whole board, so it waits until the search has done a
/// like amount of work, and for longer each time that it finds nothing.
pub(super) struct CutTimer {
    sites: u64,
    interval: u64,
    work: u64,
}

impl CutTimer {
    pub(super) fn new(sites: usize) -> Self {
        Self { sites: sites as u64, interval: 4 * sites as u64, work: 0 }
    }

    pub(super) fn count(&mut self, work: u64) {
        self.work += work;
    }
}

/// The pieces into which crosses cut the vertices: a union-find, indexed by half the site.
struct Pieces {
    parents: Vec<u32>,
    /// For each root, the lines and clues that show the loop to be in its piece.
    witnesses: Vec<u32>,
    /// The number of pieces with a witness.
    occupied: usize,
}

impl Pieces {
    fn root(&mut self, vertex: Site) -> usize {
        let mut at = vertex / 2;
        while self.parents[at] as usize != at {
            self.parents[at] = self.parents[self.parents[at] as usize];
            at = self.parents[at] as usize;
        }
        at
    }

    fn add_witness(&mut self, root: usize) {
        self.occupied += usize::from(self.witnesses[root] == 0);
        self.witnesses[root] += 1;
    }

    /// Refuses if that would leave only one piece occupied.
    fn try_remove_witness(&mut self, root: usize) -> bool {
        if self.witnesses[root] == 1 {
            if self.occupied == 2 {
                return false;
            }
            self.occupied -= 1;
        }
        self.witnesses[root] -= 1;
        true
    }

    /// Refuses if that would leave only one piece occupied.
    fn try_merge(&mut self, ends: [Site; 2]) -> bool {
        let [first, second] = ends.map(|end| self.root(end));
        let (low, high) = (first.min(second), first.max(second));
        if low != high {
            if self.witnesses[low] > 0 && self.witnesses[high] > 0 {
                if self.occupied == 2 {
                    return false;
                }
                self.occupied -= 1;
            }
            self.parents[high] = low as u32;
            self.witnesses[low] += self.witnesses[high];
        }
        true
    }

    /// The piece that holds two opposite corners of a cell, and so an end of each of its sides.
    fn holding(&mut self, corners: [Site; 4]) -> Option<usize> {
        let roots = corners.map(|corner| self.root(corner));
        (0..2).find(|&corner| roots[corner] == roots[corner + 2]).map(|corner| roots[corner])
    }
}

impl Search {
    /// If the loop would have to be in two pieces, leaves the causes of that and gives true.
    pub(super) fn find_cut_if_due(&mut self) -> bool {
        let CutTimer { sites, interval, work } = self.cut_timer;
        if work < interval {
            return false;
        }
        let found = self.find_cut();
        let interval = if found { sites * 3 / 4 } else { (2 * interval).min(8 * sites) };
        self.cut_timer = CutTimer { sites, interval, work: 0 };
        found
    }

    fn find_cut(&mut self) -> bool {
        let (lattice, values) = (self.lattice, &self.trail.values);
        let count = lattice.len() / 2;
        self.work += count as u64;

        let mut pieces =
            Pieces { parents: (0..count as u32).collect(), witnesses: vec![0; count], occupied: 0 };
        lattice.edges().filter(|&edge| values[edge] != NO).for_each(|edge| {
            pieces.try_merge(lattice.ends(edge));
        });
        lattice.edges().filter(|&edge| values[edge] == YES).for_each(|line| {
            let root = pieces.root(lattice.ends(line)[0]);
            pieces.add_witness(root);
        });
        // Bit 0 is the pattern without a line.
        let needy = || lattice.cells().filter(|&cell| self.patterns[cell] & 1 == 0);
        needy().for_each(|cell| {
            if let Some(root) = pieces.holding(lattice.diagonals(cell)) {
                pieces.add_witness(root);
            }
        });
        if pieces.occupied < 2 {
            return false;
        }

        let mut lines = Vec::new();
        let guessed = self.levels.first().map_or(self.trail.literals.len(), |level| level.start);
        for literal in self.trail.literals[guessed..].iter().rev() {
            let edge = literal.site();
            if self.kinds[edge] != Kind::Edge || self.trail.level_of(edge) == 0 {
                continue;
            }
            if literal.is_yes() {
                let root = pieces.root(lattice.ends(edge)[0]);
                if !pieces.try_remove_witness(root) {
                    lines.push(edge);
                }
            } else if !pieces.try_merge(lattice.ends(edge)) {
                self.analysis.causes.push(edge);
            }
        }
        // The pieces have grown, and a clue that one now holds is a better witness than a line.
        for line in lines {
            let root = pieces.root(lattice.ends(line)[0]);
            if !needy().any(|cell| pieces.holding(lattice.diagonals(cell)) == Some(root)) {
                self.analysis.causes.push(line);
            }
        }
        true
    }
}
