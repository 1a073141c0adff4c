//! Finding boards: from a place where the picture repeats, walk from vertex to vertex.
//!
//! Each next vertex is looked for where its neighbours predict it, so the walk follows perspective
//! and curl, and it stops where the board does.

use std::collections::{BTreeMap, VecDeque};

use super::{
    affine::{Affine, Point, perspective},
    placement::Placement,
    raster::Pyramid,
    repeats::repeats,
    vertex::vertex_near,
};
use crate::Error;

/// How many repeats of a level are tried. Once there is a board, the rest is only a look round.
const TRIES: usize = 60;
const TRIES_FOR_ANOTHER: usize = 12;
/// Fewer vertices than a 2×2 board has are too easily an accident.
const LEAST_SIDE: i32 = 2;
const LONGEST_SIDE: usize = 256;

/// A vertex's column and row, counted from where the walk began.
type Knot = (i32, i32);

/// The vertices that have been seen, each with how the board lies round it.
#[derive(Default)]
struct Sightings(BTreeMap<Knot, Affine>);

/// A lattice of vertices: a puzzle, or else a table, a keypad or a puzzle's diagonals.
struct Lattice {
    placement: Placement,
    is_puzzle: bool,
}

impl Lattice {
    /// A board may lie in a coarser grid, such as a window's panes, or on finer squared paper.
    fn explains(&self, place: Affine) -> bool {
        let alike = if self.is_puzzle { 0.6..1.6 } else { 0.8..1.25 };
        self.placement.covers(place.origin)
            && alike.contains(&(self.placement.middle().scale() / place.scale()))
    }
}

/// The lattices of a picture, from the coarsest down to just past the first that is a sizeable
/// puzzle. `is_puzzle` is asked about each.
pub(crate) fn lattices(
    picture: &Pyramid,
    mut is_puzzle: impl FnMut(&Placement) -> bool,
) -> Vec<Placement> {
    let mut found = Vec::new();
    for level in (0..picture.levels.len()).rev() {
        // A neighbour on the same page may have somewhat smaller cells.
        let is_last = has_puzzle(&found);
        add_lattices(picture, level, &mut found, &mut is_puzzle);
        if is_last {
            break;
        }
    }
    found.into_iter().map(|lattice| lattice.placement).collect()
}

fn has_puzzle(found: &[Lattice]) -> bool {
    found.iter().any(|known| known.is_puzzle && known.placement.is_sizeable())
}

/// Adds the lattices whose cells are about 7 to 18 pixels wide at this level of the pyramid.
fn add_lattices(
    picture: &Pyramid,
    level: usize,
    found: &mut Vec<Lattice>,
    mut is_puzzle: impl FnMut(&Placement) -> bool,
) {
    let mut tries = 0;
    for repeat in repeats(picture, level) {
        if tries >= if has_puzzle(found) { TRIES_FOR_ANOTHER } else { TRIES } {
            break;
        }
        if found.iter().any(|known| known.explains(repeat)) {
            continue;
        }
        tries += 1;
        let board = first_vertex(picture, repeat).and_then(|at| walk(picture, at).board());
        if let Some(placement) = board.filter(|board| !is_known(found, board)) {
            found.push(Lattice { is_puzzle: is_puzzle(&placement), placement });
        }
    }
}

fn is_known(found: &[Lattice], new: &Placement) -> bool {
    let is_as_large = |known: &Lattice| known.placement.cell_count() >= new.cell_count();
    found.iter().any(|known| known.explains(new.middle()) && is_as_large(known))
}

/// The board with these corners, clockwise from the top left, which may be a little off.
pub(crate) fn board_between(
    picture: &Pyramid,
    corners: [Point; 4],
    rows: usize,
    cols: usize,
) -> Result<Placement, Error> {
    if [rows, cols].iter().any(|side| !(1..=LONGEST_SIDE).contains(side)) {
        return Err(message!("picture.framed-size", limit = LONGEST_SIDE).into());
    }
    let view = perspective(corners).ok_or(message!("picture.crossed-corners"))?;
    let flat = |x, y| view(x / cols as f32, y / rows as f32);
    let knots = (0..=rows as i32).flat_map(|row| (0..=cols as i32).map(move |col| (col, row)));
    let mut places: Vec<(Knot, Affine)> =
        knots.map(|knot| (knot, Affine::tangent(flat, knot.0 as f32, knot.1 as f32))).collect();
    for _ in 0..3 {
        let seen = places.iter().filter_map(|&(knot, place)| Some((knot, sight(picture, place)?)));
        let sightings = Sightings(seen.collect());
        // A board that is drawn in an unknown way is better left where the person put it.
        if sightings.0.len() * 4 < places.len() {
            break;
        }
        places.iter_mut().for_each(|(knot, place)| *place = sightings.predict(*knot, *place));
    }
    Ok(Placement::from_fn(rows, cols, |row, col| (places[row * (cols + 1) + col].1.origin, true)))
}

/// The vertex near a place, if there is one.
fn sight(picture: &Pyramid, place: Affine) -> Option<Affine> {
    let (first, nearer) = vertex_near(picture, place);
    let (second, nearest) = (first > 0.05).then(|| vertex_near(picture, nearer))?;
    (second > 0.5).then_some(nearest)
}

/// A repeat gives the size of a cell, but not where in a cell its origin is.
fn first_vertex(picture: &Pyramid, repeat: Affine) -> Option<Affine> {
    let third = |index: u8| (f32::from(index) - 1.0) / 3.0;
    let tries = (0..9).map(|at| vertex_near(picture, repeat.moved(third(at % 3), third(at / 3))));
    let (_, likeliest) = tries.max_by(|a, b| a.0.total_cmp(&b.0))?;
    sight(picture, likeliest)
}

fn walk(picture: &Pyramid, start: Affine) -> Sightings {
    let mut sightings = Sightings::default();
    let mut waiting = VecDeque::from([((0, 0), start)]);
    while let Some((knot @ (col, row), guess)) = waiting.pop_front() {
        if sightings.0.contains_key(&knot) || col.abs().max(row.abs()) > LONGEST_SIDE as i32 {
            continue;
        }
        let place = sightings.predict(knot, guess);
        let is_plausible = (0.4..2.5).contains(&(place.scale() / start.scale()));
        let Some(seen) = sight(picture, place).filter(|_| is_plausible) else { continue };
        sightings.0.insert(knot, seen);
        for (right, down) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            waiting.push_back(((col + right, row + down), seen.moved(right as f32, down as f32)));
        }
    }
    sightings
}

impl Sightings {
    /// Improves a guess at how the board lies round a vertex, from the sightings near it.
    fn predict(&self, (col, row): Knot, guess: Affine) -> Affine {
        let near = (col - 3..=col + 3).flat_map(|x| self.0.range((x, row - 3)..=(x, row + 3)));
        guess.fitted(near.map(|(&(x, y), seen)| ((x - col) as f32, (y - row) as f32, seen.origin)))
    }

    /// The first and last knots of what is left once each side has mostly been seen.
    fn bounds(&self) -> Option<(Knot, Knot)> {
        let (cols, rows) = (self.0.keys().map(|knot| knot.0), self.0.keys().map(|knot| knot.1));
        let mut sides = [cols.clone().min()?, rows.clone().min()?, cols.max()?, rows.max()?];
        loop {
            let [left, top, right, bottom] = sides;
            if (right - left).min(bottom - top) < LEAST_SIDE {
                return None;
            }
            let share_seen = |side: usize| {
                let along = if side.is_multiple_of(2) { top..bottom + 1 } else { left..right + 1 };
                let knot =
                    |at| if side.is_multiple_of(2) { (sides[side], at) } else { (at, sides[side]) };
                100 * along.clone().filter(|&at| self.0.contains_key(&knot(at))).count()
                    / along.len()
            };
            let barest = (0..4).min_by_key(|&side| share_seen(side))?;
            if share_seen(barest) > 50 {
                return Some(((left, top), (right, bottom)));
            }
            sides[barest] += if barest < 2 { 1 } else { -1 };
        }
    }

    fn board(mut self) -> Option<Placement> {
        let ((left, top), (right, bottom)) = self.bounds()?;
        let (rows, cols) = ((bottom - top) as usize, (right - left) as usize);
        self.0.retain(|(col, row), _| (left..=right).contains(col) && (top..=bottom).contains(row));
        if self.0.len() * 10 < (rows + 1) * (cols + 1) * 7 || rows.max(cols) > LONGEST_SIDE {
            return None;
        }
        Some(Placement::from_fn(rows, cols, |row, col| {
            let knot @ (col, row) = (left + col as i32, top + row as i32);
            let distance = |&(&(x, y), _): &(&Knot, _)| (x - col).abs() + (y - row).abs();
            let nearest =
                self.0.get_key_value(&knot).or_else(|| self.0.iter().min_by_key(distance));
            let (&(x, y), seen) = nearest.expect("most vertices were seen");
            let guess = seen.moved((col - x) as f32, (row - y) as f32);
            (self.predict(knot, guess).origin, (x, y) == knot)
        }))
    }
}
