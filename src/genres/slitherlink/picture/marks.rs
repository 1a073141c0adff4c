//! Which edges have a line or a cross.
//!
//! Lines have two judges, and an edge on which they disagree is doubtful. A network looks at each
//! edge among its neighbours. And since one app's grid is as bold as another's lines, all strokes
//! are ranked: lines are the boldest, stand clear of the rest, and hardly branch.

use super::{
    clues::contrast,
    grid_of,
    networks::{cross_on, line_on},
    strokes::{Stroke, strokes},
};
use crate::{
    Mark,
    slitherlink::{
        Solution,
        geometry::grid::{Edge, Grid},
    },
    vision::{
        affine::Affine,
        picture::Picture,
        placement::Placement,
        raster::{Pyramid, quantile},
    },
};

/// Stroke weights: of bare paper with its noise, of the lightest line, and of the lightest grid
/// in which a missing edge means a cross.
const BARE: f32 = 0.003;
const LIGHTEST_LINE: f32 = 0.006;
const LIGHTEST_BAR: f32 = 0.013;

/// Evidence is a logarithm of odds. Less than this either way is doubtful.
const CLEAR: f32 = 1.5;
/// A mark that the solution contradicts needs this much to pass for the player's own mistake.
const CERTAIN: f32 = 5.0;

/// A cross has at least this share of the clues' contrast. The network sees one in any moiré.
const FAINTEST_CROSS: f32 = 0.13;

/// The mark on each edge, and the edges that could as well have another.
pub(super) fn read_marks(
    picture: &Picture,
    placement: &Placement,
    clue_contrast: f32,
    solution: Option<&Solution>,
) -> (Vec<Mark>, Vec<Edge>) {
    let grid = grid_of(placement);
    let judged = |judge: &dyn Fn(&Pyramid, Affine) -> f32| -> Vec<f32> {
        let places = grid.edges().map(|edge| place_of(placement, edge));
        places.map(|place| evidence(judge(&picture.brightness, place))).collect()
    };
    let mut by_look = judged(&line_on);
    let crosses = judged(&|picture, place| {
        let has_ink = contrast(picture, place.scaled(0.5)) > FAINTEST_CROSS * clue_contrast;
        if has_ink { cross_on(picture, place) } else { 0.0 }
    });
    let strokes = strokes(&placement.straighten(&picture.colours), grid);
    let mut weights: Vec<f32> = strokes.iter().map(|stroke| stroke.weight.max(BARE)).collect();
    // The network takes a very bold grid or frame for lines, and has little say there.
    let seen = grid.edges().filter(|&edge| by_look[edge] > 0.0);
    if seen.clone().count() < 4 * Branches::among(grid, seen) {
        by_look.fill(0.0);
    }
    if discount_frame(grid, &mut weights) {
        let rim = grid.edges().filter(|&edge| is_on_rim(grid, edge));
        rim.for_each(|edge| by_look[edge] = (by_look[edge] - 4.5).clamp(-3.0, CLEAR));
    }
    let by_rank = rank_strokes(grid, &weights, &by_look);
    let lines: Vec<f32> = grid.edges().map(|edge| by_look[edge] + by_rank[edge]).collect();
    let draws_crosses = crosses.iter().any(|&cross| cross > CERTAIN);
    let others = grid.edges().filter(|&edge| lines[edge] <= 0.0 && !draws_crosses);
    let faded = faded_edges(grid, &strokes, others);

    let (mut marks, mut margins, mut doubtful) = (Vec::new(), Vec::new(), Vec::new());
    for edge in grid.edges() {
        let (line, cross) = (lines[edge], crosses[edge]);
        let (mark, margin) = if line > cross.max(0.0) {
            (Mark::Line, line - cross.max(0.0))
        } else if faded.binary_search(&edge).is_ok() {
            (Mark::Cross, -line)
        } else if cross > 0.0 {
            (Mark::Cross, cross - line.max(0.0))
        } else {
            (Mark::Unknown, -line.max(cross))
        };
        let is_wrong = |solution: &Solution| {
            mark == if solution.has_line(edge) { Mark::Cross } else { Mark::Line }
        };
        let needed = if solution.is_some_and(is_wrong) { CERTAIN } else { CLEAR };
        let is_disputed = mark == Mark::Unknown && by_rank[edge].max(by_look[edge]) > 2.0 * CLEAR;
        marks.push(mark);
        margins.push(margin);
        doubtful.extend((margin < needed || is_disputed).then_some(edge));
    }
    // A frame or a speck can pass for a mark, but a player who has begun has left a certain one.
    let marked: Vec<Edge> = grid.edges().filter(|&edge| marks[edge] != Mark::Unknown).collect();
    let is_certain = |&edge: &Edge| {
        margins[edge] >= CERTAIN
            && (marks[edge] == Mark::Line
                || faded.contains(&edge)
                || has_four_arms(&picture.brightness, place_of(placement, edge)))
    };
    if marked.len() <= 4.max(marks.len() / 15) && !marked.iter().any(is_certain) {
        marks.fill(Mark::Unknown);
        doubtful = marked.into_iter().filter(|&edge| margins[edge] > CLEAR).collect();
    }
    (marks, doubtful)
}

/// Whether ink runs out along both diagonals from some point near the origin, as a speck's does not.
fn has_four_arms(picture: &Pyramid, place: Affine) -> bool {
    let sample = picture.sampler(0.02 * place.scale());
    let paper = sample(place.at(0.25, 0.2)).midpoint(sample(place.at(-0.25, -0.2)));
    let least = 0.35 * contrast(picture, place.scaled(0.5));
    (0..81_u8).any(|at| {
        let middle = place.moved(0.025 * f32::from(at % 9) - 0.1, 0.025 * f32::from(at / 9) - 0.1);
        let tips = [(-0.06, -0.06), (0.06, -0.06), (-0.06, 0.06), (0.06, 0.06)];
        tips.into_iter().all(|(x, y)| (sample(middle.at(x, y)) - paper).abs() > least)
    })
}

fn evidence(probability: f32) -> f32 {
    (probability / (1.0 - probability)).ln().clamp(-7.0, 7.0)
}

/// For each edge, the evidence of a line in how its stroke compares with all the others.
fn rank_strokes(grid: Grid, weights: &[f32], by_look: &[f32]) -> Vec<f32> {
    let usual = quantile(&mut weights.to_vec(), 0.4);
    let (threshold, range) = match line_gap(grid, weights, by_look) {
        Some((below, above)) => {
            let most = (3.0 + 7.0 * (above / below).ln()).min(9.0);
            ((below * above).sqrt(), -most..most)
        }
        None => (LIGHTEST_LINE.max(1.6 * usual), -3.5..1.0),
    };
    let evidence = |weight: &f32| (12.0 * (weight / threshold).ln()).clamp(range.start, range.end);
    weights.iter().map(evidence).collect()
}

/// Counts the edges that are a third or fourth at some vertex.
struct Branches {
    edges_at: Vec<u8>,
    count: usize,
}

impl Branches {
    fn new(grid: Grid) -> Self {
        Self { edges_at: vec![0; grid.vertex_count()], count: 0 }
    }

    fn add(&mut self, grid: Grid, edge: Edge) {
        for end in grid.ends(edge) {
            self.edges_at[end] += 1;
            self.count += usize::from(self.edges_at[end] > 2);
        }
    }

    fn among(grid: Grid, edges: impl Iterator<Item = Edge>) -> usize {
        let mut branches = Self::new(grid);
        edges.for_each(|edge| branches.add(grid, edge));
        branches.count
    }
}

fn place_of(placement: &Placement, edge: Edge) -> Affine {
    let (is_level, row, col) = grid_of(placement).edge_position(edge);
    if is_level {
        return placement.near(col as f32 + 0.5, row as f32);
    }
    let place = placement.near(col as f32, row as f32 + 0.5);
    Affine { across: place.down, down: place.across, ..place }
}

fn is_on_rim(grid: Grid, edge: Edge) -> bool {
    grid.flanks(edge).contains(&None)
}

/// A bold stroke all the way round is the board's frame, not its loop. Says if there is one.
fn discount_frame(grid: Grid, weights: &mut [f32]) -> bool {
    let (rim, inner): (Vec<Edge>, _) = grid.edges().partition(|&edge| is_on_rim(grid, edge));
    let among = |edges: &[Edge], share| {
        quantile(&mut edges.iter().map(|&edge| weights[edge.index()]).collect::<Vec<_>>(), share)
    };
    if inner.is_empty() {
        return false;
    }
    let (frame, ruling) = (among(&rim, 0.0), among(&inner, 0.3).max(BARE));
    let is_framed = frame > LIGHTEST_LINE.max(0.9 * ruling);
    if is_framed {
        let usual = among(&rim, 0.15);
        for edge in rim {
            let excess = weights[edge.index()] - usual;
            weights[edge.index()] = ruling + if excess > 0.3 * usual { excess } else { 0.0 };
        }
    }
    is_framed
}

/// The weights on either side of the gap that best parts lines from the rest, if any does.
fn line_gap(grid: Grid, weights: &[f32], by_look: &[f32]) -> Option<(f32, f32)> {
    let mut edges: Vec<Edge> = grid.edges().collect();
    edges.sort_by(|a, b| weights[b.index()].total_cmp(&weights[a.index()]));
    let weight = |rank: usize| edges.get(rank).map_or(BARE, |edge| weights[edge.index()]);
    let (mut branches, mut support, mut best) = (Branches::new(grid), 0.0, (0.0, None));
    for (rank, &edge) in edges.iter().enumerate() {
        branches.add(grid, edge);
        support += 0.15 * by_look[edge.index()].clamp(-4.0, 2.0);
        // The wider gap looks past a stray stroke or two.
        let gap = weight(rank) / weight(rank + 1);
        let wider_gap = weight(rank - rank.min(2)) / weight(rank + 3);
        let score =
            gap.min(5.0).ln() + wider_gap.min(5.0).ln() + support - 0.5 * branches.count as f32;
        let is_clear = (gap * wider_gap > 2.2 || support > 1.0) && weight(rank) > LIGHTEST_LINE;
        if is_clear && branches.count <= 1 + rank / 12 && score >= best.0 {
            best = (score, Some((weight(rank + 1), weight(rank))));
        }
    }
    best.1
}

/// Some apps draw every open edge as a bar, and show a cross by rubbing its bar out.
fn faded_edges(
    grid: Grid,
    strokes: &[Stroke],
    no_lines: impl Iterator<Item = Edge> + Clone,
) -> Vec<Edge> {
    let weight = |edge: Edge| strokes[edge.index()].weight;
    let mut sorted: Vec<f32> = no_lines.clone().map(weight).collect();
    sorted.sort_by(f32::total_cmp);
    let is_gap = |pair: &&[f32]| pair[1] > LIGHTEST_BAR.max(2.0 * pair[0]);
    let Some(&[_, lightest_bar]) = sorted.windows(2).find(is_gap) else { return Vec::new() };
    let (faded, bars): (Vec<Edge>, _) = no_lines.partition(|&edge| weight(edge) < lightest_bar);
    let on_rim = |edges: &[Edge]| edges.iter().filter(|&&edge| is_on_rim(grid, edge)).count();
    let is_rimless = on_rim(&faded) == faded.len() && on_rim(&bars) == 0;
    let is_frame = on_rim(&bars) == bars.len();
    let even = bars.iter().filter(|edge| strokes[edge.index()].is_even).count();
    if is_rimless || is_frame || even * 10 < bars.len() * 9 { Vec::new() } else { faded }
}
