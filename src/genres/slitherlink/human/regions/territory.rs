//! The inside is one piece, and all of the outside reaches the rim.
//!
//! For either colour, a depth-first search over the patches that could have it finds those that
//! are cut off, and, by Tarjan's low points, those that are the only link to some of it.

use super::{
    map::{Map, NONE, Patch},
    survey::Layout,
};
use crate::{
    Mark,
    slitherlink::{
        geometry::spots::Spot,
        human::{
            argument::{Argument, Conclusions, line_if},
            colours::{Colour, Colours, EXTERIOR},
        },
    },
};

/// What a patch is to the colour in question.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Ours,
    Theirs,
    Open,
}

#[derive(Clone, Copy)]
struct Visit {
    side: Side,
    order: u32,
    /// The earliest patch that its subtree borders on.
    low: u32,
    /// Some patch of ours in its subtree.
    ours: u32,
    parent: u32,
    next_border: u32,
}

struct Explorer<'a> {
    map: &'a Map,
    colour: Colour,
    visits: Vec<Visit>,
    visited: u32,
}

pub(super) fn find(map: &Map, colours: &Colours, colour: Colour) -> Option<Argument<Layout>> {
    let visits = map.patches.iter().zip(0..).map(|(patch, index)| {
        let side = match colours.of(patch.cell).differs_from(colour) {
            Some(false) => Side::Ours,
            Some(true) => Side::Theirs,
            None => Side::Open,
        };
        let ours = if side == Side::Ours { index } else { NONE };
        Visit { side, order: NONE, low: NONE, ours, parent: NONE, next_border: patch.first_border }
    });
    let mut explorer = Explorer { map, colour, visits: visits.collect(), visited: 0 };
    let is_home = |(visit, patch): (&Visit, &Patch)| {
        visit.side == Side::Ours && (colour == Colour::INSIDE || patch.cell == EXTERIOR)
    };
    let home = explorer.visits.iter().zip(&map.patches).position(is_home)?;
    explorer.explore(home as u32).or_else(|| explorer.cut_off())
}

impl Explorer<'_> {
    fn visit(&mut self, patch: u32) -> &mut Visit {
        &mut self.visits[patch as usize]
    }

    fn enter(&mut self, patch: u32, parent: u32) {
        let order = self.visited;
        *self.visit(patch) = Visit { order, low: order, parent, ..*self.visit(patch) };
        self.visited += 1;
    }

    /// Visits all that `root` can reach, and stops at a bridge that decides an edge.
    fn explore(&mut self, root: u32) -> Option<Argument<Layout>> {
        self.enter(root, NONE);
        let mut patch = root;
        loop {
            let here = *self.visit(patch);
            if let Some(border) = self.map.borders.get(here.next_border as usize) {
                let there = *self.visit(border.to);
                self.visit(patch).next_border = border.next;
                self.visit(patch).low = here.low.min(there.order);
                if there.order == NONE && there.side != Side::Theirs {
                    self.enter(border.to, patch);
                    patch = border.to;
                }
                continue;
            }
            patch = here.parent;
            let parent = self.visits.get_mut(patch as usize)?;
            (parent.low, parent.ours) = (parent.low.min(here.low), parent.ours.min(here.ours));
            if parent.side == Side::Open && here.low >= parent.order && here.ours != NONE {
                let conclusions = self.facing_known(patch, Side::Ours).collect::<Conclusions>();
                if !conclusions.is_empty() {
                    return Some(self.argument(here.ours, Some(patch), conclusions));
                }
            }
        }
    }

    /// Some patches that the search did not reach: a conflict if any is ours, or else theirs.
    fn cut_off(&mut self) -> Option<Argument<Layout>> {
        let patches = 0..self.visits.len() as u32;
        let unreached = |side| {
            let is_one =
                move |&(_, visit): &(u32, &Visit)| visit.order == NONE && visit.side == side;
            patches.clone().zip(&self.visits).filter(is_one).map(|(patch, _)| patch)
        };
        if let Some(stranded) = unreached(Side::Ours).next() {
            return Some(self.argument(stranded, None, Conclusions::new()));
        }
        let seed =
            unreached(Side::Open).find(|&p| self.facing_known(p, Side::Theirs).count() > 0)?;
        let before = self.visited;
        self.explore(seed);
        let fenced =
            patches.filter(|&patch| (before..NONE).contains(&self.visits[patch as usize].order));
        let conclusions = fenced.flat_map(|patch| self.facing_known(patch, Side::Theirs)).collect();
        Some(self.argument(seed, None, conclusions))
    }

    /// The edges that follow if a patch is on that side: those to neighbours of known colour.
    fn facing_known(&self, patch: u32, side: Side) -> impl Iterator<Item = (Spot, Mark)> {
        self.map.borders_of(patch).filter_map(move |border| {
            let other = self.visits[border.to as usize].side;
            (other != Side::Open).then_some((border.edge, line_if(other != side)))
        })
    }

    fn argument(
        &self,
        seed: u32,
        bridge: Option<u32>,
        conclusions: Conclusions,
    ) -> Argument<Layout> {
        let cell = |patch: u32| self.map.patches[patch as usize].cell;
        let (colour, seed, bridge) = (self.colour, cell(seed), bridge.map(cell));
        Argument { cause: Layout::Territory { colour, seed, bridge }, conclusions }
    }
}
