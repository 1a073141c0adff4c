//! What an argument about regions finds, and all that its justification is drawn from.

use crate::slitherlink::{
    board::state::Board,
    geometry::{shape::Shape, spots::Spot},
    human::{
        argument::Conclusions,
        colours::{Classes, Colour, Colours},
    },
};

pub(crate) enum Layout {
    /// No way leads from this dot to the first line.
    Pocket(Spot),
    /// The two edges concluded are the only ways between these two lines.
    Neck([Spot; 2]),
    /// The two edges left at this dot would close a loop.
    BothOrNeither(Spot),
    /// The edges concluded would close this ring.
    Enclosure(Vec<Spot>),
    /// `seed` has no way to the rest of a colour, or none but over the patch of `bridge`.
    Territory { colour: Colour, seed: Spot, bridge: Option<Spot> },
}

pub(super) struct Survey<'a, G: Shape> {
    pub(super) board: &'a Board<G>,
    pub(super) colours: &'a Colours,
    pub(super) patches: &'a Classes,
    pub(super) conclusions: &'a Conclusions,
}

impl<G: Shape> Survey<'_, G> {
    pub(super) fn patch(&self, cell: Spot) -> Spot {
        self.patches.colour(cell).root()
    }
}
