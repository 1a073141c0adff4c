//! The undecided part of the board as a graph: a node for each patch of cells that crosses join,
//! and a border each way for each open edge.

use crate::{
    reasoning::Board as _,
    slitherlink::{
        board::state::Board,
        geometry::{shape::Shape, spots::Spot},
        human::colours::Classes,
    },
};

/// The end of a list.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    /// The root of its class.
    pub(super) cell: Spot,
    pub(super) first_border: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Border {
    pub(super) edge: Spot,
    pub(super) to: u32,
    pub(super) next: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Map {
    pub(super) patches: Vec<Patch>,
    pub(super) borders: Vec<Border>,
    /// The patch of each root cell.
    numbers: Vec<u32>,
}

impl Map {
    pub(super) fn draw(&mut self, board: &Board<impl Shape>, classes: &Classes) {
        self.numbers.resize(board.sites.len(), NONE);
        self.patches.drain(..).for_each(|patch| self.numbers[patch.cell] = NONE);
        self.borders.clear();
        for edge in board.open_spots() {
            let [first, second] = board.flanks(edge);
            let ends = [self.number(classes, first), self.number(classes, second)];
            for (from, to) in [(ends[0], ends[1]), (ends[1], ends[0])] {
                let first_border = &mut self.patches[from as usize].first_border;
                let next = std::mem::replace(first_border, self.borders.len() as u32);
                self.borders.push(Border { edge, to, next });
            }
        }
    }

    #[inline]
    fn number(&mut self, classes: &Classes, cell: Spot) -> u32 {
        let cell = classes.colour(cell).root();
        if self.numbers[cell] == NONE {
            self.numbers[cell] = self.patches.len() as u32;
            self.patches.push(Patch { cell, first_border: NONE });
        }
        self.numbers[cell]
    }

    pub(super) fn borders_of(&self, patch: u32) -> impl Iterator<Item = Border> {
        let border = |index: u32| self.borders.get(index as usize).copied();
        let first = border(self.patches[patch as usize].first_border);
        std::iter::successors(first, move |last| border(last.next))
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(&self.patches[..]) + size_of_val(&self.borders[..]) + 4 * self.numbers.len()
    }
}
