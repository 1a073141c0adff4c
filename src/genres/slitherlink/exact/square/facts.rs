//! Stronger reasoning, for when no guess is open and so nothing needs a cause or an undo.
//!
//! Each node strikes out the drawings that disagree with a neighbour about their common corner.
//! That solves most puzzles outright, and the search inherits the shorter lists of drawings.

use crate::{
    clause_learning::{Literal, Trail},
    slitherlink::{
        exact::{
            nodes::{Cause, Nodes, TightLattice},
            rules::Rules,
            square::drawings::{
                Drawings, WITH_COUNT, across_corners, completing, shared_marks, with_side,
            },
        },
        geometry::spots::{Spot, SpotNames, Spots, bits},
    },
};

/// The work after which [`Facts::deduce`] pauses.
const WORK_PER_CALL: u64 = 10_000;

/// The nodes whose drawings have changed, first in, first out.
#[derive(Clone, Debug)]
struct Agenda {
    /// A ring with room for every node.
    nodes: Vec<Spot>,
    head: usize,
    tail: usize,
    /// For each node, whether it is on the agenda. Those in the margin always seem to be.
    is_listed: Vec<bool>,
}

impl Agenda {
    fn new(lattice: TightLattice) -> Self {
        let mut is_listed = vec![true; lattice.spot_count()];
        lattice.vertices().chain(lattice.cells()).for_each(|node| is_listed[node] = false);
        let nodes = vec![Spot::default(); (lattice.spot_count() / 2).next_power_of_two()];
        Self { nodes, head: 0, tail: 0, is_listed }
    }

    /// Has no branch, because `changed` is as good as random.
    #[inline(always)]
    fn add_if(&mut self, changed: bool, node: Spot) {
        let last = self.nodes.len() - 1;
        self.nodes[self.tail & last] = node;
        self.tail += usize::from(changed & !self.is_listed[node]);
        self.is_listed[node] |= changed;
    }

    #[inline(always)]
    fn take(&mut self) -> Option<Spot> {
        (self.head < self.tail).then(|| {
            let node = self.nodes[self.head & (self.nodes.len() - 1)];
            self.head += 1;
            self.is_listed[node] = false;
            node
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Facts {
    agenda: Agenda,
    /// How much of the trail the drawings have taken in.
    absorbed: usize,
}

impl Facts {
    /// Sets the deductions going from the rim and the clues.
    pub(crate) fn new(rules: &mut Rules, trail: &mut Trail<Cause>) -> Self {
        let lattice = rules.nodes.spots;
        let mut facts = Self { agenda: Agenda::new(lattice), absorbed: 0 };
        for cell in lattice.cells() {
            let drawings = rules.nodes.drawings[cell];
            facts.agenda.add_if(drawings != Drawings::MAX && drawings != WITH_COUNT[2], cell);
            if drawings == WITH_COUNT[3] && !draw_adjacent_threes(cell, rules, trail) {
                rules.nodes.drawings[cell] = 0;
            }
        }
        for vertex in lattice.rim().flat_map(|edge| lattice.ends(edge)) {
            let allowed = completing(rules.nodes.state(vertex, trail));
            facts.restrict(vertex, allowed, &mut rules.nodes);
        }
        facts
    }

    #[inline(always)]
    pub(crate) fn is_settled(&self, trail: &Trail<Cause>) -> bool {
        self.absorbed == trail.literals().len() && self.agenda.head == self.agenda.tail
    }

    /// Deduces until nothing more follows (true), or a slice of work is done (false).
    #[inline(never)]
    pub(crate) fn deduce(
        &mut self,
        rules: &mut Rules,
        trail: &mut Trail<Cause>,
    ) -> Result<bool, Cause> {
        for _ in 0..WORK_PER_CALL {
            if let Some(&literal) = trail.literals().get(self.absorbed) {
                self.absorb(literal, rules, trail)?;
                self.absorbed += 1;
            } else if let Some(node) = self.agenda.take() {
                self.revise(node, &mut rules.nodes, trail)?;
            } else {
                return Ok(true);
            }
            trail.work += 1;
        }
        Ok(false)
    }

    /// Tells the four nodes of an edge, and the paths, of its value.
    #[inline(always)]
    fn absorb(
        &mut self,
        literal: Literal,
        rules: &mut Rules,
        trail: &mut Trail<Cause>,
    ) -> Result<(), Cause> {
        let edge = Spot::from_index(literal.variable());
        if !rules.nodes.is_edge(edge) {
            return Ok(());
        }
        let (nodes, line) = (rules.nodes.spots.around(edge), literal.is_yes());
        for_each_side!(|side| {
            // The paths rely on no vertex or clue having too many lines, so this cannot wait.
            if self.restrict(nodes[side], with_side(side + 2, line), &mut rules.nodes) == 0 {
                return Err(Cause::Facts);
            }
        });
        if line { rules.extend_path(edge, trail) } else { Ok(()) }
    }

    /// Passes on what a node's drawings say of its edges and its corners.
    #[inline(always)]
    fn revise(
        &mut self,
        node: Spot,
        nodes: &mut Nodes,
        trail: &mut Trail<Cause>,
    ) -> Result<(), Cause> {
        let drawings = nodes.drawings[node];
        if drawings == 0 {
            return Err(Cause::Facts);
        }
        let (corners, left) = (nodes.spots.corners(node), across_corners(drawings));
        for_each_side!(|side| self.restrict(corners[side], left[side], nodes));
        let edges = nodes.spots.around(node);
        for bit in bits(shared_marks(drawings) & !nodes.state(node, trail)) {
            trail.assign_fact(Literal::new(edges[bit % 4].index(), bit < 4));
        }
        Ok(())
    }

    #[inline(always)]
    fn restrict(&mut self, node: Spot, allowed: Drawings, nodes: &mut Nodes) -> Drawings {
        let (before, after) = (nodes.drawings[node], nodes.drawings[node] & allowed);
        nodes.drawings[node] = after;
        self.agenda.add_if(after != before, node);
        after
    }
}

/// Draws what two 3s side by side force, which no single corner shows. False if it cannot be drawn.
fn draw_adjacent_threes(cell: Spot, rules: &Rules, trail: &mut Trail<Cause>) -> bool {
    let mut establish = |edge: Spot, line: bool| {
        let literal = Literal::new(edge.index(), line);
        if trail.is_open(edge.index()) {
            trail.assign_fact(literal);
        }
        trail.holds(literal)
    };
    let stride = rules.nodes.spots.stride();
    [(1, stride), (stride, 1)].into_iter().all(|(along, across)| {
        let (middle, other) = (cell + along, cell + 2 * along);
        if rules.nodes.drawings[other] != WITH_COUNT[3] {
            return true;
        }
        let ends = [cell + -along, other + along];
        let flanks = [cell + -across, cell + across, other + -across, other + across];
        let outline = ends.into_iter().chain(flanks).map(Spot::index);
        let stems = [middle + -2 * across, middle + 2 * across];
        (rules.paths.has_full_weight(outline) || establish(middle, true))
            && ends.into_iter().all(|end| establish(end, true))
            && stems.into_iter().all(|stem| establish(stem, false))
    })
}
