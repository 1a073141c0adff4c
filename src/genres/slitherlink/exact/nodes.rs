//! The clues and vertices of a board, and the causes of what follows on it.
//!
//! Each edge and each cell is a variable, numbered as its spot. Yes is a line, or inside.

use std::hint::select_unpredictable;

use super::{
    NodeRules,
    cuts::CutGraph,
    node_rules::Tight,
    paths::PathId,
    square::drawings::{Drawings, completing},
};
use crate::{
    clause_learning::{NO, Trail, UNKNOWN, Value, Variable},
    slitherlink::{
        Puzzle,
        geometry::{
            grid::Grid,
            lattice::Lattice,
            shape::Shape,
            spots::{Spot, SpotNames, Spots},
        },
        puzzle::Clue,
    },
};

/// No rule here looks further than one cell beyond the rim.
pub(super) type TightLattice = Lattice<2>;

/// What a search decides. Cells that are no variables count as outside, and nothing reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variables {
    Edges,
    EdgesAndCells,
}

/// Why an edge or a cell has its value, or why the board is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// No drawing of this node completes this state, which has the opposite of any edge it forced.
    /// Off the square grid, the byte has the values of the edges to blame.
    Node(Spot, u8),

    /// This edge is a line just if one of its two cells is inside.
    Colours(Spot),
    /// No drawing of this cell fits these states of its edges and its neighbours, and this colour
    /// of its own. They have the opposite of whatever was forced.
    Neighbours { cell: Spot, marks: u8, colours: u8, own: Value },
    /// Off the square grid: so many neighbours of this clue, a bit for each, have one colour.
    Alike(Spot, u16),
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
pub(crate) struct Nodes<G: Shape = Grid> {
    pub(super) spots: Tight<G>,
    is_edge: Vec<bool>,
    /// For each vertex and cell, the ways to draw its edges that the facts leave. Off the square
    /// grid, a bit for each number of lines that it may have.
    pub(super) drawings: Vec<Drawings>,
}

impl<G: Shape> Nodes<G> {
    /// Also gives the values to start from: beyond the rim all is crossed and outside.
    pub(super) fn new(puzzle: &Puzzle<G>, variables: Variables) -> (Self, Vec<Value>) {
        let spots = G::Rules::tight(&puzzle.grid);
        let count = spots.spot_count();
        let (mut values, mut is_edge) = (vec![NO; count], vec![false; count]);
        let mut drawings = vec![Drawings::MAX; count];
        spots.vertices().for_each(|vertex| drawings[vertex] = G::Rules::AT_VERTEX);
        spots.edges().for_each(|edge| (values[edge], is_edge[edge]) = (UNKNOWN, true));
        for (cell, &clue) in spots.cells().zip(&puzzle.clues) {
            values[cell] = if variables == Variables::Edges { NO } else { UNKNOWN };
            if let Clue::Count(lines) = clue {
                drawings[cell] = G::Rules::with_count(lines);
            }
        }
        (Self { spots, is_edge, drawings }, values)
    }

    #[inline(always)]
    pub(super) fn is_edge(&self, spot: Spot) -> bool {
        self.is_edge[spot]
    }

    #[inline(always)]
    pub(super) fn apply_rules_at(&self, edge: Spot, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let nodes = self.spots.nodes(edge);
        for_each_side!(|side| G::Rules::apply_rule(self, nodes[side], trail)?);
        Ok(())
    }
}

impl Nodes<Grid> {
    /// The lines and crosses round a vertex or cell, as the drawings index them.
    #[inline(always)]
    pub(super) fn state(&self, node: Spot, trail: &Trail<Cause>) -> u8 {
        state_of(self.spots.around(node), trail)
    }
}

/// The values of four edges or cells, clockwise from the top, as the drawings index them.
#[inline(always)]
pub(super) fn state_of([top, right, bottom, left]: [Spot; 4], trail: &Trail<Cause>) -> u8 {
    let values = trail.values();
    values[top.index()]
        | values[right.index()] << 1
        | values[bottom.index()] << 2
        | values[left.index()] << 3
}

/// None of `drawings` completes `state`. Appends those of the four spots that this needs, facts
/// being free, and gives what is left of the state. It has no branch, since none could be predicted.
#[inline(always)]
pub(super) fn blame(
    spots: [Spot; 4],
    mut state: u8,
    drawings: Drawings,
    trail: &Trail<Cause>,
    out: &mut Vec<Variable>,
) -> u8 {
    let (mut blamed, mut count) = ([0; 4], 0);
    for_each_side!(|side| {
        let (variable, fewer) = (spots[side].index(), state & !(0x11 << side));
        let (is_fact, is_needed) =
            (trail.level_of(variable) == 0, drawings & completing(fewer) != 0);
        state = select_unpredictable(is_fact | is_needed, state, fewer);
        blamed[count % 4] = variable;
        count += usize::from(is_needed & !is_fact);
    });
    out.extend_from_slice(&blamed);
    out.truncate(out.len() - 4 + count);
    state
}

/// A vertex is numbered by half its spot.
impl<G: Shape> CutGraph for Nodes<G> {
    type Face = Spot;

    fn vertex_count(&self) -> usize {
        self.spots.spot_count() / 2
    }

    fn edges(&self) -> impl Iterator<Item = Variable> {
        self.spots.edges().map(Spot::index)
    }

    #[inline(always)]
    fn is_edge(&self, variable: Variable) -> bool {
        self.is_edge[variable]
    }

    #[inline(always)]
    fn ends(&self, edge: Variable) -> [usize; 2] {
        let [first, second] = self.spots.ends(Spot::from_index(edge));
        [first.index() / 2, second.index() / 2]
    }

    fn needy_faces(&self) -> impl Iterator<Item = Spot> {
        // Bit 0 is the drawing without a line.
        self.spots.cells().filter(|&cell| self.drawings[cell] & 1 == 0)
    }

    fn piece_holding(&self, cell: Spot, piece: impl FnMut(usize) -> usize) -> Option<usize> {
        G::Rules::piece_holding(&self.spots, cell, piece)
    }
}
