//! The rules of the square grid, as sets of drawings, and the methods that only it has.

pub(super) mod drawings;
pub(super) mod facts;

use super::{
    NodeRules, colours,
    nodes::{Cause, Nodes, TightLattice, blame},
    rules::Rules,
    square::{
        drawings::{AT_VERTEX, Drawings, WITH_COUNT, completing, count, shared_marks, with_side},
        facts::Facts,
    },
};
use crate::{
    clause_learning::{Literal, Trail, Variable},
    slitherlink::{
        Solution,
        geometry::{
            grid::Grid,
            lattice::Lattice,
            shape::Shape,
            spots::{Spot, SpotNames, Spots, bits},
        },
    },
};

/// Edges with less slack than this are guessed first. The rest go in reading order, which keeps the
/// guesses on an open board together.
const TIGHT: u32 = 150;

pub(crate) struct SquareRules;

impl NodeRules<Grid> for SquareRules {
    type Tight = TightLattice;
    type Facts = Facts;

    const FACTS_PROPAGATE: bool = true;
    const AT_VERTEX: Drawings = AT_VERTEX;

    fn with_count(lines: u8) -> Drawings {
        WITH_COUNT[usize::from(lines)]
    }

    fn tight(grid: &Grid) -> TightLattice {
        TightLattice::new(*grid)
    }

    fn widened(tight: &TightLattice, spot: Spot) -> Spot {
        let ([y, x], wide): (_, Lattice) = (tight.point(spot), tight.grid().spots());
        wide.spot(y, x).expect("both have the same board")
    }

    /// Those on which all the drawings that are left to it agree.
    #[inline(always)]
    fn apply_rule(nodes: &Nodes, node: Spot, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let state = nodes.state(node, trail);
        let drawings = nodes.drawings[node] & completing(state);
        let forced = shared_marks(drawings) ^ state;
        if forced == 0 {
            return Ok(());
        }
        if drawings == 0 {
            return Err(Cause::Node(node, state));
        }
        let edges = nodes.spots.around(node);
        for bit in bits(forced) {
            let cause = Cause::Node(node, state | 1 << (bit ^ 4));
            trail.imply(Literal::new(edges[bit % 4].index(), bit < 4), cause);
        }
        Ok(())
    }

    #[inline(always)]
    fn spread_from_cell(nodes: &Nodes, cell: Spot, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        colours::spread_from_cell(nodes, cell, trail)
    }

    #[inline(always)]
    fn explain(nodes: &Nodes, cause: Cause, trail: &Trail<Cause>, out: &mut Vec<Variable>) {
        if let Cause::Node(node, state) = cause {
            blame(nodes.spots.around(node), state, nodes.drawings[node], trail, out);
        } else if let Cause::Neighbours { cell, marks, colours, own } = cause {
            colours::explain(nodes, (cell, marks, colours, own), trail, out);
        }
    }

    /// The slack is how freely an edge's four nodes can be drawn. Where it is least, a guess fails
    /// soonest.
    #[inline(always)]
    fn urgency(nodes: &Nodes, edge: Spot) -> u8 {
        let (mut slack, around) = (1, nodes.spots.around(edge));
        for_each_side!(|side| slack *= count(nodes.drawings[around[side]]));
        (15 * TIGHT.saturating_sub(slack)).div_ceil(TIGHT) as u8
    }

    /// Two opposite corners are enough.
    fn piece_holding(
        tight: &TightLattice,
        cell: Spot,
        mut piece: impl FnMut(usize) -> usize,
    ) -> Option<usize> {
        let pieces = tight.corners(cell).map(|corner| piece(corner.index() / 2));
        (0..2).find(|&corner| pieces[corner] == pieces[corner + 2]).map(|corner| pieces[corner])
    }

    fn enclosed_by(tight: &TightLattice, drawn: &mut [bool]) -> Solution {
        let mut inside = Vec::with_capacity(tight.grid().cell_count());
        tight.cells().for_each(|cell| {
            let cell = cell.index();
            drawn[cell] = drawn[cell - 2] ^ drawn[cell - 1];
            inside.push(drawn[cell]);
        });
        Solution { grid: tight.grid(), inside }
    }

    fn facts(rules: &mut Rules, trail: &mut Trail<Cause>) -> Facts {
        Facts::new(rules, trail)
    }

    #[inline(always)]
    fn deduce(
        facts: &mut Facts,
        rules: &mut Rules,
        trail: &mut Trail<Cause>,
    ) -> Result<bool, Cause> {
        if facts.is_settled(trail) { Ok(true) } else { facts.deduce(rules, trail) }
    }

    fn are_unlike(
        _: &Facts,
        nodes: &Nodes,
        cell: Spot,
        [first, second]: [usize; 2],
    ) -> Option<bool> {
        let drawings = nodes.drawings[cell];
        let unlike = drawings & (with_side(first, true) ^ with_side(second, true));
        (unlike == 0 || unlike == drawings).then_some(unlike != 0)
    }
}
