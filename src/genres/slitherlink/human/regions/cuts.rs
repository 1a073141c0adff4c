//! The loop is one piece: pockets that it cannot reach, necks that it must pass twice, and edges
//! that would together enclose a region too soon.
//!
//! All the open edges between the same two patches are alike, lines or crosses, and any two of
//! them cut the board in two.

use super::{
    map::{Map, NONE},
    survey::Layout,
};
use crate::{
    Mark,
    reasoning::Board as _,
    slitherlink::{
        board::state::Board,
        geometry::{
            shape::Shape,
            spots::{SideSet, Spot, SpotNames, Spots},
        },
        human::argument::Argument,
    },
};

/// The dots that the loop could reach from a given one.
#[derive(Clone, Debug, Default)]
pub(super) struct Flood {
    dots: Vec<Spot>,
    pub(super) is_wet: Vec<bool>,
}

/// What a flood met first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Met {
    Line(Spot),
    /// It filled all that it could reach.
    Walls,
    Limit,
}

impl Flood {
    fn start(&mut self, board: &Board<impl Shape>, dot: Spot) {
        self.is_wet.resize(board.sites.len(), false);
        self.dots.drain(..).for_each(|dot| self.is_wet[dot] = false);
        self.wet(dot);
    }

    #[inline]
    fn wet(&mut self, dot: Spot) {
        if !std::mem::replace(&mut self.is_wet[dot], true) {
            self.dots.push(dot);
        }
    }

    /// Spreads over open edges, and along each path at a jump.
    fn fill(&mut self, board: &Board<impl Shape>, from: Spot) {
        self.start(board, from);
        let mut done = 0;
        while let Some(&dot) = self.dots.get(done) {
            let sides = board.sides[dot];
            board.edges_of(dot, sides.unknown()).for_each(|edge| self.wet(board.beyond(edge, dot)));
            if sides.lines() != 0 {
                board.paths.through(dot).ends.into_iter().for_each(|end| self.wet(end));
            }
            done += 1;
        }
    }

    /// Spreads over open edges but the barred ones, up to the nearest line.
    fn seek_line(
        &mut self,
        board: &Board<impl Shape>,
        from: Spot,
        barred: [Spot; 2],
        limit: usize,
    ) -> Met {
        self.start(board, from);
        for done in 0..limit {
            let Some(&dot) = self.dots.get(done) else { return Met::Walls };
            if let Some(line) = board.edges_of(dot, board.sides[dot].lines()).next() {
                return Met::Line(line);
            }
            let ways = board.edges_of(dot, board.sides[dot].unknown());
            ways.filter(|edge| !barred.contains(edge))
                .for_each(|edge| self.wet(board.beyond(edge, dot)));
        }
        Met::Limit
    }

    pub(super) fn find_pocket(&mut self, board: &Board<impl Shape>) -> Option<Argument<Layout>> {
        self.fill(board, board.ends(board.lines[0])[0]);
        let dry =
            board.open_spots().map(|edge| board.ends(edge)[0]).find(|&dot| !self.is_wet[dot])?;
        self.fill(board, dry);
        let is_empty = self.dots.iter().all(|&dot| board.sides[dot].lines() == 0);
        let within =
            board.open_spots().filter(|&edge| is_empty && self.is_wet[board.ends(edge)[0]]);
        Some(argument(Layout::Pocket(dry), &within.collect::<Vec<_>>(), Mark::Cross))
    }

    pub(super) fn find_cut(
        &mut self,
        board: &mut Board<impl Shape>,
        map: &Map,
    ) -> Option<Argument<Layout>> {
        // For each patch, the last patch seen to border on it, and over how many edges.
        let mut met = vec![(NONE, 0); map.patches.len()];
        let (mut twice, mut alike) = (Vec::new(), Vec::new());
        for patch in 0..map.patches.len() as u32 {
            for to in map.borders_of(patch).map(|border| border.to).filter(|&to| to < patch) {
                let (last, count) = &mut met[to as usize];
                (*count, *last) = (if *last == patch { *count + 1 } else { 1 }, patch);
                if *count == 2 {
                    twice.push(to);
                }
            }
            for to in twice.drain(..) {
                alike.clear();
                alike.extend(map.borders_of(patch).filter(|b| b.to == to).map(|b| b.edge));
                let found = self.neck(board, &alike).or_else(|| enclosure(board, &alike));
                if found.is_some() {
                    return found;
                }
            }
        }
        None
    }

    fn neck(&mut self, board: &Board<impl Shape>, alike: &[Spot]) -> Option<Argument<Layout>> {
        alike[1..].iter().find_map(|&other| {
            let (gates, [first, second]) = ([alike[0], other], board.ends(alike[0]));
            // One side is mostly a bare corridor, so a short look spares the long one.
            let mut sides = [Met::Limit; 2];
            for (side, limit) in [(0, 8), (1, 8), (0, usize::MAX), (1, usize::MAX)] {
                if sides[side] == Met::Limit && !sides.contains(&Met::Walls) {
                    sides[side] = self.seek_line(board, [first, second][side], gates, limit);
                }
            }
            let [Met::Line(near), Met::Line(far)] = sides else { return None };
            Some(argument(Layout::Neck([near, far]), &gates, Mark::Line))
        })
    }

    /// The crosses round all that the loop could reach from a dot, which is left wet.
    pub(super) fn walls(&mut self, board: &Board<impl Shape>, from: Spot) -> Vec<Spot> {
        self.start(board, from);
        let mut done = 0;
        while let Some(&dot) = self.dots.get(done) {
            let ways = board.edges_of(dot, board.sides[dot].lines() | board.sides[dot].unknown());
            ways.for_each(|edge| self.wet(board.beyond(edge, dot)));
            done += 1;
        }
        let is_wet = &self.is_wet;
        let walls = self.dots.iter().flat_map(|&dot| {
            board
                .spots
                .around(dot)
                .into_iter()
                .filter(move |&edge| !is_wet[board.beyond(edge, dot)])
        });
        walls.collect()
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(&self.dots[..]) + self.is_wet.len()
    }
}

/// Tries the edges as lines, to see whether they close a loop that is no solution.
fn enclosure(board: &mut Board<impl Shape>, alike: &[Spot]) -> Option<Argument<Layout>> {
    let dots = alike.iter().flat_map(|&edge| board.ends(edge));
    if dots.filter(|&dot| board.sides[dot].lines() != 0).count() < 2 {
        return None;
    }
    board.open_level();
    alike.iter().for_each(|&edge| board.set(edge, Mark::Line));
    // Where more than four edges meet, the lines may branch, and then make no ring to show.
    let is_branch = |dot: Spot| board.sides[dot].lines().count_ones() > 2;
    let branches = board.spots.as_square().is_none()
        && alike.iter().any(|&edge| board.ends(edge).into_iter().any(is_branch));
    let closer = board.closed.filter(|&closer| !branches && !board.would_solve(closer));
    let ring = closer.map(|closer| board.lines_joined_to(closer));
    board.retract();
    Some(argument(Layout::Enclosure(ring?), alike, Mark::Cross))
}

fn argument(shape: Layout, edges: &[Spot], mark: Mark) -> Argument<Layout> {
    let conclusions = edges.iter().map(|&edge| (edge, mark)).collect();
    Argument { cause: shape, conclusions }
}
