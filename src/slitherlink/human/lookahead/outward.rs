//! The undecided edges, in square rings round a spot.

use crate::{
    Mark,
    slitherlink::{board::state::Board, geometry::lattice::Spot},
};

#[derive(Clone, Debug)]
pub(super) struct Outward {
    centre: (i32, i32),
    last_radius: i32,
    radius: i32,
    /// How far round the ring it has come.
    turn: i32,
}

impl Outward {
    pub(super) fn new(board: &Board, centre: Spot) -> Self {
        let (grid, (y, x)) = (board.lattice.grid(), board.lattice.coordinates(centre));
        let (y, x) = (i32::from(y), i32::from(x));
        let last_radius = y.max(x).max(2 * grid.rows as i32 - y).max(2 * grid.cols as i32 - x);
        Self { centre: (y, x), last_radius, radius: 0, turn: 0 }
    }

    pub(super) fn restart(&mut self) {
        (self.radius, self.turn) = (0, 0);
    }

    pub(super) fn next(&mut self, board: &Board, fuel: &mut i64) -> Option<Spot> {
        while self.radius <= self.last_radius {
            let (radius, along) = (self.radius, self.turn / 4 - self.radius);
            let sides = [(-radius, along), (along, radius), (radius, -along), (-along, -radius)];
            let (down, across) = sides[self.turn as usize % 4];
            self.turn += 1;
            if self.turn >= 8 * radius {
                (self.radius, self.turn) = (radius + 1, 0);
                *fuel -= i64::from(radius);
            }
            let spot = board.lattice.spot(self.centre.0 + down, self.centre.1 + across);
            if spot.is_some_and(|spot| board.marks[spot] == Mark::Unknown) {
                return spot;
            }
        }
        None
    }
}
