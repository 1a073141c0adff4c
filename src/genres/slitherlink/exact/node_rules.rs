//! What the exact solver asks of a shape: the rules at its clues and vertices.

use std::fmt::Debug;

use super::{
    nodes::{Cause, Nodes},
    rules::Rules,
    square::drawings::Drawings,
};
use crate::{
    clause_learning::{Trail, Variable},
    slitherlink::{
        Solution,
        geometry::{
            shape::Shape,
            spots::{Spot, Spots},
        },
    },
};

/// The spots that number the variables on that shape.
pub(super) type Tight<G> = <<G as Shape>::Rules as NodeRules<G>>::Tight;
pub(super) type Facts<G> = <<G as Shape>::Rules as NodeRules<G>>::Facts;

pub(crate) trait NodeRules<G: Shape> {
    type Tight: Spots;
    /// The state of the reasoning for when no guess is open.
    type Facts: Clone + Debug;

    /// Whether that reasoning tells the nodes and the paths of each edge.
    const FACTS_PROPAGATE: bool;
    /// The [`Nodes::drawings`] of a vertex.
    const AT_VERTEX: Drawings;

    /// Those of a clue.
    fn with_count(lines: u8) -> Drawings;

    fn tight(shape: &G) -> Self::Tight;

    /// The spot of [`Shape::spots`] that one of the tight spots stands for.
    fn widened(tight: &Self::Tight, spot: Spot) -> Spot;

    /// Marks the edges that a node's clue or degree decides.
    fn apply_rule(nodes: &Nodes<G>, node: Spot, trail: &mut Trail<Cause>) -> Result<(), Cause>;

    /// Draws the consequences of a cell's colour.
    fn spread_from_cell(
        nodes: &Nodes<G>,
        cell: Spot,
        trail: &mut Trail<Cause>,
    ) -> Result<(), Cause>;

    /// Explains a [`Cause::Node`] or a [`Cause::Neighbours`].
    fn explain(nodes: &Nodes<G>, cause: Cause, trail: &Trail<Cause>, out: &mut Vec<Variable>);

    /// As for a [`Theory`](crate::clause_learning::Theory).
    fn urgency(nodes: &Nodes<G>, edge: Spot) -> u8;

    /// As for a [`CutGraph`](super::cuts::CutGraph).
    fn piece_holding(
        tight: &Self::Tight,
        cell: Spot,
        piece: impl FnMut(usize) -> usize,
    ) -> Option<usize>;

    /// Colours the cells of a drawing, as well as giving its loop.
    fn enclosed_by(tight: &Self::Tight, drawn: &mut [bool]) -> Solution<G>;

    fn facts(rules: &mut Rules<G>, trail: &mut Trail<Cause>) -> Self::Facts;

    /// As for a [`Theory`](crate::clause_learning::Theory).
    fn deduce(
        facts: &mut Self::Facts,
        rules: &mut Rules<G>,
        trail: &mut Trail<Cause>,
    ) -> Result<bool, Cause>;

    /// Whether just one of two sides of a cell is a line, if the facts say. The later side is first.
    fn are_unlike(
        facts: &Self::Facts,
        nodes: &Nodes<G>,
        cell: Spot,
        sides: [usize; 2],
    ) -> Option<bool>;
}
