//! The first cut of a count: small sets of queens whose weighted completions add up to the total.

use smallvec::SmallVec;

use crate::queens::{shading::Shading, square::Square, symmetry::Symmetry};

/// Enough seeds to keep many cores evenly busy.
const ENOUGH: usize = 4096;

#[derive(Clone, Debug)]
pub(super) struct Seed {
    pub(super) queens: SmallVec<[Square; 4]>,
    pub(super) weight: u8,
}

/// For an empty board. A frame is the queens on the four sides. Of frames that are rotations or
/// reflections of each other only the least is kept, and it weighs as many as it stands for.
pub(super) fn frames(size: usize) -> Vec<Seed> {
    let last = size - 1;
    let mut seeds = Vec::new();
    // In the least frame, no queen is nearer to a corner than the top one is to the top left.
    for top in 0..=last / 2 {
        let span = || top..size - top;
        for (left, right) in span().flat_map(|left| span().map(move |right| (left, right))) {
            seeds.extend(span().filter_map(|bottom| frame([top, left, right, bottom], size)));
        }
    }
    seeds
}

/// `sides` holds how far along the top, left, right and bottom side each queen stands.
fn frame(sides: [usize; 4], size: usize) -> Option<Seed> {
    let ([top, left, right, bottom], last) = (sides, size - 1);
    let squares = [(0, top), (left, 0), (right, last), (last, bottom)];
    let mut queens = SmallVec::<[Square; 4]>::new();
    for queen in squares.map(|(row, col)| Square::new(row, col)) {
        if queens.iter().any(|other| other.attacks(queen)) {
            return None;
        }
        // A queen in a corner serves two sides.
        if !queens.contains(&queen) {
            queens.push(queen);
        }
    }
    let mut unchanged = 0;
    for symmetry in Symmetry::all() {
        let mut image = [0; 4];
        for queen in queens.iter().map(|&queen| symmetry.apply(queen, size)) {
            let (row, col) = (queen.row(), queen.col());
            let places = [(row == 0, col), (col == 0, row), (col == last, row), (row == last, col)];
            for (side, (is_on_it, along)) in image.iter_mut().zip(places) {
                *side = if is_on_it { along } else { *side };
            }
        }
        if image < sides {
            return None;
        }
        unchanged += u8::from(image == sides);
    }
    // The kernel goes down the rows, and tries a third fewer squares if the tighter end comes first.
    let upside_down = queens.iter().map(|queen| Square::new(last - queen.row(), queen.col()));
    Some(Seed { queens: upside_down.collect(), weight: 8 / unchanged })
}

/// For any other board: the top of a forward-checking search. Taking the tightest lines first
/// leaves the kernel, which can only go down the rows, with the loosest.
pub(super) fn branches(shading: &mut Shading) -> Vec<Seed> {
    let mut seeds = Vec::new();
    for choices in 1..=shading.size() {
        seeds.clear();
        branch(shading, choices, &mut Vec::new(), &mut seeds);
        if seeds.is_empty() || seeds.len() >= ENOUGH {
            break;
        }
    }
    seeds
}

fn branch(shading: &mut Shading, choices: usize, path: &mut Vec<Square>, seeds: &mut Vec<Seed>) {
    let tightest = shading.tightest_line().filter(|&(_, room)| room < 2 || choices > 0);
    let Some((line, room)) = tightest else {
        return seeds.push(Seed { queens: path.as_slice().into(), weight: 1 });
    };
    let trail = shading.trail().len();
    for queen in shading.empty_squares(line).collect::<Vec<_>>() {
        shading.place(queen);
        path.push(queen);
        branch(shading, choices - usize::from(room > 1), path, seeds);
        path.pop();
        shading.rewind(trail);
    }
}
