//! Which edges have a line or a cross.
//!
//! One app's grid is as bold as another's lines, so strokes are judged against each other: lines
//! are the boldest, stand clear of the rest, and hardly branch, whereas a grid branches everywhere.

use super::{networks::cross_on, placement::Placement, strokes::stroke_weights};
use crate::{
    Mark,
    slitherlink::geometry::grid::{Edge, Grid},
    vision::{
        affine::Affine,
        raster::{ColourRaster, Pyramid, quantile},
    },
};

/// Stroke weights: of bare paper with its noise, of the lightest line, and of the lightest grid
/// in which a missing edge means a cross.
const BARE: f32 = 0.004;
const LIGHTEST_LINE: f32 = 0.009;
const LIGHTEST_BAR: f32 = 0.013;

/// The mark on each edge, and the edges that could as well have another.
pub(super) fn read_marks(
    picture: &Pyramid,
    straight: &ColourRaster,
    placement: &Placement,
) -> (Vec<Mark>, Vec<Edge>) {
    let grid = placement.grid;
    let mut weights = stroke_weights(straight, grid);
    discount_frame(grid, &mut weights);
    weights.iter_mut().for_each(|weight| *weight = weight.max(BARE));
    let lightest_line = lightest_line(grid, &weights);
    let faded = faded_edges(grid, &weights, lightest_line);
    let typical = |is_line: bool| {
        let mut group = weights.clone();
        group.retain(|&weight| {
            (weight >= lightest_line) == is_line && (faded.is_empty() || weight > LIGHTEST_BAR)
        });
        (!group.is_empty()).then(|| quantile(&mut group, 0.5))
    };
    let (line, open) = (typical(true), typical(false).unwrap_or(BARE));

    let (mut marks, mut doubtful) = (Vec::new(), Vec::new());
    for edge in grid.edges() {
        let (weight, cross) = (weights[edge.index()], cross_on(picture, place_of(placement, edge)));
        let (mark, is_doubtful) = if weight >= lightest_line {
            let is_light = line.is_some_and(|line| weight < 0.3 * line);
            (Mark::Line, is_light || weight < 1.6 * open || cross > 0.5)
        } else if cross > 0.5 || faded.binary_search(&edge).is_ok() {
            (Mark::Cross, (0.5..0.8).contains(&cross))
        } else {
            let bold = (1.8 * open).max(line.map_or(LIGHTEST_LINE, |line| 0.35 * line));
            (Mark::Unknown, weight > bold || cross > 0.2)
        };
        marks.push(mark);
        doubtful.extend(is_doubtful.then_some(edge));
    }
    (marks, doubtful)
}

fn place_of(placement: &Placement, edge: Edge) -> Affine {
    let (is_level, row, col) = placement.grid.edge_position(edge);
    if is_level {
        return placement.near(col as f32 + 0.5, row as f32);
    }
    let place = placement.near(col as f32, row as f32 + 0.5);
    Affine { across: place.down, down: place.across, ..place }
}

fn is_on_rim(grid: Grid, edge: Edge) -> bool {
    grid.flanks(edge).contains(&None)
}

/// A bold stroke all the way round is the board's frame, not its loop.
fn discount_frame(grid: Grid, weights: &mut [f32]) {
    let (rim, inner): (Vec<Edge>, _) = grid.edges().partition(|&edge| is_on_rim(grid, edge));
    let among = |edges: &[Edge], share| {
        quantile(&mut edges.iter().map(|&edge| weights[edge.index()]).collect::<Vec<_>>(), share)
    };
    if inner.is_empty() {
        return;
    }
    let (frame, ruling) = (among(&rim, 0.0), among(&inner, 0.3).max(BARE));
    if frame > ruling {
        let usual = among(&rim, 0.1);
        for edge in rim {
            let excess = weights[edge.index()] - usual;
            weights[edge.index()] = ruling + if excess > 0.3 * usual { excess } else { 0.0 };
        }
    }
}

/// The weight from which a stroke is a line; infinite if none is.
fn lightest_line(grid: Grid, weights: &[f32]) -> f32 {
    let mut edges: Vec<Edge> = grid.edges().collect();
    edges.sort_by(|&a, &b| weights[b.index()].total_cmp(&weights[a.index()]));
    let weight = |rank: usize| edges.get(rank).map_or(BARE, |&edge| weights[edge.index()]);
    let mut lines_at = vec![0_u8; grid.vertex_count()];
    let (mut branches, mut best) = (0, (f32::MIN, f32::INFINITY));
    for (rank, &edge) in edges.iter().enumerate() {
        for end in grid.ends(edge) {
            lines_at[end] += 1;
            branches += usize::from(lines_at[end] > 2);
        }
        // The wider gap looks past a stray stroke or two.
        let gap = weight(rank) / weight(rank + 1);
        let wider_gap = weight(rank - rank.min(2)) / weight(rank + 3);
        let score = gap.min(5.0).ln() + wider_gap.min(5.0).ln() - 0.8 * branches as f32;
        let is_clear = gap > 1.15 && gap * wider_gap > 2.2 && weight(rank) > LIGHTEST_LINE;
        if is_clear && branches <= 1 + rank / 12 && score >= best.0 {
            best = (score, weight(rank));
        }
    }
    best.1
}

/// Some apps draw every open edge, and show a cross by rubbing its edge out.
fn faded_edges(grid: Grid, weights: &[f32], lightest_line: f32) -> Vec<Edge> {
    let others = grid.edges().filter(|&edge| weights[edge.index()] < lightest_line);
    let mut sorted: Vec<f32> = others.clone().map(|edge| weights[edge.index()]).collect();
    sorted.sort_by(f32::total_cmp);
    let is_gap = |pair: &&[f32]| pair[1] > LIGHTEST_BAR.max(2.5 * pair[0]);
    let Some(&[_, lightest_bar]) = sorted.windows(2).find(is_gap) else { return Vec::new() };
    let (faded, bars): (Vec<Edge>, _) =
        others.partition(|&edge| weights[edge.index()] < lightest_bar);
    let is_rimless = faded.iter().all(|&edge| is_on_rim(grid, edge))
        && !bars.iter().any(|&edge| is_on_rim(grid, edge));
    if is_rimless || bars.len() < 4 { Vec::new() } else { faded }
}
