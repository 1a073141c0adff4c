//! The rules at a face or a vertex with any number of edges: counting its lines and its crosses.

mod corners;

use self::corners::CornerFacts;
use super::{
    NodeRules,
    colours::compare_sides,
    nodes::{Cause, Nodes},
    rules::Rules,
    square::drawings::Drawings,
};
use crate::{
    clause_learning::{Literal, NO, Trail, Value, Variable, YES},
    slitherlink::{
        Solution,
        geometry::{
            shape::Shape,
            spots::{Spot, SpotNames, Spots, bits},
            tiled::{Tiled, TiledSpots},
        },
    },
};

pub(crate) struct TiledRules;

impl NodeRules<Tiled> for TiledRules {
    type Tight = TiledSpots;
    type Facts = CornerFacts;

    const FACTS_PROPAGATE: bool = false;
    const AT_VERTEX: Drawings = 0b101;

    fn with_count(lines: u8) -> Drawings {
        1 << lines
    }

    fn tight(shape: &Tiled) -> TiledSpots {
        shape.spots()
    }

    fn widened(_: &TiledSpots, spot: Spot) -> Spot {
        spot
    }

    /// It decides all the open edges or none, so whatever it rests on stays as it is until undone.
    #[inline(always)]
    fn apply_rule(nodes: &Nodes<Tiled>, node: Spot, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        let totals = nodes.drawings[node];
        if totals == Drawings::MAX {
            return Ok(());
        }
        let (ring, values) = (nodes.spots.ring(node), trail.values());
        // The low half of the sum counts the lines, and the high half the crosses.
        let sum: u8 = ring.iter().map(|edge| values[edge.index()]).sum();
        let (lines, open) = (sum & 15, ring.len() as u8 - (sum & 15) - (sum >> 4));
        // A bit for each number of further lines that would do.
        let further = (totals >> lines) & ((2 << open) - 1);
        if further != 0 && (open == 0 || (further != 1 && further != 1 << open)) {
            return Ok(());
        }
        let is_vertex = totals == Self::AT_VERTEX;
        let blamed = match totals >> lines {
            0 | 1 => YES,
            _ if is_vertex && lines == 1 => YES | NO,
            _ => NO,
        };
        let cause = Cause::Node(node, blamed);
        if further == 0 {
            return Err(cause);
        }
        for edge in ring {
            if trail.is_open(edge.index()) {
                trail.imply(Literal::new(edge.index(), further != 1), cause);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn spread_from_cell(
        nodes: &Nodes<Tiled>,
        cell: Spot,
        trail: &mut Trail<Cause>,
    ) -> Result<(), Cause> {
        let colour = trail.values()[cell.index()];
        for &edge in nodes.spots.ring(cell) {
            let neighbour = nodes.spots.beyond(edge, cell);
            if !trail.is_open(edge.index()) || !trail.is_open(neighbour.index()) {
                compare_sides(cell, edge, neighbour, trail)?;
            } else if nodes.drawings[neighbour] != Drawings::MAX {
                count_neighbours(nodes, neighbour, colour, trail)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn explain(nodes: &Nodes<Tiled>, cause: Cause, trail: &Trail<Cause>, out: &mut Vec<Variable>) {
        if let Cause::Node(node, blamed) = cause {
            let edges = nodes.spots.ring(node).iter().map(|edge| edge.index());
            out.extend(edges.filter(|&edge| trail.values()[edge] & blamed != 0));
        } else if let Cause::Alike(cell, alike) = cause {
            let sides = nodes.spots.ring(cell);
            out.extend(bits(alike).map(|side| nodes.spots.beyond(sides[side], cell).index()));
        }
    }

    /// An edge between clues is the likeliest to fail soon.
    fn urgency(nodes: &Nodes<Tiled>, edge: Spot) -> u8 {
        let is_clue = |cell: Spot| u8::from(nodes.drawings[cell] != Drawings::MAX);
        nodes.spots.flanks(edge).map(is_clue).iter().sum()
    }

    fn piece_holding(
        tight: &TiledSpots,
        cell: Spot,
        mut piece: impl FnMut(usize) -> usize,
    ) -> Option<usize> {
        let mut pieces = |side| tight.ends(side).map(|end| piece(end.index() / 2));
        let sides = tight.ring(cell);
        pieces(sides[0]).into_iter().find(|it| sides.iter().all(|&side| pieces(side).contains(it)))
    }

    fn enclosed_by(tight: &TiledSpots, drawn: &mut [bool]) -> Solution<Tiled> {
        let solution = Solution::from_lines(tight.shape(), |edge| drawn[tight.edge(edge).index()]);
        tight
            .cells()
            .zip(&solution.inside)
            .for_each(|(cell, &inside)| drawn[cell.index()] = inside);
        solution
    }

    fn facts(rules: &mut Rules<Tiled>, _: &mut Trail<Cause>) -> CornerFacts {
        CornerFacts::new(&rules.nodes)
    }

    #[inline(always)]
    fn deduce(
        facts: &mut CornerFacts,
        rules: &mut Rules<Tiled>,
        trail: &mut Trail<Cause>,
    ) -> Result<bool, Cause> {
        facts.deduce(&rules.nodes, trail)
    }

    fn are_unlike(
        facts: &CornerFacts,
        nodes: &Nodes<Tiled>,
        cell: Spot,
        [later, earlier]: [usize; 2],
    ) -> Option<bool> {
        let corners = nodes.spots.corners(cell);
        let mut between = [(later, earlier), (earlier, later)].into_iter();
        let (at, _) = between.find(|&(after, before)| after == (before + 1) % corners.len())?;
        facts.is_odd(corners[at].number)
    }
}

/// A clue speaks of its neighbours even while its own colour is open: as many as it has lines are of
/// one colour, and the rest of the other.
fn count_neighbours(
    nodes: &Nodes<Tiled>,
    cell: Spot,
    colour: Value,
    trail: &mut Trail<Cause>,
) -> Result<(), Cause> {
    let (sides, lines) = (nodes.spots.ring(cell), nodes.drawings[cell].trailing_zeros() as usize);
    let neighbours = sides.iter().map(|&side| nodes.spots.beyond(side, cell).index());
    let (mut alike, mut count) = (0, 0);
    for (side, neighbour) in neighbours.clone().enumerate() {
        let is_alike = trail.values()[neighbour] == colour;
        (alike, count) = (alike | u16::from(is_alike) << side, count + usize::from(is_alike));
    }
    let (crosses, cause) = (sides.len() - lines, Cause::Alike(cell, alike));
    match (count > lines, count > crosses) {
        (true, true) => return Err(cause),
        (false, false) if count == lines && count == crosses => {
            for neighbour in neighbours {
                if trail.is_open(neighbour) {
                    trail.imply(Literal::new(neighbour, colour != YES), cause);
                }
            }
        }
        (false, false) => {}
        (is_like_them, _) => {
            trail.imply(Literal::new(cell.index(), is_like_them == (colour == YES)), cause)
        }
    }
    Ok(())
}
