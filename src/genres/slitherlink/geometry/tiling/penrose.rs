//! Patches of the two Penrose tilings, by splitting Robinson's triangles, each of which is half a tile.
//!
//! A wheel of ten triangles is split until they are of the right size, and a window is cut from its
//! middle. The arithmetic is exact, in numbers a + bφ, and is rounded only at the end.

use std::collections::{BTreeMap, BTreeSet};

use super::{Point, Polygon};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shapes {
    Kites,
    Rhombs,
}

/// `[a, b]` is a + bφ.
type Golden = [i64; 2];

/// In halves of a tile's long side across, and in such halves times sin 36° down.
type Exact = [Golden; 2];

/// The length of a long side, at which a tile has about the area of a square of side 100.
fn side(shapes: Shapes) -> i64 {
    if shapes == Shapes::Kites { 141 } else { 112 }
}

fn rounded(shapes: Shapes, [x, y]: Exact) -> Point {
    const MILLION: i64 = 1_000_000;
    let value = |[a, b]: Golden| (a * MILLION + b * 1_618_034) * side(shapes) / 2;
    [value(x) / MILLION, value(y) / MILLION * 587_785 / MILLION].map(|length| length as i32)
}

/// The point 1/φ of the way from one to the other.
fn toward(from: Exact, to: Exact) -> Exact {
    [0, 1].map(|axis| {
        let ([a, b], [c, d]) = (from[axis], to[axis]);
        [a + (d - b) - (c - a), b + (c - a)]
    })
}

/// Half a tile. Its last two corners lie on the line along which the other half mirrors it.
#[derive(Clone, Copy)]
struct Half {
    /// Of a kite or a thin rhomb, and not of a dart or a thick one.
    is_acute: bool,
    corners: [Exact; 3],
}

fn split(shapes: Shapes, Half { is_acute, corners: [a, b, c] }: Half) -> Vec<Half> {
    let acute = |corners| Half { is_acute: true, corners };
    let obtuse = |corners| Half { is_acute: false, corners };
    match (shapes, is_acute) {
        // The pointed end of a kite or a dart is its second corner.
        (Shapes::Kites, true) => {
            let (on_axis, on_side) = (toward(b, c), toward(a, b));
            vec![
                acute([c, a, on_axis]),
                acute([on_side, a, on_axis]),
                obtuse([on_axis, b, on_side]),
            ]
        }
        (Shapes::Kites, false) => {
            let on_side = toward(b, a);
            vec![acute([on_side, b, c]), obtuse([c, a, on_side])]
        }
        (Shapes::Rhombs, true) => {
            let on_side = toward(a, b);
            vec![acute([c, on_side, b]), obtuse([on_side, c, a])]
        }
        (Shapes::Rhombs, false) => {
            let (on_side, on_axis) = (toward(b, a), toward(b, c));
            vec![
                obtuse([on_axis, c, a]),
                obtuse([on_side, on_axis, b]),
                acute([on_axis, on_side, a]),
            ]
        }
    }
}

/// Ten triangles round the origin, with sides of φ to the power of `splits`.
fn wheel(shapes: Shapes, splits: u32) -> Vec<Half> {
    // At 0°, 36°, 72°, 108° and 144°.
    const RAYS: [Exact; 5] = [
        [[2, 0], [0, 0]],
        [[0, 1], [2, 0]],
        [[-1, 1], [0, 2]],
        [[1, -1], [0, 2]],
        [[0, -1], [2, 0]],
    ];
    let ray = |turn: usize| {
        let sign = if turn % 10 < 5 { 1 } else { -1 };
        let grown = |[a, b]: Golden| (0..splits).fold([sign * a, sign * b], |[a, b], _| [b, a + b]);
        RAYS[turn % 5].map(grown)
    };
    let half = |turn: usize| {
        let (hub, even, odd) = ([[0; 2]; 2], ray(turn + turn % 2), ray(turn + 1 - turn % 2));
        let corners = if shapes == Shapes::Kites { [odd, hub, even] } else { [hub, odd, even] };
        Half { is_acute: true, corners }
    };
    (0..10).map(half).collect()
}

/// The tiles whose middles lie in a window of that size, in reading order.
pub(super) fn faces(shapes: Shapes, width: i32, height: i32) -> Vec<Polygon> {
    let reach = [width / 2, height / 2];
    let margin = 2 * side(shapes) as i32;
    // The middle of the wheel is the same after every four splits, so a larger patch holds a smaller.
    let (mut splits, mut radius) = (0, side(shapes) * 9 / 10);
    while radius < i64::from(reach[0] + reach[1] + 2 * margin) {
        (splits, radius) = (splits + 4, radius * 68 / 10);
    }
    let mut halves = wheel(shapes, splits);
    for _ in 0..splits {
        halves = halves.into_iter().flat_map(|half| split(shapes, half)).collect();
        halves.retain(|half| {
            let corners = half.corners.map(|corner| rounded(shapes, corner));
            let is_past = |axis: usize, sign: i32| {
                corners.iter().all(|corner| sign * corner[axis] > reach[axis] + margin)
            };
            !(is_past(0, 1) || is_past(0, -1) || is_past(1, 1) || is_past(1, -1))
        });
    }

    let (mut unpaired, mut tiles) = (BTreeMap::new(), Vec::new());
    for half in halves {
        let [a, b, c] = half.corners.map(|corner| rounded(shapes, corner));
        let Some(mirrored) = unpaired.insert([b.min(c), b.max(c)], a) else { continue };
        let is_clockwise = (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
        tiles.push(if is_clockwise { [a, b, mirrored, c] } else { [a, c, mirrored, b] });
    }
    let middle =
        |tile: &[Point; 4]| [0, 1].map(|axis| tile.iter().map(|p| p[axis]).sum::<i32>() / 4);
    tiles.retain(|tile| (0..2).all(|axis| middle(tile)[axis].abs() <= reach[axis]));
    tiles.sort_by_key(|tile| (middle(tile).map(i32::abs).iter().sum::<i32>(), middle(tile)));
    let mut patch = in_one_piece(tiles);
    patch.sort_by_key(|tile| (middle(tile)[1], middle(tile)[0]));
    patch.into_iter().map(Vec::from).collect()
}

/// Grows a patch from the first tile, taking only tiles that meet it along one run of sides. It
/// therefore has no hole, and no tile that hangs by a corner.
fn in_one_piece(mut tiles: Vec<[Point; 4]>) -> Vec<[Point; 4]> {
    let (mut patch, mut corners, mut sides) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    loop {
        let before = patch.len();
        tiles.retain(|&tile| {
            let own = [0, 1, 2, 3].map(|at| [tile[at], tile[(at + 1) % 4]]);
            let shared = own.iter().filter(|&&[from, to]| sides.contains(&[to, from])).count();
            let touched = tile.iter().filter(|&corner| corners.contains(corner)).count();
            let fits = patch.is_empty() || shared > 0 && touched == shared + 1;
            if fits {
                patch.push(tile);
                corners.extend(tile);
                sides.extend(own);
            }
            !fits
        });
        if patch.len() == before {
            return patch;
        }
    }
}
