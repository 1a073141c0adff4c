//! Stronger reasoning, for when no guess is open and so nothing needs a reason or an undo.
//!
//! Each node strikes out the patterns that disagree with a neighbour about their common corner.
//! That solves most puzzles outright, and the search inherits the shorter lists of patterns.

use super::{
    lattice::{Kind, Lattice, Literal, Site, bits},
    propagate::Stop,
    rules::{Patterns, WITH_COUNT, across_corners, completing, shared_marks, with_side},
    search::Search,
    trail::Reason,
};

const CONTRADICTION: Stop = Stop::Conflict(Reason::Given);

/// The work after which [`Search::deduce`] pauses.
const WORK_PER_CALL: u64 = 10_000;

/// The nodes whose patterns have changed, first in, first out.
pub(super) struct Agenda {
    /// A ring with room for every node.
    nodes: Vec<u32>,
    head: usize,
    tail: usize,
    /// For each node, whether it is on the agenda. Those in the margin always seem to be.
    is_listed: Vec<bool>,
}

impl Agenda {
    pub(super) fn new(lattice: Lattice) -> Self {
        let mut is_listed = vec![true; lattice.len()];
        lattice.vertices().chain(lattice.cells()).for_each(|node| is_listed[node] = false);
        Self {
            nodes: vec![0; (lattice.len() / 2).next_power_of_two()],
            head: 0,
            tail: 0,
            is_listed,
        }
    }

    /// Has no branch, because `changed` is as good as random.
    #[inline(always)]
    pub(super) fn add_if(&mut self, changed: bool, node: Site) {
        let last = self.nodes.len() - 1;
        self.nodes[self.tail & last] = node as u32;
        self.tail += usize::from(changed & !self.is_listed[node]);
        self.is_listed[node] |= changed;
    }

    #[inline(always)]
    fn take(&mut self) -> Option<Site> {
        (self.head < self.tail).then(|| {
            let node = self.nodes[self.head & (self.nodes.len() - 1)] as Site;
            self.head += 1;
            self.is_listed[node] = false;
            node
        })
    }
}

impl Search {
    /// Draws what two 3s side by side force, which no single corner shows.
    fn draw_adjacent_threes(&mut self, cell: Site) -> Result<(), Stop> {
        let stride = self.lattice.stride;
        for (along, across) in [(1, stride), (stride, 1)] {
            let (middle, other) = (cell + along, cell + 2 * along);
            if self.patterns[other] != WITH_COUNT[3] {
                continue;
            }
            let ends = [cell - along, other + along];
            let flanks = [cell - across, cell + across, other - across, other + across];
            let outline = ends.iter().chain(&flanks).map(|&edge| u32::from(self.weights[edge]));
            if outline.sum::<u32>() != self.full_weight {
                self.establish(Literal::new(middle, true))?;
            }
            for (end, stem) in ends.into_iter().zip([middle - 2 * across, middle + 2 * across]) {
                self.establish(Literal::new(end, true))?;
                self.establish(Literal::new(stem, false))?;
            }
        }
        Ok(())
    }

    fn establish(&mut self, literal: Literal) -> Result<(), Stop> {
        if self.trail.is_open(literal.site()) {
            self.trail.assign_fact(literal);
        }
        if self.trail.holds(literal) { Ok(()) } else { Err(CONTRADICTION) }
    }

    /// Deduces until nothing more follows (true), or a slice of work is done (false).
    #[inline(never)]
    pub(super) fn deduce(&mut self) -> Result<bool, Stop> {
        while self.work < WORK_PER_CALL {
            self.work += 1;
            if let Some(&literal) = self.trail.literals.get(self.absorbed) {
                self.absorb(literal)?;
                self.absorbed += 1;
            } else if let Some(node) = self.agenda.take() {
                self.revise(node)?;
            } else if let Some(&literal) = self.trail.literals.get(self.propagated) {
                // Colours come last, because most puzzles are solved without them.

                self.spread_colours(literal.site())?;
                self.visit_clauses(literal)?;
                self.propagated += 1;
            } else {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tells the four nodes of an edge, and the paths, of its value.
    #[inline(always)]
    fn absorb(&mut self, literal: Literal) -> Result<(), Stop> {
        let edge = literal.site();
        if self.kinds[edge] != Kind::Edge {
            return Ok(());
        }
        let (nodes, line) = (self.lattice.around(edge), literal.is_yes());
        for_each_side!(|side| {
            // The paths rely on no vertex or clue having too many lines, so this cannot wait.
            if self.restrict(nodes[side], with_side(side + 2, line)) == 0 {
                return Err(CONTRADICTION);
            }
        });
        if line { self.extend_path(edge) } else { Ok(()) }
    }

    /// Passes on what a node's patterns say of its edges and its corners.
    #[inline(always)]
    fn revise(&mut self, node: Site) -> Result<(), Stop> {
        let patterns = self.patterns[node];
        if patterns == 0 {
            return Err(CONTRADICTION);
        }

        let (corners, left) = (self.lattice.diagonals(node), across_corners(patterns));
        for_each_side!(|side| self.restrict(corners[side], left[side]));
        let edges = self.lattice.around(node);
        for bit in bits(shared_marks(patterns) & !self.state(node)) {
            self.trail.assign_fact(Literal::new(edges[bit % 4], bit < 4));
        }
        Ok(())
    }

    #[inline(always)]
    fn restrict(&mut self, node: Site, allowed: Patterns) -> Patterns {
        let (before, after) = (self.patterns[node], self.patterns[node] & allowed);
        self.patterns[node] = after;
        self.agenda.add_if(after != before, node);
        after
    }

    /// Sets the deductions going from the rim and the clues.
    pub(super) fn begin(&mut self) -> Result<(), Stop> {
        let lattice = self.lattice;
        for cell in lattice.cells() {
            let patterns = self.patterns[cell];
            self.agenda.add_if(patterns != Patterns::MAX && patterns != WITH_COUNT[2], cell);
            if patterns == WITH_COUNT[3] {
                self.draw_adjacent_threes(cell)?;
            }
        }
        for vertex in lattice.rim() {
            self.restrict(vertex, completing(self.state(vertex)));
        }
        Ok(())
    }
}
