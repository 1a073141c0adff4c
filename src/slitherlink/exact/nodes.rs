//! The local rules of the square board: clues, vertices and the colours of the cells.
//!
//! Each edge and each cell is a variable, numbered as its spot. Yes is a line, or inside.

use super::{
    cuts::CutGraph,
    drawings::{AT_VERTEX, Drawings, WITH_COUNT, completing, shared_marks},
    paths::PathId,
};
use crate::{
    learning::{Literal, NO, Trail, UNKNOWN, Value, Variable, YES},
    slitherlink::{
        Puzzle,
        geometry::lattice::{Lattice, Spot, bits},
        puzzle::Clue,
    },
};

/// No rule here looks further than one cell beyond the rim.
pub(super) type TightLattice = Lattice<2>;

/// Why an edge or a cell has its value, or why the board is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// No drawing of this node completes this state, which has the opposite of any edge it forced.
    Node(Spot, u8),
    /// This edge is a line just if one of its two cells is inside.
    Colours(Spot),
    /// Closing this path would not solve the puzzle.
    Path(PathId),
    /// This line closes a loop, which may be a solution.
    Loop(Spot),
    /// Crosses cut the board in two, with a part of the loop on each side.
    Cut,
    /// The facts contradict each other.
    Facts,
}

#[derive(Clone, Debug)]
pub(super) struct Nodes {
    pub(super) lattice: TightLattice,
    is_edge: Vec<bool>,
    /// For each vertex and cell, the ways to draw its edges that the facts leave.
    pub(super) drawings: Vec<Drawings>,
}

impl Nodes {
    /// Also gives the values to start from: beyond the rim all is crossed and outside.
    pub(super) fn new(puzzle: &Puzzle) -> (Self, Vec<Value>) {
        let lattice = TightLattice::new(puzzle.grid);
        let spots = lattice.spot_count();
        let (mut values, mut is_edge) = (vec![NO; spots], vec![false; spots]);
        let mut drawings = vec![Drawings::MAX; spots];
        lattice.vertices().for_each(|vertex| drawings[vertex] = AT_VERTEX);
        lattice.edges().for_each(|edge| (values[edge], is_edge[edge]) = (UNKNOWN, true));
        for (cell, &clue) in lattice.cells().zip(&puzzle.clues) {
            values[cell] = UNKNOWN;
            if let Clue::Count(lines) = clue {
                drawings[cell] = WITH_COUNT[usize::from(lines)];
            }
        }
        (Self { lattice, is_edge, drawings }, values)
    }

    #[inline(always)]
    pub(super) fn is_edge(&self, spot: Spot) -> bool {
        self.is_edge[spot]
    }

    /// The lines and crosses round a vertex or cell, as the drawings index them.
    #[inline(always)]
    pub(super) fn state(&self, node: Spot, trail: &Trail<Cause>) -> u8 {
        let ([top, right, bottom, left], values) = (self.lattice.around(node), trail.values());
        values[top.index()]
            | values[right.index()] << 1
            | values[bottom.index()] << 2
            | values[left.index()] << 3
    }

    #[inline(always)]
    pub(super) fn apply_rules_at(&self, edge: Spot, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let nodes = self.lattice.around(edge);
        for_each_side!(|side| self.apply_rule(nodes[side], trail)?);
        Ok(())
    }

    /// Marks the edges on which all the drawings that are left to a node agree.
    #[inline(always)]
    pub(super) fn apply_rule(&self, node: Spot, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let state = self.state(node, trail);
        let drawings = self.drawings[node] & completing(state);
        let forced = shared_marks(drawings) ^ state;
        if forced == 0 {
            return Ok(());
        }
        if drawings == 0 {
            return Err(Cause::Node(node, state));
        }
        let edges = self.lattice.around(node);
        for bit in bits(forced) {
            let cause = Cause::Node(node, state | 1 << (bit ^ 4));
            trail.imply(Literal::new(edges[bit % 4].index(), bit < 4), cause);
        }
        Ok(())
    }

    /// Facts are free, and of a node's other edges only those that are needed are blamed.
    #[inline(always)]
    pub(super) fn explain(
        &self,
        node: Spot,
        mut state: u8,
        trail: &Trail<Cause>,
        out: &mut Vec<Variable>,
    ) {
        let (edges, drawings) = (self.lattice.around(node), self.drawings[node]);
        for bit in bits(state) {
            let (edge, fewer) = (edges[bit % 4].index(), state ^ 1 << bit);
            if trail.level_of(edge) == 0 {
                continue;
            }
            if drawings & completing(fewer) == 0 {
                state = fewer;
            } else {
                out.push(edge);
            }
        }
    }

    #[inline(always)]
    pub(super) fn spread_colours(&self, spot: Spot, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        if self.is_edge(spot) {
            let [first, second] = self.lattice.flanks(spot);
            return compare_sides(first, spot, second, trail);
        }
        let edges = self.lattice.around(spot);
        for_each_side!(|side| compare_sides(spot, edges[side], edges[side].beyond(spot), trail)?);
        Ok(())
    }
}

/// Any two of an edge and its two cells decide the third.
#[inline(always)]
fn compare_sides(
    first: Spot,
    edge: Spot,
    second: Spot,
    trail: &mut Trail<Cause>,
) -> Result<(), Cause> {
    let values = trail.values();
    let (first_value, edge_value) = (values[first.index()], values[edge.index()]);
    // The low half of the sum counts the yeses, and the high half the noes.
    let sum = first_value + edge_value + values[second.index()];
    const TWO_KNOWN: u64 = 1 << 0x02 | 1 << 0x11 | 1 << 0x20;
    const ODD_ONE_OUT: u64 = 1 << 0x03 | 1 << 0x21;
    if (TWO_KNOWN | ODD_ONE_OUT) >> sum & 1 == 0 {
        return Ok(());
    }
    if ODD_ONE_OUT >> sum & 1 == 1 {
        return Err(Cause::Colours(edge));
    }
    let other = if edge_value == UNKNOWN { edge } else { second };
    let open = if first_value == UNKNOWN { first } else { other };
    trail.imply(Literal::new(open.index(), sum & YES == YES), Cause::Colours(edge));
    Ok(())
}

/// A vertex is numbered by half its spot.
impl CutGraph for Nodes {
    type Face = Spot;

    fn vertex_count(&self) -> usize {
        self.lattice.spot_count() / 2
    }

    fn edges(&self) -> impl Iterator<Item = Variable> {
        self.lattice.edges().map(Spot::index)
    }

    #[inline(always)]
    fn is_edge(&self, variable: Variable) -> bool {
        self.is_edge[variable]
    }

    #[inline(always)]
    fn ends(&self, edge: Variable) -> [usize; 2] {
        let [first, second] = self.lattice.ends(Spot::from_index(edge));
        [first.index() / 2, second.index() / 2]
    }

    fn needy_faces(&self) -> impl Iterator<Item = Spot> {
        // Bit 0 is the drawing without a line.
        self.lattice.cells().filter(|&cell| self.drawings[cell] & 1 == 0)
    }

    /// Two opposite corners are enough.
    fn piece_holding(&self, cell: Spot, mut piece: impl FnMut(usize) -> usize) -> Option<usize> {
        let pieces = self.lattice.corners(cell).map(|corner| piece(corner.index() / 2));
        (0..2).find(|&corner| pieces[corner] == pieces[corner + 2]).map(|corner| pieces[corner])
    }
}
