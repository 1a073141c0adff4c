//! The undecided edges, outwards from a spot: on a square board, in square rings round it.

use crate::{
    Mark,
    slitherlink::{
        board::state::Board,
        geometry::{
            shape::Shape,
            spots::{Spot, SpotNames, Spots},
        },
    },
};

#[derive(Clone, Debug)]
pub(super) struct Outward {
    /// On another tiling, all the edges that were open, nearest first.
    listed: Vec<Spot>,
    centre: (i32, i32),
    last_radius: i32,
    radius: i32,
    /// How far round the ring, or down the list, it has come.
    turn: i32,
}

impl Outward {
    pub(super) fn new(board: &Board<impl Shape>, centre: Spot) -> Self {
        let Some(lattice) = board.spots.as_square() else {
            let mut listed: Vec<_> = board.open_edges().collect();
            listed.sort_by_cached_key(|&edge| board.spots.distance(centre, edge));
            return Self { listed, centre: (0, 0), last_radius: 0, radius: 0, turn: 0 };
        };
        let (grid, (y, x)) = (lattice.grid(), lattice.coordinates(centre));
        let (y, x) = (i32::from(y), i32::from(x));
        let last_radius = y.max(x).max(2 * grid.rows as i32 - y).max(2 * grid.cols as i32 - x);
        Self { listed: Vec::new(), centre: (y, x), last_radius, radius: 0, turn: 0 }
    }

    pub(super) fn restart(&mut self) {
        (self.radius, self.turn) = (0, 0);
    }

    pub(super) fn next(&mut self, board: &Board<impl Shape>, fuel: &mut i64) -> Option<Spot> {
        let Some(lattice) = board.spots.as_square() else {
            self.turn += 1;
            return self.listed.get(self.turn as usize - 1).copied();
        };
        while self.radius <= self.last_radius {
            let (radius, along) = (self.radius, self.turn / 4 - self.radius);
            let sides = [(-radius, along), (along, radius), (radius, -along), (-along, -radius)];
            let (down, across) = sides[self.turn as usize % 4];
            self.turn += 1;
            if self.turn >= 8 * radius {
                (self.radius, self.turn) = (radius + 1, 0);
                *fuel -= i64::from(radius);
            }
            let spot = lattice.spot(self.centre.0 + down, self.centre.1 + across);
            if spot.is_some_and(|spot| board.marks[spot] == Mark::Unknown) {
                return spot;
            }
        }
        None
    }
}
