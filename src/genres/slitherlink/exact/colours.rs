//! Inside and outside: what the colours of the cells say of each other, and of the edges.

use super::{
    nodes::{Cause, Nodes, blame, state_of},
    square::drawings::{Drawings, completing, shared_marks},
};
use crate::{
    clause_learning::{Literal, NO, Trail, UNKNOWN, Value, Variable, YES},
    slitherlink::geometry::{
        shape::Shape,
        spots::{Spot, SpotNames, Spots, bits},
    },
};

#[inline(always)]
pub(super) fn spread_over_edge(
    nodes: &Nodes<impl Shape>,
    edge: Spot,
    trail: &mut Trail<Cause>,
) -> Result<(), Cause> {
    let [first, second] = nodes.spots.flanks(edge);
    compare_sides(first, edge, second, trail)
}

#[inline(always)]
pub(super) fn spread_from_cell(
    nodes: &Nodes,
    spot: Spot,
    trail: &mut Trail<Cause>,
) -> Result<(), Cause> {
    let edges = nodes.spots.around(spot);
    for_each_side!(|side| {
        let (edge, neighbour) = (edges[side], edges[side].beyond(spot));
        if trail.values()[edge.index()] | trail.values()[neighbour.index()] != UNKNOWN {
            compare_sides(spot, edge, neighbour, trail)?;
        } else if nodes.drawings[neighbour] != Drawings::MAX {
            count_neighbours(nodes, neighbour, trail)?;
        }
    });
    Ok(())
}

/// Any two of an edge and its two cells decide the third.
#[inline(always)]
pub(super) fn compare_sides(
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

#[inline(always)]
fn neighbours(nodes: &Nodes, cell: Spot) -> [Spot; 4] {
    let [top, right, bottom, left] = nodes.spots.around(cell);
    [top.beyond(cell), right.beyond(cell), bottom.beyond(cell), left.beyond(cell)]
}

/// The drawings of a cell that fit its neighbours' colours, if it is outside and if it is inside.
#[inline(always)]
fn fitting(colours: u8) -> [Drawings; 2] {
    [completing(colours), completing(colours.rotate_left(4))]
}

/// A clue speaks of its neighbours even while its own colour is open: a 2 has two of each colour,
/// and a 1 or a 3 has three alike.
#[inline(never)]
fn count_neighbours(nodes: &Nodes, cell: Spot, trail: &mut Trail<Cause>) -> Result<(), Cause> {
    let (edges, neighbours) = (nodes.spots.around(cell), neighbours(nodes, cell));
    let (marks, colours) = (state_of(edges, trail), state_of(neighbours, trail));
    let (drawings, [outside, inside]) =
        (nodes.drawings[cell] & completing(marks), fitting(colours));
    let (outside, inside) = (drawings & outside, drawings & inside);
    let cause = |marks, colours, own| Cause::Neighbours { cell, marks, colours, own };
    if outside == 0 || inside == 0 {
        if outside == inside {
            return Err(cause(marks, colours, UNKNOWN));
        }
        let refuted = if outside == 0 { NO } else { YES };
        trail.imply(Literal::new(cell.index(), outside == 0), cause(marks, colours, refuted));
        return Ok(());
    }
    // Reversing a set of drawings swaps the lines and the crosses of each.
    let forced_colours = shared_marks(outside | inside.reverse_bits()) ^ colours;
    let forced_marks = shared_marks(outside | inside) ^ marks;
    if forced_colours | forced_marks == 0 {
        return Ok(());
    }
    for bit in bits(forced_marks) {
        let cause = cause(marks | 1 << (bit ^ 4), colours, UNKNOWN);
        trail.imply(Literal::new(edges[bit % 4].index(), bit < 4), cause);
    }
    for bit in bits(forced_colours) {
        let cause = cause(marks, colours | 1 << (bit ^ 4), UNKNOWN);
        trail.imply(Literal::new(neighbours[bit % 4].index(), bit < 4), cause);
    }
    Ok(())
}

/// Explains a [`Cause::Neighbours`].
#[inline(always)]
pub(super) fn explain(
    nodes: &Nodes,
    (cell, marks, colours, own): (Spot, u8, u8, Value),
    trail: &Trail<Cause>,
    out: &mut Vec<Variable>,
) {
    let either = |outside: Drawings, inside: Drawings| {
        (if own == YES { 0 } else { outside }) | (if own == NO { 0 } else { inside })
    };
    let (drawings, [outside, inside]) = (nodes.drawings[cell], fitting(colours));
    let marks =
        blame(nodes.spots.around(cell), marks, drawings & either(outside, inside), trail, out);
    let drawings = drawings & completing(marks);
    blame(neighbours(nodes, cell), colours, either(drawings, drawings.reverse_bits()), trail, out);
}
